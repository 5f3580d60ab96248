/* A daub is one act of painting, such as filling a box, that is noted down to be carried out later
 * on an image surface. All lengths are in that surface's pixels. */
#pragma once

#include "canvas/theme.h"

#include <cairo.h>
#include <stdbool.h>

/* A PixelBox has the columns from `left` and the rows from `top`, up to but not including `right`
 * and `bottom`. */
typedef struct {
  int left, top, right, bottom;
} PixelBox;

/* Returns the pixels that both boxes have. The result may be empty. */
static inline PixelBox pixel_box_shared(PixelBox a, PixelBox b) {
  return (PixelBox){a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                    a.right < b.right ? a.right : b.right,
                    a.bottom < b.bottom ? a.bottom : b.bottom};
}

static inline bool pixel_box_is_empty(PixelBox box) {
  return box.left >= box.right || box.top >= box.bottom;
}

typedef enum {
  DAUB_BOX,  /* The daub fills its `box`. */
  DAUB_MASK, /* The daub paints through a mask, such as that of a line of text. */
  DAUB_PATH, /* The daub fills a path, or draws a line along it, with smooth edges. */
} DaubKind;

/* A Daub owns its path, and a reference to its mask. Release them with daub_free. */
typedef struct {
  DaubKind kind;
  Colour colour;
  PixelBox box; /* The daub paints no pixel outside this box. */
  /* Two daubs with the same hash paint the same on any pixel that is in the boxes of both. */
  uint64_t hash;
  union {
    struct {
      cairo_surface_t *mask;
      int mask_x, mask_y; /* The mask's top-left corner lies here. */
    };
    struct {
      cairo_path_t *path;
      PixelBox clip;     /* cairo had this clip when the path was made. */
      double line_width; /* A width of 0 fills the path. */
      int dash_count;    /* The line is solid if this is 0, and has `dashes` if it is 2. */
      double dashes[2];
    };
  };
} Daub;

/* Each of the next three functions returns a daub that keeps to the clip that `cairo` has now. That
 * clip must be one box of whole pixels. */

Daub daub_of_box(cairo_t *cairo, PixelBox box, Colour colour);

/* The mask is an image surface that must never change, and `mask_hash` must differ for a mask of
 * the same size with other pixels. Its top-left corner goes to (x, y). */
Daub daub_of_mask(cairo_t *cairo, cairo_surface_t *mask, uint64_t mask_hash, int x, int y,
                  Colour colour);

/* Takes cairo's current path away from it. The daub fills the path if `line_width` is 0, and
 * otherwise draws a line along it with cairo's current dashes, of which there are none or two. */
Daub daub_of_path(cairo_t *cairo, double line_width, Colour colour);

/* Returns whether the daub hides all that was in its box before. */
bool daub_is_opaque(const Daub *daub);

/* Paints the part of the daub that lies in `part`, which must be inside the daub's box. For a path,
 * `part` must be the whole box, because cairo smooths an edge a little differently where a clip
 * cuts it. `cairo` must draw on an image surface of four bytes a pixel, and have no clip. */
void daub_paint(const Daub *daub, cairo_t *cairo, PixelBox part);

/* Frees what the daub owns, but not the struct itself. */
void daub_free(Daub *daub);

/* Sets the colour in which cairo paints next. */
void daub_use_colour(cairo_t *cairo, Colour colour);
