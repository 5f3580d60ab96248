/* These tests check which part of the world a pane shows: the whole view, or a close-up of an
 * event. */
#include "tests/unit/desk.h"
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "base/assets.h"
#include "base/number.h"
#include "export/surfaces.h"
#include "sim/method_table.h"
#include "view/picture.h"
#include "view/stage/stage.h"

static const PixelSize FULL_HD = {1920, 1080};
static const PixelSize SIZES[] = {{1920, 1080}, {1024, 768}, {1366, 650}, {3840, 2160}, {412, 860}};

static const Snapshot *go_to(Player *player, Goal goal, Playhead playhead) {
  player_seek(player, goal, playhead);
  player_work(player, BUDGET_UNLIMITED);
  return player_snapshot(player);
}

static Layout slide_of(const char *scene, const char *settings) {
  Player *player = player_of(scene, settings);
  const Layout layout = layout_of(player_snapshot(player), FULL_HD, FOR_SLIDE);
  player_free(player);
  return layout;
}

static bool shows(const PaneLayout *pane, Rect world) {
  return rect_contains(rect_grown(pane->field, 0.01), to_screen_rect(pane->transform, world));
}

/* Returns whether the pane shows the rectangle, with no part of it under the overview. */
static bool shows_uncovered(const PaneLayout *pane, Rect world) {
  const Rect screen = rect_grown(to_screen_rect(pane->transform, world), -0.01);
  return shows(pane, world) && (pane->overview.w == 0 || !rect_meets(pane->overview, screen));
}

/* Returns the shortest gap above 0 that a pane marks, or INFINITY if there is none. A student's
 * function is not used here, so a body can only be short of a wall or inside it. */
static double shortest_gap(const Snapshot *snapshot) {
  double shortest = INFINITY;
  for (const Site *site = snapshot->sites; site < snapshot->sites + PANE_COUNT; site++) {
    shortest = site->gap > 0 ? fmin(shortest, site->gap) : shortest;
  }
  return shortest;
}

/* A Tally counts the kinds of picture that a test has met, to show that it has met them all. */
typedef struct {
  int close, corners, apart, overviews;
} Tally;

/* Checks that the panes have one scale, and show the body and each position that it tried. A view
 * of only the corner must show a part of the body, and is allowed only for a narrow gap. */
static void check_framing(const Snapshot *snapshot, PixelSize size, Tally *tally,
                          const char *what) {
  const Layout layout = layout_of(snapshot, size, FOR_SLIDE);
  assert_near(layout.panes[0].transform.scale, layout.panes[1].transform.scale);
  assert_int_equal(layout.panes[0].is_close, layout.panes[1].is_close);
  if (!layout.panes[0].is_close) {
    return;
  }
  const bool is_apart =
      !rect_contains(rect_grown(layout.panes[0].camera, 1e-6), layout.panes[1].camera);
  const bool has_overview = layout.panes[0].overview.w > 0;
  check(has_overview == (is_apart || snapshot->scene->wall_count > 2), "%s: the overview", what);
  bool shows_all = true;
  for (const PaneLayout *pane = layout.panes; pane < layout.panes + PANE_COUNT; pane++) {
    const PaneShot *shot = &snapshot->panes[pane->index];
    const Rect body = shot->bodies[shot->focus].rect;
    check(rect_meets(pane->field, to_screen_rect(pane->transform, body)), "%s: no body", what);
    shows_all = shows_all && shows_uncovered(pane, body);
    for (int i = 0; i < shot->hit_count; i++) {
      shows_all = shows_all && shows_uncovered(pane, shot->hits[i].hit.tried);
    }
  }
  const double gap = shortest_gap(snapshot) * layout.panes[0].transform.scale;
  check(shows_all || (gap >= 6 && gap < 33), "%s: a box is cut off, at a gap of %g", what, gap);
  tally->close++;
  tally->corners += !shows_all;
  tally->apart += is_apart;
  tally->overviews += has_overview;
}

