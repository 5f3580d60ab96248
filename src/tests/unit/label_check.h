/* Checks on the text that a picture drew. */
#pragma once

#include "canvas/lettering.h"
#include "playback/player.h"

/* The text of the player's slide. Release `items` with free(). */
TextLog slide_text(const Player *player, PixelSize size, Fonts *fonts);

/* No label is cut off, lies on another or is smaller than `smallest`. `what` names the picture. */
void assert_labels_clear(const TextLog *log, double smallest, const char *what);

/* All of it, as "|first|second|". */
Phrase joined_text(const TextLog *log);
