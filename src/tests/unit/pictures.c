/* What the pictures say, and that it can be read. */
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "base/number.h"
#include "files/builtin.h"
#include "sim/method_table.h"
#include "view/closeup_plan.h"

static const PixelSize SIZES[] = {{1920, 1080}, {1024, 768}, {1280, 800}, {3840, 2160}};

static Fonts *open_fonts(void) {
  Error error;
  Fonts *fonts = fonts_open(&error);
  check(fonts != NULL, "%s", error.text);
  return fonts;
}

static void check_closeups(const Snapshot *snapshot, PixelSize size) {
  const Layout layout = layout_of(snapshot, size, FOR_SLIDE);
  const CloseupPlan plan = closeup_plan(snapshot, &layout);
  for (int i = 0; i < layout.pane_count; i++) {
    const PaneShot *pane = &snapshot->panes[i];
    const Rect panel = plan.of[i][0].panel;
    const Transform transform = layout.panes[i].transform;
    const Rect field = layout.panes[i].field;
    const Rect seen[] = {pane->bodies[pane->focus].rect, pane->contacts[0].hit.tried};
    for (int j = 0; j < COUNT_OF(seen) && panel.w > 0; j++) {
      const Rect visible = rect_intersection(field, to_screen_rect(transform, seen[j]));
      assert_false(visible.w > 0 && visible.h > 0 && rect_meets(panel, visible));
    }
  }
  if (plan.of[0][0].panel.w > 0 && plan.of[1][0].panel.w > 0 &&
      snapshot->panes[0].contacts[0].hit.axis == snapshot->panes[1].contacts[0].hit.axis) {
    assert_true(plan.of[0][0].zoom == plan.of[1][0].zoom);
  }
}

static void check_slide(const Player *player, PixelSize size, Fonts *fonts) {
  const Snapshot *snapshot = &player->snapshot;
  const Phrase what = phrase("%s, %s and %s, speed %g, frame %d, step %d, view %d at %dx%d",
                             player->moment.name.text, snapshot->panes[0].method->name,
                             snapshot->panes[1].method->name, snapshot->speed, snapshot->frame,
                             player->moment.phase, snapshot->look.view, size.width, size.height);
  TextLog log = slide_text(player, size, fonts);
  assert_labels_clear(&log, SIZE_SMALL, what.text);
  free(log.items);
  check_closeups(snapshot, size);
}

static void check_frame(Player *player, int frame, PixelSize size, Fonts *fonts) {
  player_go(player, frame);
  player_work(player, BUDGET_UNLIMITED);
  check_slide(player, size, fonts);
}

/* The start, the first events and the frames after them, and the end. */
static void check_run(Player *player, PixelSize size, Fonts *fonts) {
  timeline_survey(player->timeline, ENDLESS_AFTER, BUDGET_UNLIMITED);
  check_frame(player, 0, size, fonts);
  for (int i = 0; i < int_min(5, timeline_events(player->timeline).count); i++) {
    const int event = timeline_events(player->timeline).items[i].frame;
    check_frame(player, event, size, fonts);
    check_frame(player, event + 1, size, fonts);
  }
  check_frame(player, ENDLESS_AFTER, size, fonts);
}

TEST(labels_are_clear_in_every_scene_at_every_speed_and_size) {
  Fonts *fonts = open_fonts();
  const BuiltinScenes scenes = builtin_scenes();
  for (int i = 0; i < scenes.count * COUNT_OF(SIZES); i++) {
    Player *player = player_of(scenes.names[i % scenes.count], "");
    const Speeds speeds = player->moment.scene->speeds;
    assert_true(speeds.count >= 4 && player->moment.scene->caption.text[0] != '\0');
    for (int speed = -1; speed < speeds.count; speed++) {
      player->moment.run.speed = speed < 0 ? 0 : speeds.values[speed];
      player_rerun(player, GOAL_FIRST_EVENT);
      check_run(player, SIZES[i / scenes.count], fonts);
    }
    player_free(player);
  }
  fonts_close(fonts);
}

static void check_steps(Player *player, PixelSize size, Fonts *fonts) {
  for (int phase = 0; phase <= int_min(12, player->snapshot.phase_count); phase++) {
    player->moment.phase = phase;
    player_refresh(player);
    player_work(player, BUDGET_UNLIMITED);
    check_slide(player, size, fonts);
  }
}

TEST(labels_are_clear_in_every_view_and_step) {
  static const char *const settings[] = {"view=scene", "view=code", "view=chart", "view=overlap",
                                         "predict=yes"};
  Fonts *fonts = open_fonts();
  const BuiltinScenes scenes = builtin_scenes();
  for (int i = 0; i < scenes.count * COUNT_OF(SIZES); i++) {
    for (int j = 0; j < COUNT_OF(settings); j++) {
      Player *player = player_of(scenes.names[i % scenes.count], settings[j]);
      check_steps(player, SIZES[i / scenes.count], fonts);
      check_run(player, SIZES[i / scenes.count], fonts);
      player_free(player);
    }
  }
  fonts_close(fonts);
}

TEST(labels_are_clear_with_every_method) {
  Fonts *fonts = open_fonts();
  const BuiltinScenes scenes = builtin_scenes();
  for (int i = 0; i < scenes.count * method_count(); i++) {
    const Phrase settings =
        phrase("left=%s; view=%s", method_at(i / scenes.count)->name, i % 2 ? "code" : "scene");
    Player *player = player_of(scenes.names[i % scenes.count], settings.text);
    check_steps(player, SIZES[i % 3], fonts);
    check_run(player, SIZES[i % 3], fonts);
    player_free(player);
  }
  fonts_close(fonts);
}

