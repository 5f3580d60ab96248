/* The bar is the strip at the foot of the desktop window. It holds the buttons and the timeline,
 * which is a slider over the frames of the run, and it shows messages.
 *
 * The bar has a scale of its own, apart from the picture's, so that its buttons stay large enough
 * for a finger in a small window. Every rectangle and coordinate here is in the bar's units, and
 * each canvas that is passed in must have the bar's scale. */
#pragma once

#include "playback/timeline.h"
#include "view/controls/button.h"

/* A Bar says where everything goes in a window of one size. It owns no memory. */
typedef struct {
  double scale;    /* One of the bar's units is this many device pixels. */
  Rect whole;      /* This rectangle covers the whole window. */
  Rect area;       /* The bar takes this part of the window. */
  Buttons buttons; /* These are the buttons that are shown, each with its `box` set. */
  Rect timeline;
  Rect hint; /* A line of text goes here, under the timeline. */
} Bar;

/* Lays out the bar for a window of `size` device pixels, in several rows if one is too narrow. Idle
 * (disabled) buttons are left out, so at least one button must not be idle. A button of
 * GROUP_CHANGED must have a `width`. `density` is 1 on an ordinary display, and 2 on one that has
 * twice as many pixels each way. */
Bar bar_of(Buttons buttons, PixelSize size, double density);

/* Draws the buttons with the names of their keys, and the line along the top of the bar. `faded`
 * goes from 0, for fully visible, to 1, for invisible. The button of GROUP_CHANGED never fades. */
void bar_draw_buttons(Canvas *canvas, const Bar *bar, double faded);

/* Draws the timeline from frame 0 to `last_frame`, with its knob at `frame`. The `events`, which
 * are hits and tunneling, get marks, except where those would crowd each other. None may
 * be after `last_frame`. Up to `frame`, a
 * mark shows its event's kind. Later marks all look alike, so that they give no answer away. For
 * the same reason, frame 0 has no ticks by which to count the run's frames. With a `last_frame` of
 * 0, only the empty track is drawn. */
void bar_draw_timeline(Canvas *canvas, const Bar *bar, int frame, int last_frame, Events events);

/* Draws a short text under the timeline, such as "Arrows drive, D stops". */
void bar_draw_hint(Canvas *canvas, const Bar *bar, const char *hint);

/* Draws a message in a rounded box along the bottom of the window, over the bar. A long message
 * wraps, and an error has the colour of danger. If the message tells of a long job, `progress` is
 * the part that is done, from 0 to 1, and is shown as a line. Otherwise pass a negative number. */
void bar_draw_message(Canvas *canvas, const Bar *bar, const char *message, bool is_error,
                      double progress);

/* Returns the frame on the timeline that is nearest to the coordinate `x`. The result is from 0 to
 * `last_frame`, also for an `x` outside the timeline. */
int bar_frame_at(const Bar *bar, int last_frame, double x);
