/* In this file, a box is "flush" with a wall if it lies exactly against the wall's face. Its "lane"
 * on one axis is the strip that it covers while it moves along that axis alone. */
#include "student/inference.h"

#include "base/memory.h"
#include "sim/nearby.h"
#include "student/tolerance.h"
#include "student/tunneling.h"

enum {
  ROUNDINGS_ALLOWED = 4, /* A position may be off by this many times a float's precision. */
  NEAR_WALL_PX = 1, /* A wall within this distance of the box's path may have stopped the box. */
};

/* Returns by how many px a float may be off after a few sums of lengths up to this one. */
static double rounding_at(double length) {
  return fmax(TOLERANCE, ROUNDINGS_ALLOWED * FLT_EPSILON * length);
}

static double rounding_on(const BodyFrame *now, Axis axis) {
  return rounding_at(fabs(now->from.pos[axis]) + now->from.size[axis] + fabs(now->move.on[axis]));
}

/* Returns the coordinate nearest to `end` at which the box is in line with a near wall's face, if
 * rounding can explain the difference. Otherwise returns NAN. */
static double flush_position(const Run *run, const BodyFrame *now, Axis axis, double end) {
  Rect way = rect_moved(now->from, now->move);
  way.pos[axis] = end;
  way = rect_grown(rect_union(way, now->from), NEAR_WALL_PX);
  double best = NAN;
  FOR_WALLS_IN(i, &run->own, way) {
    const Rect wall = run_wall(run, i);
    const double reach = scene_is_edge(run->scene, i) ? 0 : wall.size[axis];
    const double rounding = fmax(rounding_on(now, axis), rounding_at(fabs(end) + reach));
    const double positions[] = {wall.pos[axis] - now->from.size[axis], rect_end(wall, axis)};
    for (int side = 0; side < 2; side++) {
      const double miss = fabs(positions[side] - end);
      if (miss <= rounding && (isnan(best) || miss < fabs(best - end))) {
        best = positions[side];
      }
    }
  }
  return best;
}

/* Takes the rounding out of one coordinate, if the box has stayed where it was, gone the whole
 * move, or ended flush with a wall. */
static void settle_axis(const Run *run, Axis axis, double given, double end, BodyFrame *now) {
  const double from = now->from.pos[axis];
  const double asked = from + now->move.on[axis];
  const double flush = flush_position(run, now, axis, end);
  const double miss = fabs(end - (given + now->move.on[axis]));
  const bool stayed = (float)end == (float)given && (float)asked != (float)from;
  const bool went = !stayed &&
                    miss <= rounding_on(now, axis) + drift_on(now->from, now->move, axis) &&
                    (isnan(flush) || fabs(end - asked) <= fabs(end - flush));
  if (stayed) {
    now->rect.pos[axis] = from;
  } else if (went) {
    now->rect.pos[axis] = asked;
  } else if (!isnan(flush)) {
    now->rect.pos[axis] = flush;
  } else {
    now->rect.pos[axis] = end;
  }
  /* After a free move the next call gets the exact position, so that rounding does not add up. At a
   * wall's face it gets the function's own number back, because there the last bit decides whether
   * the function sees an overlap. */
  now->calls.to_pass.on[axis] = went && isnan(flush) ? asked : end;
}

/* Makes the box flush with any wall that it has entered by no more than the tolerance. */
static void forgive_overlap(Nearby *nearby, Vec end, BodyFrame *now) {
  for (int wall = nearby_overlapped(nearby, now->rect, 0); wall != NO_WALL;
       wall = nearby_overlapped(nearby, now->rect, wall + 1)) {
    const Exit out = shortest_exit(now->rect, run_wall(nearby->run, wall));
    if (fabs(out.shift) <= TOLERANCE && !rect_overlaps(now->from, run_wall(nearby->run, wall))) {
      now->rect.pos[out.axis] += out.shift;
      now->calls.to_pass.on[out.axis] = end.on[out.axis];
    }
  }
}

/* Returns the first wall that the box at `end` is flush with in that direction, or NO_WALL. If
 * `preferred` is one of those walls, it returns that one. */
