#include "sim/recorder.h"

#include "base/memory.h"
#include "sim/nearby.h"

/* A Found describes the wall that a helper has most recently returned to the method. */
typedef struct {
  int wall; /* NO_WALL means that the helper found none, or that the method has moved on. */
  /* STEP_TEST means that the box merely overlaps the wall. STEP_STAY and STEP_STOP mean that the
   * wall is a hit, and name the step to record if the method leaves the box where it is. */
  StepKind kind;
  Axis axis;            /* A hit is on this axis. */
  int line;             /* A STEP_STAY or STEP_STOP is shown on this line of the method. */
  Rect tried;           /* The depth of a push is measured with the box in this rectangle. */
  bool awaits_response; /* The wall is a hit, and no response to it has been recorded yet. */
  bool chose_way;       /* The method has asked for the shortest way out of the wall. */
  bool sets_position;   /* The method's latest change of the box was spelled with a plain =. */
} Found;

/* The Recorder holds all that is known while a method makes one frame. The method sees it only as
 * its opaque `walls`, which is why this struct has two names.
 *
 * A leg is the straight path from where the box was before a move to where it is after the response
 * to that move. Tunneling is looked for on each leg. */
typedef struct Walls {
  const Run *run;
  Nearby nearby;
  BodyFrame *result;
  StepLog *log;            /* The log is NULL if no steps are kept. */
  const char *own_file;    /* The pane's method is in this source file. */
  const char *latest_file; /* This file is running. It differs if the method has called another. */
  int line;                /* This line of `own_file` is running. */
  int part;                /* The method has called another method this many times. */
  /* Moves with no helper between them make one step, such as a move on x and then on y. They are
   * added up here until that step is recorded. */
  Vec gathered;
  int gathered_line; /* The first of the gathered moves is on this line. */
  Rect box;          /* The method has the box here now. */
  Rect latest;       /* The latest recorded step left the box here. */
  Rect leg_start;    /* The current leg began here. */
  Rect tried;        /* The latest move took the box here, before any response. */
  Vec move;          /* The latest STEP_MOVE made this move. A sweep resets it to zero. */
  bool just_moved;   /* The box has made a move since the latest test. */
  bool found_before; /* The latest test found a wall. */
  Found found;
  /* The method has most recently been given a pointer to `given`, which is the wall with the number
   * `given_number`. */
  Rect given;
  int given_number;
} Recorder;

static const Hit NO_HIT = {.wall = NO_WALL};

/* Returns how far a move takes the box, as the run's numbers hold the box before and after it. */
static Vec held_move(const Run *run, Rect box, Vec move) {
  if (run->numbers != NUMBERS_INT) {
    return move;
  }
  return vec_between(rect_corner(rect_as_ints(box)),
                     rect_corner(rect_as_ints(rect_moved(box, move))));
}

/* Records a step that took the box from `latest` to where it is now. Returns the step so that the
 * caller can add to it, or NULL if no steps are kept. */
static inline Step *add_step(Recorder *recorder, StepKind kind, int line, const Hit *hit) {
  StepLog *log = recorder->log;
  if (log != NULL) {
    APPEND(log->steps, log->count,
           (Step){.kind = kind,
                  .line = line,
                  .from = run_held(recorder->run, recorder->latest),
                  .to = run_held(recorder->run, recorder->box),
                  .move = recorder->move,
                  .hit = *hit,
                  .chose_way = recorder->found.chose_way,
                  .sets_position = recorder->found.sets_position,
                  .part = recorder->part,
                  .tests = recorder->result->tests});
  }
  recorder->latest = recorder->box;
  return log != NULL ? &log->steps[log->count - 1] : NULL;
}

/* Returns whether the leg goes right through the wall on this axis. The wall may be one tile of a
 * row, so a leg that leaves it for the next tile has cut no corner. */
static bool leg_crosses(const Recorder *recorder, int wall, Axis axis) {
  const Run *run = recorder->run;
  const Rect from = recorder->leg_start;
  const Rect to = recorder->latest;
  const Rect way = rect_union(from, to);
  WallList near = scene_walls_in(&run->own, way);
  const Rect row = row_along(run_wall(run, wall), axis_other(axis), way, near.rects, near.count);
  wall_list_free(&near);
  return crosses_both_faces(from, to, row, axis);
}

