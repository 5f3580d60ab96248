#include "student/inference.h"

#include "base/number.h"
#include "sim/nearby.h"
#include "student/tolerance.h"
#include "student/tunneling.h"

/* How far off a float may be after a few sums of lengths up to this one. */
static double rounding_at(double length) {
  return fmax(TOLERANCE, 4 * FLT_EPSILON * length);
}

static double rounding_on(const BodyFrame *now, Axis axis) {
  return rounding_at(fabs(now->from.pos[axis]) + now->from.size[axis] + fabs(now->move.on[axis]));
}

/* The position nearest to `end` at which the box is in line with a near wall's face, if rounding
 * can explain the difference. Else NAN. */
static double flush_place(const Run *run, const BodyFrame *now, Axis axis, double end) {
  Rect way = rect_moved(now->from, now->move);
  way.pos[axis] = end;
  way = rect_grown(rect_union(way, now->from), 1);
  double best = NAN;
  for (int i = 0; i < run->wall_count; i++) {
    const Rect wall = run->walls[i];
    if (!rect_meets(way, wall)) {
      continue;
    }
    const double reach = scene_is_edge(run->scene, i) ? 0 : wall.size[axis];
    const double rounding = fmax(rounding_on(now, axis), rounding_at(fabs(end) + reach));
    const double places[] = {wall.pos[axis] - now->from.size[axis], rect_end(wall, axis)};
    for (int side = 0; side < 2; side++) {
      const double miss = fabs(places[side] - end);
      best = miss <= rounding && (isnan(best) || miss < fabs(best - end)) ? places[side] : best;
    }
  }
  return best;
}

/* Takes the rounding out of one coordinate: the box stayed, went all the way, or is flush. */
static void settle_axis(const Run *run, Axis axis, double given, double end, BodyFrame *now) {
  const double from = now->from.pos[axis];
  const double asked = from + now->move.on[axis];
  const double flush = flush_place(run, now, axis, end);
  const double miss = fabs(end - (given + now->move.on[axis]));
  const bool stayed = (float)end == (float)given && (float)asked != (float)from;
  const bool went = !stayed &&
                    miss <= rounding_on(now, axis) + drift_on(now->from, now->move, axis) &&
                    (isnan(flush) || fabs(end - asked) <= fabs(end - flush));
  now->rect.pos[axis] = stayed ? from : went ? asked : !isnan(flush) ? flush : end;
  /* Rounding must not add up over free moves, but at a face the function gets its own number back:
   * there the last bit decides whether it sees an overlap. */
  now->calls.to_pass.on[axis] = went && isnan(flush) ? asked : end;
}

/* A box that ends in a wall by no more than the tolerance is flush with it. */
static void forgive_overlap(Nearby *nearby, Vec end, BodyFrame *now) {
  for (int wall = nearby_overlapped(nearby, now->rect, 0); wall != NO_WALL;
       wall = nearby_overlapped(nearby, now->rect, wall + 1)) {
    const Exit out = shortest_exit(now->rect, nearby->run->walls[wall]);
    if (fabs(out.shift) <= TOLERANCE && !rect_overlaps(now->from, nearby->run->walls[wall])) {
      now->rect.pos[out.axis] += out.shift;
      now->calls.to_pass.on[out.axis] = end.on[out.axis];
    }
  }
}

/* The first wall in whose face the box at `end` lies, or `preferred` if that is one of them. */
static int wall_touched(const Run *run, Rect end, Axis axis, Direction direction, int preferred) {
  int touched = NO_WALL;
  for (int i = 0; i < run->wall_count; i++) {
    if (fabs(rect_depth(end, run->walls[i], axis, direction)) < EPSILON &&
        rect_overlaps_on(end, run->walls[i], axis_other(axis)) &&
        wall_has_face(run->scene, i, axis, direction) && (touched == NO_WALL || i == preferred)) {
      touched = i;
    }
  }
  return touched;
}

/* The wall that explains why the box fell short of `tried`, which it reached along one axis. */
static int wall_in_lane(Nearby *nearby, const BodyFrame *now, Rect tried, Axis axis) {
  const Direction direction = direction_of(now->move.on[axis]);
  Rect end = tried;
  end.pos[axis] = now->rect.pos[axis];
  const int deepest = nearby_deepest(nearby, tried, axis, direction);
  const int touched = wall_touched(nearby->run, end, axis, direction, deepest);
  const bool stayed = end.pos[axis] == now->from.pos[axis];
  return touched == NO_WALL || (stayed && deepest != NO_WALL) ? deepest : touched;
}

