/* These tests check what must hold in every frame of every scene. They try seeded random scenes. */
#include "tests/unit/support.h"

#include "sim/method_table.h"
#include "sim/recorder.h"

enum { SCENES = 600, FRAMES = 60, ANY_WALL = -2 };

/* A Sample holds one frame of one body, and the frame before it. */
typedef struct {
  const Run *run;
  int body, frame;
  const BodyFrame *before, *now;
} Sample;

/* An Invariant asserts what must hold. It returns whether this frame really put that to the
 * test. */
typedef bool Invariant(const Sample *sample);

/* Checks the invariant in every frame of the random scenes, under that method. It also fails if too
 * few frames put the invariant to the test. */
static void holds(const char *method, Invariant *invariant) {
  Random random = {2718};
  int tested = 0;
  for (int i = 0; i < SCENES; i++) {
    Scene *scene = random_scene(&random);
    Run run;
    run_with_method(&run, scene, method);
    for (int body = 0; body < scene->body_count; body++) {
      BodyFrame before = frame_first(&run, body);
      for (int frame = 1; frame <= FRAMES; frame++) {
        const BodyFrame now = frame_next(&run, body, frame, &before, NULL);
        if (invariant(&(Sample){&run, body, frame, &before, &now})) {
          tested++;
        }
        before = now;
      }
    }
    scene_free(scene);
  }

  check(tested >= 100, "only %d frames tested it under %s", tested, method);
}

static bool gap_and_depth_make_the_move(const Sample *sample) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Hit *hit = &sample->now->hits[axis];
    if (hit->wall != NO_WALL) {
      assert_near(hit->gap + hit->depth, fabs(sample->now->move.on[axis]));
    }
  }
  return frame_has_hit(sample->now);
}

static bool ends_flush(const Sample *sample) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Hit *hit = &sample->now->hits[axis];
    if (hit->wall != NO_WALL) {
      assert_true(hit->gap == 0);
      assert_near(
          rect_depth(sample->now->rect, run_wall(sample->run, hit->wall), axis, hit->direction), 0);
    }
  }
  return frame_has_hit(sample->now);
}

static bool ends_outside(const Sample *sample) {
  assert_int_equal(sample->now->inside, NO_WALL);
  for (int wall = 0; wall < scene_solid_count(sample->run->scene); wall++) {
    assert_false(rect_overlaps(sample->now->rect, run_wall(sample->run, wall)));
  }
  return frame_has_hit(sample->now);
}

static bool tunnels_only_with_a_long_move(const Sample *sample) {
  const Tunnel *tunnel = &sample->now->tunnel;
  if (tunnel->wall != NO_WALL) {
    const Axis axis = tunnel->axis;
    assert_true(fabs(sample->now->move.on[axis]) + 1e-5 >=
                sample->now->rect.size[axis] + run_wall(sample->run, tunnel->wall).size[axis]);
  }
  return tunnel->wall != NO_WALL;
}

static bool neither_tunnels_nor_ends_inside(const Sample *sample) {
  assert_int_equal(sample->now->tunnel.wall, NO_WALL);
  return ends_outside(sample) && vec_larger_component(sample->now->move) > 30;
}

/* The build compiles each method a second time, as plain_NAME. That copy is the file as students
 * read it, without the calls that record its steps. */
#define LISTED(name) MoveFunction plain_##name;
#include "method_list.inc"
#undef LISTED
#define LISTED(name) {.file = #name, .move = plain_##name},
static const Method PLAIN[] = {
#include "method_list.inc"
};

/* Returns whether a step in the log found that wall. ANY_WALL matches every wall. */
static bool has_found(const StepLog *log, int wall) {
  for (int i = 0; i < log->count; i++) {
    const Step *step = &log->steps[i];
    if (step->hit.wall != NO_WALL && (wall == ANY_WALL || step->hit.wall == wall)) {
      return true;
    }
  }
  return false;
}

/* Compares the hits of a method with those of its plain copy. The helper functions that a plain
 * method calls still record which wall they found, and wall_hit and next_impact also record the
 * face. */
static void assert_same_hits(const BodyFrame *recorded, const BodyFrame *plain,
                             const StepLog *plain_log) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Hit *hit = &recorded->hits[axis];
    if (frame_has_hit(plain)) {
      assert_int_equal(hit->wall, plain->hits[axis].wall);
    }
    if (hit->wall != NO_WALL) {
      assert_true(has_found(plain_log, hit->wall));
    }
    if (plain->hits[axis].wall != NO_WALL) {
      assert_int_equal(hit->direction, plain->hits[axis].direction);
      assert_near(hit->gap, plain->hits[axis].gap);
    }
  }
}

static bool plain_file_gives_the_same_position_and_hits(const Sample *sample) {
  const Method *plain = PLAIN;
  while (strcmp(plain->file, sample->run->scene->methods[0]->file) != 0) {
    plain++;
  }
  BodyFrame again = {.from = sample->now->from, .move = sample->now->move};
  StepLog log = {0};
  record_frame(sample->run, plain->move, &again, &log);
  assert_true(rect_equal(again.rect, sample->now->rect));
  assert_int_equal(again.tests, sample->now->tests);
  assert_same_hits(sample->now, &again, &log);
  /* A body may rest in a wall, and find it without hitting it. */
  if (sample->before->inside == NO_WALL) {
    assert_int_equal(frame_has_hit(sample->now), has_found(&log, ANY_WALL));
  }
  free(log.steps);
  return frame_has_hit(sample->now);
}

static bool steps_join_up(const Sample *sample) {
  StepLog log = {0};
  frame_next(sample->run, sample->body, sample->frame, sample->before, &log);
  Rect box = sample->now->from;
  for (int i = 0; i < log.count; i++) {
    assert_true(rect_equal(log.steps[i].from, box));
    box = log.steps[i].to;
  }
  assert_true(rect_equal(box, sample->now->rect));
  free(log.steps);
  return frame_has_hit(sample->now);
}

TEST(the_cures_never_tunnel_or_end_inside) {
  holds("substep", neither_tunnels_nor_ends_inside);
  holds("swept", neither_tunnels_nor_ends_inside);
}

TEST(each_method_as_it_stands_gives_the_same_positions_and_hits) {
  assert_int_equal(COUNT_OF(PLAIN), METHOD_COUNT);
  for (int i = 0; i < METHOD_COUNT; i++) {
    holds(METHODS[i].name, plain_file_gives_the_same_position_and_hits);
  }
}

TEST(each_step_of_a_method_starts_where_the_last_one_ended) {
  for (int i = 0; i < METHOD_COUNT; i++) {
    holds(METHODS[i].name, steps_join_up);
  }
}

TEST(under_undo_gap_plus_depth_is_the_move) {
  holds("undo", gap_and_depth_make_the_move);
}

TEST(under_push_the_gap_is_zero) {
  holds("push", ends_flush);
}

TEST(a_free_body_never_ends_inside) {
  holds("undo", ends_outside);
  holds("push", ends_outside);
}

TEST(nothing_tunnels_below_body_plus_wall) {
  holds("undo", tunnels_only_with_a_long_move);
  holds("push", tunnels_only_with_a_long_move);
}
