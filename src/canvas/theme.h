/* A theme gives a colour to each kind of thing in a picture. Drawing code takes its colours from a
 * theme. The pictures show bodies, which are moving boxes, as they run into walls. */
#pragma once

#include <stdint.h>

/* An opaque Colour is written 0xRRGGBB. The byte above those says how transparent a colour is. */
typedef uint32_t Colour;

/* This colour is wholly transparent. A theme for a transparent ground has it as its `stage`, so
 * that whatever fades into the stage's colour fades into the ground. */
#define COLOUR_CLEAR ((Colour)0xFF000000)

/* A theme has this many colours for the bodies after the first. */
enum { OTHER_BODY_COLOURS = 3 };

/* Each field's comment gives the main use of that colour. */
typedef struct {
  Colour background; /* The whole picture has this background. */
  Colour stage;      /* A stage, the panel that shows the bodies and walls, has this background. */
  Colour border;     /* Panels are outlined and divided in this colour. */
  Colour text;       /* Ordinary text has this colour. */
  Colour muted;      /* Notes and other text of less importance have this colour. */
  Colour body;       /* The first body is filled with this colour. */
  Colour trail;      /* The first body's earlier positions are outlined in this colour. */
  Colour ghost;      /* The first body's earlier positions are filled with this faint colour. */
  Colour other_bodies[OTHER_BODY_COLOURS]; /* The bodies after the first take these in turn. */
  Colour wall;                             /* A wall is filled with this colour. */
  Colour wall_hit; /* A wall that a body has hit is filled with this colour. */
  Colour depth;    /* This colour marks where a body tried to go, and how deep into the wall. */
  Colour gap;      /* This colour marks the space that is left between a body and a wall. */
  Colour danger;   /* This colour marks what went wrong, such as a body passing through a wall. */
  Colour good;     /* This colour marks what is right, such as where a body should be. */
  /* Highlighted text, such as a line of code or a menu item, has this background. */
  Colour lit;
} Theme;

extern const Theme THEME_LIGHT, THEME_DARK;

/* Worksheets are printed in this theme, which has only greys and uses little ink. */
extern const Theme THEME_PRINT;

/* Returns the colour of the body with this index, from 0. The colours after the first repeat. */
Colour theme_body_colour(const Theme *theme, int body);

/* Returns a blend of two colours. `share` must be from 0, which gives `a`, to 1, which gives
 * `b`. A blend with COLOUR_CLEAR keeps the other colour, and makes it more transparent. */
Colour colour_mix(Colour a, Colour b, double share);

/* Returns how much the colour hides of what is under it, from 0 for nothing to 1 for all. */
double colour_opacity(Colour colour);

/* Returns the colour with its red and blue channels exchanged. */
Colour colour_swap_red_and_blue(Colour colour);

/* Returns one channel of the colour, from 0 to 255. Channel 0 is red, 1 is green and 2 is blue. */
int colour_channel(Colour colour, int channel);
