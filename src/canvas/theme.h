/* Named colours. Nothing else in the program holds a colour value. */
#pragma once

#include <stdint.h>

typedef uint32_t Colour; /* 0xRRGGBB */

typedef struct {
  Colour page, stage, border;
  Colour text, muted;
  Colour body, trail, ghost;
  Colour wall, wall_hit;
  Colour depth, gap, danger, good;
  Colour lit; /* Behind the running line of code. */
} Theme;

extern const Theme THEME_LIGHT, THEME_DARK, THEME_PRINT;

/* `share` is how much of b goes in, from 0 to 1. */
Colour colour_mix(Colour a, Colour b, double share);

/* 0 is red, 1 green, 2 blue. */
int colour_channel(Colour colour, int channel);
