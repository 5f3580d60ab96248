/* The timeline, and what a snapshot reports. */
#include "tests/unit/support.h"

#include "export/raster.h"
#include "playback/pace.h"

static void go(Player *player, int frame) {
  player_go(player, frame);
  /* So small a budget that every job is broken off and resumed many times. */
  while (!player_work(player, &(Budget){2000})) {
  }
}

static void assert_same_picture(const Player *a, const Player *b, Fonts *fonts) {
  const PixelSize size = {640, 360};
  cairo_surface_t *first = raster_of(&a->snapshot, size, fonts);
  cairo_surface_t *second = raster_of(&b->snapshot, size, fonts);
  assert_true(memcmp(raster_row(first, 0), raster_row(second, 0), (size_t)640 * 360 * 4) == 0);
  cairo_surface_destroy(first);
  cairo_surface_destroy(second);
}

TEST(stepping_back_and_on_changes_nothing) {
  Error error;
  Fonts *fonts = fonts_open(&error);
  Random random = {31};
  for (int i = 0; i < 60; i++) {
    Moment moment = moment_of_scene(random_scene(&random), "random");
    moment.scene->frames = 3000;
    moment.frame = random_int(&random, 1, i % 2 ? 30 : 2500);
    Player *direct = player_at(&moment);
    Player *wanderer = player_at(&moment);
    for (int hop = 0; hop < 3; hop++) {
      go(wanderer, random_int(&random, 0, 3000));
    }
    go(wanderer, moment.frame + 1);
    go(wanderer, moment.frame);
    for (int pane = 0; pane < PANE_COUNT; pane++) {
      assert_true(rect_equal(direct->snapshot.panes[pane].bodies[0].rect,
                             wanderer->snapshot.panes[pane].bodies[0].rect));
    }
    assert_same_picture(direct, wanderer, fonts);
    player_free(direct);
    player_free(wanderer);
    moment_free(&moment);
  }
  fonts_close(fonts);
}

static void assert_run(const char *scene, const char *settings, int end, int holding, int events) {
  Player *player = player_of(scene, settings);
  timeline_survey(player->timeline, ENDLESS_AFTER, BUDGET_UNLIMITED);
  assert_int_equal(timeline_end(player->timeline), end);
  assert_int_equal(timeline_holding_frame(player->timeline), holding);
  assert_int_equal(timeline_events(player->timeline).count, events);
  player_free(player);
}

TEST(a_run_ends_at_rest_or_when_the_body_has_left) {
  assert_run("thin-wall", "", 10, 10, 1);
  assert_run("thin-wall", "speed=48", 6, 4, 1);
  assert_run("floor-gap", "", 8, 8, 1);
  assert_run("[scene]\nlag = 20: 0.1\n[body]\nrect=1,1,5,5", "", 21, 21, 0);
  assert_run("[body]\nrect=1,1,5,5\nvelocity=0.01,0", "", NO_FRAME, NO_FRAME, 0);
  /* It passes y = -5 going up, but gravity points back. It is at y = 108 in frame 27. */
  assert_run("[scene]\nedges=open\nsize=100,100\n[body]\nrect=0,0,5,5\nvelocity=0,-10\ngravity=1",
             "", 27, 26, 0);
}

TEST(pressing_on_keeps_the_first_frames_numbers) {
  Player *player = player_of("floor-gap", "frame=9");
  const PaneShot *push = &player->snapshot.panes[1];
  assert_near(push->contacts[0].hit.depth, 6);
  assert_int_equal(push->report_frame, 7);
  assert_near(push->bodies[0].now.hits[AXIS_Y].depth, 14);
  player_free(player);
}

TEST(the_heading_keeps_the_events_step_once_the_body_has_stopped) {
  Player *player = player_of("thin-wall", "frame=40");
  assert_int_equal(player->snapshot.frame, 40);
  assert_near(player->snapshot.panes[0].step, 12);
  player_free(player);
}

TEST(the_pace_brings_the_first_event_after_two_seconds) {
  Moment wall = moment_of("thin-wall", "");
  Moment slow = moment_of("[body]\nrect=1,1,5,5\nvelocity=1,0", "");
  assert_int_equal(pace_of_moment(&wall), 13);
  assert_int_equal(pace_of_moment(&slow), 1);
  moment_free(&wall);
  moment_free(&slow);
}

SUITE(PLAYBACK, CASE(stepping_back_and_on_changes_nothing),
      CASE(a_run_ends_at_rest_or_when_the_body_has_left),
      CASE(pressing_on_keeps_the_first_frames_numbers),
      CASE(the_heading_keeps_the_events_step_once_the_body_has_stopped),
      CASE(the_pace_brings_the_first_event_after_two_seconds));
