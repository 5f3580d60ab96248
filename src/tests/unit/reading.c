/* These tests read scene files as people type and save them. */
#include "tests/unit/support.h"

#include "formats/scene_file.h"

#define BODY "[body a]\nrect = 1, 2, 3, 4\n"
#define CLEAN "[scene]\ntitle = Café #1\nsize = 640, 480\n" BODY "velocity = -5, 0.5\n"

static void reads_as_clean(const char *bytes, size_t count) {
  Error error;
  Scene *clean = scene_of(CLEAN);
  Scene *scene = scene_from_text("test.ini", bytes, count, &error);
  check(scene != NULL, "%s in:\n%s", error.text, bytes);
  check(scene_equal(scene, clean), "misread:\n%s", bytes);
  scene_free(scene);
  scene_free(clean);
}

TEST(untidy_files_read_as_the_clean_one) {
  static const char *const forms[] = {
      "[scene]\r\ntitle = Café #1\r\n[body a]\r\nrect = 1,2,3,4\r\nvelocity = -5,0.5\r\n",
      "[scene]\rtitle = Café #1\r[body a]\rrect = (1 2), (3 4)\rvelocity = -5 .5",
      ("\xEF\xBB\xBF" CLEAN),
      ("[scene]\ntitle = Caf\xE9 #1\n" BODY "velocity = \x96"
       "5, 0.5"),
      ("  [ SCENE ] ; note\n\tTitle\xC2\xA0=\t\"Café #1\" #note\n[Body a]\nRECT: (1, 2, 3px, 4 "
       "px)\n"
       "# note\nVelocity: [−5.0f, +5e-1] ; note"),
      (BODY "velocity = -300, 30 px/s\n[walls]\n[scene]\nsize = 640x480\ntitle = Café #1 # note"),
      ("[scene]\nsize = '640 × 480'\nedges = SOLID\nleft = Undo\ntitle: “Café #1”\n" BODY
       "velocity = -5; 0.5 px/frame\non_hit = keep, KEEP"),
  };
  for (int i = 0; i < COUNT_OF(forms); i++) {
    reads_as_clean(forms[i], strlen(forms[i]));
  }
}

TEST(utf16_reads_in_both_byte_orders) {
  static const char latin[] = "[scene]\r\ntitle=Caf\xE9 #1\r\n" BODY "velocity=-5, 0.5";
  for (size_t low = 0; low < 2; low++) {
    char bytes[2 * sizeof latin + 2] = {0};
    bytes[low] = '\xFF';
    bytes[1 - low] = '\xFE';
    for (size_t i = 0; i + 1 < sizeof latin; i++) {
      bytes[2 + 2 * i + low] = latin[i];
    }
    reads_as_clean(bytes, 2 * sizeof latin);
  }
}

TEST(windows_1252_has_its_own_marks_and_letters) {
  Scene *scene =
      scene_of("\xEF\xBB\xBF" BODY "[scene]\ntitle = \x80 \x85 \x8A \x9C \x9F \xF1 \xFF");
  assert_string_equal(scene->title.text, "€ … Š œ Ÿ ñ ÿ");
  scene_free(scene);
}

TEST(per_second_values_use_the_fps_wherever_it_stands) {
  Scene *scene = scene_of(BODY "velocity = 60, 0 px/s\n[scene]\nspeeds = 30, 90 px/s\nfps = 30\n"
                               "lag = 30: 100 ms,12:0.25");
  assert_near(scene->bodies[0].velocity.x, 2);
  assert_near(scene->speeds.values[1], 3);
  assert_int_equal(scene->lags[0].frame, 12);
  assert_near(scene->lags[1].seconds, 0.1);
  scene_free(scene);
}

static void is_refused(const char *text, const char *message) {
  Error error;
  check(scene_from_text("t.ini", text, strlen(text), &error) == NULL, "accepted:\n%s", text);
  assert_contains(error.text, message);
}

