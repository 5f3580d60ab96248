#include "canvas/canvas.h"

#include "base/hash.h"
#include "base/memory.h"
#include "canvas/hatching.h"

#include <math.h>

/* A quarter turn is pi / 2 radians. */
#define QUARTER_TURN 1.5707963267948966

/* The lengths below are in canvas units, unless their names end in PIXELS. */

/* cairo's coordinates overflow far off the surface, so shapes are cut this far outside the clip. */
#define OVERSHOOT 32.0

#define DASH_LENGTH 11.0
#define DASH_SPACE 7.0
#define LEAST_DASH_PIXELS 2.0

#define HATCH_SPACING 14.0
#define HATCH_LINE_WIDTH 2.5
#define LEAST_HATCH_SPACING_PIXELS 4.0
#define HATCH_OVERHANG_PIXELS 2.0

/* An arrowhead is HEAD_BASE_LENGTH long, plus HEAD_PEN_WIDTHS times the width of the pen. */
#define HEAD_BASE_LENGTH 8.0
#define HEAD_PEN_WIDTHS 3.0
/* An arrowhead is this many times as wide as it is long. */
#define HEAD_ASPECT 1.2

enum { SIDE_COUNT = 4, CORNER_COUNT = 4 };

/* cairo lets us attach data to a surface. The address of each of these keys names one item. */
static const cairo_user_data_key_t RED_AND_BLUE_SWAPPED;
static const cairo_user_data_key_t MOSAIC;

void canvas_swap_red_and_blue(cairo_surface_t *surface) {
  cairo_surface_set_user_data(surface, &RED_AND_BLUE_SWAPPED, surface, NULL);
}

void canvas_attach_mosaic(cairo_surface_t *surface, Mosaic *mosaic) {
  cairo_surface_set_user_data(surface, &MOSAIC, mosaic, NULL);
}

Canvas canvas_begin(cairo_surface_t *surface, PixelSize size, double scale, Fonts *fonts,
                    const Theme *theme) {
  return (Canvas){.cairo = cairo_create(surface),
                  .mosaic = cairo_surface_get_user_data(surface, &MOSAIC),
                  .fonts = fonts,
                  .theme = theme,
                  .scale = scale,
                  .dashes = {fmax(LEAST_DASH_PIXELS, round(DASH_LENGTH * scale)),
                             fmax(LEAST_DASH_PIXELS, round(DASH_SPACE * scale))},
                  .clip = rect(0, 0, size.width / scale, size.height / scale)};
}

void canvas_end(Canvas *canvas) {
  cairo_surface_flush(cairo_get_target(canvas->cairo));
  cairo_destroy(canvas->cairo);
  canvas->cairo = NULL;
}

/* Returns the colour as the surface must get it, which may be with red and blue exchanged. */
static Colour surface_colour(const Canvas *canvas, Colour colour) {
  cairo_surface_t *surface = cairo_get_target(canvas->cairo);
  const bool swaps = cairo_surface_get_user_data(surface, &RED_AND_BLUE_SWAPPED) != NULL;
  return swaps ? colour_swap_red_and_blue(colour) : colour;
}

void canvas_use_colour(Canvas *canvas, Colour colour) {
  daub_use_colour(canvas->cairo, surface_colour(canvas, colour));
}

bool canvas_is_image(const Canvas *canvas) {
  return cairo_surface_get_type(cairo_get_target(canvas->cairo)) == CAIRO_SURFACE_TYPE_IMAGE;
}

/* Returns whether a shape may be painted as boxes or masks of whole pixels. That is faster, and
 * lets a mosaic paint only a part of the shape. But a PDF or an SVG would show seams or pixels, and
 * a rehearsal needs each shape whole. */
static bool paints_pixels(const Canvas *canvas) {
  return canvas->rehearsal == NULL && canvas_is_image(canvas);
}

static bool is_visible(const Canvas *canvas, Rect box) {
  return box.w > 0 && box.h > 0 && rect_meets(box, canvas->clip);
}

/* Converts a box from canvas units to whole pixels, and makes it at least one pixel wide and
 * high. */
