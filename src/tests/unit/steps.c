/* These tests cover walking through the steps of a frame, the chart, and predict mode. */
#include "tests/unit/desk.h"
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

static void assert_at(const Desk *desk, int frame, int step_number) {
  assert_int_equal(desk_snapshot(desk)->frame, frame);
  assert_int_equal(desk_snapshot(desk)->step_number, step_number);
}

TEST(steps_go_x_then_y_and_across_frames) {
  static const StepKind kinds[] = {STEP_MOVE, STEP_TEST, STEP_KEEP, STEP_MOVE,
                                   STEP_TEST, STEP_PUSH, STEP_MOVE};
  Desk *desk = desk_open("corner --frame 6");
  for (int i = 0; i < COUNT_OF(kinds); i++) {
    desk_press(desk, "Shift+Right");
    assert_int_equal(desk_snapshot(desk)->panes[1].step.kind, kinds[i]);
  }
  assert_at(desk, 8, 1);
  desk_press(desk, "Shift+Left Shift+Left");
  assert_at(desk, 7, 5);
  assert_near(desk_snapshot(desk)->panes[1].bodies[0].rect.y, 95);
  desk_press(desk, "Right");
  assert_at(desk, 7, 0);
  desk_press(desk, "Home Shift+Left");
  assert_at(desk, 0, 0);
  desk_close(desk);
}

TEST(the_pane_with_fewer_steps_waits) {
  Player *player = player_of("cures", "phase=10");
  const PaneShot *panes = player_snapshot(player)->panes;
  assert_int_equal(panes[0].step.part, 3);
  assert_true(panes[1].step_number > panes[1].step_count);
  assert_near(panes[1].bodies[0].rect.x, 116);
  player_free(player);
}

TEST(the_chart_comes_from_running_the_scene) {
  Player *player = player_new(moment_of("thin-wall", "view=chart"));
  while (!player_work(player, &(Budget){500})) {
  }
  const ChartData *chart = player_snapshot(player)->chart;
  assert_int_equal(chart->count, 80);
  for (int speed = 1; speed <= chart->count; speed++) {
    /* The box starts 100 px from the wall. Box + wall is 34. */
    const int gap = 100 % speed;
    const FirstEvent *point = &chart->points[speed - 1][0];
    assert_int_equal(point->kind, speed - gap >= 34 ? EVENT_TUNNEL : EVENT_HIT);
    assert_near(point->gap, point->kind == EVENT_HIT ? gap : 0);
  }
  player_free(player);
}

TEST(predict_stays_on_across_speeds_and_scenes) {
  Desk *desk = desk_open("");
  desk_press(desk, "P");
  assert_at(desk, 8, 0);
  desk_press(desk, "Right");
  assert_int_equal(desk_snapshot(desk)->panes[0].subject, SUBJECT_HIT);
  desk_press(desk, "5");
  assert_at(desk, 2, 0);
  assert_near(desk_snapshot(desk)->panes[0].givens.distance, 4);
  desk_press(desk, "Tab");
  assert_true(desk_snapshot(desk)->predict);
  assert_at(desk, 6, 0);
  desk_press(desk, "P");
  assert_false(desk_snapshot(desk)->predict);
  desk_close(desk);
}

TEST(a_question_gives_nothing_away) {
  static const char *const arguments[] = {"--predict --speed 48 --view chart",
                                          "bounce --predict --frame 96",
                                          "cures --predict --view code"};
  static const char *const spoilers[] = {"Tunneled", "depth ", "gap ",  "tunnel",
                                         "impact",   "parts",  "Tried", "Last hit"};
  for (int i = 0; i < COUNT_OF(arguments); i++) {
    Desk *desk = desk_open(arguments[i]);
    TextLog log = desk_text(desk);
    const JoinedText words = joined_text(&log);
    assert_contains(words.text, "|Outcome|?|Penetration depth|?|Gap|?|");
    for (int j = 0; j < COUNT_OF(spoilers); j++) {
      check(strstr(words.text, spoilers[j]) == NULL, "'%s' in %s", spoilers[j], words.text);
    }
    free(log.items);
    desk_close(desk);
  }
}

TEST(code_and_shift_right_walk_through_the_hit_of_a_run_that_has_ended) {
  static const struct {
    const char *arguments;
    int event;
  } runs[] = {{"", 9}, {"floor-gap", 7}, {"--speed 48", 3}, {"--frame 9", 9}, {"--frame 10", 9}};
  for (int i = 0; i < COUNT_OF(runs); i++) {
    Desk *desk = desk_open(runs[i].arguments);
    desk_wait(desk, 10);
    desk_press(desk, "C");
    for (int step = 1; step <= 3; step++) {
      desk_press(desk, "Shift+Right");
      assert_at(desk, runs[i].event, step);
    }
    desk_close(desk);
  }
}
