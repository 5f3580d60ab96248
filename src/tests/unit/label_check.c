#include "tests/unit/label_check.h"

#include "tests/unit/support.h"
#include "view/picture.h"

TextLog slide_text(const Player *player, PixelSize size, Fonts *fonts) {
  /* Text is laid out for `size` whatever the surface's, and few pixels make the test quick. */
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 4, 4);
  TextLog log = {0};
  picture_draw(surface, size, &player->snapshot, fonts, &log);
  cairo_surface_destroy(surface);
  return log;
}

void assert_labels_clear(const TextLog *log, double smallest, const char *what) {
  check(log->count > 0, "%s: no text", what);
  for (const DrawnText *text = log->items; text < log->items + log->count; text++) {
    check(rect_contains(text->clip, text->box), "%s: '%s' is cut off", what, text->text);
    check(text->size >= smallest, "%s: '%s' has size %g", what, text->text, text->size);
    for (const DrawnText *other = log->items; other < text; other++) {
      check(!rect_meets(rect_grown(text->box, -0.01), other->box), "%s: '%s' lies on '%s'", what,
            text->text, other->text);
    }
  }
}

Phrase joined_text(const TextLog *log) {
  Phrase all = phrase("|");
  for (int i = 0; i < log->count; i++) {
    phrase_add(&all, "%s|", log->items[i].text);
  }
  return all;
}