/* Returns a player of a random scene, with random methods, numbers and frame rates. */
static Player *random_player(Random *random) {
  Moment moment = moment_of_scene(random_scene(random), "random");
  Scene *scene = moment_take_scene(&moment);
  scene->numbers = random_int(random, 0, 3) == 0 ? NUMBERS_INT : NUMBERS_EXACT;
  scene->methods[1] = &METHODS[random_int(random, 0, METHOD_COUNT - 1)];
  if (random_int(random, 0, 3) == 0) {
    Error error;
    assert_true(setting_read(setting_find(AS_OPTION, "right-fps"), "30", scene, NULL, &error));
  }
  moment_replace_scene(&moment, scene);
  Player *player = player_new(moment);
  player_work(player, BUDGET_UNLIMITED);
  return player;
}

TEST(a_closeup_of_a_random_scene_shows_each_body_and_what_it_tried_at_one_scale) {
  Random random = {10};
  Tally tally = {0};
  for (int i = 0; i < 150; i++) {
    Player *player = random_player(&random);
    for (int frame = 0; frame <= 25; frame++) {
      const Playhead playhead = {.frame = frame, .step_number = i % 3 == 0 ? frame % 5 : 0};
      const Phrase what = phrase("random scene %d, frame %d", i, frame);
      check_framing(go_to(player, GOAL_FRAME, playhead), SIZES[i % COUNT_OF(SIZES)], &tally,
                    what.text);
    }
    player_free(player);
  }
  check(tally.close > 500 && tally.corners > 5 && tally.apart > 50 && tally.overviews > 50,
        "too few: %d, %d, %d, %d", tally.close, tally.corners, tally.apart, tally.overviews);
}

TEST(the_labels_of_a_random_scenes_first_event_are_clear_of_each_other) {
  Fonts *fonts = open_fonts();
  Random random = {11};
  for (int i = 0; i < 60; i++) {
    Player *player = random_player(&random);
    const TextLog log = slide_text(player, SIZES[i % 4], fonts);
    assert_labels_clear(&log, 0, phrase("random scene %d", i).text);
    free(log.items);
    player_free(player);
  }
  fonts_close(fonts);
}

TEST(the_framing_of_a_moment_does_not_depend_on_the_way_to_it) {
  Random random = {12};
  for (int i = 0; i < 40; i++) {
    Player *wanderer = random_player(&random);
    for (int move = 0; move < 6; move++) {
      const Snapshot *reached =
          go_to(wanderer, GOAL_FRAME, (Playhead){.frame = random_int(&random, 0, 20)});
      Player *fresh = player_at(player_moment(wanderer));
      const Layout a = layout_of(reached, FULL_HD, FOR_SLIDE);
      const Layout b = layout_of(player_snapshot(fresh), FULL_HD, FOR_SLIDE);
      check(rect_equal(a.panes[0].camera, b.panes[0].camera) &&
                rect_equal(a.panes[1].camera, b.panes[1].camera),
            "random scene %d, frame %d", i, reached->frame);
      player_free(fresh);
    }
    player_free(wanderer);
  }
}

TEST(a_body_at_a_hit_is_at_least_150_px_across) {
  static const char *const hits[][2] = {{"thin-wall", "speed=3"},
                                        {"thin-wall", ""},
                                        {"thin-wall", "speed=48"},
                                        {"floor-gap", ""},
                                        {"bounce", ""},
                                        {"tile-seam", ""},
                                        {"two-balls", ""},
                                        {"src/tests/odd/level.ini", "frame=highlight"}};
  for (int i = 0; i < COUNT_OF(hits); i++) {
    Player *player = player_of(hits[i][0], hits[i][1]);
    const PaneShot *pane = &player_snapshot(player)->panes[0];
    const Layout layout = layout_of(player_snapshot(player), FULL_HD, FOR_SLIDE);
    const Rect body = to_screen_rect(layout.panes[0].transform, pane->bodies[pane->focus].rect);
    check(fmax(body.w, body.h) >= 150, "%s %s: %g px", hits[i][0], hits[i][1], body.w);
    player_free(player);
  }
}