static int wall_touched(const Run *run, Rect end, Axis axis, Direction direction, int preferred) {
  int touched = NO_WALL;
  FOR_WALLS_IN(i, &run->own, rect_grown(end, NEAR_WALL_PX)) {
    if (fabs(rect_depth(end, run_wall(run, i), axis, direction)) < EPSILON &&
        rect_overlaps_on(end, run_wall(run, i), axis_other(axis)) &&
        wall_has_face(run->scene, i, axis, direction) && (touched == NO_WALL || i == preferred)) {
      touched = i;
    }
  }
  return touched;
}

/* Returns the wall that explains why the box fell short of `tried` while it moved along one axis,
 * or NO_WALL. */
static int wall_in_lane(Nearby *nearby, const BodyFrame *now, Rect tried, Axis axis) {
  const Direction direction = direction_of(now->move.on[axis]);
  Rect end = tried;
  end.pos[axis] = now->rect.pos[axis];
  const int deepest = nearby_deepest(nearby, tried, axis, direction);
  const int touched = wall_touched(nearby->run, end, axis, direction, deepest);
  const bool stayed = end.pos[axis] == now->from.pos[axis];
  if (touched == NO_WALL || (stayed && deepest != NO_WALL)) {
    return deepest;
  }
  return touched;
}

/* Returns the wall that would have stopped a function that moves on y first, or on both axes at
 * once, or NO_WALL. The box must have started short of that wall on this axis. It moves *tried into
 * the lane in which the wall was found. */
static int wall_on_other_way(Nearby *nearby, const BodyFrame *now, Rect *tried, Axis axis) {
  const Axis other = axis_other(axis);
  const double lanes[] = {now->rect.pos[other], now->from.pos[other],
                          now->from.pos[other] + now->move.on[other]};
  for (int i = 0; i < COUNT_OF(lanes); i++) {
    tried->pos[other] = lanes[i];
    const int wall = wall_in_lane(nearby, now, *tried, axis);
    if (wall != NO_WALL && !rect_overlaps_on(now->from, run_wall(nearby->run, wall), axis)) {
      return wall;
    }
  }
  return NO_WALL;
}

/* Returns the wall that would have stopped a function that looks along the whole move, or NO_WALL.
 * Such a function stops short of a wall that the move would skip. It sets *tried to the end of the
 * whole move. */
static int wall_ahead(Nearby *nearby, const BodyFrame *now, Rect *tried, Axis axis) {
  Entry entry;
  const int wall = nearby_ahead(nearby, now->from, now->move, &entry);
  *tried = rect_moved(now->from, now->move);
  if (wall == NO_WALL || entry.axis != axis) {
    return NO_WALL;
  }
  const double gap =
      rect_gap(now->rect, run_wall(nearby->run, wall), axis, direction_of(now->move.on[axis]));
  return gap > 0 ? wall : NO_WALL;
}

/* Returns a hit on a wall that the box overlaps in none of the tried positions. Its wall is NO_WALL
 * if there is none. There are three ways to get such a hit:
 * - The box met the wall's corner on the way, and slid on past its face.
 * - The box stopped short of the wall, moving one axis at a time.
 * - The move only just reaches the wall, and rounding made that a hit. */
static Hit infer_graze(Nearby *nearby, const BodyFrame *now, Axis axis) {
  const Direction direction = direction_of(now->move.on[axis]);
  const Rect asked = rect_moved(now->from, now->move);
  const Rect way = rect_grown(rect_union(now->from, asked), TOLERANCE);
  for (int i = nearby_overlapped(nearby, way, 0); i != NO_WALL;
       i = nearby_overlapped(nearby, way, i + 1)) {
    const Rect wall = run_wall(nearby->run, i);
    const double distance = -rect_depth(now->from, wall, axis, direction);
    const double gap = rect_gap(now->rect, wall, axis, direction);
    const bool in_lane = rect_overlaps_on(now->from, wall, axis_other(axis)) ||
                         rect_overlaps_on(now->rect, wall, axis_other(axis));
    const bool could_have_stopped =
        gap == 0 ? distance > 0 || now->rect.pos[axis] != now->from.pos[axis]
                 : in_lane || rect_depth(asked, wall, axis, direction) <= TOLERANCE;
    if (!exceeds(0, distance) && wall_has_face(nearby->run->scene, i, axis, direction) &&
        could_have_stopped) {
      Rect contact =
          rect_moved(now->from, vec_times(now->move, fmin(1, distance / fabs(now->move.on[axis]))));
      if (gap > 0) {
        contact.pos[axis_other(axis)] = now->rect.pos[axis_other(axis)];
      }
      return (Hit){i, axis, direction, STEP_STOP, run_held(nearby->run, contact), 0, gap};
    }
  }
  return (Hit){.wall = NO_WALL};
}

