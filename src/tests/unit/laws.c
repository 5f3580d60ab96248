/* What must hold in every frame of every scene, on seeded random ones. */
#include "tests/unit/support.h"

#include "sim/method_table.h"
#include "view/listing.h"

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

static bool gap_and_depth_make_the_step(const Trial *trial) {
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

static bool tunnels_only_with_a_long_step(const Trial *trial) {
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

static void assert_same_hit(const Hit *a, const Hit *b) {
  assert_true(a->wall == b->wall && a->depth == b->depth && a->gap == b->gap);
}

static void assert_lit_line_is_code(const Listing *listing, const Step *step) {
  assert_in_range(step->line, 1, listing->lines[listing->count - 1].number);
  const LineRange lit = listing_statement(listing, step->line);
  assert_in_range(lit.first, listing->first_function, lit.last);
  assert_in_range(step->line - listing->lines[lit.last].number, 0, 1);
  Phrase code = phrase("%s", "");
  for (int i = lit.first; i <= lit.last; i++) {
    phrase_add(&code, "%.*s", listing->lines[i].length, listing->lines[i].text);
  }
  static const char *const words[] = {
      [STEP_SPLIT] = "parts =", [STEP_SWEEP] = "first_impact", [STEP_MOVE] = "box",
      [STEP_TEST] = "_wall(",   [STEP_KEEP] = "wall != NULL",  [STEP_BACK] = "= old",
      [STEP_PUSH] = "box->",    [STEP_STAY] = "left in",       [STEP_STOP] = "= 0"};
  assert_contains(code.text, step->part > 0 ? "push_axis" : words[step->kind]);
}

static bool recording_is_true_and_changes_nothing(const Trial *trial) {
  StepLog log = {0};
  const BodyFrame *now = trial->now;
  const BodyFrame again = frame_next(trial->run, 0, trial->body, trial->frame, trial->before, &log);
  assert_true(rect_equal(again.rect, now->rect) && again.velocity.x == now->velocity.x &&
              again.velocity.y == now->velocity.y);
  assert_true(again.tunnel.wall == now->tunnel.wall && again.inside == now->inside &&
              again.tests == now->tests);
  assert_same_hit(&again.hits[AXIS_X], &now->hits[AXIS_X]);
  assert_same_hit(&again.hits[AXIS_Y], &now->hits[AXIS_Y]);
  if (trial->frame <= 4 && log.count > 0) {
    const Listing listing = listing_of(trial->run->methods[0]);
    for (int i = 0; i < log.count; i++) {
      assert_lit_line_is_code(&listing, &log.steps[i]);
    }
    assert_true(rect_equal(log.steps[log.count - 1].to, now->rect));
  }
  free(log.steps);
  return frame_has_hit(now);
}

TEST(the_cures_never_tunnel_or_end_inside) {
  holds("substep", neither_tunnels_nor_ends_inside);
  holds("swept", neither_tunnels_nor_ends_inside);
}

TEST(recording_changes_no_result_and_lights_the_right_line) {
  for (int i = 0; i < method_count(); i++) {
    holds(method_at(i)->name, recording_is_true_and_changes_nothing);
  }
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

SUITE(LAWS, CASE(the_cures_never_tunnel_or_end_inside),
      CASE(recording_changes_no_result_and_lights_the_right_line),
      CASE(under_undo_gap_plus_depth_is_the_step), CASE(under_push_the_gap_is_zero),
      CASE(a_free_body_never_ends_inside), CASE(nothing_tunnels_below_body_plus_wall));