/* The box stops 0.1 px before the wall, which would be 1 px of the picture beside the whole box. */
TEST(a_narrow_gap_is_shown_at_the_corner_of_the_box) {
  const PaneLayout pane = slide_of("thin-wall", "rect=player:19.9,63,24,24").panes[0];
  assert_true(0.1 * pane.transform.scale >= 6);
  assert_true(shows(&pane, rect(139.9, 63, 0.1, 0)));
  assert_false(shows(&pane, rect(115.9, 63, 24, 24)));
}

/* Beside the whole box, the gap and the depth of 1 px would each be about 10 px of the picture. */
TEST(a_gap_and_a_depth_that_are_both_too_short_to_read_are_shown_at_the_corner) {
  const PaneLayout pane =
      slide_of("thin-wall", "rect=player:99,50,40,50; velocity=player:2,0").panes[0];
  assert_true(pane.transform.scale >= 12);
  assert_true(shows(&pane, rect(139, 50, 2, 0)));
}

TEST(a_camera_is_obeyed_and_a_hidden_closeup_keeps_the_whole_view) {
  const Rect whole = rect(10, 0, 250, 150);
  assert_true(slide_of("thin-wall", "").panes[0].is_close);
  assert_true(rect_equal(slide_of("thin-wall", "frame=0").panes[0].camera, whole));
  assert_true(rect_equal(slide_of("thin-wall", "frame=3").panes[0].camera, whole));
  assert_true(rect_equal(slide_of("thin-wall", "hide=closeup").panes[0].camera, whole));
  assert_true(rect_equal(slide_of("thin-wall", "camera=0,0,400,300").panes[0].camera,
                         rect(0, 0, 400, 300)));
}

TEST(the_frames_and_steps_around_a_hit_have_one_framing) {
  static const char *const moments[] = {"frame=8",          "frame=9; phase=1", "frame=9; phase=2",
                                        "frame=9; phase=3", "frame=10",         "frame=20"};
  const Rect at_hit = slide_of("thin-wall", "frame=9").panes[0].camera;
  for (int i = 0; i < COUNT_OF(moments); i++) {
    check(rect_equal(slide_of("thin-wall", moments[i]).panes[0].camera, at_hit), "%s", moments[i]);
  }
}

/* Steps through a run, and returns how often one close-up gave way to another. Fails if a framing
 * comes back after one frame. */
static int count_closeup_moves(const char *scene) {
  Player *player = player_of(scene, "view=scene");
  PaneLayout before = {0};
  PaneLayout last = {0};
  int moves = 0;
  for (int frame = 0; frame <= 400 && frame <= player_last_frame(player); frame++) {
    const Snapshot *snapshot = go_to(player, GOAL_FRAME, (Playhead){.frame = frame});
    const PaneLayout now = layout_of(snapshot, FULL_HD, FOR_SLIDE).panes[0];
    if (now.is_close && !rect_equal(now.camera, last.camera)) {
      check(!rect_equal(now.camera, before.camera), "%s jumps back in frame %d", scene, frame);
      moves += last.is_close;
    }
    before = last;
    last = now;
  }
  player_free(player);
  return moves;
}

/* In shake, one box stays at the wall while the other flies off, at 4 px a frame for 19 frames. In
 * two-balls, a pane tells of one ball and then of the other, so it may well come back to a framing.
 */
TEST(a_closeup_neither_jumps_back_and_forth_nor_moves_with_every_frame) {
  for (int i = 0; i < asset_scene_count(); i++) {
    if (!string_equal(ASSETS[i].name, "two-balls")) {
      count_closeup_moves(ASSETS[i].name);
    }
  }
  assert_int_equal(count_closeup_moves("thin-wall"), 0);
  assert_in_range(count_closeup_moves("shake"), 1, 5);
}

