/* Text on a canvas. */
#pragma once

#include "canvas/canvas.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
  FontStyle font;
  double size;
  Colour colour;
  Align align;
} TextStyle;

typedef struct {
  char text[256];
  Rect box, clip;
  double size;
  double scale; /* Of the canvas. */
  Colour colour;
} DrawnText;

/* Starts out zeroed. Release `items` with free(). */
struct TextLog {
  DrawnText *items;
  int count;
};

static inline TextStyle regular(double size, Colour colour, Align align) {
  return (TextStyle){FONT_REGULAR, size, colour, align};
}

static inline TextStyle bold(double size, Colour colour, Align align) {
  return (TextStyle){FONT_BOLD, size, colour, align};
}

double canvas_text_width(Canvas *canvas, TextStyle style, const char *line);

/* One line. anchor.y is the middle of its capitals. Returns the box that it fills. */
Rect canvas_text_draw(Canvas *canvas, Vec anchor, TextStyle style, const char *line);

/* Wraps, and shrinks if it must, until all of the text fits the box. The first stands it in the
 * middle of the box's height, the second at the top. */
void canvas_text_fit(Canvas *canvas, Rect box, TextStyle style, const char *text);
void canvas_text_fit_top(Canvas *canvas, Rect box, TextStyle style, const char *text);
