/* A GIF's colours: the theme's, and the blends of them that smooth edges make. */
#pragma once

#include "canvas/theme.h"

enum { PALETTE_SIZE = 256, PALETTE_CLEAR = 255, PALETTE_CACHE = 1 << 14 };

typedef struct {
  Colour colours[PALETTE_SIZE];
  int count;
  uint32_t cache[PALETTE_CACHE]; /* A colour, then its index + 1 in the low byte. */
} Palette;

void palette_build(Palette *palette, const Theme *theme);
uint8_t palette_nearest(Palette *palette, Colour colour);
