#include "export/palette.h"

#include "base/memory.h"

#include <limits.h>
#include <string.h>

static void add_colour(Palette *palette, Colour colour) {
  for (int i = 0; i < palette->count; i++) {
    if (palette->colours[i] == colour) {
      return;
    }
  }
  if (palette->count < PALETTE_CLEAR) {
    palette->colours[palette->count++] = colour;
  }
}

static void add_ramp(Palette *palette, Colour from, Colour to, int steps) {
  for (int i = 0; i <= steps; i++) {
    add_colour(palette, colour_mix(from, to, (double)i / steps));
  }
}

void palette_build(Palette *palette, const Theme *theme) {
  memset(palette, 0, sizeof *palette);
  const Colour inks[] = {theme->text,   theme->muted, theme->body, theme->depth, theme->gap,
                         theme->danger, theme->good,  theme->wall, theme->trail, theme->border};
  for (int i = 0; i < COUNT_OF(inks); i++) {
    add_ramp(palette, theme->page, inks[i], 8);
    add_ramp(palette, theme->stage, inks[i], 9);
  }
  add_ramp(palette, theme->ghost, theme->stage, 10);
  add_ramp(palette, theme->wall_hit, theme->depth, 8);
  add_ramp(palette, theme->wall_hit, theme->muted, 4);
  add_ramp(palette, theme->lit, theme->text, 8);
  add_ramp(palette, theme->body, theme->depth, 4);
  add_ramp(palette, theme->body, theme->danger, 4);
  add_ramp(palette, theme->body, theme->wall_hit, 4);
  for (int i = 0; i < OTHER_BODY_COLOURS; i++) {
    add_ramp(palette, theme->other_bodies[i], theme->stage, 10);
  }
}

static int nearest_index(const Palette *palette, Colour colour) {
  int nearest = 0;
  int least = INT_MAX;
  for (int i = 0; i < palette->count; i++) {
    int distance = 0;
    for (int channel = 0; channel < 3; channel++) {
      const int difference =
          colour_channel(colour, channel) - colour_channel(palette->colours[i], channel);
      distance += difference * difference;
    }
    if (distance < least) {
      nearest = i;
      least = distance;
    }
  }
  return nearest;
}

uint8_t palette_nearest(Palette *palette, Colour colour) {
  uint32_t *slot = &palette->cache[(colour * 2654435761U >> 16) % PALETTE_CACHE];
  if (*slot == 0 || *slot >> 8 != colour) {
    *slot = colour << 8 | (uint32_t)(nearest_index(palette, colour) + 1);
  }
  return (uint8_t)((*slot & 0xFF) - 1);
}
