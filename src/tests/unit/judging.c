/* These tests cover the judge's laws and trials, and need no student's file. */
#include "tests/unit/support.h"

#include "check/extremes.h"
#include "check/laws.h"
#include "check/search.h"
#include "sim/method_table.h"
#include "student/inference.h"

static bool breaks(LawId law, const Trial *trial, Rect end) {
  Phrase how;
  return LAWS[law].is_broken(trial, end, &how);
}

static bool pane_says_tunneled(const Trial *trial, Rect end) {
  Scene *scene = trial_scene(trial, "walls");
  scene->methods[0] = scene->methods[1] = &METHODS[METHOD_UNDO];
  Run run;
  run_prepare(&run, scene, 0);
  BodyFrame frame = {.from = trial->box, .move = trial->move};
  infer_frame(&run, rect_corner(trial->box), rect_corner(end), &frame);
  scene_free(scene);
  return frame.tunnel.wall != NO_WALL;
}

TEST(the_judge_and_a_pane_agree_on_tunneling_wherever_the_box_ends) {
  const TrialSet set = {.kind = TRIALS_ANY};
  Random random = {31};
  /* The moves are counted by whether they were diagonal, and by whether they tunneled. */
  int counts[2][2] = {0};
  for (int seed = 0; seed < 8000; seed++) {
    const Trial trial = search_trial(&set, seed % 4 == 0 ? FIRST_EXTREME_SEED + seed / 5 : seed);
    Rect end = trial.box;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      end.pos[axis] += round(trial.move.on[axis] * random_int(&random, -1, 4)) / 4;
    }
    const bool tunneled = breaks(NOTE_TUNNELS, &trial, end);
    check(tunneled == pane_says_tunneled(&trial, end), "they differ on seed %d", seed);
    counts[end.x != trial.box.x && end.y != trial.box.y][tunneled]++;
  }
  assert_true(counts[0][0] > 100 && counts[0][1] > 100 && counts[1][0] > 100 && counts[1][1] > 100);
}

TEST(every_extreme_trial_belongs_to_its_set_and_no_length_of_move_is_missed) {
  for (TrialSetKind kind = TRIALS_PLAIN; kind <= TRIALS_ANY; kind++) {
    for (int uses_ints = 0; uses_ints <= 1; uses_ints++) {
      const TrialSet set = {kind, uses_ints, NULL};
      /* Each length of move has a bit for each axis on which a 1 px box touches a 1 px wall. */
      int flush_slivers[2 * ANY_LONGEST_MOVE + 1] = {0};
      for (int i = 0; i < extremes_count(&set); i++) {
        Trial trial = extremes_trial(&set, i);
        const Axis axis = vec_main_axis(trial.move);
        check(trial_set_admits(&set, &trial), "trial %d of set %d", i, kind);
        assert_true(!uses_ints || trial_is_on_grid(&trial, 1));
        if (trial.box.w == 1 && trial.box.h == 1 && trial.walls[0].size[axis] == 1 &&
            trial.move.on[axis_other(axis)] == 0 && heads_for(&trial, trial.walls[0], axis) &&
            space_between(trial.box, trial.walls[0], axis) == 0) {
          flush_slivers[(int)trial.move.on[axis] + ANY_LONGEST_MOVE] |= 1 << axis;
        }
      }
      for (int move = -ANY_LONGEST_MOVE; move <= ANY_LONGEST_MOVE && kind == TRIALS_ANY; move++) {
        assert_int_equal(flush_slivers[move + ANY_LONGEST_MOVE], move == 0 ? 0 : 3);
      }
    }
  }
}

TEST(a_box_that_stops_before_a_wall_must_be_less_than_a_pixel_from_it) {
  Trial trial = {rect(10, 10, 20, 20),
                 vec(60, 0),
                 {rect(35, 0, 4, 50), rect(80, 0, 20, 50)},
                 .wall_count = 2,
                 .frames = 1};
  assert_false(breaks(RULE_CLOSE, &trial, rect(14.25, 10, 20, 20)));
  assert_true(breaks(RULE_CLOSE, &trial, rect(14, 10, 20, 20)));
  assert_true(breaks(RULE_CLOSE, &trial, rect(-20, 10, 20, 20)));
  /* Past the first wall, the mistake is the tunneling and not the gap to the second. */
  assert_false(breaks(RULE_CLOSE, &trial, rect(50, 10, 20, 20)));
  assert_true(breaks(NOTE_TUNNELS, &trial, rect(50, 10, 20, 20)));
  /* Where rounding could have refused a function's last move of 1 px, a gap of a whole pixel
   * passes. */
  trial.box.w = 20.1;
  assert_false(breaks(RULE_CLOSE, &trial, rect(13.9, 10, 20.1, 20)));
  assert_true(breaks(RULE_CLOSE, &trial, rect(13.8, 10, 20.1, 20)));
  trial.move.y = 1;
  assert_false(breaks(RULE_CLOSE, &trial, rect(10, 11, 20.1, 20)));
}
