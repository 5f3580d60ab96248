/* These tests check that a mosaic paints only what has changed, and never leaves a stale pixel. The
 * pixels to compare with come from a canvas that paints the same things straight on a surface. */
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "canvas/canvas.h"
#include "export/surfaces.h"

/* At this size, the last tile of each row and column is cut short. */
static const PixelSize SIZE = {333, 201};

typedef enum {
  FILL,
  VEIL,
  OUTLINE,
  HATCH,
  PLATE,
  RIM,
  SLANTED_LINE,
  LEVEL_LINE,
  DOT,
  TEXT,
  KIND_COUNT
} Kind;

/* Each trait of a shape is a number from 0 to TRAIT_RANGE - 1. */
typedef enum { KIND, X, Y, WIDTH, HEIGHT, SHADE, THICKNESS, STYLE, CLIP, TRAIT_COUNT } Trait;
enum { TRAIT_RANGE = 1000, SHAPE_COUNT = 12 };

typedef struct {
  int traits[TRAIT_COUNT];
} Shape;

static void draw_shape(Canvas *canvas, const int *traits) {
  static const char *const lines[] = {"gap 18", "gap 81", "Tunneled"};
  const Rect box = rect(traits[X] * 0.4 - 50, traits[Y] * 0.25 - 30, 1 + traits[WIDTH] * 0.2,
                        1 + traits[HEIGHT] * 0.1);
  const Colour colour = (Colour)traits[SHADE] * 16411;
  const Pen line = {colour, 1 + traits[THICKNESS] % 6, traits[STYLE] % 2 == 1};
  const Rect before = canvas_clip(canvas, rect(traits[CLIP] % 100, 0, 300, 190));
  const Vec corner = rect_corner(box);
  switch ((Kind)(traits[KIND] % KIND_COUNT)) {
  case FILL: canvas_fill(canvas, box, colour); break;
  case VEIL: canvas_veil(canvas, box, colour, line.width / 6); break;
  case OUTLINE: canvas_outline(canvas, box, line); break;
  case HATCH: canvas_hatch(canvas, box, colour); break;
  case PLATE: canvas_plate(canvas, box, line.width * 3.3, colour); break;
  case RIM: canvas_rim(canvas, box, 12, pen(colour, line.width)); break;
  case SLANTED_LINE: canvas_arrow(canvas, corner, rect_centre(box), line); break;
  case LEVEL_LINE: canvas_line(canvas, corner, vec(box.x + box.w, box.y), line); break;
  case DOT: canvas_dot(canvas, corner, box.h / 2, colour); break;
  default:
    canvas_text_draw(
        canvas, corner,
        (TextStyle){(FontStyle)(traits[STYLE] % FONT_COUNT), 30 + line.width, colour, ALIGN_LEFT},
        lines[traits[WIDTH] % COUNT_OF(lines)]);
  }
  canvas_unclip(canvas, before);
}

static void draw_shapes(cairo_surface_t *surface, Fonts *fonts, const Shape *shapes, int count) {
  Canvas canvas = canvas_begin(surface, SIZE, 1, fonts, &THEME_LIGHT);
  canvas_fill(&canvas, canvas.clip, THEME_LIGHT.stage);
  for (int i = 0; i < count; i++) {
    draw_shape(&canvas, shapes[i].traits);
  }
  canvas_end(&canvas);
}

/* An Easel holds a surface that is painted through a mosaic. */
typedef struct {
  Fonts *fonts;
  Mosaic mosaic;
  cairo_surface_t *surface;
} Easel;

static Easel *easel_new(void) {
  Easel *easel = memory_alloc(1, sizeof *easel);
  easel->fonts = open_fonts();
  easel->surface = raster_new(SIZE);
  canvas_attach_mosaic(easel->surface, &easel->mosaic);
  return easel;
}

static void easel_free(Easel *easel) {
  cairo_surface_destroy(easel->surface);
  mosaic_free(&easel->mosaic);
  fonts_close(easel->fonts);
  free(easel);
}

