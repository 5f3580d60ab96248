/* These tests check that a close-up is a true magnification, and hides nothing that matters. */
#include "tests/unit/desk.h"
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "base/assets.h"
#include "base/number.h"
#include "export/surfaces.h"
#include "view/picture.h"
#include "view/stage/stage.h"

static const PixelSize FULL_HD = {1920, 1080};
static const PixelSize SIZES[] = {{1920, 1080}, {1024, 768}, {1366, 768}, {3840, 2160}, {412, 860}};

/* Goes to the frame. Returns false if the run ends before it. */
static bool seek(Player *player, int frame) {
  player_seek(player, GOAL_FRAME, (Playhead){.frame = frame});
  player_work(player, BUDGET_UNLIMITED);
  return player_snapshot(player)->frame == frame;
}

/* Fails if the close-up's panel covers any visible part of `world`, a rectangle in world px. */
static void check_in_sight(const PaneLayout *layout, Rect panel, Rect world, const char *what) {
  const Rect seen = rect_intersection(layout->field, to_screen_rect(layout->transform, world));
  check(seen.w <= 0 || seen.h <= 0 || !rect_meets(panel, seen), "%s is covered", what);
}

/* Checks that the panel shows the wall's face. The face is worked out from the hit: it lies behind
 * the front of the tried box, by the hit's depth. */
static void check_face_in_panel(const Closeup *closeup, const Hit *hit, const char *what) {
  const Axis axis = hit->axis;
  const double face = hit->direction == DIRECTION_PLUS ? rect_end(hit->tried, axis) - hit->depth
                                                       : hit->tried.pos[axis] + hit->depth;
  const double in_panel =
      (to_screen_on(closeup->transform, axis, face) - closeup->panel.pos[axis]) /
      closeup->panel.size[axis];
  check(in_panel > 0, "%s: the wall's face is before the panel", what);
  check(in_panel < 1, "%s: the wall's face is past the panel", what);
}

static void check_pane(const Snapshot *snapshot, const PaneLayout *layout, const Closeup *closeup,
                       const char *what) {
  const PaneShot *pane = &snapshot->panes[layout->index];
  assert_true(rect_contains(layout->stage, closeup->panel));
  check(closeup->factor >= 3, "%s: a factor of %g", what, closeup->factor);
  assert_near(closeup->transform.scale / layout->transform.scale, closeup->factor);
  for (int i = 0; i < snapshot->scene->body_count; i++) {
    const Rect from = pane->bodies[i].now.from;
    check_in_sight(layout, closeup->panel, rect_union(from, pane->bodies[i].rect), what);
    check_in_sight(layout, closeup->panel, snapshot->scene->bodies[i].rect, what);
  }
  for (int i = 0; i < snapshot->scene->wall_count; i++) {
    check_in_sight(layout, closeup->panel, snapshot->scene->walls[i].rect, what);
  }
  for (int i = 0; i < pane->hit_count; i++) {
    const Hit *hit = &pane->hits[i].hit;
    check_in_sight(layout, closeup->panel, hit->tried, what);
    if (closeup->hits[hit->axis] != NULL) {
      check_face_in_panel(closeup, hit, what);
    }
  }
}

/* Checks the frame's close-ups, and returns their panel relative to the corner of its stage. The
 * width is 0 if the frame has no close-up. */
static Rect check_plan(const Snapshot *snapshot, PixelSize size, const char *what) {
  const Layout layout = layout_of(snapshot, size, CONTROLS_HEIGHT);
  const CloseupPlan plan = closeup_plan(snapshot, &layout);
  Rect panel = {0};
  for (int i = 0; i < layout.pane_count; i++) {
    if (plan.of[i].panel.w > 0) {
      check_pane(snapshot, &layout.panes[i], &plan.of[i], what);
      panel = rect_moved(plan.of[i].panel, vec(-layout.panes[i].stage.x, -layout.panes[i].stage.y));
    }
  }
  if (plan.of[0].panel.w > 0 && plan.of[1].panel.w > 0) {
    assert_true(plan.of[0].factor == plan.of[1].factor);
    assert_near(plan.of[0].panel.x - layout.panes[0].stage.x,
                plan.of[1].panel.x - layout.panes[1].stage.x);
    assert_near(plan.of[0].panel.y - layout.panes[0].stage.y,
                plan.of[1].panel.y - layout.panes[1].stage.y);
  }
  return panel;
}

