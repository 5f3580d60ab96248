/* Describes a session to the web page's scripts. A session is all that the running program knows:
 * what is open, which frame is shown, and what the user is doing. The C code draws only the
 * picture, on a canvas. The scripts build the buttons, menus and messages around it from the JSON
 * that is written here. page/program.js declares the JSON's types, and explains each member. */
#pragma once

#include "session/session.h"

/* Appends a JSON object, a PageState, with what the page needs for its controls, such as the
 * buttons, the open menu, the message, the timeline's marks, the theme's colours and the words for
 * a screen reader. `layout` must be that of the picture on the canvas. It tells where the titles
 * are, over which the page lays buttons. */
void page_write_state(const Session *session, const Layout *layout, Text *json);

/* Appends a JSON object, a Whereabouts, with what the page needs for its address and for the
 * browser's history: a link to what is on screen, the standing, and whether any work is unsaved. */
void page_write_whereabouts(const Session *session, Text *json);

/* Returns the words by which a message should name a key, since a user of the page may have no
 * keyboard. If the dialog "More" has a button for the key, they name that button: "Ctrl+Z" gives
 * "“Undo” under More". Any other key's name is returned as it is. */
Phrase page_name_control(const char *key);
