/* What must hold in every frame of every scene, on seeded random ones. */
#include "tests/unit/support.h"

#include "base/assets.h"
#include "sim/method_table.h"
#include "sim/recorder.h"

enum { SCENES = 600, FRAMES = 60 };

typedef struct {
  const Run *run;
  int body, frame;
  const BodyFrame *before, *now;
} Trial;

/* Asserts its law. Returns whether this frame really put it to the test. */
typedef bool Law(const Trial *trial);

static void holds(const char *method, Law *law) {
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
        tested += law(&(Trial){&run, body, frame, &before, &now});
        before = now;
      }
    }
    scene_free(scene);
  }

  check(tested >= 100, "only %d frames tested the law under %s", tested, method);
}

static bool gap_and_depth_make_the_move(const Trial *trial) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Hit *hit = &trial->now->hits[axis];
    if (hit->wall != NO_WALL) {
      assert_near(hit->gap + hit->depth, fabs(trial->now->move.on[axis]));
    }
  }
  return frame_has_hit(trial->now);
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
  return frame_has_hit(trial->now);
}

static bool ends_outside(const Trial *trial) {
  assert_int_equal(trial->now->inside, NO_WALL);
  for (int wall = 0; wall < trial->run->wall_count; wall++) {
    assert_false(rect_overlaps(trial->now->rect, trial->run->walls[wall]));
  }
  return frame_has_hit(trial->now);
}

static bool tunnels_only_with_a_long_move(const Trial *trial) {
  const Tunnel *tunnel = &trial->now->tunnel;
  if (tunnel->wall != NO_WALL) {
    const Axis axis = tunnel->axis;
    assert_true(fabs(trial->now->move.on[axis]) + 1e-5 >=
                trial->now->rect.size[axis] + trial->run->walls[tunnel->wall].size[axis]);
  }
  return tunnel->wall != NO_WALL;
}

static bool neither_tunnels_nor_ends_inside(const Trial *trial) {
  assert_int_equal(trial->now->tunnel.wall, NO_WALL);
  return ends_outside(trial) && vec_larger_component(trial->now->move) > 30;
}

/* The build compiles each method a second time, as it stands and under another name. */
#define LISTED(name) MoveFunction plain_##name;
#include "method_list.inc"
#undef LISTED
#define LISTED(name) {.file = #name, .move = plain_##name},
static const Method PLAIN[] = {
#include "method_list.inc"
};

static bool plain_file_gives_the_same_place(const Trial *trial) {
  const Method *plain = PLAIN;
  while (strcmp(plain->file, trial->run->scene->methods[0]->file) != 0) {
    plain++;
  }
  BodyFrame again = {.from = trial->now->from, .move = trial->now->move};
  record_frame(trial->run, plain->move, &again, NULL);
  assert_true(rect_equal(again.rect, trial->now->rect));
  assert_int_equal(again.tests, trial->now->tests);
  return frame_has_hit(trial->now);
}

/* The code from the end of the statement before that line to the end of the line. */
static Phrase statement_at(const Method *method, int line) {
  const char *start = asset_find("methods", method->file)->bytes;
  const char *end = start;
  for (int number = 1; number < line; number++) {
    end = strchr(end, '\n') + 1;
    start = end[-2] == ';' || end[-2] == '{' || end[-2] == '/' ? end : start;
  }
  return phrase("%.*s", (int)(strchr(end, '\n') - start), start);
}

/* What the statement of a step must contain. */
static const char *words_of(const Step *step) {
  const bool on_x = step->hit.axis == AXIS_X;
  const bool slanted = step->move.x != 0 && step->move.y != 0;
  switch (step->kind) {
  case STEP_SPLIT: return "n = ";
  case STEP_SWEEP: return "first_impact(";
  case STEP_MOVE: return step->move.x != 0 ? "box->x += dx" : "box->y += dy";
  case STEP_BACK: return slanted ? "*box = old" : " = old";
  case STEP_PUSH: return on_x ? "  box->x " : "  box->y ";
  case STEP_STOP: return on_x ? "dx = " : "dy = ";
  case STEP_STAY: return on_x ? "wall_hit(box, dx, 0" : "wall_hit(box, 0, dy";
  default: return "(box, ";
  }
}

static void assert_right_statement(const Method *method, const Step *step) {
  const Phrase code = statement_at(method, step->line);
  assert_contains(code.text, step->part > 0 ? "push(" : words_of(step));
  if (step->kind == STEP_PUSH && strcmp(method->name, "push") == 0) {
    assert_contains(code.text, step->hit.direction == DIRECTION_PLUS ? "-=" : "+=");
  }
  if (strstr(code.text, "wall_hit(") != NULL) {
    assert_contains(code.text, step->move.x != 0 ? "dx, 0" : "0, dy");
  }
}

static bool steps_join_up_and_name_their_statements(const Trial *trial) {
  StepLog log = {0};
  frame_next(trial->run, trial->body, trial->frame, trial->before, &log);
  Rect box = trial->now->from;
  for (int i = 0; i < log.count; i++) {
    assert_true(rect_equal(log.steps[i].from, box));
    box = log.steps[i].to;
    if (trial->frame <= 8) {
      assert_right_statement(trial->run->scene->methods[0], &log.steps[i]);
    }
  }
  assert_true(rect_equal(box, trial->now->rect));
  free(log.steps);
  return trial->frame <= 8 && frame_has_hit(trial->now);
}

TEST(the_cures_never_tunnel_or_end_inside) {
  holds("substep", neither_tunnels_nor_ends_inside);
  holds("swept", neither_tunnels_nor_ends_inside);
}

TEST(each_method_as_it_stands_gives_the_same_places) {
  assert_int_equal(COUNT_OF(PLAIN), METHOD_COUNT);
  for (int i = 0; i < METHOD_COUNT; i++) {
    holds(METHODS[i].name, plain_file_gives_the_same_place);
  }
}

TEST(each_step_of_a_method_lights_its_own_statement) {
  for (int i = 0; i < METHOD_COUNT; i++) {
    holds(METHODS[i].name, steps_join_up_and_name_their_statements);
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
