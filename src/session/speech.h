/* Puts what a session (the state of one running hitstep) has on screen into words, for a screen
 * reader. */
#pragma once

#include "session/session.h"

/* Appends a description of the screen to `text`: in a lecture the slide's number, and then the
 * title, the caption, the kind of view, the speed and frame, and what each visible pane of the
 * split screen shows. Each has a line of its own, so that the caller can have only the changed
 * lines read out. If the screen mutes the title and the caption, a line before them says why.
 *
 * While the scene plays or the user steers a body, one line that says so replaces all that follows
 * the caption. A slide of text has its own lines there instead. A blanked screen gives only one
 * line, which says that it is blank. */
void speech_describe(const Session *session, Text *text);
