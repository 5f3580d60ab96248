/* TODO */
#pragma once

#include "view/layout.h"

typedef struct {
  PixelSize size;
  double bar_height, density;
  bool shows_second; /* Where there is room for only one of the panes. */
} Viewport;

/* For a page, in phone_layout.c: as layout_of while that keeps all text legible, else a sparer one.
 */
Layout layout_legible(const Snapshot *snapshot, Viewport viewport);
