/* Named colours. Nothing else in the program holds a colour value. */
#pragma once

#include <stdint.h>

typedef uint32_t Colour; /* 0xRRGGBB */

enum { OTHER_BODY_COLOURS = 3 };

typedef struct {
  Colour page, stage, border;
  Colour text, muted;
  Colour body, trail, ghost;
  Colour other_bodies[OTHER_BODY_COLOURS]; /* Of the bodies after the first, in turn. */
  Colour wall, wall_hit;
  Colour depth, gap, danger, good;
  Colour lit; /* Behind the running line of code. */
} Theme;

extern const Theme THEME_LIGHT, THEME_DARK, THEME_PRINT;

Colour theme_body_colour(const Theme *theme, int body);

/* `share` is how much of b goes in, from 0 to 1. */
Colour colour_mix(Colour a, Colour b, double share);

/* 0 is red, 1 green, 2 blue. */
int colour_channel(Colour colour, int channel);
