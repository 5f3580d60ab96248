/* These tests check that the pictures are legible. */
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "base/assets.h"
#include "base/number.h"
#include "sim/method_table.h"
#include "view/layout.h"

/* The loop over these sizes should be the outermost, since glyphs are cached by their size. */
static const PixelSize SIZES[] = {{1920, 1080}, {1024, 768}, {1280, 800}, {3840, 2160}};

static void check_slide(const Player *player, PixelSize size, Fonts *fonts) {
  const Snapshot *snapshot = player_snapshot(player);
  const Phrase what = phrase("%s, %s and %s, speed %g, frame %d, step %d, view %d at %dx%d",
                             player_moment(player)->name.text, snapshot->panes[0].method->name,
                             snapshot->panes[1].method->name, snapshot->speed, snapshot->frame,
                             player_moment(player)->playhead.step_number, snapshot->look.view,
                             size.width, size.height);
  TextLog log = slide_text(player, size, fonts);
  assert_labels_clear(&log, SIZE_SMALL, what.text);
  free(log.items);
}

static void check_frame(Player *player, int frame, PixelSize size, Fonts *fonts) {
  player_seek(player, GOAL_FRAME, (Playhead){.frame = frame});
  player_work(player, BUDGET_UNLIMITED);
  check_slide(player, size, fonts);
}

/* Checks the start, the first five events and the frame after each, and the end. */
static void check_run(Player *player, PixelSize size, Fonts *fonts) {
  player_look_ahead(player, ENDLESS_AFTER, (Budget){INT_MAX});
  check_frame(player, 0, size, fonts);
  for (int i = 0; i < int_min(5, player_survey(player).events.count); i++) {
    const int event = player_survey(player).events.items[i].frame;
    check_frame(player, event, size, fonts);
    check_frame(player, event + 1, size, fonts);
  }
  check_frame(player, ENDLESS_AFTER, size, fonts);
}

/* Checks the scene at its own speed, and then at each speed that it offers. */
static void check_speeds(const char *name, PixelSize size, Fonts *fonts) {
  Player *player = player_of(name, "");
  const Speeds speeds = player_moment(player)->scene->speeds;
  check(speeds.count >= 4, "%s has %d speeds", name, speeds.count);
  check(player_moment(player)->scene->caption.text[0] != '\0', "%s has no caption", name);
  for (int speed = -1; speed < speeds.count; speed++) {
    Scene *scene = scene_copy(player_moment(player)->scene);
    scene->speed = speed < 0 ? 0 : speeds.values[speed];
    player_set_scene(player, scene, GOAL_FIRST_EVENT, (Playhead){0});
    check_run(player, size, fonts);
  }
  player_free(player);
}

TEST(labels_are_clear_in_every_scene_at_every_speed_and_size) {
  Fonts *fonts = open_fonts();
  for (int size = 0; size < COUNT_OF(SIZES); size++) {
    for (int scene = 0; scene < asset_scene_count(); scene++) {
      check_speeds(ASSETS[scene].name, SIZES[size], fonts);
    }
  }
  fonts_close(fonts);
}

static void check_steps_and_run(const char *scene, const char *settings, PixelSize size,
                                Fonts *fonts) {
  Player *player = player_of(scene, settings);
  for (int step = 0; step <= int_min(12, player_snapshot(player)->step_count); step++) {
    Playhead playhead = player_playhead(player);
    playhead.step_number = step;
    player_seek(player, GOAL_FRAME, playhead);
    player_work(player, BUDGET_UNLIMITED);
    check_slide(player, size, fonts);
  }
  check_run(player, size, fonts);
  player_free(player);
}

TEST(labels_are_clear_in_every_view_and_step) {
  static const char *const settings[] = {"view=scene", "view=code", "view=chart", "view=overlap",
                                         "predict=yes"};
  Fonts *fonts = open_fonts();
  for (int size = 0; size < COUNT_OF(SIZES); size++) {
    for (int scene = 0; scene < asset_scene_count(); scene++) {
      for (int view = 0; view < COUNT_OF(settings); view++) {
        check_steps_and_run(ASSETS[scene].name, settings[view], SIZES[size], fonts);
      }
    }
  }
  fonts_close(fonts);
}

