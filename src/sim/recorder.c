#include "sim/recorder.h"

#include "base/memory.h"
#include "sim/nearby.h"

/* A wall that a helper has given to the method. */
typedef struct {
  int wall;
  StepKind kind;   /* TEST: only overlapped. STAY or STOP: a hit, and the step for leaving it so. */
  Axis axis;       /* Of a hit. */
  int line;        /* To show for a STAY or STOP. */
  Rect tried;      /* Where the depth counts from. */
  bool waiting;    /* It is a hit that has had no response yet. */
  bool chose_way;  /* The method has asked for the shortest way out. */
  bool sets_place; /* The latest response was a plain assignment. */
} Found;

/* To a method this is just the walls. A leg is the path from before a move to after its response.
 */
typedef struct Walls {
  const Run *run;
  Nearby nearby;
  BodyFrame *result;
  StepLog *log;
  const char *own_file, *latest_file;
  int line, part;
  Vec gathered; /* Moves with no helper between them make one step. */
  int gathered_line;
  Rect box, latest; /* As it is now, and after the latest step. */
  Rect leg_start, tried;
  Vec move;
  bool just_moved, found_before; /* Since the latest test; in it. */
  Found found;
} Recorder;

static const Hit NO_HIT = {.wall = NO_WALL};

/* Returns the step so that the caller can add to it, or NULL if no steps are kept. */
static inline Step *add_step(Recorder *recorder, StepKind kind, int line, const Hit *hit) {
  StepLog *log = recorder->log;
  if (log != NULL) {
    APPEND(log->steps, log->count,
           (Step){.kind = kind,
                  .line = line,
                  .from = recorder->latest,
                  .to = recorder->box,
                  .move = recorder->move,
                  .hit = *hit,
                  .chose_way = recorder->found.chose_way,
                  .sets_place = recorder->found.sets_place,
                  .part = recorder->part,
                  .tests = recorder->result->tests});
  }
  recorder->latest = recorder->box;
  return log != NULL ? &log->steps[log->count - 1] : NULL;
}

/* Looks for tunneling on the leg that has just ended. */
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
  const Rect wall = recorder->run->walls[number];
  Axis axis = vec_main_axis(vec_between(rect_corner(from), rect_corner(to)));
  if (!ends_clear_on(from, to, wall, axis) && ends_clear_on(from, to, wall, axis_other(axis))) {
    axis = axis_other(axis);
  }
  const bool move_alone = nearby_passed(&recorder->nearby, from, recorder->tried) == number;
  const TunnelKind through = move_alone ? TUNNEL_SKIPPED : TUNNEL_PUSHED;
  recorder->result->tunnel = (Tunnel){
      number, ends_clear_on(from, to, wall, axis) ? through : TUNNEL_CORNER, axis, from, to};
}

/* The found wall, as met by a box that travels in `direction` to `tried`. */
static Hit measure(const Recorder *recorder, StepKind kind, Rect tried, Axis axis,
                   Direction direction) {
  const int wall = recorder->found.wall;
  const double depth = rect_depth(tried, recorder->run->walls[wall], axis, direction);
  return (Hit){wall, axis, direction, kind, tried, .depth = exceeds(depth, 0) ? depth : 0};
}

static const Hit *add_hit(Recorder *recorder, StepKind kind, Rect tried, Axis axis,
                          Direction direction) {
  BodyFrame *result = recorder->result;
  result->hits[axis] = measure(recorder, kind, tried, axis, direction);
  result->stopped[axis] |= direction == direction_of(result->move.on[axis]);
  recorder->found.waiting = false;
  return &result->hits[axis];
}

/* Adds the steps that were still open: a move, and a hit that the box was left at. */
static void catch_up(Recorder *recorder) {
  if (recorder->gathered.x != 0 || recorder->gathered.y != 0) {
    end_leg(recorder);
    recorder->leg_start = recorder->latest;
    recorder->tried = recorder->box;
    recorder->move = recorder->gathered;
    recorder->gathered = vec(0, 0);
    recorder->just_moved = true;
    add_step(recorder, STEP_MOVE, recorder->gathered_line, &NO_HIT);
  }
  const Found *found = &recorder->found;
  if (found->waiting) {
    const Direction direction = direction_of(recorder->result->move.on[found->axis]);
    add_step(recorder, found->kind, found->line,
             add_hit(recorder, found->kind, recorder->tried, found->axis, direction));
  }
}

static void set_found(Recorder *recorder, int wall, StepKind kind, Axis axis) {
  const bool is_hit = wall != NO_WALL && kind != STEP_TEST;
  recorder->found = (Found){wall,
                            kind,
                            axis,
                            recorder->line,
                            is_hit ? recorder->tried : recorder->box,
                            .waiting = is_hit};
}