/* Looks for tunneling on the leg that has just ended. Only the frame's first tunnel is kept. */
static void end_leg(Recorder *recorder) {
  const Rect from = recorder->leg_start;
  const Rect to = recorder->latest;
  if (recorder->result->tunnel.wall != NO_WALL || (from.x == to.x && from.y == to.y)) {
    return;
  }
  const int number = nearby_passed(&recorder->nearby, from, to);
  if (number == NO_WALL) {
    return;
  }
  /* If the box crossed the wall on both axes or on neither, the axis of the longer path is taken.
   */
  Axis axis = vec_main_axis(vec_between(rect_corner(from), rect_corner(to)));
  if (!leg_crosses(recorder, number, axis) && leg_crosses(recorder, number, axis_other(axis))) {
    axis = axis_other(axis);
  }
  const bool by_move_alone = nearby_passed(&recorder->nearby, from, recorder->tried) == number;
  TunnelKind kind = TUNNEL_CORNER;
  if (leg_crosses(recorder, number, axis)) {
    kind = by_move_alone ? TUNNEL_SKIPPED : TUNNEL_PUSHED;
  }
  recorder->result->tunnel = (Tunnel){number, kind, axis, from, to};
}

/* Returns a Hit on the found wall, for a box that has travelled in `direction` to `tried`. The gap
 * is left at 0, because it is known only at the end of the frame. */
static Hit measure(const Recorder *recorder, StepKind kind, Rect tried, Axis axis,
                   Direction direction) {
  const int wall = recorder->found.wall;
  tried = run_held(recorder->run, tried);
  const double depth = rect_depth(tried, run_wall(recorder->run, wall), axis, direction);
  return (Hit){wall, axis, direction, kind, tried, .depth = exceeds(depth, 0) ? depth : 0};
}

/* Makes the found wall the frame's hit on this axis, with `kind` as the response, and returns that
 * hit. */
static const Hit *add_hit(Recorder *recorder, StepKind kind, Rect tried, Axis axis,
                          Direction direction) {
  BodyFrame *result = recorder->result;
  result->hits[axis] = measure(recorder, kind, tried, axis, direction);
  /* on_hit acts only if the wall is against the move. A push may also go along with it. */
  if (direction == direction_of(result->move.on[axis])) {
    result->stopped[axis] = true;
  }
  recorder->found.awaits_response = false;
  return &result->hits[axis];
}

/* Records the steps that become certain only when the method goes on to something else. These are
 * the gathered move, and a hit that the method has not responded to. */
static void catch_up(Recorder *recorder) {
  if (recorder->gathered.x != 0 || recorder->gathered.y != 0) {
    end_leg(recorder);
    recorder->leg_start = recorder->latest;
    recorder->tried = recorder->box;
    recorder->move = held_move(recorder->run, recorder->latest, recorder->gathered);
    recorder->gathered = vec(0, 0);
    /* A part of a move may be too short to reach the next whole pixel. It is then no step. */
    recorder->just_moved = recorder->move.x != 0 || recorder->move.y != 0;
    if (recorder->just_moved) {
      add_step(recorder, STEP_MOVE, recorder->gathered_line, &NO_HIT);
    }
    recorder->latest = recorder->box;
  }
  const Found *found = &recorder->found;
  if (found->awaits_response) {
    const Direction direction = direction_of(recorder->result->move.on[found->axis]);
    add_step(recorder, found->kind, found->line,
             add_hit(recorder, found->kind, recorder->tried, found->axis, direction));
  }
}

/* Notes the wall that a helper is about to return, which may be NO_WALL. */
static void set_found(Recorder *recorder, int wall, StepKind kind, Axis axis) {
  const bool is_hit = wall != NO_WALL && kind != STEP_TEST;
  recorder->found = (Found){wall,
                            kind,
                            axis,
                            recorder->line,
                            is_hit ? recorder->tried : recorder->box,
                            .awaits_response = is_hit};
}

/* Records a test that looked at `count` walls, and whose result set_found has just noted. Returns
 * the wall that the test found, or NULL. */