static Rect in_pixels(const Canvas *canvas, Rect box) {
  box = rect_intersection(box, rect_grown(canvas->clip, OVERSHOOT));
  const double x = round(box.x * canvas->scale);
  const double y = round(box.y * canvas->scale);
  return rect(x, y, fmax(1, round((box.x + box.w) * canvas->scale) - x),
              fmax(1, round((box.y + box.h) * canvas->scale) - y));
}

static void add_rectangle(Canvas *canvas, Rect pixels) {
  cairo_rectangle(canvas->cairo, pixels.x, pixels.y, pixels.w, pixels.h);
}

static double pen_pixels(const Canvas *canvas, Pen pen) {
  return fmax(1, round(pen.width * canvas->scale));
}

/* Paints cairo's current path with a line of `width` pixels, or fills it if that is 0. */
static void paint(Canvas *canvas, Colour colour, double width) {
  if (canvas->mosaic != NULL) {
    mosaic_add(canvas->mosaic, daub_of_path(canvas->cairo, width, surface_colour(canvas, colour)));
    return;
  }
  canvas_use_colour(canvas, colour);
  if (canvas->rehearsal != NULL) {
    rehearsal_take_shape(canvas->rehearsal, canvas->cairo, colour, width,
                         in_pixels(canvas, canvas->clip));
  } else if (width > 0) {
    cairo_stroke(canvas->cairo);
  } else {
    cairo_fill(canvas->cairo);
  }
}

/* Draws a line along cairo's current path. */
static void stroke(Canvas *canvas, Pen pen) {
  cairo_set_line_width(canvas->cairo, pen_pixels(canvas, pen));
  cairo_set_dash(canvas->cairo, canvas->dashes, pen.dashed ? COUNT_OF(canvas->dashes) : 0, 0);
  paint(canvas, pen.colour, pen_pixels(canvas, pen));
}

/* Fills cairo's current path. */
static void fill(Canvas *canvas, Colour colour) {
  paint(canvas, colour, 0);
}

/* Fills a box of whole pixels, which may be empty. */
static void fill_pixels(Canvas *canvas, Rect pixels, Colour colour) {
  if (canvas->mosaic != NULL) {
    const PixelBox box = {(int)pixels.x, (int)pixels.y, (int)(pixels.x + pixels.w),
                          (int)(pixels.y + pixels.h)};
    mosaic_add(canvas->mosaic, daub_of_box(canvas->cairo, box, surface_colour(canvas, colour)));
  } else if (pixels.w > 0 && pixels.h > 0) {
    add_rectangle(canvas, pixels);
    fill(canvas, colour);
  }
}

void canvas_stencil(Canvas *canvas, cairo_surface_t *mask, uint64_t hash, Vec corner,
                    Colour colour) {
  if (canvas->mosaic != NULL) {
    mosaic_add(canvas->mosaic, daub_of_mask(canvas->cairo, mask, hash, (int)corner.x, (int)corner.y,
                                            surface_colour(canvas, colour)));
  } else {
    canvas_use_colour(canvas, colour);
    cairo_mask_surface(canvas->cairo, mask, corner.x, corner.y);
  }
}

Rect canvas_clip(Canvas *canvas, Rect box) {
  const Rect before = canvas->clip;
  cairo_save(canvas->cairo);
  add_rectangle(canvas, in_pixels(canvas, box));
  cairo_clip(canvas->cairo);
  canvas->clip = rect_intersection(before, box);
  return before;
}

void canvas_unclip(Canvas *canvas, Rect before) {
  cairo_restore(canvas->cairo);
  canvas->clip = before;
}

void canvas_fill(Canvas *canvas, Rect box, Colour colour) {
  if (is_visible(canvas, box)) {
    fill_pixels(canvas, in_pixels(canvas, box), colour);
  }
}

void canvas_veil(Canvas *canvas, Rect box, Colour colour, double opacity) {
  canvas_fill(canvas, box, colour_mix(COLOUR_CLEAR, colour, opacity));
}

/* Returns the strip of this width inside one of a box's sides. Sides 0 to 3 are the top, the
 * bottom, the left and the right, so a side runs along the axis `side / 2`. */
static Rect side_of(Rect pixels, int side, double width) {
  const Axis across = axis_other((Axis)(side / 2));
  pixels.pos[across] += side % 2 * (pixels.size[across] - width);
  pixels.size[across] = width;
  return pixels;
}

