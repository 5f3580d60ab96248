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
  /* A picture compares two methods in two panes. In the code view and the overlap view, the reduced
   * layout has room for only one of them. `shows_second` then chooses the right pane instead of the
   * left. */
  bool shows_second;
} Viewport;

/* Returns the usual layout, that of layout_of, if its smallest font size is at least 12 CSS pixels.
 * Otherwise returns a reduced layout, which keeps text at that size or more and leaves out what
 * finds no room. Only on a screen smaller than any phone's does the text shrink further. Either
 * layout's `least_size` is 12 CSS pixels in its own units, or less on such a tiny screen. So text
 * that does not fit its box is shortened, and not made illegible. */
Layout layout_legible(const Snapshot *snapshot, Viewport viewport);