/* For a function that takes y first, or both axes at once: the box must have been short of the wall
 * on this axis. */
static int wall_on_other_way(Nearby *nearby, const BodyFrame *now, Rect *tried, Axis axis) {
  const Axis other = axis_other(axis);
  const double lanes[] = {now->rect.pos[other], now->from.pos[other],
                          now->from.pos[other] + now->move.on[other]};
  for (int i = 0; i < 3; i++) {
    tried->pos[other] = lanes[i];
    const int wall = wall_in_lane(nearby, now, *tried, axis);
    if (wall != NO_WALL && !rect_overlaps_on(now->from, nearby->run->walls[wall], axis)) {
      return wall;
    }
  }
  return NO_WALL;
}

/* For a function that looks along the move, and stops short of a wall that the move would skip. */
static int wall_ahead(Nearby *nearby, const BodyFrame *now, Rect *tried, Axis axis) {
  Entry entry;
  const int wall = nearby_ahead(nearby, now->from, now->move, &entry);
  *tried = rect_moved(now->from, now->move);
  return wall != NO_WALL && entry.axis == axis &&
                 rect_gap(now->rect, nearby->run->walls[wall], axis,
                          direction_of(now->move.on[axis])) > 0
             ? wall
             : NO_WALL;
}

/* For a wall that no tried place lies in. The box met its corner on the way and went on past its
 * face; or stopped short of it, one axis at a time; or the move only just reaches it, and rounding
 * made that a hit. */
static Hit infer_graze(Nearby *nearby, const BodyFrame *now, Axis axis) {
  const Direction direction = direction_of(now->move.on[axis]);
  const Rect asked = rect_moved(now->from, now->move);
  const Rect way = rect_grown(rect_union(now->from, asked), TOLERANCE);
  for (int i = nearby_overlapped(nearby, way, 0); i != NO_WALL;
       i = nearby_overlapped(nearby, way, i + 1)) {
    const Rect wall = nearby->run->walls[i];
    const double distance = -rect_depth(now->from, wall, axis, direction);
    const double gap = rect_gap(now->rect, wall, axis, direction);
    const bool in_lane = rect_overlaps_on(now->from, wall, axis_other(axis)) ||
                         rect_overlaps_on(now->rect, wall, axis_other(axis));
    if (!exceeds(0, distance) && wall_has_face(nearby->run->scene, i, axis, direction) &&
        (gap == 0 ? distance > 0 || now->rect.pos[axis] != now->from.pos[axis]
                  : in_lane || rect_depth(asked, wall, axis, direction) <= TOLERANCE)) {
      Rect contact =
          rect_moved(now->from, vec_times(now->move, fmin(1, distance / fabs(now->move.on[axis]))));
      contact.pos[axis_other(axis)] =
          gap > 0 ? now->rect.pos[axis_other(axis)] : contact.pos[axis_other(axis)];
      return (Hit){i, axis, direction, STEP_STOP, contact, 0, gap};
    }
  }
  return (Hit){.wall = NO_WALL};
}

static Hit infer_hit(Nearby *nearby, const BodyFrame *now, Axis axis) {
  const Direction direction = direction_of(now->move.on[axis]);
  Rect tried = now->from;
  tried.x = now->rect.x;
  tried.pos[axis] = now->from.pos[axis] + now->move.on[axis];
  if (!exceeds((tried.pos[axis] - now->rect.pos[axis]) * (double)direction, 0)) {
    return (Hit){.wall = NO_WALL};
  }
  int wall = wall_in_lane(nearby, now, tried, axis);
  wall = wall != NO_WALL ? wall : wall_on_other_way(nearby, now, &tried, axis);
  wall = wall != NO_WALL ? wall : wall_ahead(nearby, now, &tried, axis);
  if (wall == NO_WALL) {
    return infer_graze(nearby, now, axis);
  }
  const Rect met = nearby->run->walls[wall];
  const bool left_in_it = rect_overlaps(now->from, met) && rect_overlaps(now->rect, met);
  const StepKind response = now->rect.pos[axis] == now->from.pos[axis] ? STEP_BACK
                            : left_in_it                               ? STEP_STAY
                                                                       : STEP_CALL;
  return (Hit){wall,
               axis,
               direction,
               response,
               tried,
               rect_depth(tried, met, axis, direction),
               rect_gap(now->rect, met, axis, direction)};
}

