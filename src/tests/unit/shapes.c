/* On an image, a canvas paints some shapes as boxes and masks of whole pixels. These tests compare
 * those with cairo's own drawing of the whole shape, which a PDF or an SVG gets. */
#include "tests/unit/support.h"

#include "base/number.h"
#include "canvas/canvas.h"
#include "export/surfaces.h"

static const PixelSize SIZE = {400, 300};

typedef void Drawing(Canvas *canvas);

static void draw_on(cairo_surface_t *surface, double scale, Drawing *drawing) {
  Canvas canvas = canvas_begin(surface, SIZE, scale, NULL, &THEME_LIGHT);
  canvas_fill(&canvas, canvas.clip, 0xFFFFFF);
  drawing(&canvas);
  canvas_end(&canvas);
}

/* Returns the largest difference in brightness, from 0 to 255, between the two ways to draw. The
 * drawing must leave some ink. */
static int largest_difference(double scale, Drawing *drawing) {
  cairo_surface_t *direct = raster_new(SIZE);
  draw_on(direct, scale, drawing);
  cairo_surface_t *vector = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
  draw_on(vector, scale, drawing);
  cairo_surface_t *replayed = raster_new(SIZE);
  cairo_t *cairo = cairo_create(replayed);
  cairo_set_source_surface(cairo, vector, 0, 0);
  cairo_paint(cairo);
  cairo_destroy(cairo);
  int largest = 0;
  bool has_ink = false;
  for (int y = 0; y < SIZE.height; y++) {
    for (int x = 0; x < SIZE.width; x++) {
      const int green = colour_channel(raster_row(direct, y)[x], 1);
      largest = int_max(largest, abs(green - colour_channel(raster_row(replayed, y)[x], 1)));
      has_ink = has_ink || green < 128;
    }
  }
  assert_true(has_ink);
  cairo_surface_destroy(direct);
  cairo_surface_destroy(vector);
  cairo_surface_destroy(replayed);
  return largest;
}

static const double SCALES[] = {0.2, 0.53, 0.71, 1, 2};

static void draw_sharp_shapes(Canvas *canvas) {
  canvas_outline(canvas, rect(10.3, 10.6, 80, 50), pen(0, 3));
  canvas_outline(canvas, rect(100, 10, 5, 50), pen(0, 3));
  canvas_outline(canvas, rect(110.5, 10, 70, 50), dashed_pen(0, 4));
  canvas_line(canvas, vec(150.4, 80.2), vec(10, 80.2), pen(0, 3));
  canvas_line(canvas, vec(170.7, 70), vec(170.7, 140.4), pen(0, 4));
}

static void draw_smooth_shapes(Canvas *canvas) {
  canvas_plate(canvas, rect(10.3, 10.6, 80, 50), 13, 0);
  canvas_hatch(canvas, rect(100.4, 10, 90, 130), 0);
  canvas_hatch(canvas, rect(-20, 100, 100, 3), 0);
}

TEST(outlines_and_level_lines_have_the_pixels_that_cairo_gives_them) {
  for (int i = 0; i < COUNT_OF(SCALES); i++) {
    assert_int_equal(largest_difference(SCALES[i], draw_sharp_shapes), 0);
  }
}

/* cairo samples a pixel in 15 rows, so its own edges may be off by about one part in 15. */
TEST(plates_and_hatching_look_as_cairo_draws_them) {
  for (int i = 0; i < COUNT_OF(SCALES); i++) {
    const int difference = largest_difference(SCALES[i], draw_smooth_shapes);
    check(difference <= 255 / 15, "a pixel differs by %d at scale %g", difference, SCALES[i]);
  }
}
