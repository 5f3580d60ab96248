/* TODO */
#pragma once

#include "playback/timeline.h"
#include "view/controls/button.h"

/* bar.c: the foot of the window, with buttons, the timeline and messages. It has a scale of its
 * own, so that in a small window the buttons stay large enough for a finger. */

typedef struct {
  double scale;
  Rect page, area;
  Buttons buttons;
  Rect timeline;
  Rect hint; /* The line of text under it. */
} Bar;

/* `density` is how many pixels the display has for each of an ordinary one's. */
Bar bar_of(Buttons buttons, PixelSize size, double density);

/* `faded` is how far the buttons have faded, from 0 to 1. */
void bar_draw_buttons(Canvas *canvas, const Bar *bar, double faded);

/* With a `last_frame` of 0 the timeline is left blank. */
void bar_draw_timeline(Canvas *canvas, const Bar *bar, int frame, int last_frame, Events events);
void bar_draw_hint(Canvas *canvas, const Bar *bar, const char *hint);
/* `progress` is that of the work that the message tells of, or below 0. */
void bar_draw_message(Canvas *canvas, const Bar *bar, const char *message, bool is_error,
                      double progress);

/* The frame under a point of the timeline. */
int bar_frame_at(const Bar *bar, int last_frame, double x);