TEST(mistakes_get_their_line_and_cause) {
  static const char *const mistakes[][2] = {
      {"", "t.ini:1: the scene has no body"},
      {"rect = 1", "t.ini:1: 'rect' comes before any [section]"},
      {"[body a]\n", "t.ini:1: the body 'a' needs"},
      {BODY "[wals]", "t.ini:3: 'wals' is not a section of a scene; did you mean 'walls'?"},
      {BODY "[walls", "t.ini:3: a section's name needs a ']'"},
      {BODY "fps = 30", "'fps' is not a key of [body]; it belongs under [scene]"},
      {"[scene]\nleft.fps = 30\n" BODY, "write 'fps = ...' under [left]"},
      {"[scene]\nRight_max_dt = 0.1\n" BODY, "write 'max_dt = ...' under [right]"},
      {BODY "left->on_hit = stop", "write 'on_hit = ...' under [left]"},
      {BODY "[drive]\n9 = up\n2 = left\n9 = none\n1 = up",
       "t.ini:6: the keys of frame 9 are given twice"},
      {BODY "floor = 0, 9, 9, 9", "it belongs under [walls]"},
      {BODY "[walls]\nvelocity = 3, 0", "it belongs under [body]"},
      {BODY "[walls]\nwall #1 = 9, 9, 9, 9", "a comment starts before the '='"},
      {"{\\rtf1\\ansi", "rich text"},
      {"[scene]\nframes = 1.000\n" BODY, "write 1000 with no mark"},
      {BODY "oops", "t.ini:3: 'oops' is neither"},
      {BODY "RECT = 1,1,1,1", "t.ini:3: 'RECT' is given twice; the first is on line 2"},
      {BODY "[walls]\nÉ = 9,9,9,9\né = 9,9,9,9", "t.ini:5: the name 'é' is given twice"},
      {BODY "[walls]\nLeft Edge = 9,9,9,9", "t.ini:4: the name 'Left Edge' is given twice"},
      {BODY "velocity = 1", "takes 2 numbers (x, y), not 1"},
      {BODY "velocity = 0,5 1,5", "decimal commas"},
      {BODY "velocity = 0,5, 12", "decimal commas"},
      {BODY "velocity = 1,000", "decimal commas"},
      {BODY "gravity = 0,5", "decimal commas"},
      {BODY "velocity = 1,,2", "a number is missing"},
      {BODY "velocity = 1, nan", "'nan' is not a finite decimal number"},
      {BODY "velocity = 1e999, 0", "not a finite decimal number"},
      {BODY "velocity = 0x10, 0", "not a finite decimal number"},
      {BODY "velocity = 1.2.3", "not a finite decimal number"},
      {BODY "velocity = 1, 2 px/z", "did you mean 'px/s'?"},
      {BODY "velocity = 1 px/frame, 2 px/s", "mixes the units"},
      {BODY "velocity = 1001, 0", "from -1000 to 1000 px/frame, not 1001"},
      {BODY "on_hit = bonce", "did you mean 'bounce'?"},
      {BODY "[walls]\nw = 9, 9, 0.5, 9", "a side must be from 1"},
      {"[body a]\nrect = -1, 0, 5, 5", "t.ini:2: 'a' starts partly outside"},
      {"[scene]\nlag = 3: 0.1, 3: 0.2\n" BODY, "t.ini:2: the lag of frame 3 is given twice"},
      {"[scene]\nlag = 3: 0,25\n" BODY, "decimal commas"},
      {"[scene]\nlag = 3: 11\n" BODY, "at most 10 s"},
      {"[scene]\nframes = 2.5\n" BODY, "a whole number"},
      {"[scene]\nspeeds = 1 2 3 4 5 6 7 8 9 10\n" BODY, "1 to 9 numbers, not 10"},
      {"[scene]\n[scene]\n" BODY, "t.ini:2: [scene] is given twice"},
      {BODY "\x01", "t.ini:3: this is not plain text"},
  };
  for (int i = 0; i < COUNT_OF(mistakes); i++) {
    is_refused(mistakes[i][0], mistakes[i][1]);
  }
}

/* Checks that a scene is read with `limit` parts after `start`, and is refused with one more. A
 * part is `before`, its number and `after`. If `after` is "", a part is only `before`. */
static void has_limit(const char *start, const char *before, const char *after, int limit) {
  Text text = {0};
  text_add(&text, start);
  for (int i = 0; i <= limit; i++) {
    if (i == limit) {
      scene_free(scene_of(text.data));
    }
    text_add(&text, before);
    if (*after != '\0') {
      text_addf(&text, "%d%s", i, after);
    }
  }
  is_refused(text.data, phrase("the limit is %d", limit).text);
  text_free(&text);
}

TEST(limits_are_exact) {
  has_limit(BODY "[walls]\n", "w", " = 9, 9, 9, 9\n", MAX_WALLS);
  has_limit("", "[body ", "]\nrect = 1, 1, 1, 1\n", MAX_BODIES);
  has_limit(BODY "[scene]\ntitle = ", "é", "", MAX_USER_TEXT);
}

TEST(joiners_stay_and_other_invisible_marks_go) {
  Scene *scene = scene_of("[scene]\ntitle = a\u200Cb\u200Bc\u00ADd\u2003e\u2028" BODY "\x1A");
  assert_string_equal(scene->title.text, "a\u200Cbcd e");
  scene_free(scene);
}

TEST(utf16_needs_no_mark_but_must_be_whole) {
  static const char ascii[] = BODY "[scene]\ntitle = ab";
  char bytes[2 * sizeof ascii] = {0};
  const size_t count = 2 * strlen(ascii);
  for (size_t i = 0; i < count; i += 2) {
    bytes[i] = ascii[i / 2];
  }
  Error error;
  Scene *scene = scene_from_text("t.ini", bytes, count, &error);
  assert_string_equal(scene->title.text, "ab");
  scene_free(scene);
  bytes[count - 3] = '\xD8';
  assert_null(scene_from_text("t.ini", bytes, count, &error));
  assert_contains(error.text, "t.ini:4: this is not plain text");
}

TEST(names_match_in_any_case_but_the_same_spelling_goes_first) {
  Moment moment = moment_of(BODY "[walls]\nȘ = 9,9,1,1\nș = 9,9,2,2\nΆ = 9,9,3,3",
                            "rect=ș:9,9,5,5; rect=ά:9,9,6,6");
  const Rect *walls = moment.scene->walls;
  assert_true(walls[0].w == 1);
  assert_true(walls[1].w == 5);
  assert_true(walls[2].w == 6);
  moment_free(&moment);
}