/* Returns what the function seems to have done about the wall that it met. STEP_CALL means that it
 * is not known. */
static StepKind infer_response(const BodyFrame *now, Rect wall, Axis axis) {
  if (now->rect.pos[axis] == now->from.pos[axis]) {
    return STEP_BACK;
  }
  if (rect_overlaps(now->from, wall) && rect_overlaps(now->rect, wall)) {
    return STEP_STAY;
  }
  return STEP_CALL;
}

/* Returns the hit that explains why the box fell short on this axis. Its wall is NO_WALL if the box
 * did not fall short, or if no wall explains it. The usual order, x and then y, is tried first. */
static Hit infer_hit(Nearby *nearby, const BodyFrame *now, Axis axis) {
  const Direction direction = direction_of(now->move.on[axis]);
  Rect tried = now->from;
  tried.x = now->rect.x;
  tried.pos[axis] = now->from.pos[axis] + now->move.on[axis];
  if (!exceeds((tried.pos[axis] - now->rect.pos[axis]) * (double)direction, 0)) {
    return (Hit){.wall = NO_WALL};
  }
  int wall = wall_in_lane(nearby, now, tried, axis);
  if (wall == NO_WALL) {
    wall = wall_on_other_way(nearby, now, &tried, axis);
  }
  if (wall == NO_WALL) {
    wall = wall_ahead(nearby, now, &tried, axis);
  }
  if (wall == NO_WALL) {
    return infer_graze(nearby, now, axis);
  }
  const Rect met = run_wall(nearby->run, wall);
  const StepKind response = infer_response(now, met, axis);
  return (Hit){wall,
               axis,
               direction,
               response,
               tried,
               rect_depth(tried, met, axis, direction),
               rect_gap(now->rect, met, axis, direction)};
}

/* Returns the wall that the box has tunneled through, if any. The world's edges are left out,
 * because no move is long enough to cross one. */
static Tunnel infer_tunnel(const Run *run, const BodyFrame *now) {
  const Crossing crossing = tunneling_find_in(now->from, now->rect, &run->own);
  if (crossing.wall == NO_WALL) {
    return (Tunnel){.wall = NO_WALL};
  }
  const Vec way = vec_between(rect_corner(now->from), rect_corner(now->rect));
  const Axis axis = crossing.axis;
  const bool as_asked = direction_of(way.on[axis]) == direction_of(now->move.on[axis]) &&
                        !exceeds(fabs(way.on[axis]), fabs(now->move.on[axis]));
  return (Tunnel){crossing.wall, as_asked ? TUNNEL_SKIPPED : TUNNEL_PUSHED, axis, now->from,
                  now->rect};
}

/* Returns whether the box went the whole move on this axis, or a wall cut that move short. */
static bool is_explained(const BodyFrame *now, Axis axis) {
  const double moved = now->rect.pos[axis] - now->from.pos[axis];
  return fabs(moved - now->move.on[axis]) <= TOLERANCE ||
         (now->hits[axis].wall != NO_WALL && fabs(moved) <= fabs(now->move.on[axis]) + TOLERANCE);
}

/* Returns where the box should have ended: as far as the walls allow on x, and then on y. On an
 * axis that is `kept`, the box stays where the function left it. */
static Rect right_position(Nearby *nearby, const BodyFrame *now, const bool kept[AXIS_COUNT]) {
  Rect box = now->from;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    Entry entry;
    nearby_ahead(nearby, box, vec_on(axis, now->move.on[axis], 0), &entry);
    if (kept[axis]) {
      box.pos[axis] = now->rect.pos[axis];
    } else {
      box.pos[axis] += now->move.on[axis] * entry.time;
    }
  }
  return box;
}

/* Returns the wall that most likely led the function astray, among those that the move meets or
 * touches, or NO_WALL. The best sign is that the box has ended in line with the wall's face on an
 * axis that is not explained. The next best is that it was asked to go into the wall. */
