/* Shapes and text on a cairo surface. Lengths are in units, which are the pixels of a 1920x1080
 * picture; `scale` turns them into the surface's. Shapes may reach any distance off the surface. */
#pragma once

#include "base/geometry.h"
#include "canvas/fonts.h"
#include "canvas/theme.h"
#include "canvas/underlay.h"

typedef struct {
  char text[256];
  Rect box, clip;
  double size;
  double scale; /* Of the canvas. */
  Colour colour;
} DrawnText;

/* Starts out zeroed. Release `items` with free(). */
typedef struct {
  DrawnText *items;
  int count;
} TextLog;

typedef struct {
  cairo_t *cairo;
  Underlay *underlay; /* NULL unless the surface keeps one. */
  Fonts *fonts;
  const Theme *theme;
  double scale;
  double dashes[2]; /* A dash and the gap after it, in pixels. */
  double hatch_spacing;
  double least_size; /* Smaller text is drawn at this size. */
  bool wordless;     /* Too small for labels, so a stage leaves them out. */
  Rect clip;
  TextLog *log; /* If set, it lists the text that is drawn. */
} Canvas;

typedef struct {
  Colour colour;
  double width;
  bool dashed;
} Pen;

static inline Pen pen(Colour colour, double width) {
  return (Pen){colour, width, false};
}

static inline Pen dashed_pen(Colour colour, double width) {
  return (Pen){colour, width, true};
}

/* What is drawn on the surface from now on has the order of bytes that a browser takes. */
void canvas_swap_red_and_blue(cairo_surface_t *surface);
/* What is drawn on the surface from now on can be taken off again, by underlay_restore. */
void canvas_keep_underlay(cairo_surface_t *surface, Underlay *underlay);

Canvas canvas_begin(cairo_surface_t *surface, PixelSize size, double scale, Fonts *fonts,
                    const Theme *theme);
void canvas_end(Canvas *canvas);

/* Narrows the clip. Returns the one before, for canvas_unclip. */
Rect canvas_clip(Canvas *canvas, Rect box);
void canvas_unclip(Canvas *canvas, Rect before);

void canvas_use_colour(Canvas *canvas, Colour colour);
/* Whatever has cairo paint must first tell the underlay, by this, which pixels it may reach. */
void canvas_cover(Canvas *canvas, Rect pixels);

/* Boxes are drawn on whole pixels, with their outline inside them: boxes that touch leave no seam,
 * and an outline never narrows a gap. */
void canvas_fill(Canvas *canvas, Rect box, Colour colour);
void canvas_outline(Canvas *canvas, Rect box, Pen pen);
/* Lets what is there shine through: an `opacity` of 1 hides it. */
void canvas_veil(Canvas *canvas, Rect box, Colour colour, double opacity);
void canvas_hatch(Canvas *canvas, Rect box, Colour colour);

/* With round corners: the inside, the outline, and both. */
void canvas_plate(Canvas *canvas, Rect box, double radius, Colour colour);
void canvas_rim(Canvas *canvas, Rect box, double radius, Pen pen);
void canvas_panel(Canvas *canvas, Rect box, Colour fill, Pen border);

void canvas_line(Canvas *canvas, Vec from, Vec to, Pen pen);
void canvas_arrow(Canvas *canvas, Vec from, Vec to, Pen pen);
void canvas_triangle(Canvas *canvas, Vec tip, Vec base, double width, Colour colour);
void canvas_dot(Canvas *canvas, Vec centre, double radius, Colour colour);

/* Text, in canvas_text.c. */

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
  FontStyle font;
  double size;
  Colour colour;
  Align align;
} TextStyle;

static inline TextStyle regular(double size, Colour colour, Align align) {
  return (TextStyle){FONT_REGULAR, size, colour, align};
}

static inline TextStyle bold(double size, Colour colour, Align align) {
  return (TextStyle){FONT_BOLD, size, colour, align};
}

double canvas_text_width(Canvas *canvas, TextStyle style, const char *line);

/* One line. anchor.y is the middle of its capitals. Returns the box that it fills. */
Rect canvas_text_draw(Canvas *canvas, Vec anchor, TextStyle style, const char *line);

/* Wraps, and shrinks if it must, until all of the text fits the box; at the canvas's least size, it
 * leaves the end out. The first stands it in the middle of the box's height, the second at the top.
 */
void canvas_text_fit(Canvas *canvas, Rect box, TextStyle style, const char *text);
void canvas_text_fit_top(Canvas *canvas, Rect box, TextStyle style, const char *text);