TEST(odd_scenes_keep_their_labels_clear) {
  static const char *const names[] = {"tall", "wide", "tiny", "large", "hair", "tiles", "crowd"};
  static const char *const views[] = {"view=scene", "view=code", "view=chart", "view=overlap",
                                      "pane=left"};
  static const PixelSize sizes[] = {{1920, 1080}, {800, 1200}};
  Fonts *fonts = open_fonts();
  for (int i = 0; i < COUNT_OF(names) * COUNT_OF(views); i++) {
    Player *player = player_of(phrase("src/tests/odd/%s.ini", names[i % COUNT_OF(names)]).text,
                               views[i / COUNT_OF(names)]);
    for (int j = 0; j < COUNT_OF(sizes); j++) {
      check_run(player, sizes[j], fonts);
    }
    player_free(player);
  }
  fonts_close(fonts);
}

static bool panes_stack(const char *scene, PixelSize size) {
  Player *player = player_of(scene, "");
  const Layout layout = layout_of(&player->snapshot, size, FOR_WINDOW);
  player_free(player);
  return layout.panes[0].stage.x == layout.panes[1].stage.x;
}

TEST(panes_stack_when_that_shows_the_scene_much_larger) {
  assert_false(panes_stack("thin-wall", SIZES[1]));
  assert_true(panes_stack("thin-wall", (PixelSize){600, 1000}));
  assert_true(panes_stack("src/tests/odd/wide.ini", SIZES[0]));
}

static Phrase words_of(const char *scene, const char *settings) {
  Fonts *fonts = open_fonts();
  Player *player = player_of(scene, settings);
  TextLog log = slide_text(player, SIZES[0], fonts);
  const Phrase words = joined_text(&log);
  free(log.items);
  player_free(player);
  fonts_close(fonts);
  return words;
}

TEST(slides_say_the_right_things) {
  static const char *const slides[][3] = {
      {"thin-wall", "", "|12 px/frame|720 px/s at 60 fps|Frame 9|"},
      {"thin-wall", "", "|depth 8|gap 4|"},
      {"thin-wall", "", "|8 px|Gap|0 px|Tried x = 124, hit the wall, pushed 8 px to x = 116.|"},
      {"thin-wall", "frame=10", "|4 px|from frame 9|At rest at x = 112, 4 px short of the wall.|"},
      {"thin-wall", "speed=48; frame=4", "|step 48|box + wall 34|"},
      {"thin-wall", "speed=48; frame=4", "|Tunneled|from frame 3|"},
      {"floor-gap", "frame=8", "|6 px|Gap|0 px|from frame 7|Tried y = 112, hit the floor again"},
      {"push-example", "frame=4", "|14 px|Gap|1 px|from right, frame 3|"},
      {"corner", "frame=12", "|x 4, y 2|Gap, px|x 5, y 4|"},
      {"push-example", "phase=2", "|depth = (x + w) − wall.x = (10 + 16) − 16 = 10|"},
      {"push-example", "frame=3; phase=3", "|x = (wall.x + wall.w) = (16 + 8) = 24|"},
      {"thin-wall", "phase=3", "|gap = wall.x − (x + w) = 140 − (112 + 24) = 4|"},
      {"thin-wall", "view=code", "|    box->pos[axis] = old;|"},
      {"thin-wall", "view=chart; speed=30",
       "|box + wall = 34|At 30 px/frame, at the wall in frame 4|Depth 20 px, gap 10 px|"},
      {"thin-wall", "view=chart; fps=10; max-dt=0.05", "|dt 0.1 s, limited to 0.05 s|"},
      {"src/tests/formats/format-1.png", "predict=yes", "|?|"},
      {"shake", "view=chart", "Hatched: stuck inside|"},
      {"shake", "frame=10", "The depth counts|from the right face."},
      {"fall-through", "frame=12", "hit the platform again, 22 px deep"},
      {"fall-through", "view=chart", "|Starting speed, px/frame|"},
      {"wrong-side", "phase=3", "|shortest of up 19, down 5, left 108, right 108|"},
      {"overlap", "", "|false|x + w > wall.x|150 > 150|"},
      {"overlap", "frame=7", "on y only. One axis is not enough."},
      {"cures", "", "|8 parts of 8.75|"},
      {"cures", "", "|5 rectangle tests|"},
      {"cures", "frame=3", "|impact at time 0.43|"},
      {"start-inside", "", "|Way out: 32 px right|Stuck inside|"},
      {"dt-limit", "frame=14", "|11 px/frame|long frame: dt 0.25 s, limited to 0.05 s|"},
  };
  for (int i = 0; i < COUNT_OF(slides); i++) {
    const Phrase words = words_of(slides[i][0], slides[i][1]);
    assert_contains(words.text, slides[i][2]);
  }
}

TEST(hiding_annotations_leaves_only_the_titles) {
  assert_string_equal(words_of("thin-wall", "hide=annotations").text,
                      "|Move back to old position|Push to wall edge|");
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

/* As WCAG defines it: from 1 to 21. */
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
      assert_true(colour_contrast(inks[j], theme->page) >= 4.5);
      assert_true(colour_contrast(inks[j], theme->stage) >= 4.5);
    }
    assert_true(colour_contrast(theme->text, theme->lit) >= 4.5);
    assert_true(colour_contrast(theme->muted, theme->lit) >= 4.5);
  }
}

SUITE(PICTURES, CASE(odd_scenes_keep_their_labels_clear),
      CASE(panes_stack_when_that_shows_the_scene_much_larger),
      CASE(labels_are_clear_in_every_view_and_step), CASE(labels_are_clear_with_every_method),
      CASE(labels_are_clear_in_every_scene_at_every_speed_and_size),
      CASE(slides_say_the_right_things), CASE(hiding_annotations_leaves_only_the_titles),
      CASE(text_has_enough_contrast_in_both_themes));