/* Draws a dashed outline. Each dash is a box of whole pixels, because those are filled several
 * times as fast as cairo strokes a dashed path. */
static void draw_dashes(Canvas *canvas, Rect pixels, double width, Colour colour) {
  const double length = canvas->dashes[0];
  for (int side = 0; side < SIDE_COUNT; side++) {
    const Axis along = (Axis)(side / 2);
    Rect dash = side_of(pixels, side, width);
    /* The spacing is stretched so that a dash stands in each corner. */
    const double travel = fmax(0, pixels.size[along] - length);
    const int count = (int)fmax(1, round(travel / (length + canvas->dashes[1])));
    dash.size[along] = fmin(length, pixels.size[along]);
    for (int i = 0; i <= count; i++) {
      dash.pos[along] = pixels.pos[along] + round(travel * i / count);
      if (paints_pixels(canvas)) {
        fill_pixels(canvas, dash, colour);
      } else {
        add_rectangle(canvas, dash);
      }
    }
  }
  if (!paints_pixels(canvas)) {
    fill(canvas, colour);
  }
}

void canvas_outline(Canvas *canvas, Rect box, Pen pen) {
  if (!is_visible(canvas, box)) {
    return;
  }
  Rect pixels = in_pixels(canvas, box);
  const double width = pen_pixels(canvas, pen);
  if (fmin(pixels.w, pixels.h) <= width) {
    fill_pixels(canvas, pixels, pen.colour);
  } else if (pen.dashed) {
    draw_dashes(canvas, pixels, width, pen.colour);
  } else if (paints_pixels(canvas)) {
    fill_pixels(canvas, rect_cut_top(&pixels, width), pen.colour);
    fill_pixels(canvas, rect_cut_bottom(&pixels, width), pen.colour);
    fill_pixels(canvas, rect_cut_left(&pixels, width), pen.colour);
    fill_pixels(canvas, rect_cut_right(&pixels, width), pen.colour);
  } else {
    add_rectangle(canvas, rect_grown(pixels, -width / 2));
    stroke(canvas, pen);
  }
}

/* Draws hatching across the box as lines, which reach a little outside it. */
static void stroke_hatching(Canvas *canvas, Rect pixels, double spacing, Pen line) {
  const int count = (int)((pixels.w + pixels.h) / spacing) + 1;
  for (int i = 1; i <= count; i++) {
    /* Each line starts and ends just outside the box, so that a thin box costs little. */
    const double reach = i * spacing;
    const double start = fmax(0, reach - pixels.w) - HATCH_OVERHANG_PIXELS;
    const double end = fmin(reach, pixels.h) + HATCH_OVERHANG_PIXELS;
    cairo_move_to(canvas->cairo, pixels.x + reach - start, pixels.y + start);
    cairo_line_to(canvas->cairo, pixels.x + reach - end, pixels.y + end);
  }
  stroke(canvas, line);
}

/* Draws the same hatching as stroke_hatching does, but as a mask. */
static void stencil_hatching(Canvas *canvas, Rect pixels, double spacing, Pen line) {
  const double width = pen_pixels(canvas, line);
  cairo_surface_t *mask = hatching_mask((PixelSize){(int)pixels.w, (int)pixels.h}, spacing, width);
  const double measures[] = {spacing, width};
  canvas_stencil(canvas, mask, hash_with_bytes(0, measures, sizeof measures), rect_corner(pixels),
                 line.colour);
  cairo_surface_destroy(mask);
}

void canvas_hatch(Canvas *canvas, Rect box, Colour colour) {
  if (!is_visible(canvas, box)) {
    return;
  }
  const Rect before = canvas_clip(canvas, box);
  const Rect pixels = in_pixels(canvas, canvas->clip);
  const double spacing = fmax(LEAST_HATCH_SPACING_PIXELS, round(HATCH_SPACING * canvas->scale));
  if (paints_pixels(canvas)) {
    stencil_hatching(canvas, pixels, spacing, pen(colour, HATCH_LINE_WIDTH));
  } else {
    stroke_hatching(canvas, pixels, spacing, pen(colour, HATCH_LINE_WIDTH));
  }
  canvas_unclip(canvas, before);
}

