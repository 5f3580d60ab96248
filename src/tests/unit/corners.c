/* These tests tell a box that cuts a corner from one that goes right through a wall. Only the
 * second gets the sum of box, distance and wall. */
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "student/inference.h"

TEST(a_box_that_goes_in_or_out_through_the_top_cuts_a_corner) {
  static const char *const bodies[] = {"rect=55,17,14,29\nvelocity=100,19",
                                       "rect=55,36,14,29\nvelocity=100,-19"};
  for (int i = 0; i < COUNT_OF(bodies); i++) {
    assert_slide_says(
        phrase(OPEN "left=both-undo\n[body]\n%s\n[walls]\nw0=104,58,39,50", bodies[i]).text,
        "pane=left", "|Cut corner|", "get past");
  }
}

TEST(a_box_that_crosses_the_seam_of_two_tiles_cuts_no_corner) {
  assert_slide_says(OPEN "left=both-undo\n[body]\nrect=60,20,8,8\nvelocity=80,60\n"
                         "[walls]\nupper=100,0,16,52\nlower=100,52,16,60",
                    "pane=left", "|8 + 32 + 16 = 56.", "Cut corner");
}

/* Returns whether the box, on its way from `from` to `to`, first and last overlaps the wall at a
 * face on this axis. It finds that out by walking the path in small steps. */
static bool walks_through(Rect from, Rect to, Rect wall, Axis axis) {
  enum { STEPS = 20000 };
  const Vec step = vec_times(vec_between(rect_corner(from), rect_corner(to)), 1.0 / STEPS);
  int faces = 0;
  Rect before = from;
  for (int i = 1; i <= STEPS; i++) {
    const Rect box = rect_moved(from, vec_times(step, i));
    if (rect_overlaps(before, wall) != rect_overlaps(box, wall) &&
        rect_overlaps_on(before, wall, axis) != rect_overlaps_on(box, wall, axis)) {
      faces++;
    }
    before = box;
  }
  return faces == 2;
}

TEST(the_sum_is_shown_only_for_a_path_through_two_opposite_faces) {
  enum { TRIES = 4000, FEWEST = 100 };
  Scene *scene = scene_of(OPEN "[body]\nrect=0,0,14,9\n[walls]\nwall=100,100,11,23");
  Run run;
  run_with_method(&run, scene, "both-undo");
  Random random = {31};
  int sums = 0, corners = 0, inferred_sums = 0;
  for (int i = 0; i < TRIES; i++) {
    const Rect from = rect(random_int(&random, 60, 140), random_int(&random, 60, 150), 14, 9);
    const Vec move = vec(random_int(&random, -90, 90), random_int(&random, -90, 90));
    const BodyFrame now = frame_from(&run, 0, 1, &(FrameStart){from, .velocity = move}, NULL);
    const Passage passage = passage_of(scene, &now);
    if (now.tunnel.wall == NO_WALL) {
      continue;
    }
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      const bool through = walks_through(from, now.rect, run_wall(&run, 0), axis);
      check(passage.gets_past ? through || passage.axis != axis : !through, "try %d", i);
    }
    sums += passage.gets_past;
    corners += !passage.gets_past;
    /* A student's function that makes the same move never gets a sum that the method lacks. */
    BodyFrame called = {.from = from, .move = move};
    infer_frame(&run, rect_corner(from), rect_corner(now.rect), &called);
    if (passage_of(scene, &called).gets_past) {
      check(passage.gets_past && called.tunnel.axis == passage.axis, "try %d", i);
      inferred_sums++;
    }
  }
  check(sums > FEWEST && corners > FEWEST && inferred_sums > 0, "%d sums and %d corners", sums,
        corners);
  scene_free(scene);
}
