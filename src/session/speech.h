/* Puts what a session (the state of one running hitstep) has on screen into words, for a screen
 * reader. */
#pragma once

#include "session/session.h"

/* Appends a description of the screen to `text`: the slide's number, the title, the caption, the
 * speed and frame, and what each of the two panes shows. Each has a line of its own, so that the
 * caller can have only the changed lines read out. While the scene plays or the user steers a body,
 * one line that says so replaces the speed, the frame and the panes. */
void speech_describe(const Session *session, Text *text);
