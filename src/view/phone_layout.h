/* This module lays the picture out for the web page, which may be shown on a screen as small as a
 * phone's. The usual layout scales everything with the screen, which there would make text too
 * small to read. */
#pragma once

#include "view/layout.h"

/* A Viewport describes the area of the web page in which the picture is drawn. */
typedef struct {
  PixelSize size;    /* The size is in device pixels, and includes the bar of controls. */
  double bar_height; /* The controls take this many device pixels at the bottom. */
  double density;    /* One CSS pixel is this many device pixels: 1 on an ordinary display. */
  /* A picture compares two collision methods in two panes. The reduced layout has room for only one
   * pane in the views that show a method's code or explain the overlap test. `shows_second` then
   * chooses the right pane instead of the left. */
  bool shows_second;
} Viewport;

/* Lays out the snapshot, which is all that is drawn for one frame, and leaves room for the bar.
 * Returns the usual layout, that of layout_of, if its smallest font size is at least 12 CSS pixels.
 * Otherwise returns a reduced layout, which keeps text at that size or more and leaves out what
 * finds no room. That needs about 360 by 460 CSS pixels above the bar, or 660 by 240 on a screen
 * that is held sideways. With less room, the text shrinks further.
 *
 * Either layout's `least_size` is 12 CSS pixels converted to the layout's units, or less where the
 * text had to shrink. Text that does not fit its box at that font size is shortened instead of
 * being drawn smaller. */
Layout layout_legible(const Snapshot *snapshot, Viewport viewport);