/* To save time, each pair of a scene and a method gets one size. The sizes take turns. */
TEST(labels_are_clear_with_every_method) {
  static const char *const views[] = {"scene", "code"};
  Fonts *fonts = open_fonts();
  for (int scene = 0; scene < asset_scene_count(); scene++) {
    for (int method = 0; method < METHOD_COUNT; method++) {
      for (int view = 0; view < COUNT_OF(views); view++) {
        const Phrase settings = phrase("left=%s; view=%s", METHODS[method].name, views[view]);
        check_steps_and_run(ASSETS[scene].name, settings.text, SIZES[(scene + method) % 3], fonts);
      }
    }
  }
  fonts_close(fonts);
}

TEST(odd_scenes_keep_their_labels_clear) {
  static const char *const names[] = {"tall", "wide", "tiny", "large", "hair", "tiles", "crowd"};
  static const char *const views[] = {"view=scene", "view=code", "view=chart", "view=overlap",
                                      "pane=left"};
  static const PixelSize sizes[] = {{1920, 1080}, {800, 1200}};
  Fonts *fonts = open_fonts();
  for (int scene = 0; scene < COUNT_OF(names); scene++) {
    for (int view = 0; view < COUNT_OF(views); view++) {
      Player *player = player_of(phrase("src/tests/odd/%s.ini", names[scene]).text, views[view]);
      for (int size = 0; size < COUNT_OF(sizes); size++) {
        check_run(player, sizes[size], fonts);
      }
      player_free(player);
    }
  }
  fonts_close(fonts);
}

static bool panes_stack(const char *scene, PixelSize size) {
  Player *player = player_of(scene, "");
  const Layout layout = layout_of(player_snapshot(player), size, CONTROLS_HEIGHT);
  player_free(player);
  return layout.panes[0].stage.x == layout.panes[1].stage.x;
}

TEST(panes_stack_when_that_shows_the_scene_much_larger) {
  assert_false(panes_stack("thin-wall", SIZES[1]));
  assert_true(panes_stack("thin-wall", (PixelSize){600, 1000}));
  assert_true(panes_stack("src/tests/odd/wide.ini", SIZES[0]));
}

static double luminance(Colour colour) {
  static const double weights[] = {0.2126, 0.7152, 0.0722};
  double sum = 0;
  for (int i = 0; i < 3; i++) {
    const double level = colour_channel(colour, i) / 255.0;
    sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
  }
  return sum;
}

/* Returns the contrast ratio as WCAG defines it, from 1 to 21. */
static double colour_contrast(Colour a, Colour b) {
  const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return fmax(ratio, 1 / ratio);
}

TEST(text_has_enough_contrast_in_both_themes) {
  const Theme *const themes[] = {&THEME_LIGHT, &THEME_DARK};
  for (int i = 0; i < COUNT_OF(themes); i++) {
    const Theme *theme = themes[i];
    const Colour inks[] = {theme->text, theme->muted,  theme->body, theme->depth,
                           theme->gap,  theme->danger, theme->good};
    for (int j = 0; j < COUNT_OF(inks); j++) {
      assert_true(colour_contrast(inks[j], theme->background) >= 4.5);
      assert_true(colour_contrast(inks[j], theme->stage) >= 4.5);
    }
    assert_true(colour_contrast(theme->depth, theme->wall_hit) >= 4.5);
    assert_true(colour_contrast(theme->gap, theme->wall_hit) >= 4.5);
    assert_true(colour_contrast(theme->good, theme->wall_hit) >= 4.5);
    assert_true(colour_contrast(theme->text, theme->wall_hit) >= 4.5);
    assert_true(colour_contrast(theme->text, theme->lit) >= 4.5);
    assert_true(colour_contrast(theme->muted, theme->lit) >= 4.5);
  }
}
