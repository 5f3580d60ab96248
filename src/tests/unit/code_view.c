/* These tests check that the code view shows whole statements and the overlap function, and that
 * its camera is close and steady. */
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "sim/method_table.h"
#include "view/panels/listing.h"
#include "view/picture.h"

static const char *const HITS[][2] = {{"thin-wall", "frame=9"}, {"corner", "frame=12"},
                                      {"tile-seam", "frame=5"}, {"teleport", "frame=6"},
                                      {"cures", "frame=2"},     {"bounce", "frame=97"}};

static Player *code_player(const char *scene, const char *settings, int step) {
  return player_of(scene, phrase("view=code; phase=%d; %s", step, settings).text);
}

/* Returns the picture's text under the window's layout, which leaves the least room. */
static TextLog window_text(const Snapshot *snapshot, PixelSize size, Fonts *fonts) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 4, 4);
  const Layout layout = layout_of(snapshot, size, CONTROLS_HEIGHT);
  TextLog log = {0};
  Canvas canvas = canvas_begin(surface, size, layout.scale, fonts, picture_theme(snapshot));
  canvas.log = &log;
  picture_draw_still(&canvas, snapshot, &layout);
  picture_draw_moving(&canvas, snapshot, &layout, 1);
  canvas_end(&canvas);
  cairo_surface_destroy(surface);
  return log;
}

static void assert_drawn(const TextLog *log, const CodeRow *row, const char *what) {
  const Phrase text = code_row_text(row);
  bool found = false;
  for (int i = 0; i < log->count; i++) {
    found = found || string_equal(log->items[i].text, text.text);
  }
  check(found, "%s: no line '%s'", what, text.text);
}

/* Checks that the method's lines are drawn, and frees the log. At a test step, the overlap function
 * replaces all but the lines of the running axis. */
static void assert_code_shown(const PaneShot *pane, TextLog log, const char *what) {
  const Listing method =
      listing_fitted(pane->method, pane->step.line, MAX_LISTING_ROWS, LISTING_COLUMNS);
  const bool at_test = pane->step.kind == STEP_TEST && pane->step_number <= pane->step_count;
  const CodeRow *end = method.rows + method.count;
  const CodeRow *lit = method.rows;
  while (lit < end && !lit->lit) {
    lit++;
  }
  check(lit < end || !at_test, "%s: no line is lit", what);
  for (const CodeRow *row = method.rows; row < end; row++) {
    if (!at_test || row->lit || (row->axis != 0 && row->axis == lit->axis)) {
      assert_drawn(&log, row, what);
    }
  }
  const Listing overlap = listing_of_overlap();
  for (int i = 0; i < overlap.count && at_test; i++) {
    assert_drawn(&log, &overlap.rows[i], what);
  }
  assert_labels_clear(&log, SIZE_SMALL, what);
  free(log.items);
}

/* Checks the whole frame and each of its first six steps. To save time, the sizes take turns,
 * starting with the one that `turn` picks. */
static void check_steps(const char *scene, const char *settings, int turn, Fonts *fonts) {
  static const PixelSize sizes[] = {{1920, 1080}, {1024, 768}, {3840, 2160}};
  for (int step = 0; step <= 6; step++) {
    const Phrase what = phrase("%s, %s, step %d", scene, settings, step);
    Player *player = code_player(scene, settings, step);
    const Snapshot *snapshot = player_snapshot(player);
    const PixelSize size = sizes[(turn + step) % COUNT_OF(sizes)];
    assert_code_shown(snapshot->panes, slide_text(player, size, fonts), what.text);
    assert_code_shown(snapshot->panes, window_text(snapshot, sizes[0], fonts), what.text);
    player_free(player);
  }
}

TEST(the_code_view_shows_the_whole_running_axis) {
  Fonts *fonts = open_fonts();
  for (int hit = 0; hit < COUNT_OF(HITS); hit++) {
    for (int method = 0; method < METHOD_COUNT; method++) {
      /* Each method has the picture to itself in one of the scenes. */
      const char *pane = hit == method % COUNT_OF(HITS) ? "left" : "both";
      const Phrase settings =
          phrase("%s; left=%s; pane=%s", HITS[hit][1], METHODS[method].name, pane);
      check_steps(HITS[hit][0], settings.text, hit + method, fonts);
    }
  }
  fonts_close(fonts);
}

TEST(the_code_view_says_the_right_things) {
  static const char *const slides[][3] = {
      {"thin-wall", "phase=3", "|depth 8|gap 4|Step 3 of 3: respond|"},
      {"thin-wall", "phase=3", "|... the same on y|}|x = 124 − (124 + 24 − 140) = 124 − 8 = 116|"},
      {"corner", "frame=12; phase=6", "|... the same on x|"},
      {"teleport", "phase=4", "|y = 110 − 24 = 86|"},
      {"cures", "phase=2", "|x = x + dx × time = 86 + 30 = 116|"},
      {"corner", "frame=12", "|x 4, y 6|"},
      {"thin-wall", "phase=2", "|148 > 140: true|"},
      {"thin-wall", "phase=2", "|overlaps the wall: true|"},
      {"thin-wall", "frame=8; phase=2", "|136 > 140: false|"},
  };
  for (int i = 0; i < COUNT_OF(slides); i++) {
    const Phrase settings = phrase("view=code; %s", slides[i][1]);
    assert_contains(words_of(slides[i][0], settings.text).text, slides[i][2]);
  }
}

