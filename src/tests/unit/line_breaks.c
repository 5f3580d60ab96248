/* These tests check where text is broken into lines. */
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "sim/method_table.h"
#include "view/panels/listing.h"

/* Returns the lines that the text is drawn in, when it is fitted into a box of this width. */
static JoinedText lines_in(Fonts *fonts, const char *text, double width) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 4, 4);
  Canvas canvas = canvas_begin(surface, (PixelSize){4, 4}, 1, fonts, &THEME_LIGHT);
  TextLog log = {0};
  canvas.log = &log;
  canvas_text_fit(&canvas, rect(0, 0, width, 120), regular(24, 0, ALIGN_LEFT), text);
  canvas_end(&canvas);
  cairo_surface_destroy(surface);
  const JoinedText lines = joined_text(&log);
  free(log.items);
  return lines;
}

TEST(no_number_is_broken_at_any_width) {
  /* Each row has a text, and two numbers in it. */
  static const char *const texts[][3] = {{"24 + 12.33 + 10 = 46.33", "12.33", "46.33"},
                                         {"(-1234.56,789.25)", "-1234.56", "789.25"},
                                         {"x = 100000.25 px", "100000.25", "100000.25"}};
  Fonts *fonts = open_fonts();
  for (int i = 0; i < COUNT_OF(texts); i++) {
    for (int width = 40; width < 300; width++) {
      const JoinedText lines = lines_in(fonts, texts[i][0], width);
      assert_contains(lines.text, texts[i][1]);
      assert_contains(lines.text, texts[i][2]);
    }
  }
  assert_string_equal(lines_in(fonts, texts[0][0], 240).text, "|24 + 12.33 + 10 =|46.33|");
  fonts_close(fonts);
}

TEST(no_number_is_broken_in_a_students_code) {
  char source[] = "box->x=wall->x-box->w-0.015625f*dx;\n";
  StudentFile file = {.source = source};
  const Method method = {.student = &file};
  for (int columns = 12; columns < 40; columns++) {
    const Listing listing = listing_fitted(&method, 1, MAX_LISTING_ROWS, columns);
    Phrase rows = {0};
    for (int i = 0; i < listing.count; i++) {
      phrase_add(&rows, "%s|", code_row_text(&listing.rows[i]).text);
    }
    assert_contains(rows.text, "0.015625");
  }
}
