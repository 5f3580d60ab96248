/* The code view: whole statements, a close and steady framing, and the overlap function. */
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

/* With the window's layout, which leaves the least room. */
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

static void assert_drawn(const TextLog *log, const ListingLine *line, const char *what) {
  const Phrase text = phrase("%.*s", line->length, line->text);
  bool found = false;
  for (int i = 0; i < log->count; i++) {
    found = found || string_equal(log->items[i].text, text.text);
  }
  check(found, "%s: no line '%s'", what, text.text);
}

/* At a test the overlap function takes the place of all but the running axis. */
static void assert_code_shown(const PaneShot *pane, TextLog log, const char *what) {
  const Listing method = listing_folded(pane->method, pane->step.line);
  const bool at_test = pane->step.kind == STEP_TEST && pane->step_number <= pane->step_count;
  const LineRange wanted =
      at_test ? listing_axis(&method, pane->step.line) : (LineRange){0, method.count - 1};
  for (int i = wanted.first; i <= wanted.last; i++) {
    assert_drawn(&log, &method.lines[i], what);
  }
  const Listing overlap = listing_of(&(Method){.file = "overlap"});
  for (int i = 0; i < overlap.count && at_test; i++) {
    assert_drawn(&log, &overlap.lines[i], what);
  }
  assert_labels_clear(&log, SIZE_SMALL, what);
  free(log.items);
}

TEST(the_code_view_shows_the_whole_running_axis) {
  static const PixelSize sizes[] = {{1920, 1080}, {1024, 768}, {3840, 2160}};
  Fonts *fonts = open_fonts();
  for (int i = 0; i < COUNT_OF(HITS) * METHOD_COUNT; i++) {
    const char *const *hit = HITS[i / METHOD_COUNT];
    for (int step = 0; step <= 6; step++) {
      const Phrase settings = phrase("%s; left=%s; pane=%s", hit[1], METHODS[i % METHOD_COUNT].name,
                                     i % 5 ? "both" : "left");
      const Phrase what = phrase("%s, %s, step %d", hit[0], settings.text, step);
      Player *player = code_player(hit[0], settings.text, step);
      const Snapshot *snapshot = player_snapshot(player);
      const PixelSize size = sizes[(i + step) % COUNT_OF(sizes)];
      assert_code_shown(snapshot->panes, slide_text(player, size, fonts), what.text);
      assert_code_shown(snapshot->panes, window_text(snapshot, sizes[0], fonts), what.text);
      player_free(player);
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
      {"thin-wall", "phase=2", "|148 > 140|true|"},
      {"thin-wall", "phase=2", "|overlaps the wall:|true|"},
      {"thin-wall", "frame=8; phase=2", "|136 > 140|false|"},
  };
  for (int i = 0; i < COUNT_OF(slides); i++) {
    const Phrase settings = phrase("view=code; %s", slides[i][1]);
    assert_contains(words_of(slides[i][0], settings.text).text, slides[i][2]);
  }
}

TEST(the_code_view_shortens_a_listing_by_whole_statements) {
  Listing overlap = listing_of(&(Method){.file = "overlap"});
  listing_shorten(&overlap, overlap.lines[0].number, 4);
  assert_in_range(overlap.count, 2, 4);
  assert_int_equal(overlap.lines[overlap.count - 1].number, 0);
  const ListingLine *last = &overlap.lines[overlap.count - 2];
  assert_non_null(strchr(";{", last->text[last->length - 1]));
}

/* Checks that each body is in sight, and that both panes and both axes share one scale. */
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