static double radius_in_pixels(const Canvas *canvas, Rect pixels, double radius) {
  return fmax(0, fmin(radius * canvas->scale, fmin(pixels.w, pixels.h) / 2));
}

/* Returns one corner of the box. Corners 0 to 3 go clockwise from the bottom right. */
static Vec corner_of(Rect box, int corner) {
  const bool at_right = corner == 0 || corner == 3;
  const bool at_bottom = corner == 0 || corner == 1;
  return vec(box.x + (at_right ? box.w : 0), box.y + (at_bottom ? box.h : 0));
}

/* Adds the arc of one rounded corner to cairo's path. */
static void add_corner(Canvas *canvas, Rect pixels, double radius, int corner) {
  const Vec centre = corner_of(rect_grown(pixels, -radius), corner);
  cairo_arc(canvas->cairo, centre.x, centre.y, radius, corner * QUARTER_TURN,
            (corner + 1) * QUARTER_TURN);
}

/* Fills a plate as three boxes and four corners. Each corner lies in a square with this `side`. */
static void fill_plate_in_pieces(Canvas *canvas, Rect pixels, double radius, double side,
                                 Colour colour) {
  const Rect inner = rect_grown(pixels, -side);
  fill_pixels(canvas, rect(pixels.x, inner.y, pixels.w, inner.h), colour);
  fill_pixels(canvas, rect(inner.x, pixels.y, inner.w, side), colour);
  fill_pixels(canvas, rect(inner.x, inner.y + inner.h, inner.w, side), colour);
  for (int corner = 0; corner < CORNER_COUNT; corner++) {
    /* The piece is bounded by the arc, and by the two sides of its square that meet at `hub`. */
    const Vec hub = corner_of(inner, corner);
    const Vec tip = corner_of(pixels, corner);
    const Vec ends[] = {vec(tip.x, hub.y), vec(hub.x, tip.y)};
    cairo_move_to(canvas->cairo, hub.x, hub.y);
    cairo_line_to(canvas->cairo, ends[corner % 2].x, ends[corner % 2].y);
    add_corner(canvas, pixels, radius, corner);
    cairo_line_to(canvas->cairo, ends[1 - corner % 2].x, ends[1 - corner % 2].y);
    fill(canvas, colour);
  }
}

void canvas_plate(Canvas *canvas, Rect box, double radius, Colour colour) {
  if (!is_visible(canvas, box)) {
    return;
  }
  const Rect pixels = in_pixels(canvas, box);
  radius = radius_in_pixels(canvas, pixels, radius);
  if (paints_pixels(canvas) && 2 * ceil(radius) < fmin(pixels.w, pixels.h)) {
    fill_plate_in_pieces(canvas, pixels, radius, ceil(radius), colour);
    return;
  }
  for (int corner = 0; corner < CORNER_COUNT; corner++) {
    add_corner(canvas, pixels, radius, corner);
  }
  fill(canvas, colour);
}

/* The rim is drawn as four small arcs and four boxes, which cairo draws faster than one long
 * path. */
void canvas_rim(Canvas *canvas, Rect box, double radius, Pen pen) {
  if (!is_visible(canvas, box)) {
    return;
  }
  const double width = pen_pixels(canvas, pen);
  const Rect outer = in_pixels(canvas, box);
  const Rect middle = rect_grown(outer, -width / 2);
  radius = radius_in_pixels(canvas, middle, radius);
  for (int side = 0; side < SIDE_COUNT; side++) {
    add_corner(canvas, middle, radius, side);
    stroke(canvas, pen);
    const Axis along = (Axis)(side / 2);
    /* The straight part reaches a little into the arcs, so that no seam shows. */
    const double inset = ceil(radius + width / 2) - 1;
    Rect straight = side_of(outer, side, width);
    straight.pos[along] += inset;
    straight.size[along] -= 2 * inset;
    fill_pixels(canvas, straight, pen.colour);
  }
}

void canvas_panel(Canvas *canvas, Rect box, Colour fill, Pen border) {
  /* The plate is slightly rounder than the rim, so that its corners do not show outside it. */
  canvas_plate(canvas, box, CANVAS_PANEL_RADIUS + 1, fill);
  canvas_rim(canvas, box, CANVAS_PANEL_RADIUS, border);
}

