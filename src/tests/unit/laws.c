/* What must hold in every frame of every scene, on seeded random ones. */
#include "tests/unit/support.h"

#include "sim/method_table.h"

enum { SCENES = 600, FRAMES = 60 };

typedef struct {
  const Run *run;
  int body, frame;
  const BodyFrame *before, *now;
} Trial;

/* Asserts its law. Returns whether this frame really put it to the test. */
typedef bool Law(const Trial *trial);

static void holds(const char *method, Law *law) {
  Moment chosen = moment_of("thin-wall", phrase("left=%s", method).text);
  Random random = {2718};
  int tested = 0;
  for (int i = 0; i < SCENES; i++) {
    Scene *scene = random_scene(&random);
    Run run;
    run_prepare(&run, scene, &chosen.run);
    for (int body = 0; body < scene->body_count; body++) {
      BodyFrame before = frame_first(&run, body);
      for (int frame = 1; frame <= FRAMES; frame++) {
        const BodyFrame now = frame_next(&run, 0, body, frame, &before, NULL);
        tested += law(&(Trial){&run, body, frame, &before, &now});
        before = now;
      }
    }
    scene_free(scene);
  }
  moment_free(&chosen);
  check(tested >= 100, "only %d frames tested the law under %s", tested, method);
}

static bool has_hit(const BodyFrame *now) {
  return now->hits[AXIS_X].wall != NO_WALL || now->hits[AXIS_Y].wall != NO_WALL;
}

static bool gap_and_depth_make_the_step(const Trial *trial) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Hit *hit = &trial->now->hits[axis];
    if (hit->wall != NO_WALL) {
      assert_near(hit->gap + hit->depth, fabs(trial->now->move.on[axis]));
    }
  }
  return has_hit(trial->now);
}

static bool ends_flush(const Trial *trial) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Hit *hit = &trial->now->hits[axis];
    if (hit->wall != NO_WALL) {
      assert_true(hit->gap == 0);
      assert_near(rect_depth(trial->now->rect, trial->run->walls[hit->wall], axis, hit->direction),
                  0);
    }
  }
  return has_hit(trial->now);
}

static bool ends_outside(const Trial *trial) {
  assert_int_equal(trial->now->inside, NO_WALL);
  for (int wall = 0; wall < trial->run->wall_count; wall++) {
    assert_false(rect_overlaps(trial->now->rect, trial->run->walls[wall]));
  }
  return has_hit(trial->now);
}

static bool tunnels_only_with_a_long_step(const Trial *trial) {
  const Tunnel *tunnel = &trial->now->tunnel;
  if (tunnel->wall != NO_WALL) {
    const Axis axis = tunnel->axis;
    assert_true(fabs(trial->now->move.on[axis]) + 1e-5 >=
                trial->now->rect.size[axis] + trial->run->walls[tunnel->wall].size[axis]);
  }
  return tunnel->wall != NO_WALL;
}

TEST(under_undo_gap_plus_depth_is_the_step) {
  holds("undo", gap_and_depth_make_the_step);
}

TEST(under_push_the_gap_is_zero) {
  holds("push", ends_flush);
}

TEST(a_free_body_never_ends_inside) {
  holds("undo", ends_outside);
  holds("push", ends_outside);
}

TEST(nothing_tunnels_below_body_plus_wall) {
  holds("undo", tunnels_only_with_a_long_step);
  holds("push", tunnels_only_with_a_long_step);
}

SUITE(LAWS, CASE(under_undo_gap_plus_depth_is_the_step), CASE(under_push_the_gap_is_zero),
      CASE(a_free_body_never_ends_inside), CASE(nothing_tunnels_below_body_plus_wall));
