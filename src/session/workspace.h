/* Gives the web page two values to store, and takes them back. The page's scripts never look inside
 * them.
 *
 * A workspace is all that the user has done: the files that are open, the choices, change and undo
 * list of every scene and slide, and what is on screen. A reload restores it.
 *
 * A standing says only where the user is. Each entry of the browser's history has one, so Back and
 * Forward go somewhere and undo nothing. */
#pragma once

#include "session/session.h"

/* Appends the workspace to `value`. A drag or a drive is in it only once it has ended. */
void workspace_store(const Session *session, Text *value);

/* Brings a workspace back into a session that has just been started on a built-in scene. If the
 * value is damaged or comes from a newer hitstep, it restores what it can, tells the user, and
 * returns false. */
bool workspace_restore(Session *session, const char *value);

/* Appends the standing to `value`. */
void workspace_store_standing(const Session *session, Text *value);

/* Goes to a standing, as navigator_return does. Returns false if its scene or lecture is not open.
 */
bool workspace_return(Session *session, const char *standing);
