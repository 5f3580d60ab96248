/* This test checks the order of a line that mixes the two directions of writing. The order does not
 * depend on which fonts are installed. */
#include "tests/unit/support.h"

#include "canvas/font_picker.h"

/* These macros name Arabic letters, because an editor would reorder the letters themselves. */
#define ALEF "\u0627"
#define BEH "\u0628"
#define WAW "\u0648"

/* Returns the line's characters as they stand in the picture, from left to right. */
static Phrase as_seen(FontPicker *picker, const char *line) {
  Span spans[MAX_SPANS];
  const int count = font_picker_split(picker, FONT_REGULAR, line, spans);
  Phrase seen = {0};
  for (const Span *span = spans; span < spans + count; span++) {
    const Phrase text = phrase("%.*s", span->length, span->text);
    const int length = utf8_length(text.text);
    for (int i = 0; i < length; i++) {
      const char *at = utf8_skip(text.text, span->right_to_left ? length - 1 - i : i);
      phrase_add(&seen, "%s", utf8_encode(utf8_next(&at)).text);
    }
  }
  return seen;
}

TEST(mixed_directions_of_writing_follow_the_rules_of_unicode) {
  static const char *const lines[][2] = {
      {ALEF BEH " 48 " WAW " 60", "60 " WAW " 48 " BEH ALEF},
      {"48 " ALEF BEH, BEH ALEF " 48"},
      {"at " ALEF BEH " 4.5 " WAW " px.", "at " WAW " 4.5 " BEH ALEF " px."},
      {ALEF " thin wall " WAW "!", "!" WAW " thin wall " ALEF},
      {"", ""}};
  FontPicker *picker = font_picker_new();
  for (int i = 0; i < COUNT_OF(lines); i++) {
    assert_string_equal(as_seen(picker, lines[i][0]).text, lines[i][1]);
  }
  font_picker_free(picker);
}
