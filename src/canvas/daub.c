#include "canvas/daub.h"

#include "base/hash.h"

#include <math.h>
#include <string.h>

/* A Colour's channel has this value where cairo's has 1. */
#define FULL_CHANNEL 255.0
/* cairo sets these bits in each pixel that it paints opaque. */
#define OPAQUE_PIXEL 0xFF000000U

/* Returns the whole pixels within `margin` of cairo's clip or its path, whichever `measure`
 * measures. */
static PixelBox extents(cairo_t *cairo,
                        void (*measure)(cairo_t *, double *, double *, double *, double *),
                        double margin) {
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;
  measure(cairo, &left, &top, &right, &bottom);
  return (PixelBox){(int)floor(left - margin), (int)floor(top - margin), (int)ceil(right + margin),
                    (int)ceil(bottom + margin)};
}

static Daub daub_in(PixelBox clip, DaubKind kind, PixelBox box, Colour colour) {
  return (Daub){.kind = kind,
                .colour = colour,
                .box = pixel_box_shared(box, clip),
                .hash = hash_with(hash_with(0, kind), colour)};
}

Daub daub_of_box(cairo_t *cairo, PixelBox box, Colour colour) {
  return daub_in(extents(cairo, cairo_clip_extents, 0), DAUB_BOX, box, colour);
}

Daub daub_of_mask(cairo_t *cairo, cairo_surface_t *mask, uint64_t mask_hash, int x, int y,
                  Colour colour) {
  const PixelBox box = {x, y, x + cairo_image_surface_get_width(mask),
                        y + cairo_image_surface_get_height(mask)};
  Daub daub = daub_in(extents(cairo, cairo_clip_extents, 0), DAUB_MASK, box, colour);
  daub.mask = cairo_surface_reference(mask);
  daub.mask_x = x;
  daub.mask_y = y;
  daub.hash = hash_with_bytes(hash_with(daub.hash, mask_hash), &box, sizeof box);
  return daub;
}

static uint64_t hash_with_path(uint64_t hash, const cairo_path_t *path) {
  for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
    const cairo_path_data_t *piece = &path->data[i];
    /* A piece is a header, which has unused bytes, followed by its points. */
    hash = hash_with_bytes(hash_with(hash, piece->header.type), piece + 1,
                           (size_t)(piece->header.length - 1) * sizeof *piece);
  }
  return hash;
}

Daub daub_of_path(cairo_t *cairo, double line_width, Colour colour) {
  const PixelBox clip = extents(cairo, cairo_clip_extents, 0);
  Daub daub = daub_in(clip, DAUB_PATH, extents(cairo, cairo_path_extents, line_width), colour);
  daub.path = cairo_copy_path(cairo);
  cairo_new_path(cairo);
  daub.clip = clip;
  daub.line_width = line_width;
  daub.dash_count = line_width > 0 ? cairo_get_dash_count(cairo) : 0;
  if (daub.dash_count > 0) {
    cairo_get_dash(cairo, daub.dashes, NULL);
    daub.hash = hash_with_bytes(daub.hash, daub.dashes, sizeof daub.dashes);
  }
  daub.hash = hash_with_bytes(daub.hash, &clip, sizeof clip);
  daub.hash = hash_with_bytes(daub.hash, &line_width, sizeof line_width);
  daub.hash = hash_with_path(daub.hash, daub.path);
  return daub;
}

bool daub_is_opaque(const Daub *daub) {
  return daub->kind == DAUB_BOX && colour_opacity(daub->colour) == 1;
}

void daub_use_colour(cairo_t *cairo, Colour colour) {
  cairo_set_source_rgba(cairo, colour_channel(colour, 0) / FULL_CHANNEL,
                        colour_channel(colour, 1) / FULL_CHANNEL,
                        colour_channel(colour, 2) / FULL_CHANNEL, colour_opacity(colour));
}

/* Sets every pixel of the box. Most daubs are small opaque boxes, and cairo takes longer to prepare
 * for one than this takes to fill it. A compiler turns each memcpy into one instruction. */
static void set_pixels(cairo_surface_t *surface, PixelBox box, uint32_t pixel) {
  enum { BUNCH = 4 };
  const uint32_t bunch[BUNCH] = {pixel, pixel, pixel, pixel};
  const ptrdiff_t stride = cairo_image_surface_get_stride(surface);
  unsigned char *row = cairo_image_surface_get_data(surface) + box.top * stride;
  cairo_surface_flush(surface);
  for (int y = box.top; y < box.bottom; y++, row += stride) {
    int x = box.left;
    for (; x + BUNCH <= box.right; x += BUNCH) {
      memcpy(row + (size_t)x * sizeof pixel, bunch, sizeof bunch);
    }
    for (; x < box.right; x++) {
      memcpy(row + (size_t)x * sizeof pixel, &pixel, sizeof pixel);
    }
  }
  cairo_surface_mark_dirty(surface);
}

static void paint_path(const Daub *daub, cairo_t *cairo) {
  cairo_append_path(cairo, daub->path);
  if (daub->line_width > 0) {
    cairo_set_line_width(cairo, daub->line_width);
    cairo_set_dash(cairo, daub->dashes, daub->dash_count, 0);
    cairo_stroke(cairo);
  } else {
    cairo_fill(cairo);
  }
}

void daub_paint(const Daub *daub, cairo_t *cairo, PixelBox part) {
  if (daub_is_opaque(daub)) {
    set_pixels(cairo_get_target(cairo), part, OPAQUE_PIXEL | daub->colour);
    return;
  }
  const PixelBox clip = daub->kind == DAUB_PATH ? daub->clip : part;
  cairo_rectangle(cairo, clip.left, clip.top, clip.right - clip.left, clip.bottom - clip.top);
  cairo_clip(cairo);
  daub_use_colour(cairo, daub->colour);
  switch (daub->kind) {
  case DAUB_BOX: cairo_paint(cairo); break;
  case DAUB_MASK: cairo_mask_surface(cairo, daub->mask, daub->mask_x, daub->mask_y); break;
  case DAUB_PATH: paint_path(daub, cairo); break;
  }
  cairo_reset_clip(cairo);
}

void daub_free(Daub *daub) {
  if (daub->kind == DAUB_MASK) {
    cairo_surface_destroy(daub->mask);
  } else if (daub->kind == DAUB_PATH) {
    cairo_path_destroy(daub->path);
  }
}
