#include "sim/recorder.h"

#include "base/memory.h"

#include <math.h>

static const Hit NO_HIT = {.wall = NO_WALL};

/* Returns the step so that the caller can add to it, or NULL if no steps are kept. */
static Step *add_step(World *world, StepKind kind, int line, Rect box, const Hit *hit) {
  Recorder *recorder = &world->recorder;
  const Rect from = recorder->latest;
  recorder->latest = box;
  StepLog *log = recorder->log;
  if (log == NULL) {
    return NULL;
  }
  log->steps = memory_append(log->steps, log->count, sizeof(Step));
  log->steps[log->count] = (Step){.kind = kind,
                                  .line = recorder->caller_line > 0 ? recorder->caller_line : line,
                                  .from = from,
                                  .to = box,
                                  .move = recorder->move,
                                  .hit = *hit,
                                  .part = recorder->part,
                                  .parts = recorder->parts,
                                  .tests = world->result->tests};
  return &log->steps[log->count++];
}

static bool crosses_on(Rect from, Rect to, Rect wall, Axis axis) {
  return !rect_overlaps_on(from, wall, axis) && !rect_overlaps_on(to, wall, axis);
}

static void end_leg(World *world) {
  const Rect from = world->recorder.leg_start;
  const Rect to = world->recorder.latest;
  if (world->result->tunnel.wall != NO_WALL || rect_equal(from, to)) {
    return;
  }
  const int wall = world_wall_passed(world, from, to);
  if (wall == NO_WALL) {
    return;
  }
  Axis axis = vec_main_axis(vec_between(rect_corner(from), rect_corner(to)));
  if (crosses_on(from, to, world->run->walls[wall], axis_other(axis))) {
    axis = crosses_on(from, to, world->run->walls[wall], axis) ? axis : axis_other(axis);
  }
  const Rect tried = world->recorder.tried;
  const bool move_alone =
      !world->recorder.leg_answered ||
      (!rect_equal(from, tried) && world_wall_passed(world, from, tried) == wall);
  TunnelKind kind = move_alone ? TUNNEL_SKIPPED : TUNNEL_PUSHED;
  if (!crosses_on(from, to, world->run->walls[wall], axis)) {
    kind = TUNNEL_CORNER;
  }
  world->result->tunnel = (Tunnel){wall, kind, axis, from, to};
}

static Hit measure(const World *world, StepKind kind, Rect tried, const Rect *wall, Axis axis,
                   Direction direction) {
  const double depth = rect_depth(tried, *wall, axis, direction);
  return (Hit){.wall = world_wall_number(world, wall),
               .axis = axis,
               .direction = direction,
               .response = kind,
               .tried = tried,
               .depth = exceeds(depth, 0) ? depth : 0,
               .gap = 0};
}

static void report_hit(World *world, const Hit *hit) {
  world->result->hits[hit->axis] = *hit;
  world->recorder.leg_answered = true;
  if (hit->direction == direction_of(world->result->move.on[hit->axis])) {
    world->recorder.stopped[hit->axis] = true;
  }
}

void record_move(World *world, int line, Rect box, Vec move) {
  Recorder *recorder = &world->recorder;
  end_leg(world);
  recorder->leg_start = recorder->latest;
  recorder->tried = box;
  recorder->move = move;
  recorder->leg_answered = false;
  recorder->just_moved = move.x != 0 || move.y != 0;
  if (recorder->just_moved) {
    add_step(world, STEP_MOVE, line, box, &NO_HIT);
  }
}

