#include "canvas/theme.h"

#include <math.h>

enum { CHANNEL_COUNT = 3, CHANNEL_BITS = 8, CHANNEL_MASK = 0xFF, RED_SHIFT = 2 * CHANNEL_BITS };
enum { TRANSPARENCY_SHIFT = CHANNEL_COUNT * CHANNEL_BITS };

const Theme THEME_LIGHT = {
    .background = 0xFFFFFF,
    .stage = 0xF3F5F9,
    .border = 0xC3CAD6,
    .text = 0x16202E,
    .muted = 0x4B586B,
    .body = 0x0B66C3,
    .trail = 0x5C9AD6,
    .ghost = 0xD9E5F3,
    .other_bodies = {0x00796B, 0x6A3FC8, 0x6B6410},
    .wall = 0x3D4858,
    .wall_hit = 0xFBD582,
    .depth = 0x994204,
    .gap = 0x9C2A8F,
    .danger = 0xC0261F,
    .good = 0x146C38,
    .lit = 0xFFEDB8,
};

const Theme THEME_DARK = {
    .background = 0x10151D,
    .stage = 0x1B2330,
    .border = 0x445064,
    .text = 0xF1F4F9,
    .muted = 0xB0BBCB,
    .body = 0x56A8FF,
    .trail = 0x4A82BE,
    .ghost = 0x233650,
    .other_bodies = {0x3FD6C0, 0xB9A0FF, 0xD3D36A},
    .wall = 0x8E9BAE,
    .wall_hit = 0x614715,
    .depth = 0xFFB454,
    .gap = 0xF7A3E9,
    .danger = 0xFF7B72,
    .good = 0x62D98F,
    .lit = 0x463A14,
};

const Theme THEME_PRINT = {
    .background = 0xFFFFFF,
    .stage = 0xFFFFFF,
    .border = 0xA0A0A0,
    .text = 0x000000,
    .muted = 0x404040,
    .body = 0x303030,
    .trail = 0x909090,
    .ghost = 0xE6E6E6,
    .other_bodies = {0x707070, 0x505050, 0x606060},
    .wall = 0xB0B0B0,
    .wall_hit = 0xD8D8D8,
    .depth = 0x000000,
    .gap = 0x000000,
    .danger = 0x000000,
    .good = 0x000000,
    .lit = 0xE6E6E6,
};

Colour theme_body_colour(const Theme *theme, int body) {
  return body == 0 ? theme->body : theme->other_bodies[(body - 1) % OTHER_BODY_COLOURS];
}

int colour_channel(Colour colour, int channel) {
  return (int)(colour >> (RED_SHIFT - CHANNEL_BITS * channel) & CHANNEL_MASK);
}

Colour colour_swap_red_and_blue(Colour colour) {
  const Colour difference = (colour ^ colour >> RED_SHIFT) & CHANNEL_MASK;
  return colour ^ difference ^ difference << RED_SHIFT;
}

double colour_opacity(Colour colour) {
  return 1 - (double)(colour >> TRANSPARENCY_SHIFT) / CHANNEL_MASK;
}

Colour colour_mix(Colour a, Colour b, double share) {
  const double opacity = colour_opacity(a) + (colour_opacity(b) - colour_opacity(a)) * share;
  /* Each colour counts only as far as it is opaque. */
  share = opacity > 0 ? share * colour_opacity(b) / opacity : share;
  Colour mixed = (Colour)lround((1 - opacity) * CHANNEL_MASK);
  for (int i = 0; i < CHANNEL_COUNT; i++) {
    mixed = mixed << CHANNEL_BITS |
            (Colour)lround(colour_channel(a, i) * (1 - share) + colour_channel(b, i) * share);
  }
  return mixed;
}