static const Rect *add_test(Recorder *recorder, int count) {
  const int wall = recorder->found.wall;
  const Vec move = recorder->move;
  recorder->result->tests += count;
  if (wall != NO_WALL) {
    Hit hit = {.wall = wall, .tried = run_held(recorder->run, recorder->box)};
    /* The face that was hit is known only after a move on exactly one axis. */
    if ((move.x != 0) != (move.y != 0)) {
      const Axis axis = vec_main_axis(move);
      hit = measure(recorder, STEP_TEST, recorder->box, axis, direction_of(move.on[axis]));
    }
    add_step(recorder, STEP_TEST, recorder->line, &hit);
  } else if (recorder->just_moved) {
    add_step(recorder, STEP_TEST, recorder->line, &NO_HIT);
    add_step(recorder, STEP_KEEP, recorder->line, &NO_HIT);
  } else if (recorder->found_before) {
    /* A test that only ends a loop of pushes is not recorded as a step. That gives the methods push
     * and undo the same number of steps. */
    recorder->result->retests += count;
  }
  recorder->found_before = wall != NO_WALL;
  recorder->just_moved = false;
  if (wall == NO_WALL) {
    return NULL;
  }
  recorder->given = run_wall(recorder->run, wall);
  recorder->given_number = wall;
  return &recorder->given;
}

const Rect *wall_hit(const Rect *box, double dx, double dy, Walls *walls) {
  if (dx == 0 && dy == 0) {
    return NULL;
  }
  catch_up(walls);
  const Axis axis = dx != 0 ? AXIS_X : AXIS_Y;
  const int wall = nearby_deepest(&walls->nearby, run_held(walls->run, *box), axis,
                                  direction_of(dx != 0 ? dx : dy));
  set_found(walls, wall, STEP_STAY, axis);
  return add_test(walls, scene_solid_count(walls->run->scene));
}

const Rect *next_wall(const Rect *box, const Rect *after, Walls *walls) {
  catch_up(walls);
  const int first = after != NULL ? walls->given_number + 1 : 0;
  const int wall = nearby_overlapped(&walls->nearby, *box, first);
  set_found(walls, wall, STEP_TEST, AXIS_X);
  /* The search counts as having looked at each wall from `first` up to the one that it found. */
  return add_test(walls,
                  (wall == NO_WALL ? scene_solid_count(walls->run->scene) : wall + 1) - first);
}

bool has_face(const Rect *wall, double dx, double dy, Walls *walls) {
  return wall != NULL && wall_has_face(walls->run->scene, walls->given_number,
                                       dx != 0 ? AXIS_X : AXIS_Y, direction_of(dx != 0 ? dx : dy));
}

Vec way_out(const Rect *box, const Rect *wall, Walls *walls) {
  const Exit way = shortest_exit(*box, *wall);
  walls->found.chose_way = true;
  return vec_on(way.axis, way.shift, 0);
}

Impact next_impact(const Rect *box, double dx, double dy, Walls *walls) {
  catch_up(walls);
  Entry entry;
  const Vec move = vec(dx, dy);
  const int wall = nearby_ahead(&walls->nearby, *box, move, &entry);
  walls->result->tests += scene_solid_count(walls->run->scene);
  walls->move = vec(0, 0);
  const Hit ahead = {wall, entry.axis, .direction = direction_of(move.on[entry.axis])};
  Step *step = add_step(walls, STEP_SWEEP, walls->line, &ahead);
  if (step != NULL) {
    step->move = held_move(walls->run, *box, move);
    step->time = entry.time;
    if (wall != NO_WALL && walls->run->numbers == NUMBERS_INT) {
      step->time = rect_gap(step->to, run_wall(walls->run, wall), ahead.axis, ahead.direction) /
                   fabs(step->move.on[ahead.axis]);
    }
  }
  set_found(walls, wall, STEP_STOP, entry.axis);
  return (Impact){entry.time, wall != NO_WALL && entry.axis == AXIS_X, entry.axis == AXIS_Y};
}

double thinnest(const Rect *box, Walls *walls) {
  const double side = fmin(walls->run->shortest_side, fmin(box->w, box->h));
  const Vec move = walls->result->move;
  if (move.x == 0 && move.y == 0) {
    return side;
  }
  Step *step = add_step(walls, STEP_SPLIT, walls->line, &NO_HIT);
  if (step != NULL) {
    step->move = move;
    step->side = side;
  }
  return side;
}

