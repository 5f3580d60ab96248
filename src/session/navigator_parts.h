/* The navigator is written in four files, which share these functions. navigator.c shows scenes
 * and slides, navigator_files.c opens files and follows them, navigator_text.c lets the user edit
 * them as text, and navigator_records.c stores and restores. No other file includes this header. */
#pragma once

#include "session/navigator_state.h"

/* Returns the lecture that is being given, or NULL. */
Deck *given_deck(const Navigator *navigator);

/* Returns the scene or slide on screen. */
Document *shown_document(const Navigator *navigator);

/* Returns a new moment for the current scene or slide, with its changes and choices, and with any
 * of the user's files that came along. The caller owns it. */
Moment current_moment(Navigator *navigator);

/* Has the slide on screen, if there is one, remember its frame. Call it before going elsewhere. */
void note_place(Navigator *navigator);

/* Shows the stop with that index in the lecture that is being given. */
void show_stop(Navigator *navigator, int stop);

/* Shows the moment, and takes ownership of it. It plays from frame 0 unless it names a frame or a
 * step, or is a question, a chart or a slide of text. */
void start_moment(Navigator *navigator, Moment moment);

/* Brings the screen in line with the files that have just been read. A slide that was edited starts
 * afresh. Anything else keeps its playhead. */
void follow_files(Navigator *navigator, Opened opened);
