/* Turns what a session (the state of one running hitstep) shows into links, and links back into
 * what it shows. The web page keeps one in its address bar. A link is
 * the part of an address from the '#' on, such as "#scene=thin-wall&speed=48&frame=3". */
#pragma once

#include "session/session.h"

/* Writes a link to what is on screen, for the address bar or for other people, into `link`, which
 * must be empty. On a slide of a built-in lecture, the link names the slide and adds what the user
 * has changed there. Anywhere else it gives the picture alone. The link of a scene that is playing
 * names no frame, so it plays too. A student's file is named without its whole path. */
void address_write(const Session *session, Text *link);

/* Writes a link to the picture on screen, with no lecture around it, into an empty `link`. It has
 * the whole paths of students' files, so it is for the page's own commands and must not be shared.
 */
void address_write_picture(const Session *session, Text *link);

/* Ends any lecture and shows what a link from outside names, such as one that the user clicked.
 * With "", it shows the default scene. A link that cannot be opened gives the default scene too,
 * with an error message, and the result is then false. */
bool address_follow(Session *session, const char *link);
