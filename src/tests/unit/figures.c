/* These tests cover figures: the drawing alone, cropped, on a transparent ground. */
#include "base/assets.h"
#include "export/surfaces.h"
#include "tests/unit/desk.h"
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"
#include "view/layout.h"

enum { ALPHA_SHIFT = 24, OPAQUE = 0xFF };

/* A Painted holds a figure's plan, pixels and text. Release it with painted_free. */
typedef struct {
  Figure figure;
  cairo_surface_t *raster;
  TextLog text;
} Painted;

static Painted painted_of(const Player *player, Fonts *fonts) {
  Painted painted = {.figure = picture_figure(player, fonts)};
  painted.raster = raster_new_clear(painted.figure.size);
  figure_draw(painted.raster, &painted.figure, player_snapshot(player), &painted.text);
  return painted;
}

static Painted painted_scene(const char *scene, const char *settings) {
  Fonts *fonts = open_fonts();
  Player *player = player_of(scene, settings);
  const Painted painted = painted_of(player, fonts);
  player_free(player);
  fonts_close(fonts);
  return painted;
}

static void painted_free(Painted *painted) {
  cairo_surface_destroy(painted->raster);
  free(painted->text.items);
}

static JoinedText figure_words(const char *scene, const char *settings) {
  Painted painted = painted_scene(scene, settings);
  const JoinedText words = joined_text(&painted.text);
  painted_free(&painted);
  return words;
}

static uint32_t alpha_at(const Painted *painted, int x, int y) {
  return raster_row(painted->raster, y)[x] >> ALPHA_SHIFT;
}

/* Returns how many pixels of the row have this alpha. */
static int count_in_row(const Painted *painted, int y, uint32_t alpha) {
  int count = 0;
  for (int x = 0; x < painted->figure.size.width; x++) {
    count += alpha_at(painted, x, y) == alpha;
  }
  return count;
}

TEST(a_figure_has_only_measurements_and_names_the_panes_only_if_they_differ) {
  assert_string_equal(figure_words("thin-wall", "pane=left").text, "|depth 8|gap 4|");
  assert_string_equal(figure_words("thin-wall", "pane=right").text, "|depth 8|gap 0|");
  assert_string_equal(figure_words("thin-wall", "left=push").text, "|depth 8|gap 0|");
  assert_string_equal(figure_words("thin-wall", "view=code").text,
                      "|Move back to old position|depth 8|gap 4|Push to wall edge|depth 8|gap 0|");
  const JoinedText tunneling = figure_words("thin-wall", "speed=48");
  assert_contains(tunneling.text, "|38 to get past|");
  assert_null(strstr(tunneling.text, "Push"));
}

TEST(a_figure_keeps_both_panes_in_every_step_if_they_differ_in_one) {
  assert_contains(figure_words("thin-wall", "frame=9; phase=1").text, "|Push to wall edge|");
  assert_contains(figure_words("thin-wall", "frame=9; phase=1; merge=yes").text,
                  "|Push to wall edge|");
  assert_null(strstr(figure_words("thin-wall", "frame=8; phase=1").text, "Push"));
}

TEST(a_figure_of_a_question_keeps_the_answer_back) {
  const JoinedText words = figure_words("thin-wall", "speed=48; predict=yes");
  assert_contains(words.text, "|distance 4|");
  assert_null(strstr(words.text, "to get past"));
}

TEST(two_panes_of_a_figure_stand_side_by_side_at_a_floor_and_leave_room_for_a_sum) {
  Painted floor = painted_scene("floor-gap", "");
  Painted wall = painted_scene("thin-wall", "");
  assert_true(floor.figure.second.x > 0 && floor.figure.second.y == 0);
  assert_true(wall.figure.second.x == 0 && wall.figure.second.y > 0);
  painted_free(&floor);
  painted_free(&wall);
  assert_contains(figure_words("fall-through", "frame=highlight").text, "|24 to get past|");
}

TEST(a_wall_that_a_figure_cuts_ends_in_waves) {
  Painted painted = painted_scene(OPEN "[body b]\nrect = 0, 100, 20, 20\nvelocity = 7, 0\n"
                                       "[walls]\nw = 100, -900, 20, 2000\n",
                                  "pane=left");
  const int wave_depth = 14;
  const int whole = count_in_row(&painted, wave_depth, OPAQUE);
  const int halfway = count_in_row(&painted, wave_depth / 2, OPAQUE);
  check(halfway > whole / 4 && halfway < whole * 3 / 4, "%d of %d pixels", halfway, whole);
  painted_free(&painted);
}

TEST(a_figure_cuts_no_box_of_the_trail) {
  for (int speed = 3; speed <= 30; speed += 3) {
    Painted painted = painted_scene("thin-wall", phrase("pane=left; speed=%d", speed).text);
    int opaque = 0;
    for (int y = 0; y < painted.figure.size.height; y++) {
      opaque += alpha_at(&painted, 0, y) > 0;
    }
    /* The outline of a whole box may end at the figure's side, but a filling never does. */
    const int middle = painted.figure.size.height / 2;
    check(opaque == 0 || alpha_at(&painted, 0, middle) > alpha_at(&painted, 8, middle),
          "a box is cut at speed %d", speed);
    painted_free(&painted);
  }
}