/* Each box stands 4 px before the wall when it is asked. The first then hits, and the others get
 * past by different lengths. */
TEST(a_questions_framing_does_not_depend_on_its_answer) {
  static const char *const starts[] = {"rect=player:82,63,24,24; speed=30; predict=yes",
                                       "rect=player:64,63,24,24; speed=48; predict=yes",
                                       "rect=player:22,63,24,24; speed=90; predict=yes"};
  const PaneLayout first = slide_of("thin-wall", starts[0]).panes[0];
  assert_true(first.is_close);
  for (int i = 1; i < COUNT_OF(starts); i++) {
    assert_true(rect_equal(slide_of("thin-wall", starts[i]).panes[0].camera, first.camera));
  }
}

TEST(the_default_frame_is_the_first_event_and_a_rest_only_if_there_is_none) {
#define WALKER                                                                                     \
  OPEN "[body box]\nrect = 0, 76, 24, 24\nvelocity = 4, 0\ngravity = 1\non_hit = stop\n"           \
       "[walls]\nfloor = 0, 100, 600, 20\n"
  assert_int_equal(frame_of(WALKER "low = 90, 80, 40, 20\n", ""), 17);
  assert_int_equal(frame_of(WALKER, "frames=30"), 1);
}

/* The left pane hits in frame 1, when the right one, at half the rate, has not moved yet. */
TEST(the_default_frame_waits_for_a_slower_panes_first_frame) {
  const char *const settings = "rect=player:110,63,24,24; right-fps=30";
  assert_int_equal(frame_of("thin-wall", settings), 2);
  assert_int_equal(frame_of("thin-wall", phrase("%s; pane=left", settings).text), 1);
}

/* At 60 fps the box hits in frame 9. At 30 fps it hits in its own frame 5, which is frame 10. */
TEST(the_default_frame_waits_for_a_slower_panes_hit) {
  assert_int_equal(frame_of("thin-wall", "left-fps=30"), 10);
  assert_int_equal(frame_of("thin-wall", "left-fps=30; pane=right"), 9);
}

/* The gap of 6 and the depth of 6 add up to the move on x, which is 12. */
TEST(the_speed_names_its_axis_if_the_hit_is_on_the_other) {
  assert_slide_says("thin-wall",
                    "rect=player:110,30,24,24; velocity=player:12,40; left-fps=30; frame=1",
                    "Step 40 px on y|", "on x");
  assert_slide_says("thin-wall", "rect=player:110,30,24,24; velocity=player:12,40",
                    "|40 px/frame on y|", "on x");
  assert_slide_says("thin-wall", "rect=player:110,30,24,24; velocity=player:12,4", "|12 px/frame|",
                    "on x");
}

