/* A small scene to try a method on. */
#pragma once

#include "base/geometry.h"
#include "base/text.h"

enum { TRIAL_MOST_WALLS = 72 };

typedef struct {
  Rect box;
  Vec move;
  Rect walls[TRIAL_MOST_WALLS];
  int wall_count;
  int frames; /* The move is made this many times, and the last is judged. */
} Trial;

/* A trial's numbers have two decimals at most, so that a scene file holds them exactly. */
double trial_number(double value);

/* Whether no way of rounding could take the two for overlapping on this axis: they are clearly
 * apart, or touch at numbers that a float holds exactly. */
bool surely_apart_on(Rect a, Rect b, Axis axis);
bool trial_starts_free(const Trial *trial);

/* The space between two rectangles on an axis; negative if they overlap on it. */
double space_between(Rect a, Rect b, Axis axis);

/* All the places that the box may pass on any way to the end of its move. */
Rect trial_reach(const Trial *trial);

/* As a scene file, with `left` beside push. */
void trial_write(const Trial *trial, const char *title, const char *caption, const char *left,
                 Text *text);

/* In px. More than any margin that a correct method may keep. */
#define CLEARLY_APART 0.019