/* Adds the steps of a test that looked at `count` walls. Returns the wall that it found. */
static const Rect *add_test(Recorder *recorder, int count) {
  const int wall = recorder->found.wall;
  const Vec move = recorder->move;
  recorder->result->tests += count;
  if (wall != NO_WALL) {
    const Axis axis = vec_main_axis(move);
    const Hit hit = (move.x != 0) != (move.y != 0) ? measure(recorder, STEP_TEST, recorder->box,
                                                             axis, direction_of(move.on[axis]))
                                                   : (Hit){.wall = wall, .tried = recorder->box};
    add_step(recorder, STEP_TEST, recorder->line, &hit);
  } else if (recorder->just_moved) {
    /* The test that ends a loop is no step, so that push and undo have as many steps. */
    add_step(recorder, STEP_TEST, recorder->line, &NO_HIT);
    add_step(recorder, STEP_KEEP, recorder->line, &NO_HIT);
  } else if (recorder->found_before) {
    recorder->result->retests += count;
  }
  recorder->found_before = wall != NO_WALL;
  recorder->just_moved = false;
  return wall != NO_WALL ? &recorder->run->walls[wall] : NULL;
}

const Rect *wall_hit(const Rect *box, double dx, double dy, Walls *walls) {
  if (dx == 0 && dy == 0) {
    return NULL;
  }
  catch_up(walls);
  const Axis axis = dx != 0 ? AXIS_X : AXIS_Y;
  const int wall = nearby_deepest(&walls->nearby, *box, axis, direction_of(dx != 0 ? dx : dy));
  set_found(walls, wall, STEP_STAY, axis);
  return add_test(walls, walls->run->wall_count);
}

const Rect *next_wall(const Rect *box, const Rect *after, Walls *walls) {
  catch_up(walls);
  const int first = after != NULL ? (int)(after - walls->run->walls) + 1 : 0;
  const int wall = nearby_overlapped(&walls->nearby, *box, first);
  set_found(walls, wall, STEP_TEST, AXIS_X);
  return add_test(walls, (wall == NO_WALL ? walls->run->wall_count : wall + 1) - first);
}

bool has_face(const Rect *wall, double dx, double dy, Walls *walls) {
  return wall_has_face(walls->run->scene, (int)(wall - walls->run->walls),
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
  walls->result->tests += walls->run->wall_count;
  walls->move = vec(0, 0);
  const Hit ahead = {wall, entry.axis, .direction = direction_of(move.on[entry.axis])};
  Step *step = add_step(walls, STEP_SWEEP, walls->line, &ahead);
  if (step != NULL) {
    step->move = move;
    step->time = entry.time;
  }
  set_found(walls, wall, STEP_STOP, entry.axis);
  return (Impact){entry.time, wall != NO_WALL && entry.axis == AXIS_X, entry.axis == AXIS_Y};
}

double thinnest(const Rect *box, Walls *walls) {
  const double side = fmin(walls->run->shortest_side, fmin(box->w, box->h));
  const Vec move = walls->result->move;
  Step *step =
      move.x != 0 || move.y != 0 ? add_step(walls, STEP_SPLIT, walls->line, &NO_HIT) : NULL;
  if (step != NULL) {
    step->move = move;
    step->side = side;
  }
  return side;
}

/* Each call into another method's file is one part of the move, and shows as the calling line. */
Walls *record_at(Walls *walls, const char *file, int line) {
  if (file == walls->own_file || walls->own_file == NULL) {
    walls->own_file = file;
    walls->line = line;
  } else if (walls->latest_file == walls->own_file) {
    walls->part++;
  }
  walls->latest_file = file;
  return walls;
}

double record_move(Walls *walls, Axis axis, double length) {
  /* A new move ends the response to a wall, but a sweep's wall is still ahead. */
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
  const Rect wall = walls->run->walls[walls->found.wall];
  const Hit *shown = &NO_HIT;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Direction direction = direction_of(walls->move.on[axis]);
    walls->result->stopped[axis] |= direction != DIRECTION_NONE;
    if (direction != DIRECTION_NONE &&
        (!rect_overlaps_on(*box, wall, axis) || rect_overlaps(*box, wall))) {
      shown = add_hit(walls, STEP_BACK, walls->tried, axis, direction);
    }
  }
  walls->box = *box;
  walls->found.waiting = false;
  add_step(walls, STEP_BACK, walls->line, shown);
}

/* A push if a test has found a wall, and else a move. */
void record_change(Walls *walls, const Rect *box, bool sets_place) {
  walls->found.sets_place = sets_place;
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

void record_rest(Walls *walls, Axis axis) {
  if (axis == walls->found.axis) {
    walls->found.line = walls->line;
  }
}

void record_frame(const Run *run, MoveFunction *method, BodyFrame *result, StepLog *log) {
  int room[MAX_WALLS + EDGE_COUNT];
  Recorder recorder = {run, {run, room, .move = result->move}, result, log, .found.wall = NO_WALL};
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

  for (int i = first_step; log != NULL && i < log->count; i++) {
    log->steps[i].parts = recorder.part;
  }
  for (Hit *hit = result->hits; hit < result->hits + AXIS_COUNT; hit++) {
    if (hit->wall != NO_WALL) {
      hit->gap = rect_gap(result->rect, run->walls[hit->wall], hit->axis, hit->direction);
    }
  }
  result->inside = nearby_overlapped(&recorder.nearby, result->rect, 0);
  result->work += recorder.nearby.work;
}