/* Paints the shapes through the mosaic, and checks every pixel. Returns the share of the surface
 * that the mosaic says it painted. */
static double easel_show(Easel *easel, const Shape *shapes, int count) {
  mosaic_keep(&easel->mosaic, 0);
  draw_shapes(easel->surface, easel->fonts, shapes, count);
  mosaic_paint(&easel->mosaic, easel->surface);
  cairo_surface_t *expected = raster_new(SIZE);
  draw_shapes(expected, easel->fonts, shapes, count);
  for (int y = 0; y < SIZE.height; y++) {
    check(memcmp(raster_row(easel->surface, y), raster_row(expected, y),
                 (size_t)SIZE.width * sizeof(uint32_t)) == 0,
          "row %d differs", y);
  }
  cairo_surface_destroy(expected);
  double area = 0;
  Rect box;
  for (int next = 0; mosaic_next_change(&easel->mosaic, &next, &box);) {
    area += box.w * box.h;
  }
  return area / SIZE.width / SIZE.height;
}

TEST(a_mosaic_follows_each_change_of_one_trait_or_of_the_order) {
  Easel *easel = easel_new();
  Shape shapes[SHAPE_COUNT] = {0};
  Random random = {1};
  for (int i = 0; i < 4000; i++) {
    Shape *shape = &shapes[random_int(&random, 0, SHAPE_COUNT - 1)];
    const int trait = random_int(&random, 0, TRAIT_COUNT);
    if (trait == TRAIT_COUNT) {
      const Shape first = shapes[0];
      shapes[0] = *shape;
      *shape = first;
    } else {
      /* Every other change is the smallest that there is. */
      const int change = i % 2 == 0 ? 1 : random_int(&random, 1, TRAIT_RANGE - 1);
      shape->traits[trait] = (shape->traits[trait] + change) % TRAIT_RANGE;
    }
    easel_show(easel, shapes, SHAPE_COUNT);
  }
  easel_free(easel);
}

/* A label's backing has the colour of the stage that it lies on, and a new theme changes both. */
TEST(a_mosaic_follows_a_new_colour_of_a_box_on_a_ground_of_the_same_colour) {
  Easel *easel = easel_new();
  for (int shade = 1; shade <= 2; shade++) {
    const Shape shapes[] = {{{FILL, 100, 100, 999, 999, shade}}, {{FILL, 300, 300, 99, 99, shade}}};
    easel_show(easel, shapes, COUNT_OF(shapes));
  }
  easel_free(easel);
}

TEST(a_mosaic_paints_the_same_picture_again_only_if_it_was_lost) {
  Easel *easel = easel_new();
  const Shape shapes[] = {{{DOT, 300, 300, 0, 500, 7}}, {{TEXT, 400, 500, 0, 0, 99}}};
  assert_near(easel_show(easel, shapes, COUNT_OF(shapes)), 1);
  assert_near(easel_show(easel, shapes, COUNT_OF(shapes)), 0);
  memset(cairo_image_surface_get_data(easel->surface), 0,
         (size_t)cairo_image_surface_get_stride(easel->surface) * (size_t)SIZE.height);
  mosaic_forget(&easel->mosaic);
  assert_near(easel_show(easel, shapes, COUNT_OF(shapes)), 1);
  easel_free(easel);
}

TEST(a_mosaic_ignores_a_change_under_an_opaque_box) {
  Easel *easel = easel_new();
  Shape shapes[] = {{{DOT, 400, 300, 0, 100, 7}}, {{FILL, 200, 100, 999, 999, 99}}};
  easel_show(easel, shapes, COUNT_OF(shapes));
  shapes[0].traits[SHADE]++;
  assert_near(easel_show(easel, shapes, COUNT_OF(shapes)), 0);
  shapes[1].traits[SHADE]++;
  const double share = easel_show(easel, shapes, COUNT_OF(shapes));
  check(share > 0 && share < 1, "the mosaic painted %g of the surface", share);
  easel_free(easel);
}
