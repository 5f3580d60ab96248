/* These tests check that a pane of whole pixels has no fractions, even inside a frame. */
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "sim/method_table.h"
#include "student/inference.h"

static const char CRATE[] = "[scene]\nsize=320,200\nnumbers=int\nleft=substep\n"
                            "[body]\nrect=183,97,27,22\nvelocity=-30,-23\n"
                            "[walls]\nthin=33,61,2,83\nblock=110,49,63,33";

TEST(small_steps_in_whole_pixels_try_a_whole_position) {
  assert_slide_says(CRATE, "pane=left", "|1 px|Gap|0 px|Tried y = 81, hit the block,", "81.");
  assert_slide_says(CRATE, "pane=left", "|16 parts of 1 or 2 px", "1.88");
  assert_slide_says(CRATE, "pane=left; phase=1", "|part = 30 / 16 = 1 or 2|", "= 1.88");
}

static void assert_whole(Vec numbers) {
  check(numbers.x == round(numbers.x) && numbers.y == round(numbers.y), "%g or %g has a fraction",
        numbers.x, numbers.y);
}

static void assert_whole_hit(const Hit *hit) {
  if (hit->wall != NO_WALL) {
    assert_whole(rect_corner(hit->tried));
    assert_whole(vec(hit->depth, hit->gap));
  }
}

/* Checks that the steps are whole, that they join up, and that each one's formula adds up. */
static void assert_whole_steps(const Run *run, const BodyFrame *now, const StepLog *log) {
  Rect box = now->from;
  for (int i = 0; i < log->count; i++) {
    const Step *step = &log->steps[i];
    const Hit *hit = &step->hit;
    assert_true(rect_equal(step->from, box));
    assert_whole(rect_corner(step->to));
    assert_whole(step->move);
    assert_whole_hit(hit);
    if (step->kind == STEP_MOVE) {
      assert_true(vec_length(step->move) > 0);
      assert_true(rect_equal(rect_moved(box, step->move), step->to));
    } else if (step->kind == STEP_SWEEP && hit->wall != NO_WALL) {
      assert_near(step->time * fabs(step->move.on[hit->axis]),
                  rect_gap(box, run_wall(run, hit->wall), hit->axis, hit->direction));
    }
    box = step->to;
  }
  assert_true(rect_equal(box, now->rect));
}

TEST(every_method_keeps_to_whole_pixels_in_every_step) {
  enum { SCENES = 200, FRAMES = 30 };
  Random random = {1618};
  int hits = 0;
  for (int i = 0; i < SCENES * METHOD_COUNT; i++) {
    Scene *scene = random_scene(&random);
    scene->numbers = NUMBERS_INT;
    Run run;
    run_with_method(&run, scene, METHODS[i % METHOD_COUNT].name);
    BodyFrame now = frame_first(&run, 0);
    const bool must_stay_out = run.method->is_cure && now.inside == NO_WALL;
    for (int frame = 1; frame <= FRAMES; frame++) {
      StepLog log = {0};
      now = frame_next(&run, 0, frame, &now, &log);
      assert_whole_steps(&run, &now, &log);
      assert_whole_hit(&now.hits[AXIS_X]);
      assert_whole_hit(&now.hits[AXIS_Y]);
      assert_true(!must_stay_out || (now.inside == NO_WALL && now.tunnel.wall == NO_WALL));
      hits += frame_has_hit(&now);
      free(log.steps);
    }
    scene_free(scene);
  }
  assert_true(hits > SCENES * METHOD_COUNT);
}

TEST(a_students_float_leaves_a_whole_gap_in_whole_pixels) {
  Scene *scene = scene_of(OPEN "numbers=int\n[body]\nrect=0,0,10,10\n[walls]\nwall=20,0,10,10");
  Run run;
  run_prepare(&run, scene, 0);
  BodyFrame now = {.from = run.starts[0], .move = vec(15, 0)};
  infer_frame(&run, vec(0, 0), vec(7.5, 0), &now);
  assert_near(now.hits[AXIS_X].gap, 3);
  scene_free(scene);
}