void record_test(World *world, int line, Rect box, const Rect *wall) {
  Recorder *recorder = &world->recorder;
  recorder->tested = box;
  if (wall != NULL) {
    const Axis axis = vec_main_axis(recorder->move);
    const Direction direction = direction_of(recorder->move.on[axis]);
    const bool one_face = direction != DIRECTION_NONE && recorder->move.on[axis_other(axis)] == 0;
    const Hit found = one_face ? measure(world, STEP_TEST, box, wall, axis, direction)
                               : (Hit){.wall = world_wall_number(world, wall), .tried = box};
    add_step(world, STEP_TEST, line, box, &found);
  } else if (recorder->just_moved) {
    /* A second test that finds nothing is no step of its own: both panes keep the same beat. */
    add_step(world, STEP_TEST, line, box, &NO_HIT);
    add_step(world, STEP_KEEP, line + 1, box, &NO_HIT);
  }
  recorder->just_moved = false;
}

void record_back(World *world, int line, Rect box, const Rect *wall) {
  Recorder *recorder = &world->recorder;
  Hit shown = NO_HIT;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Direction direction = direction_of(recorder->move.on[axis]);
    if (direction == DIRECTION_NONE) {
      continue;
    }
    recorder->stopped[axis] = true;
    if (!rect_overlaps_on(box, *wall, axis) || rect_overlaps(box, *wall)) {
      shown = measure(world, STEP_BACK, recorder->tried, wall, axis, direction);
      report_hit(world, &shown);
    }
  }
  add_step(world, STEP_BACK, line, box, &shown);
}

void record_hit(World *world, int line, Rect box, StepKind kind, const Rect *wall, Axis axis) {
  const Direction direction = direction_of(world->result->move.on[axis]);
  const Hit hit = measure(world, kind, world->recorder.tried, wall, axis, direction);
  report_hit(world, &hit);
  add_step(world, kind, line, box, &hit);
}

void record_eject(World *world, int line, Rect box, const Rect *wall, Axis axis, bool chose_way) {
  const Rect tested = world->recorder.tested;
  const Direction direction = direction_of(tested.pos[axis] - box.pos[axis]);
  const Hit hit = measure(world, STEP_PUSH, tested, wall, axis, direction);
  report_hit(world, &hit);
  Step *step = add_step(world, STEP_PUSH, line, box, &hit);
  if (step != NULL) {
    step->chose_way = chose_way;
  }
}

void record_sweep(World *world, int line, Vec move, Impact impact) {
  const Rect box = world->recorder.latest;
  const Hit ahead = {.wall = world_wall_number(world, impact.wall),
                     .axis = impact.axis,
                     .direction = direction_of(move.on[impact.axis])};
  Step *step = add_step(world, STEP_SWEEP, line, box, &ahead);
  if (step != NULL) {
    step->move = move;
    step->time = impact.time;
  }
}

void record_split(World *world, int line, double side, int parts) {
  if (world->result->move.x == 0 && world->result->move.y == 0) {
    return;
  }
  world->recorder.parts = parts;
  Step *step = add_step(world, STEP_SPLIT, line, world->recorder.latest, &NO_HIT);
  if (step != NULL) {
    step->move = world->result->move;
    step->side = side;
  }
}

void record_part(World *world, int line, int index) {
  world->recorder.caller_line = line;
  world->recorder.part = index + 1;
}

void record_begin(World *world, const Run *run, BodyFrame *result, StepLog *log) {
  const Rect start = result->from;
  world->run = run;
  world->result = result;
  world->recorder = (Recorder){.log = log, .leg_start = start, .tried = start, .latest = start};
  world->nearby.region = rect(0, 0, 0, 0);
  world->nearby.count = 0;
  result->hits[AXIS_X] = result->hits[AXIS_Y] = NO_HIT;
  result->tunnel.wall = NO_WALL;
}

void record_end(World *world, Rect box) {
  BodyFrame *result = world->result;
  world->recorder.latest = result->rect = box;
  end_leg(world);
  result->inside = world_wall_at(world, box, 0);
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    Hit *hit = &result->hits[axis];
    if (hit->wall != NO_WALL) {
      hit->gap = rect_gap(box, world->run->walls[hit->wall], axis, hit->direction);
    }
  }
}
