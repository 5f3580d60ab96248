/* Checks on the text that a picture drew. */
#pragma once

#include "canvas/canvas.h"
#include "playback/player.h"

/* The text of the player's slide. Release `items` with free(). */
TextLog slide_text(const Player *player, PixelSize size, Fonts *fonts);

/* No label is cut off, lies on another or is smaller than `smallest`. `what` names the picture. */
void assert_labels_clear(const TextLog *log, double smallest, const char *what);

typedef struct {
  char text[4096];
} Page;

/* All of it, as "|first|second|". */
Page joined_text(const TextLog *log);

/* That text for the slide of a scene with these settings, at 1920x1080. */
Page words_of(const char *scene, const char *settings);
/* That text has the one, and not the other. */
void assert_slide_says(const char *scene, const char *settings, const char *said,
                       const char *unsaid);

Fonts *open_fonts(void);
