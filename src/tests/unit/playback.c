/* These tests cover the timeline, and what a snapshot holds. */
#include "tests/unit/support.h"

#include "export/surfaces.h"
#include "playback/pace.h"
#include "playback/player.h"

static void go(Player *player, int frame) {
  player_seek(player, GOAL_FRAME, (Playhead){.frame = frame});
  /* The budget is so small that every job is broken off and resumed many times. */
  while (!player_work(player, &(Budget){2000})) {
  }
}

static void assert_same_picture(const Player *a, const Player *b, Fonts *fonts) {
  const PixelSize size = {640, 360};
  cairo_surface_t *first = raster_of(player_snapshot(a), size, fonts);
  cairo_surface_t *second = raster_of(player_snapshot(b), size, fonts);
  assert_true(memcmp(raster_row(first, 0), raster_row(second, 0), (size_t)640 * 360 * 4) == 0);
  cairo_surface_destroy(first);
  cairo_surface_destroy(second);
}

TEST(stepping_back_and_on_changes_nothing) {
  Error error;
  Fonts *fonts = fonts_open(&error);
  Random random = {31};
  for (int i = 0; i < 60; i++) {
    Scene *scene = random_scene(&random);
    scene->frames = 3000;
    Moment moment = moment_of_scene(scene, "random");
    moment.playhead.frame = random_int(&random, 1, i % 2 ? 30 : 2500);
    Player *direct = player_at(&moment);
    Player *wanderer = player_at(&moment);
    for (int hop = 0; hop < 3; hop++) {
      go(wanderer, random_int(&random, 0, 3000));
    }
    go(wanderer, moment.playhead.frame + 1);
    go(wanderer, moment.playhead.frame);
    for (int pane = 0; pane < PANE_COUNT; pane++) {
      assert_true(rect_equal(player_snapshot(direct)->panes[pane].bodies[0].rect,
                             player_snapshot(wanderer)->panes[pane].bodies[0].rect));
    }
    assert_same_picture(direct, wanderer, fonts);
    player_free(direct);
    player_free(wanderer);
    moment_free(&moment);
  }
  fonts_close(fonts);
}

/* Checks the run's last frame, the frame at which playing holds, and the number of events. */
static void assert_run(const char *scene, const char *settings, int end, int holding, int events) {
  Player *player = player_of(scene, settings);
  player_look_ahead(player, ENDLESS_AFTER, (Budget){INT_MAX});
  assert_int_equal(player_survey(player).end, end);
  assert_int_equal(player_survey(player).holding_frame, holding);
  assert_int_equal(player_survey(player).events.count, events);
  player_free(player);
}

TEST(a_run_ends_at_rest_or_when_the_body_has_left) {
  assert_run("thin-wall", "", 10, 9, 1);
  assert_run("thin-wall", "speed=48", 6, 4, 1);
  assert_run("floor-gap", "", 8, 7, 1);
  assert_run("[scene]\nlag = 20: 0.1\n[body]\nrect=1,1,5,5", "", 21, 0, 0);
  assert_run("[body]\nrect=1,1,5,5\nvelocity=0.01,0", "", NO_FRAME, NO_FRAME, 0);
  /* The body passes y = -5 going up, but gravity brings it back. It is at y = 108 in frame 27. */
  assert_run("[scene]\nedges=open\nsize=100,100\n[body]\nrect=0,0,5,5\nvelocity=0,-10\ngravity=1",
             "", 27, 26, 0);
}

TEST(pressing_on_shows_each_frames_own_hit) {
  Player *player = player_of("floor-gap", "frame=9");
  const PaneShot *push = &player_snapshot(player)->panes[1];
  assert_near(push->hits[0].hit.depth, 14);
  assert_true(push->again[AXIS_Y]);
  assert_int_equal(push->past.frame, NO_FRAME);
  player_free(player);
}

TEST(a_body_that_has_stopped_has_only_a_past) {
  Player *player = player_of("thin-wall", "frame=40");
  const PaneShot *undo = &player_snapshot(player)->panes[0];
  assert_int_equal(undo->hit_count, 0);
  assert_int_equal(undo->past.frame, 9);
  assert_near(undo->move_length, 0);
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