static void assert_sound(const Painted *painted, const Look *look, const char *what) {
  const PixelSize size = painted->figure.size;
  check(size.width <= look->size.width && size.height <= look->size.height, "%s: %dx%d", what,
        size.width, size.height);
  if (painted->text.count > 0) {
    assert_labels_clear(&painted->text, SIZE_NOTE, what);
  }
  check(look->panes == PANES_BOTH || painted->figure.panes == look->panes, "%s: other panes", what);
  int clear = 0;
  int opaque = 0;
  for (int y = 0; y < size.height; y++) {
    clear += count_in_row(painted, y, 0);
    opaque += count_in_row(painted, y, OPAQUE);
  }
  check(clear > 0 && opaque > 0, "%s: %d pixels are clear and %d opaque", what, clear, opaque);
  const Theme *theme = look->dark ? &THEME_DARK : &THEME_LIGHT;
  const uint32_t stage = (uint32_t)OPAQUE << ALPHA_SHIFT | theme->stage;
  int of_stage = 0;
  for (int i = 0; i < size.width * size.height; i++) {
    of_stage += raster_row(painted->raster, 0)[i] == stage;
  }
  /* The edge of a white letter on a box may pass through the stage's colour. */
  check(of_stage < size.width / 4, "%s: %d pixels have the stage's colour", what, of_stage);
}

static bool line_up(const Figure *a, const Figure *b) {
  return a->panes == b->panes && a->stage.x == b->stage.x && a->stage.y == b->stage.y &&
         rect_equal(a->kept, b->kept) && a->size.width == b->size.width &&
         a->size.height == b->size.height;
}

/* Checks the figure of the moment, and those of its frame's first, last and a random step. */
static void check_with_steps(Moment *moment, Random *random, Fonts *fonts, const char *what) {
  Player *player = player_at(moment);
  const int frame = player_snapshot(player)->frame;
  const int count = player_snapshot(player)->step_count;
  const int steps[] = {0, 1, random_int(random, 1, count > 1 ? count : 1), count};
  Figure first = {0};
  for (int i = 0; i < (count > 0 ? COUNT_OF(steps) : 1); i++) {
    if (i > 0) {
      player_seek(player, GOAL_ANY_FRAME, (Playhead){.frame = frame, .step_number = steps[i]});
      assert_true(player_work(player, BUDGET_UNLIMITED));
    }
    Painted painted = painted_of(player, fonts);
    assert_sound(&painted, &moment->look, phrase("%s, step %d", what, steps[i]).text);
    if (i == 1) {
      first = painted.figure;
    }
    check(i < 1 || line_up(&first, &painted.figure), "%s: step %d is out of line", what, steps[i]);
    painted_free(&painted);
  }
  player_free(player);
}

TEST(any_figure_is_clear_and_transparent_and_its_steps_line_up) {
  enum { RANDOM_SCENES = 60 };
  static const PixelSize sizes[] = {{640, 360}, {1024, 768}, {700, 1300}};
  Random random = {32};
  Fonts *fonts = open_fonts();
  for (int i = 0; i < asset_scene_count() + RANDOM_SCENES; i++) {
    Moment moment = i < asset_scene_count() ? moment_of(ASSETS[i].name, "view=scene")
                                            : moment_of_scene(random_scene(&random), "random");
    moment.look.size = sizes[random_int(&random, 0, COUNT_OF(sizes) - 1)];
    moment.look.dark = random_int(&random, 0, 1);
    moment.look.panes = (ShownPanes)(random_int(&random, 0, 3) % 3);
    moment.look.hidden = random_int(&random, 0, 4) == 0 ? HIDE_CLOSEUP : 0;
    moment.playhead.predict = random_int(&random, 0, 4) == 0;
    check_with_steps(&moment, &random, fonts, phrase("case %d, %s", i, moment.name.text).text);
    moment_free(&moment);
  }
  fonts_close(fonts);
}

TEST(the_figures_of_a_frame_with_very_many_steps_line_up_too) {
  Random random = {1};
  Fonts *fonts = open_fonts();
  Moment moment = moment_of(OPEN "[body b]\nrect = 0, 100, 2, 2\nvelocity = 150, 0\n"
                                 "[walls]\nw = 140, 50, 20, 100\n",
                            "left=substep; frame=1; size=640x360");
  Player *player = player_at(&moment);
  assert_true(player_snapshot(player)->step_count > 100);
  player_free(player);
  check_with_steps(&moment, &random, fonts, "many steps");
  moment_free(&moment);
  fonts_close(fonts);
}

/* Checks that the folder has the figure of the first hit in thin-wall, with this suffix to its
 * name, and that it opens with these panes. */
static void assert_saved(const Folder *folder, const char *suffix, ShownPanes panes) {
  Moment saved = moment_of(
      phrase("%s/thin-wall_undo-vs-push_speed-12_frame-9_figure%s.png", folder->path, suffix).text,
      "");
  assert_int_equal(saved.playhead.frame, 9);
  assert_int_equal(saved.look.panes, panes);
  moment_free(&saved);
}

TEST(the_window_saves_a_figure_by_its_key_and_from_the_menu_of_a_pane) {
  const Folder folder = folder_make();
  Desk *desk = desk_open(phrase("thin-wall --frame 9 --shots %s", folder.path).text);
  desk_press(desk, "Shift+F");
  saver_finish(&desk->session.saver);
  assert_saved(&folder, "", PANES_BOTH);
  desk_press(desk, "Shift+Y");
  desk_click_text(desk, "Save figure");
  saver_finish(&desk->session.saver);
  assert_saved(&folder, "-2", PANES_RIGHT);
  assert_int_equal(desk->session.menu.kind, MENU_NONE);
  assert_int_equal(desk_snapshot(desk)->look.panes, PANES_BOTH);
  desk_press(desk, "V Shift+F");
  assert_true(desk_shows(desk, "the chart can be saved only as a slide"));
  desk_close(desk);
  folder_remove(&folder);
}