TEST(closeups_hide_nothing_and_stay_in_one_position_through_a_run) {
  for (int i = 0; i < asset_scene_count(); i++) {
    Player *player = player_of(ASSETS[i].name, "view=scene");
    Rect first_panels[COUNT_OF(SIZES)] = {0};
    for (int frame = 0; frame <= 300 && seek(player, frame); frame++) {
      const Phrase what = phrase("%s, frame %d", ASSETS[i].name, frame);
      for (int j = 0; j < COUNT_OF(SIZES); j++) {
        const Rect panel = check_plan(player_snapshot(player), SIZES[j], what.text);
        if (first_panels[j].w <= 0) {
          first_panels[j] = panel;
        }
        check(panel.w == 0 || rect_contains(rect_grown(first_panels[j], 0.01), panel),
              "%s: it has moved at width %d", what.text, SIZES[j].width);
      }
    }
    player_free(player);
  }
}

/* Checks that each factor that the picture names, such as "×4", is the one that its panel has. */
static void check_named_factors(const Player *player, PixelSize size, Fonts *fonts,
                                const char *what) {
  const Layout layout = picture_layout(player_snapshot(player), size);
  const CloseupPlan plan = closeup_plan(player_snapshot(player), &layout);
  TextLog log = slide_text(player, size, fonts);
  for (int i = 0; i < layout.pane_count; i++) {
    double named = 0;
    TextLog inside = {.items = memory_alloc((size_t)log.count, sizeof *log.items)};
    for (const DrawnText *text = log.items; text < log.items + log.count; text++) {
      if (plan.of[i].panel.w > 0 && rect_meets(plan.of[i].panel, text->box)) {
        inside.items[inside.count++] = *text;
        if (string_starts_with(text->text, "×")) {
          named = strtod(text->text + strlen("×"), NULL);
        }
      }
    }
    if (plan.of[i].panel.w > 0) {
      assert_near(named, plan.of[i].transform.scale / layout.panes[i].transform.scale);
      assert_labels_clear(&inside, SIZE_SMALL, what);
    }
    free(inside.items);
  }
  free(log.items);
}

TEST(closeups_of_random_scenes_are_true_and_hide_nothing) {
  Fonts *fonts = open_fonts();
  Random random = {10};
  int drawn = 0;
  for (int i = 0; i < 150; i++) {
    Player *player = player_of("thin-wall", "");
    Scene *scene = random_scene(&random);
    scene->numbers = random_int(&random, 0, 2) == 0 ? NUMBERS_INT : NUMBERS_EXACT;
    player_set_scene(player, scene, GOAL_FRAME, (Playhead){0});
    const PixelSize size = SIZES[i % COUNT_OF(SIZES)];
    for (int frame = 0, shown = 0; frame <= 30 && seek(player, frame); frame++) {
      const Phrase what = phrase("random scene %d, frame %d", i, frame);
      if (check_plan(player_snapshot(player), size, what.text).w > 0 && shown++ < 2) {
        check_named_factors(player, size, fonts, what.text);
        drawn++;
      }
    }
    player_free(player);
  }
  assert_true(drawn >= 30);
  fonts_close(fonts);
}

/* Returns the box around all the pixels of one colour within a part of the picture. */
static Rect extent_of(cairo_surface_t *picture, Rect part, Colour colour) {
  Rect extent = {0};
  for (int y = (int)part.y; y < (int)rect_end(part, AXIS_Y); y++) {
    const uint32_t *row = raster_row(picture, y);
    for (int x = (int)part.x; x < (int)rect_end(part, AXIS_X); x++) {
      if ((row[x] & 0xffffff) == (colour & 0xffffff)) {
        extent = extent.w > 0 ? rect_union(extent, rect(x, y, 1, 1)) : rect(x, y, 1, 1);
      }
    }
  }
  return extent;
}

/* A pebble of 2 x 2 px lies beside the contact, where only the close-up shows it large. */
TEST(a_square_in_a_closeup_is_drawn_square_and_as_large_as_the_factor_says) {
  static const char *const scenes[] = {
      OPEN "size = 260, 150\n[body box]\nrect = 40, 6, 24, 24\nvelocity = 0, 14\n"
           "[walls]\nfloor = 0, 122, 260, 28\npebble = 67, 112, 2, 2\n",
      OPEN "size = 260, 150\n[body box]\nrect = 6, 63, 24, 24\nvelocity = 14, 0\n"
           "[walls]\nwall = 94, 20, 20, 110\npebble = 86, 55.5, 2, 2\n"};
  Fonts *fonts = open_fonts();
  for (int i = 0; i < COUNT_OF(scenes); i++) {
    Player *player = player_of(scenes[i], "");
    const Snapshot *snapshot = player_snapshot(player);
    const Layout layout = layout_of(snapshot, FULL_HD, FOR_SLIDE);
    const Closeup closeup = closeup_plan(snapshot, &layout).of[0];
    cairo_surface_t *picture = raster_new(FULL_HD);
    picture_draw(picture, FULL_HD, snapshot, fonts, NULL);
    cairo_surface_flush(picture);
    check_named_factors(player, FULL_HD, fonts, "pebble");
    const Rect around = rect_grown(snapshot->scene->walls[1].rect, 0.8);
    const Rect pebble =
        extent_of(picture, to_screen_rect(closeup.transform, around), THEME_LIGHT.wall);
    /* A wall's rim is lighter, and takes a pixel on each side. */
    const double side = 2 * layout.panes[0].transform.scale * closeup.factor - 2;
    assert_true(closeup.factor >= 2);
    check(fabs(pebble.w - side) <= 1, "the pebble is %g wide, not %g", pebble.w, side);
    check(fabs(pebble.h - side) <= 1, "the pebble is %g high, not %g", pebble.h, side);
    cairo_surface_destroy(picture);
    player_free(player);
  }
  fonts_close(fonts);
}