/* The box hits on x, and then slides 40 px along the wall, or off its end. */
TEST(a_gap_is_marked_after_a_slide_too) {
  assert_slide_says("thin-wall", "rect=player:110,30,24,24; velocity=player:12,40", "|gap 6|",
                    "to get past");
  assert_slide_says("thin-wall", "rect=player:110,100,24,24; velocity=player:12,40", "|gap 6|",
                    "to get past");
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
TEST(a_square_in_a_closeup_is_drawn_square_and_to_scale) {
  static const char *const scenes[] = {
      OPEN "size = 260, 150\n[body box]\nrect = 40, 6, 24, 24\nvelocity = 0, 14\n"
           "[walls]\nfloor = 0, 122, 260, 28\npebble = 74, 100, 2, 2\n",
      OPEN "size = 260, 150\n[body box]\nrect = 6, 63, 24, 24\nvelocity = 14, 0\n"
           "[walls]\nwall = 94, 20, 20, 110\npebble = 80, 54, 2, 2\n"};
  Fonts *fonts = open_fonts();
  for (int i = 0; i < COUNT_OF(scenes); i++) {
    Player *player = player_of(scenes[i], "");
    const Snapshot *snapshot = player_snapshot(player);
    const PaneLayout pane = layout_of(snapshot, FULL_HD, FOR_SLIDE).panes[0];
    cairo_surface_t *picture = raster_new(FULL_HD);
    picture_draw(picture, FULL_HD, snapshot, fonts, NULL);
    cairo_surface_flush(picture);
    const Rect around = rect_grown(snapshot->scene->walls[1], 0.8);
    const Rect pebble =
        extent_of(picture, to_screen_rect(pane.transform, around), THEME_LIGHT.wall);
    /* A wall's rim is lighter, and takes a pixel on each side. */
    const double side = 2 * pane.transform.scale - 2;
    assert_true(pane.is_close);
    check(fabs(pebble.w - side) <= 1, "the pebble is %g wide, not %g", pebble.w, side);
    check(fabs(pebble.h - side) <= 1, "the pebble is %g high, not %g", pebble.h, side);
    cairo_surface_destroy(picture);
    player_free(player);
  }
  fonts_close(fonts);
}

/* Returns whether the left pane of the slide has a pixel of this colour in `world`, a part of the
 * world. */
static bool has_colour_in(const char *scene, const char *settings, Rect world, Colour colour) {
  Fonts *fonts = open_fonts();
  Player *player = player_of(scene, settings);
  const PaneLayout pane = layout_of(player_snapshot(player), FULL_HD, FOR_SLIDE).panes[0];
  cairo_surface_t *picture = raster_new(FULL_HD);
  picture_draw(picture, FULL_HD, player_snapshot(player), fonts, NULL);
  cairo_surface_flush(picture);
  const Rect part = rect_intersection(pane.field, to_screen_rect(pane.transform, world));
  assert_true(part.w >= 1 && part.h >= 1);
  const bool found = extent_of(picture, part, colour).w > 0;
  cairo_surface_destroy(picture);
  player_free(player);
  fonts_close(fonts);
  return found;
}

/* The crate stands on the middle of the box, which has hit the wall and gone back to x = 112. */
TEST(another_body_does_not_hide_the_one_that_is_measured) {
  const char *const scene =
      OPEN "size = 260, 150\n[body box]\nrect = 100, 63, 24, 24\nvelocity = 12, 0\n"
           "[body crate]\nrect = 114, 70, 8, 8\n[walls]\nwall = 140, 20, 10, 110\n";
  assert_true(has_colour_in(scene, "", rect(116, 72, 4, 4), THEME_LIGHT.body));
  assert_true(has_colour_in(scene, "hide=closeup", rect(116, 72, 4, 4), THEME_LIGHT.body));
  assert_true(has_colour_in(scene, "hide=closeup", rect(113, 72, 2, 4), THEME_LIGHT.stage));
}

TEST(in_a_closeup_another_body_is_only_an_outline) {
  const char *const scene =
      OPEN "size = 260, 150\n[body box]\nrect = 100, 63, 24, 24\nvelocity = 12, 0\n"
           "[body crate]\nrect = 152, 75, 10, 10\n[walls]\nwall = 140, 20, 10, 110\n";
  const Colour crate = theme_body_colour(&THEME_LIGHT, 1);
  assert_true(has_colour_in(scene, "", rect(151, 77, 3, 4), crate));
  assert_false(has_colour_in(scene, "", rect(155, 78, 4, 4), crate));
  assert_true(has_colour_in(scene, "hide=closeup", rect(155, 78, 4, 4), crate));
}

/* The box lands in the far wall, and is pushed from there into the near one, and out of that. */
TEST(a_push_from_wall_to_wall_shows_and_names_the_first_wall) {
  const char *const scene =
      OPEN "size = 260, 150\nleft = push\n[body box]\nrect = 112, 63, 24, 24\nvelocity = 40, 0\n"
           "[walls]\nnear = 140, 20, 6, 110\nfar = 150, 20, 50, 110\n";
  assert_true(has_colour_in(scene, "", rect(160, 66, 10, 4), THEME_LIGHT.wall_hit));
  assert_slide_says(scene, "pane=left", "the far wall first.", "Tunneled");
}

/* The left box stopped 0.1 px short in frame 9. In frame 10 only the right pane has a hit. */
TEST(a_gap_that_is_not_marked_does_not_narrow_the_view_to_a_corner) {
  const Layout layout = slide_of("thin-wall", "rect=player:19.9,63,24,24; right-fps=30; frame=10");
  assert_true(shows(&layout.panes[1], rect(116, 63, 24, 24)));
}

/* The gap is 0.1 px, and the depth is 11.9 px. The wall's face is at x = 140. */
TEST(a_depth_that_runs_out_of_a_corners_view_ends_in_an_arrowhead) {
  const char *const settings = "rect=player:19.9,63,24,24";
  const PaneLayout pane = slide_of("thin-wall", settings).panes[0];
  const Rect body = to_screen_rect(pane.transform, rect(115.9, 63, 24, 24));
  /* This spot is near the field's right side, and too far above the dimension to be on its line. */
  const Rect barb = rect(rect_end(pane.field, AXIS_X) - 24, body.y - DIMENSION_OFFSET - 9, 20, 3);
  assert_true(
      has_colour_in("thin-wall", settings, to_world_rect(pane.transform, barb), THEME_LIGHT.depth));
  assert_slide_says("thin-wall", settings, "|depth 11.9|", "to get past");
}

/* The gap on y is only 0.1 px, but a view of that corner would lose the hit on x. */
TEST(a_hit_on_both_axes_keeps_the_whole_body_in_view) {
  const Layout layout = slide_of(
      "[scene]\nsize = 260, 150\n[body box]\nrect = 230, 125.9, 24, 24\nvelocity = 12, 8\n", "");
  assert_true(layout.panes[0].is_close && shows(&layout.panes[0], rect(230, 125.9, 24, 24)));
}

/* The box is pushed back from the wall to x = 132, and then moves 30 px down. */
TEST(the_arrow_of_a_push_ends_in_a_box) {
  const char *const settings =
      "left=push; rect=player:110,40,8,8; velocity=player:45,30; rect=wall:140,20,40,110";
  assert_true(has_colour_in("thin-wall", settings, rect(133, 41, 2, 2), THEME_LIGHT.ghost));
}

/* The position that the box tried reaches through the wall that it hit, into a dark one. */
TEST(a_tried_position_shows_on_a_dark_wall) {
  const char *const scene =
      OPEN "size = 260, 150\n[body box]\nrect = 112, 63, 24, 24\nvelocity = 22, 0\n"
           "[walls]\nwall = 140, 20, 6, 110\nbehind = 150, 20, 30, 110\n";
  assert_true(has_colour_in(scene, "", rect(157, 65, 1.5, 20), THEME_LIGHT.ghost));
}

/* In frame 4, the right pane has a hit. The slower left pane has nothing to show until frame 6,
 * when it takes a step of 131 px. */
TEST(a_pane_with_nothing_to_mark_does_not_shrink_the_others_hit) {
  const Layout layout = slide_of(
      "[scene]\nsize = 800, 600\n[body box]\nrect = 36, 57, 14, 14\nvelocity = 43.7, 33.3\n"
      "[walls]\nwall = 190, 160, 36, 241\n[left]\nfps = 20\n",
      "frame=4");
  assert_true(14 * layout.panes[1].transform.scale >= 80);
  assert_true(shows(&layout.panes[0], rect(167.1, 156.9, 14, 14)));
}

/* The box hits the world's left edge, at x = 0. */
TEST(a_closeup_shows_little_of_a_solid_edge) {
  const PaneLayout pane =
      slide_of("[scene]\nsize = 800, 600\n[body box]\nrect = 30, 300, 24, 24\nvelocity = -12, 0\n",
               "pane=left")
          .panes[0];
  const double edge = to_screen_on(pane.transform, AXIS_X, 0) - pane.field.x;
  assert_true(pane.is_close && shows(&pane, rect(-6, 300, 24, 24)));
  check(edge < pane.field.w / 4, "the edge takes %g of %g", edge, pane.field.w);
}

/* Only the ball hits the wall. It starts at 10 px a frame, and the first body at 1 px. */
TEST(two_rates_are_headed_by_the_speed_of_the_body_that_is_measured) {
  assert_slide_says(OPEN "size = 260, 150\n[body box]\nrect = 0, 0, 8, 8\nvelocity = 1, 0\n"
                         "[body ball]\nrect = 100, 63, 8, 8\nvelocity = 10, 0\n[walls]\nwall = "
                         "140, 20, 40, 110\n[left]\nfps = 30\n",
                    "", "|600 px/s|ball: speed at the start|", "box: speed");
}

/* A pane that works in ints has its wall at 140 in both scenes, so it must show the same. */
TEST(a_closeup_in_an_int_pane_is_aimed_at_the_wall_as_that_pane_has_it) {
  const Layout whole = slide_of("thin-wall", "numbers=int; rect=wall:140,20,10,110");
  const Layout fractional = slide_of("thin-wall", "numbers=int; rect=wall:140.9,20,10,110");
  assert_true(whole.panes[0].is_close);
  assert_true(rect_equal(fractional.panes[0].camera, whole.panes[0].camera));
}

/* A floor that spans the world must not seem to end in the middle of a wide pane. */
TEST(a_floor_runs_through_the_whole_closeup_at_every_size) {
  Player *player = player_of("floor-gap", "");
  for (int i = 0; i < COUNT_OF(SIZES); i++) {
    const PaneLayout pane = layout_of(player_snapshot(player), SIZES[i], CONTROLS_HEIGHT).panes[0];
    const Rect floor = to_screen_rect(pane.transform, player_moment(player)->scene->walls[0]);
    check(floor.x <= pane.field.x && rect_end(floor, AXIS_X) >= rect_end(pane.field, AXIS_X),
          "at width %d", SIZES[i].width);
  }
  player_free(player);
}

static PaneLayout first_pane(const char *scene, const char *settings) {
  Player *player = player_of(scene, settings);
  const Layout layout = layout_of(player_snapshot(player), FULL_HD, CONTROLS_HEIGHT);
  player_free(player);
  return layout.panes[0];
}

TEST(one_pane_enlarges_the_scene) {
  for (int i = 0; i < asset_scene_count(); i++) {
    const double alone =
        first_pane(ASSETS[i].name, "view=scene; frame=0; pane=left").transform.scale;
    const double beside = first_pane(ASSETS[i].name, "view=scene; frame=0").transform.scale;
    check(alone >= 1.3 * beside, "%s grows from %g to %g", ASSETS[i].name, beside, alone);
  }
}

TEST(a_start_outside_the_scenes_camera_is_in_view) {
  const PaneLayout pane = first_pane("floor-gap", "rect=player:-40,-30,24,24; frame=0");
  assert_true(rect_contains(pane.field, to_screen_rect(pane.transform, rect(-40, -30, 24, 24))));
}

TEST(each_camera_holds_the_first_event_at_every_speed_and_the_highlight) {
  for (int i = 0; i < asset_scene_count(); i++) {
    Player *player = player_of(ASSETS[i].name, "view=scene; frame=highlight; hide=closeup");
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

TEST(in_a_closeup_of_a_landing_the_gap_is_named_above_the_depth) {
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

TEST(with_axes_the_origin_is_in_view) {
  for (int i = 0; i < asset_scene_count(); i++) {
    const PaneLayout pane = first_pane(ASSETS[i].name, "view=scene; axes=yes");
    check(rect_contains(pane.field, to_screen_rect(pane.transform, rect(-1, -1, 2, 2))), "%s",
          ASSETS[i].name);
  }
}