/* The edges of the world are left out: no move is long enough to cross one. */
static Tunnel infer_tunnel(const Run *run, const BodyFrame *now) {
  const Crossing crossing =
      tunneling_find(now->from, now->rect, run->walls, run->scene->wall_count);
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

/* It went the whole way, or a wall cut that short. */
static bool is_explained(const BodyFrame *now, Axis axis) {
  const double moved = now->rect.pos[axis] - now->from.pos[axis];
  return fabs(moved - now->move.on[axis]) <= TOLERANCE ||
         (now->hits[axis].wall != NO_WALL && fabs(moved) <= fabs(now->move.on[axis]) + TOLERANCE);
}

/* As far as the walls allow on x, and then on y. An axis that is `kept` is as the function left it.
 */
static Rect right_place(Nearby *nearby, const BodyFrame *now, const bool kept[AXIS_COUNT]) {
  Rect place = now->from;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    Entry entry;
    nearby_ahead(nearby, place, vec_on(axis, now->move.on[axis], 0), &entry);
    place.pos[axis] =
        kept[axis] ? now->rect.pos[axis] : place.pos[axis] + now->move.on[axis] * entry.time;
  }
  return place;
}

/* Of the walls that the move meets or touches: one with whose face the box has ended in line on a
 * wrong axis, or else one that it was asked to go into, or else any. */
static int wall_involved(Nearby *nearby, const BodyFrame *now, const bool explained[AXIS_COUNT]) {
  const Rect asked = rect_moved(now->from, now->move);
  const Rect way = rect_grown(rect_union(now->from, asked), TOLERANCE);
  int best = NO_WALL;
  int best_weight = 0;
  for (int i = nearby_overlapped(nearby, way, 0); i != NO_WALL;
       i = nearby_overlapped(nearby, way, i + 1)) {
    const Rect wall = nearby->run->walls[i];
    int weight = 1 + rect_overlaps(asked, wall);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      const bool in_line = equals(rect_depth(now->rect, wall, axis, DIRECTION_PLUS), 0) ||
                           equals(rect_depth(now->rect, wall, axis, DIRECTION_MINUS), 0);
      weight += !explained[axis] && in_line ? 2 : 0;
    }
    best = weight > best_weight ? i : best;
    best_weight = int_max(weight, best_weight);
  }
  return best;
}

/* A box that starts in a wall has no one right place. */
static Stray infer_stray(Nearby *nearby, const BodyFrame *now) {
  const bool explained[] = {is_explained(now, AXIS_X), is_explained(now, AXIS_Y)};
  if ((explained[AXIS_X] && explained[AXIS_Y]) ||
      nearby_overlapped(nearby, now->from, 0) != NO_WALL) {
    return (Stray){0};
  }
  Rect should = right_place(nearby, now, explained);
  if (nearby_overlapped(nearby, should, 0) != NO_WALL) {
    should = right_place(nearby, now, (const bool[AXIS_COUNT]){false, false});
  }
  return (Stray){!rect_same_place(should, now->rect), wall_involved(nearby, now, explained),
                 rect_corner(should)};
}

void infer_frame(const Run *run, Vec given, Vec end, BodyFrame *result) {
  int room[MAX_WALLS + EDGE_COUNT];
  Nearby nearby = {run, room, .move = result->move};
  result->rect = result->from;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    settle_axis(run, axis, given.on[axis], end.on[axis], result);
  }
  forgive_overlap(&nearby, end, result);
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    result->hits[axis] = infer_hit(&nearby, result, axis);
    result->stopped[axis] = result->hits[axis].wall != NO_WALL;
  }
  result->tunnel = infer_tunnel(run, result);
  result->inside = nearby_overlapped(&nearby, result->rect, 0);
  result->stray = infer_stray(&nearby, result);
  result->work += nearby.work;
}
