/* Walking inside a frame, the chart, and predict mode. */
#include "tests/unit/desk.h"
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

static void assert_at(const Desk *desk, int frame, int phase) {
  assert_int_equal(desk_snapshot(desk)->frame, frame);
  assert_int_equal(desk_snapshot(desk)->phase, phase);
}

TEST(steps_go_x_then_y_and_across_frames) {
  static const StepKind kinds[] = {STEP_MOVE, STEP_TEST, STEP_KEEP, STEP_MOVE,
                                   STEP_TEST, STEP_PUSH, STEP_MOVE};
  Desk *desk = desk_open("corner --frame 6");
  for (int i = 0; i < COUNT_OF(kinds); i++) {
    desk_press(desk, "Shift+Right");
    assert_int_equal(desk_snapshot(desk)->panes[1].doing.kind, kinds[i]);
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
  const PaneShot *panes = player->snapshot.panes;
  assert_int_equal(panes[0].doing.part, 3);
  assert_true(panes[1].step_number > panes[1].step_count);
  assert_near(panes[1].bodies[0].rect.x, 116);
  player_free(player);
}

TEST(the_chart_comes_from_running_the_scene) {
  Player *player = player_new(moment_of("thin-wall", "view=chart"));
  while (!player_work(player, &(Budget){500})) {
  }
  const ChartData *chart = player->snapshot.chart;
  assert_int_equal(chart->count, 80);
  for (int speed = 1; speed <= chart->count; speed++) {
    /* The box starts 100 px from the wall. Box + wall is 34. */
    const int gap = 100 % speed;
    const Outcome *point = &chart->points[speed - 1][0];
    assert_int_equal(point->kind, speed - gap >= 34 ? OUTCOME_TUNNELED : OUTCOME_HIT);
    assert_near(point->gap, point->kind == OUTCOME_HIT ? gap : 0);
  }
  player_free(player);
}

TEST(predict_stays_on_across_speeds_and_scenes) {
  Desk *desk = desk_open("");
  desk_press(desk, "P");
  assert_at(desk, 8, 0);
  desk_press(desk, "Right");
  assert_int_equal(desk_snapshot(desk)->panes[0].report, REPORT_CONTACT);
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
  static const char *const calls[] = {"--predict --speed 48 --view chart",
                                      "bounce --predict --frame 96", "cures --predict --view code"};
  static const char *const spoilers[] = {"Tunneled", "depth ", "gap ",  "tunnels",
                                         "impact",   "parts",  "Tried", "from frame"};
  for (int i = 0; i < COUNT_OF(calls); i++) {
    Desk *desk = desk_open(calls[i]);
    TextLog log = desk_text(desk);
    const Phrase words = joined_text(&log);
    assert_contains(words.text, "|Penetration depth|?|Gap|?|");
    for (int j = 0; j < COUNT_OF(spoilers); j++) {
      check(strstr(words.text, spoilers[j]) == NULL, "'%s' in %s", spoilers[j], words.text);
    }
    free(log.items);
    desk_close(desk);
  }
}

SUITE(STEPS, CASE(steps_go_x_then_y_and_across_frames), CASE(the_pane_with_fewer_steps_waits),
      CASE(the_chart_comes_from_running_the_scene), CASE(predict_stays_on_across_speeds_and_scenes),
      CASE(a_question_gives_nothing_away));