TEST(the_code_view_shortens_a_listing_by_whole_statements) {
  const Listing overlap = listing_fitted(&(Method){.file = "overlap"}, 0, 4, LISTING_COLUMNS);
  assert_in_range(overlap.count, 2, 4);
  assert_int_equal(overlap.rows[overlap.count - 1].number, 0);
  const CodeRow *last = &overlap.rows[overlap.count - 2];
  assert_non_null(strchr(";{", last->text[last->length - 1]));
}

TEST(the_code_view_wraps_a_students_file_from_move_box_on) {
  const StudentFile file = {.path = "mine.c",
                            .source = "void move_box(void);\n"
                                      "void move_box(void) {\n"
                                      "\n"
                                      "    first(); second(); third();\n"
                                      "    fourth();\n"
                                      "}"};
  static const struct {
    const char *text;
    int number, indent;
  } expected[] = {{"void move_box(void) {", 2, 0},
                  {"first(); second();", 4, 2},
                  {"third();", 4, 4},
                  {"... on to line 6", 0, 0}};
  const Listing listing = listing_fitted(&(Method){.student = &file}, 0, 4, 24);
  assert_int_equal(listing.count, COUNT_OF(expected));
  for (int i = 0; i < COUNT_OF(expected); i++) {
    assert_string_equal(code_row_text(&listing.rows[i]).text, expected[i].text);
    assert_int_equal(listing.rows[i].number, expected[i].number);
    assert_int_equal(listing.rows[i].indent, expected[i].indent);
  }
}

/* Returns the code view's layout, after checking that each pane's first body is in sight and that
 * both panes have the same scale. */
static Layout framed(const char *scene, const char *settings, int step) {
  Player *player = code_player(scene, settings, step);
  const Snapshot *snapshot = player_snapshot(player);
  const Layout layout = layout_of(snapshot, (PixelSize){1920, 1080}, CONTROLS_HEIGHT);
  for (int i = 0; i < layout.pane_count; i++) {
    const PaneLayout *pane = &layout.panes[i];
    const Rect body = snapshot->panes[i].bodies[0].rect;
    assert_true(rect_contains(pane->field, to_screen_rect(pane->transform, body)));
    assert_near(pane->transform.scale, layout.panes[0].transform.scale);
  }
  player_free(player);
  return layout;
}

TEST(the_code_view_keeps_its_framing_through_a_frame) {
  for (int i = 0; i < COUNT_OF(HITS); i++) {
    const Layout whole = framed(HITS[i][0], HITS[i][1], 0);
    for (int step = 1; step <= 8; step++) {
      const Layout layout = framed(HITS[i][0], HITS[i][1], step);
      assert_true(rect_equal(layout.panes[0].camera, whole.panes[0].camera));
      assert_true(rect_equal(layout.panes[1].camera, whole.panes[1].camera));
    }
  }
}

TEST(the_code_view_frames_the_gap_or_the_whole_move_unless_given_a_camera) {
  assert_true(4 * framed("thin-wall", "frame=9", 3).panes[0].transform.scale >= 20);
  const Rect move = rect(112, 63, 48 + 24, 24);
  assert_true(rect_contains(framed("thin-wall", "speed=48", 0).panes[0].camera, move));
  assert_true(rect_equal(framed("thin-wall", "camera=0,0,300,200", 0).panes[0].camera,
                         rect(0, 0, 300, 200)));
}

/* Returns the font size of that line of code, in device pixels, or 0 if it is not drawn. */
static double size_of_line(const char *settings, const char *line, bool in_window, Fonts *fonts) {
  const PixelSize size = {1920, 1080};
  Player *player = code_player("thin-wall", settings, 2);
  TextLog log = in_window ? window_text(player_snapshot(player), size, fonts)
                          : slide_text(player, size, fonts);
  double found = 0;
  for (int i = 0; i < log.count; i++) {
    if (string_equal(log.items[i].text, line)) {
      found = log.items[i].size * log.items[i].scale;
    }
  }
  free(log.items);
  player_free(player);
  return found;
}

TEST(code_is_36_px_in_one_pane_and_30_px_in_two) {
  static const char *const lines[] = {"box->x += dx;", "box.x + box.w > wall.x &&"};
  Fonts *fonts = open_fonts();
  for (int i = 0; i < 2 * COUNT_OF(lines); i++) {
    assert_near(size_of_line("pane=left", lines[i / 2], i % 2, fonts), 36);
    assert_near(size_of_line("pane=right", lines[i / 2], i % 2, fonts), 36);
    assert_near(size_of_line("pane=both", lines[i / 2], i % 2, fonts), 30);
  }
  fonts_close(fonts);
}

/* A line of code has its result beside it only if it is lit. */
TEST(the_line_that_changes_the_velocity_is_lit_with_the_response) {
  static const char *const slides[][3] = {
      {"thin-wall", "phase=1", "|if (hit_x) vx = 0;|after the move|"},
      {"thin-wall", "phase=3", "|if (hit_x) vx = 0;|vx = 0|"},
      {"thin-wall", "phase=3; on-hit=bounce", "|if (hit_x) vx = -vx;|vx = -12|"},
      {"soft-landing", "frame=11", "|if (hit_y) vy = 0;|vy = 0|"}};
  for (int i = 0; i < COUNT_OF(slides); i++) {
    assert_contains(words_of(slides[i][0], phrase("view=code; %s", slides[i][1]).text).text,
                    slides[i][2]);
  }
  assert_null(strstr(words_of("floor-gap", "view=code; phase=3").text, "vy ="));
}