/* Returns the left pane's close-up, which points into the player's snapshot. */
static Closeup first_closeup(const Player *player) {
  const Layout layout = layout_of(player_snapshot(player), FULL_HD, FOR_SLIDE);
  return closeup_plan(player_snapshot(player), &layout).of[0];
}

/* A pane that works in ints has its wall at 140 in both scenes, so it must show the same. */
TEST(a_closeup_in_an_int_pane_is_aimed_at_the_wall_as_that_pane_has_it) {
  Player *whole = player_of("thin-wall", "numbers=int; rect=wall:140,20,10,110");
  Player *fractional = player_of("thin-wall", "numbers=int; rect=wall:140.9,20,10,110");
  const Closeup expected = first_closeup(whole);
  const Closeup closeup = first_closeup(fractional);
  assert_true(expected.panel.w > 0);
  assert_near(closeup.transform.origin.x, expected.transform.origin.x);
  assert_near(closeup.transform.scale, expected.transform.scale);
  player_free(whole);
  player_free(fractional);
}

static const char *closeup_kind(const char *scene, const char *settings) {
  Player *player = player_of(scene, settings);
  const Closeup closeup = first_closeup(player);
  const char *kind = "hit";
  if (closeup.panel.w == 0) {
    kind = "none";
  } else if (closeup.tunnel != NULL) {
    kind = "tunnel";
  } else if (closeup_is_of_corner(&closeup)) {
    kind = "corner";
  }
  player_free(player);
  return kind;
}

TEST(a_closeup_shows_only_where_the_scene_is_too_small) {
  assert_string_equal(closeup_kind("floor-gap", ""), "hit");
  assert_string_equal(closeup_kind("floor-gap", "speed=19"), "none");
  assert_string_equal(closeup_kind("thin-wall", "speed=48"), "none");
  assert_string_equal(closeup_kind("bounce", "speed=50; rect=block:212,20,4,440"), "tunnel");
  assert_string_equal(closeup_kind("corner", "frame=highlight"), "corner");
  assert_string_equal(closeup_kind("thin-wall", "speed=30"), "none");
  assert_string_equal(closeup_kind("src/tests/odd/level.ini", "frame=1"), "none");
  assert_string_equal(closeup_kind("src/tests/odd/level.ini", "frame=highlight"), "hit");
}

TEST(a_closeup_keeps_off_the_start_when_the_wall_has_moved) {
  Player *player = player_of("thin-wall", "rect=wall:195,20,10,110");
  check_plan(player_snapshot(player), FULL_HD, "a moved wall");
  player_free(player);
}

/* Returns the share of its stage that the world takes, on the axis on which it takes more. */
static double share_of_stage(const char *scene, const char *settings, bool is_filmed) {
  Player *player = player_of(scene, settings);
  Snapshot snapshot = *player_snapshot(player);
  snapshot.is_filmed = is_filmed;
  const PaneLayout pane = picture_layout(&snapshot, FULL_HD).panes[0];
  const Rect world = to_screen_rect(pane.transform, pane.camera);
  player_free(player);
  return fmax(world.w / pane.stage.w, world.h / pane.stage.h);
}

TEST(without_a_closeup_the_scene_has_the_room_but_a_gif_is_steady) {
  assert_true(share_of_stage("src/tests/odd/level.ini", "frame=1", false) > 0.9);
  assert_true(share_of_stage("src/tests/odd/level.ini", "frame=highlight", false) > 0.9);
  assert_true(share_of_stage("bounce", "frame=20", false) > 0.9);
  assert_near(share_of_stage("bounce", "frame=20", true),
              share_of_stage("bounce", "frame=highlight", true));
}

static PaneLayout first_pane(const char *scene, const char *settings) {
  Player *player = player_of(scene, settings);
  const Layout layout = layout_of(player_snapshot(player), FULL_HD, CONTROLS_HEIGHT);
  player_free(player);
  return layout.panes[0];
}

