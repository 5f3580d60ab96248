/* Lets a test read the text in a picture, and check that it is legible. Drawing can record each
 * line of text in a TextLog, with its box and its font size, so no pixels need to be read.
 *
 * A slide here is the picture as hitstep saves it, without the window's buttons. Font sizes are in
 * canvas units, and one unit is one pixel of a 1920x1080 picture. */
#pragma once

#include "canvas/canvas.h"
#include "playback/player.h"

/* Lays out what the player shows as a slide of `size` device pixels, and returns its lines of text
 * in the order of drawing. Release the log's `items` with free(). */
TextLog slide_text(const Player *player, PixelSize size, Fonts *fonts);

/* Fails the test if the log is empty, or if a line in it is cut off, overlaps another line or has a
 * font size below `smallest`. `what` names the picture in the failure's message. */
void assert_labels_clear(const TextLog *log, double smallest, const char *what);

/* A JoinedText holds all the text of one picture as one string. What does not fit is cut off. */
typedef struct {
  char text[4096];
} JoinedText;

/* Returns the log's lines with a '|' before and after each, as in "|first|second|". A search for
 * "|gap 4|" therefore matches only a whole line. */
JoinedText joined_text(const TextLog *log);

/* Returns the text of a scene's slide at 1920x1080, in the form "|first|second|". `scene` is a
 * built-in scene's name, a path, a link or the text of a scene file. `settings` has options such as
 * "speed=48; frame=3", or is "". */
JoinedText words_of(const char *scene, const char *settings);

/* Fails the test unless words_of(scene, settings) contains `said` and does not contain `unsaid`. */
void assert_slide_says(const char *scene, const char *settings, const char *said,
                       const char *unsaid);

/* Opens the fonts that pictures use, or fails the test. Release them with fonts_close. */
Fonts *open_fonts(void);