static int wall_involved(Nearby *nearby, const BodyFrame *now, const bool explained[AXIS_COUNT]) {
  const Rect asked = rect_moved(now->from, now->move);
  const Rect way = rect_grown(rect_union(now->from, asked), TOLERANCE);
  enum { WEIGHT_TOUCHED = 1, WEIGHT_ASKED_INTO = 1, WEIGHT_IN_LINE = 2 };
  int best = NO_WALL;
  int best_weight = 0;
  for (int i = nearby_overlapped(nearby, way, 0); i != NO_WALL;
       i = nearby_overlapped(nearby, way, i + 1)) {
    const Rect wall = run_wall(nearby->run, i);
    int weight = WEIGHT_TOUCHED;
    if (rect_overlaps(asked, wall)) {
      weight += WEIGHT_ASKED_INTO;
    }
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      const bool in_line = equals(rect_depth(now->rect, wall, axis, DIRECTION_PLUS), 0) ||
                           equals(rect_depth(now->rect, wall, axis, DIRECTION_MINUS), 0);
      if (!explained[axis] && in_line) {
        weight += WEIGHT_IN_LINE;
      }
    }
    if (weight > best_weight) {
      best = i;
      best_weight = weight;
    }
  }
  return best;
}

/* Returns where a box ends that goes in a straight line up to the first wall, and slides on along
 * it. That is what the cure for tunneling does. */
static Rect swept_position(Nearby *nearby, const BodyFrame *now) {
  Rect box = now->from;
  Vec rest = now->move;
  for (int leg = 0; leg < AXIS_COUNT; leg++) {
    Entry entry = {.axis = AXIS_X};
    nearby_ahead(nearby, box, rest, &entry);
    box = rect_moved(box, vec_times(rest, entry.time));
    rest = vec_times(rest, 1 - entry.time);
    rest.on[entry.axis] = 0;
  }
  return box;
}

static bool leaves_gap(const Hit *hit) {
  return hit->wall != NO_WALL && hit->gap > TOLERANCE;
}

/* Returns whether the box is in a wrong position, and where it should be. A box that starts in a
 * wall never is, because it has no one right position. */
static Stray infer_stray(Nearby *nearby, const BodyFrame *now) {
  const bool explained[] = {is_explained(now, AXIS_X), is_explained(now, AXIS_Y)};
  const bool is_off = !explained[AXIS_X] || !explained[AXIS_Y];
  const bool has_fault = now->inside != NO_WALL || now->tunnel.wall != NO_WALL ||
                         leaves_gap(&now->hits[AXIS_X]) || leaves_gap(&now->hits[AXIS_Y]);
  if (!(is_off || has_fault) || nearby_overlapped(nearby, now->from, 0) != NO_WALL) {
    return (Stray){0};
  }
  const bool none[AXIS_COUNT] = {false, false};
  Rect should = right_position(nearby, now, is_off ? explained : none);
  if (!is_off && now->tunnel.wall != NO_WALL) {
    should = swept_position(nearby, now);
  } else if (nearby_overlapped(nearby, should, 0) != NO_WALL) {
    should = right_position(nearby, now, none);
  }
  if (rect_same_position(should, now->rect)) {
    return (Stray){0};
  }
  /* A picture that writes the right place in numbers must have it right on both axes. */
  if (is_off && nearby->run->scene->has_code_names) {
    should = right_position(nearby, now, none);
  }
  return (Stray){true, is_off, is_off ? wall_involved(nearby, now, explained) : NO_WALL,
                 rect_corner(should)};
}

void infer_frame(const Run *run, Vec given, Vec end, BodyFrame *result) {
  int room[MAX_SOLIDS];
  Nearby nearby = {run, room, .move = result->move};
  result->rect = result->from;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    settle_axis(run, axis, given.on[axis], end.on[axis], result);
  }
  forgive_overlap(&nearby, end, result);
  result->rect = run_held(run, result->rect);
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    result->hits[axis] = infer_hit(&nearby, result, axis);
    result->stopped[axis] = result->hits[axis].wall != NO_WALL;
  }
  result->tunnel = infer_tunnel(run, result);
  result->inside = nearby_overlapped(&nearby, result->rect, 0);
  result->stray = infer_stray(&nearby, result);
  result->work += nearby.work;
}
