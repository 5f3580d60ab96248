#include "tests/unit/label_check.h"

#include "tests/unit/support.h"
#include "view/picture.h"

#include <stdio.h>

TextLog slide_text(const Player *player, PixelSize size, Fonts *fonts) {
  /* Text is laid out for `size`, however large the surface is. A tiny one makes the test quick. */
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 4, 4);
  TextLog log = {0};
  picture_draw(surface, size, player_snapshot(player), fonts, &log);
  cairo_surface_destroy(surface);
  return log;
}

/* Returns the text's box in device pixels, because the parts of a window differ in scale. */
static Rect in_pixels(const DrawnText *text) {
  const Rect box = text->box;
  return rect(box.x * text->scale, box.y * text->scale, box.w * text->scale, box.h * text->scale);
}

void assert_labels_clear(const TextLog *log, double smallest, const char *what) {
  check(log->count > 0, "%s: no text", what);
  for (const DrawnText *text = log->items; text < log->items + log->count; text++) {
    check(rect_contains(text->clip, text->box), "%s: '%s' is cut off", what, text->text);
    check(text->size >= smallest, "%s: '%s' has size %g", what, text->text, text->size);
    for (const DrawnText *other = log->items; other < text; other++) {
      check(!rect_meets(rect_grown(in_pixels(text), -0.02), in_pixels(other)),
            "%s: '%s' lies on '%s'", what, text->text, other->text);
    }
  }
}

JoinedText joined_text(const TextLog *log) {
  JoinedText all = {"|"};
  for (int i = 0; i < log->count; i++) {
    const size_t used = strlen(all.text);
    snprintf(all.text + used, sizeof all.text - used, "%s|", log->items[i].text);
  }
  return all;
}

Fonts *open_fonts(void) {
  Error error;
  Fonts *fonts = fonts_open(&error);
  check(fonts != NULL, "%s", error.text);
  return fonts;
}

JoinedText words_of(const char *scene, const char *settings) {
  Fonts *fonts = open_fonts();
  Player *player = player_of(scene, settings);
  TextLog log = slide_text(player, (PixelSize){1920, 1080}, fonts);
  const JoinedText words = joined_text(&log);
  free(log.items);
  player_free(player);
  fonts_close(fonts);
  return words;
}

void assert_slide_says(const char *scene, const char *settings, const char *said,
                       const char *unsaid) {
  const JoinedText words = words_of(scene, settings);
  assert_contains(words.text, said);
  check(strstr(words.text, unsaid) == NULL, "'%s' in %s", unsaid, words.text);
}