/* Shortens a line to the part that is within OVERSHOOT of the clip. Returns false if no part is. */
static bool cut_line(const Canvas *canvas, Vec *from, Vec *to) {
  const Rect bounds = rect_grown(canvas->clip, OVERSHOOT);
  const Vec start = *from;
  const Vec way = vec_between(*from, *to);
  /* The part to keep runs from `first` to `last`, as shares of the way along the line. */
  double first = 0;
  double last = 1;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double near = bounds.pos[axis] - start.on[axis];
    const double far = rect_end(bounds, axis) - start.on[axis];
    if (way.on[axis] != 0) {
      first = fmax(first, fmin(near / way.on[axis], far / way.on[axis]));
      last = fmin(last, fmax(near / way.on[axis], far / way.on[axis]));
    } else if (near > 0 || far < 0) {
      return false;
    }
  }
  *from = vec(start.x + way.x * first, start.y + way.y * first);
  *to = vec(start.x + way.x * last, start.y + way.y * last);
  return first < last;
}

void canvas_line(Canvas *canvas, Vec from, Vec to, Pen pen) {
  const bool along_an_axis = from.x == to.x || from.y == to.y;
  if (!cut_line(canvas, &from, &to)) {
    return;
  }
  /* A line along an axis is sharp if its sides, not its middle, lie between pixels. */
  Vec ends[] = {from, to};
  for (int i = 0; i < 2; i++) {
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      const double half = from.on[axis] == to.on[axis] ? pen_pixels(canvas, pen) / 2 : 0;
      const double pixel = ends[i].on[axis] * canvas->scale;
      ends[i].on[axis] = along_an_axis ? round(pixel - half) + half : pixel;
    }
  }
  if (along_an_axis && !pen.dashed && paints_pixels(canvas)) {
    const Axis across = from.x == to.x ? AXIS_X : AXIS_Y;
    Rect line = rect_union(rect_around(ends[0], 0, 0), rect_around(ends[1], 0, 0));
    line.size[across] = pen_pixels(canvas, pen);
    line.pos[across] -= line.size[across] / 2;
    fill_pixels(canvas, line, pen.colour);
    return;
  }
  cairo_move_to(canvas->cairo, ends[0].x, ends[0].y);
  cairo_line_to(canvas->cairo, ends[1].x, ends[1].y);
  stroke(canvas, pen);
}

void canvas_triangle(Canvas *canvas, Vec tip, Vec base, double width, Colour colour) {
  const double scale = canvas->scale;
  const Vec way = vec_between(base, tip);
  const Vec wing = vec_times(vec(-way.y, way.x), width / 2 / vec_length(way));
  cairo_move_to(canvas->cairo, tip.x * scale, tip.y * scale);
  cairo_line_to(canvas->cairo, (base.x + wing.x) * scale, (base.y + wing.y) * scale);
  cairo_line_to(canvas->cairo, (base.x - wing.x) * scale, (base.y - wing.y) * scale);
  fill(canvas, colour);
}

void canvas_arrow(Canvas *canvas, Vec from, Vec to, Pen pen) {
  const Vec way = vec_between(from, to);
  const double length = vec_length(way);
  if (length < 1) {
    return;
  }
  /* The head takes this share of the arrow's length. */
  const double head = fmin(length, HEAD_BASE_LENGTH + HEAD_PEN_WIDTHS * pen.width) / length;
  const Vec neck = vec(to.x - way.x * head, to.y - way.y * head);
  canvas_line(canvas, from, neck, pen);
  if (rect_has_point(rect_grown(canvas->clip, OVERSHOOT), to)) {
    canvas_triangle(canvas, to, neck, HEAD_ASPECT * head * length, pen.colour);
  }
}

void canvas_dot(Canvas *canvas, Vec centre, double radius, Colour colour) {
  if (is_visible(canvas, rect_around(centre, 2 * radius, 2 * radius))) {
    cairo_arc(canvas->cairo, centre.x * canvas->scale, centre.y * canvas->scale,
              radius * canvas->scale, 0, 4 * QUARTER_TURN);
    fill(canvas, colour);
  }
}
