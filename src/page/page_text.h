/* Serves the page's panel "Edit scene", and opens a text that the user has pasted. */
#pragma once

#include "session/navigator_text.h"
#include "session/session.h"

/* Appends the text of what is on screen, as the JSON that program.js describes as a ShownText. */
void page_text_write(const Session *session, Text *json);

/* Makes what the user has typed the contents of its file, and shows it. Appends a JSON list with a
 * Remark, as results.js describes it, for the text's mistake and for each warning. */
void page_text_take(Session *session, TypedText typed, Text *json);

/* Opens a pasted grid, scene or lecture as a new file. Returns false if that fails, and the message
 * then says why. */
bool page_text_open_pasted(Session *session, const char *text);