Walls *record_at(Walls *walls, const char *file, int line) {
  if (file == walls->own_file || walls->own_file == NULL) {
    walls->own_file = file;
    walls->line = line;
  } else if (walls->latest_file == walls->own_file) {
    /* The method has just called into another method's file. */
    walls->part++;
  }
  walls->latest_file = file;
  return walls;
}

double record_move(Walls *walls, Axis axis, double length) {
  /* A new move means that the method has finished with the wall that it found. A sweep's wall is
   * different: it still lies ahead, and this move goes up to it. */
  if (length != 0 && walls->found.wall != NO_WALL && walls->found.kind != STEP_STOP) {
    catch_up(walls);
    walls->found = (Found){.wall = NO_WALL};
  }
  if (walls->gathered.x == 0 && walls->gathered.y == 0) {
    walls->gathered_line = walls->line;
  }
  walls->gathered.on[axis] += length;
  walls->box.pos[axis] += length;
  return length;
}

void record_back(Walls *walls, const Rect *box) {
  if (walls->found.wall == NO_WALL) {
    record_change(walls, box, true);
    return;
  }
  const Rect wall = run_wall(walls->run, walls->found.wall);
  const Hit *shown = &NO_HIT;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Direction direction = direction_of(walls->move.on[axis]);
    if (direction == DIRECTION_NONE) {
      continue;
    }
    walls->result->stopped[axis] = true;
    /* Every moving axis is stopped, but only one on which the old position is clear of the wall has
     * a hit. If the old position is inside the wall, every moving axis has one. */
    if (!rect_overlaps_on(*box, wall, axis) || rect_overlaps(*box, wall)) {
      shown = add_hit(walls, STEP_BACK, walls->tried, axis, direction);
    }
  }
  walls->box = *box;
  walls->found.awaits_response = false;
  add_step(walls, STEP_BACK, walls->line, shown);
}

void record_change(Walls *walls, const Rect *box, bool sets_position) {
  walls->found.sets_position = sets_position;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double shift = box->pos[axis] - walls->box.pos[axis];
    if (walls->found.wall == NO_WALL || walls->found.kind == STEP_STOP) {
      record_move(walls, axis, shift);
    } else if (shift != 0) {
      walls->box.pos[axis] = box->pos[axis];
      add_step(walls, STEP_PUSH, walls->line,
               add_hit(walls, STEP_PUSH, walls->found.tried, axis, direction_of(-shift)));
    }
  }
  walls->box = *box;
}

void record_remaining_move(Walls *walls, Axis axis) {
  if (axis == walls->found.axis) {
    walls->found.line = walls->line;
  }
}

void record_frame(const Run *run, MoveFunction *method, BodyFrame *result, StepLog *log) {
  int nearby_walls[MAX_SOLIDS];
  Recorder recorder = {
      run, {run, nearby_walls, .move = result->move}, result, log, .found.wall = NO_WALL};
  result->rect = recorder.box = recorder.latest = recorder.leg_start = recorder.tried =
      result->from;
  result->hits[AXIS_X] = result->hits[AXIS_Y] = NO_HIT;
  result->tunnel.wall = NO_WALL;
  const int first_step = log != NULL ? log->count : 0;
  if (method != NULL) {
    method(&result->rect, result->move.x, result->move.y, &recorder);
  }
  catch_up(&recorder);
  end_leg(&recorder);
  /* The parts of a split move may not add up to exactly a whole number. */
  result->rect = run_held(run, result->rect);

  for (int i = first_step; log != NULL && i < log->count; i++) {
    log->steps[i].parts = recorder.part;
  }
  for (Hit *hit = result->hits; hit < result->hits + AXIS_COUNT; hit++) {
    if (hit->wall != NO_WALL) {
      hit->gap = rect_gap(result->rect, run_wall(run, hit->wall), hit->axis, hit->direction);
    }
  }
  result->inside = nearby_overlapped(&recorder.nearby, result->rect, 0);
  result->work += recorder.nearby.work;
}