TEST(one_pane_enlarges_the_scene) {
  for (int i = 0; i < asset_scene_count(); i++) {
    const double alone = first_pane(ASSETS[i].name, "view=scene; pane=left").transform.scale;
    const double beside = first_pane(ASSETS[i].name, "view=scene").transform.scale;
    check(alone >= 1.3 * beside, "%s grows from %g to %g", ASSETS[i].name, beside, alone);
  }
}

TEST(a_start_outside_the_scenes_camera_is_in_view) {
  const PaneLayout pane = first_pane("floor-gap", "rect=player:-40,-30,24,24");
  assert_true(rect_contains(pane.field, to_screen_rect(pane.transform, rect(-40, -30, 24, 24))));
}

TEST(each_camera_holds_the_first_event_at_every_speed_and_the_highlight) {
  for (int i = 0; i < asset_scene_count(); i++) {
    Player *player = player_of(ASSETS[i].name, "view=scene; frame=highlight");
    const Speeds speeds = player_moment(player)->scene->speeds;
    for (int speed = 0; speed <= speeds.count; speed++) {
      const Snapshot *snapshot = player_snapshot(player);
      const Layout layout = layout_of(snapshot, FULL_HD, CONTROLS_HEIGHT);
      for (int j = 0; j < PANE_COUNT; j++) {
        const PaneShot *pane = &snapshot->panes[j];
        const Rect body = to_screen_rect(layout.panes[j].transform, pane->bodies[pane->focus].rect);
        check(rect_contains(layout.panes[j].field, body), "%s at %g: out of view in frame %d",
              ASSETS[i].name, snapshot->speed, snapshot->frame);
      }
      Scene *scene = scene_copy(snapshot->scene);
      scene->speed = speeds.values[speed % speeds.count];
      player_set_scene(player, scene, GOAL_FIRST_EVENT, (Playhead){0});
      player_work(player, BUDGET_UNLIMITED);
    }
    player_free(player);
  }
}

/* Returns the y of the middle of a label with that text, or NAN if there is none. Of several, it
 * takes the highest in the first pane that has one. */
static double middle_of_label(const TextLog *log, const char *text) {
  const DrawnText *found = NULL;
  for (const DrawnText *item = log->items; item < log->items + log->count; item++) {
    if (string_equal(item->text, text) &&
        (found == NULL || (rect_equal(item->clip, found->clip) && item->box.y < found->box.y))) {
      found = item;
    }
  }
  return found != NULL ? rect_centre(found->box).y : NAN;
}

TEST(in_a_narrow_closeup_of_a_landing_the_gap_is_named_above_the_depth) {
  Fonts *fonts = open_fonts();
  for (int i = 0; i < COUNT_OF(SIZES); i++) {
    Player *player = player_of("src/tests/odd/level.ini", "frame=highlight; pane=right");
    const TextLog log = slide_text(player, SIZES[i], fonts);
    check(middle_of_label(&log, "gap 0") < middle_of_label(&log, "depth 0.51"), "size %d", i);
    free(log.items);
    player_free(player);
  }
  fonts_close(fonts);
}

TEST(in_the_windows_closeup_of_a_corner_too_the_gap_is_named_above_the_depth) {
  static const char *const landings[][3] = {
      {"tile-seam --frame 5", "gap 0", "depth 3"},
      {"src/tests/odd/level.ini --frame 107", "gap 0.44", "depth 0.06"}};
  for (int i = 0; i < COUNT_OF(landings); i++) {
    Desk *desk = desk_open(landings[i][0]);
    const TextLog log = desk_text(desk);
    check(middle_of_label(&log, landings[i][1]) < middle_of_label(&log, landings[i][2]), "%s",
          landings[i][0]);
    free(log.items);
    desk_close(desk);
  }
}

TEST(long_labels_of_a_hit_on_x_shrink_to_stand_side_by_side) {
  Fonts *fonts = open_fonts();
  Player *player = player_of("bounce", "frame=38");
  const TextLog log = slide_text(player, FULL_HD, fonts);
  assert_near(middle_of_label(&log, "gap 0.33"), middle_of_label(&log, "depth 3.33"));
  free(log.items);
  player_free(player);
  fonts_close(fonts);
}

TEST(with_axes_the_origin_is_in_view) {
  for (int i = 0; i < asset_scene_count(); i++) {
    const PaneLayout pane = first_pane(ASSETS[i].name, "view=scene; axes=yes");
    check(rect_contains(pane.field, to_screen_rect(pane.transform, rect(-1, -1, 2, 2))), "%s",
          ASSETS[i].name);
  }
}
