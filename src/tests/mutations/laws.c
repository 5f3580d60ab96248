#include "laws.h"

#include <float.h>
#include <math.h>

/* A position may be off by this many px: a hundredth, and a little more for rounding. */
#define TOLERANCE 0.0102

/* Two things that are a hundredth of a pixel apart, or less, may be taken to touch. */
#define CLEAR (0.01 + HAIR)

/* Returns by how many px the distance moved on the axis may be off. A function may go in many small
 * moves, and the tolerance grows with the rounding that those gather. */
static double distance_tolerance(const Scene *scene, int axis) {
  const double longest = fmax(fabs(scene->move[X]), fabs(scene->move[Y]));
  const double reach = fabs(scene->box.at[axis]) + 2 * fabs(scene->move[axis]);
  return TOLERANCE + fmin(0.5, 10 * longest * reach * FLT_EPSILON / 2);
}

static double moved(const Scene *scene, Rect end, int axis) {
  return end.at[axis] - scene->box.at[axis];
}

static bool went_whole_move(const Scene *scene, Rect end, int axis) {
  return fabs(moved(scene, end, axis) - scene->move[axis]) <= distance_tolerance(scene, axis);
}

/* Returns the box's way, which is the smallest rectangle that holds both its start and its goal. */
static Rect way_of(const Scene *scene) {
  Rect way = scene->box;
  for (int axis = X; axis < AXES; axis++) {
    way.at[axis] += fmin(scene->move[axis], 0);
    way.size[axis] += fabs(scene->move[axis]);
  }
  return way;
}

/* Returns the room between the box's leading side and the wall's face, for a move that is not 0. */
static double gap_ahead(Rect box, Rect wall, int axis, double move) {
  return move > 0 ? wall.at[axis] - end_of(box, axis) : box.at[axis] - end_of(wall, axis);
}

/* Returns whether the wall's face lies ahead of the box on this axis, or level with its front. */
static bool heads_for(const Scene *scene, Rect wall, int axis) {
  return scene->move[axis] != 0 && gap_ahead(scene->box, wall, axis, scene->move[axis]) > -HAIR;
}

/* Returns whether the box starts level with a face of the wall, and does not head into that
 * face. */
static bool only_touches(const Scene *scene, Rect wall, int axis) {
  return gap_on(scene->box, wall, axis) == 0 && is_exact(scene->box) && is_exact(wall) &&
         !heads_for(scene, wall, axis);
}

static bool is_in_the_way(const Scene *scene, Rect wall) {
  return gap_between(way_of(scene), wall) < CLEAR && !only_touches(scene, wall, X) &&
         !only_touches(scene, wall, Y);
}

static bool has_wall_in_the_way(const Scene *scene) {
  for (int i = 0; i < scene->wall_count; i++) {
    if (is_in_the_way(scene, scene->walls[i])) {
      return true;
    }
  }
  return false;
}

/* Returns whether the move along this axis takes the box along a face that it touches. */
static bool brushes_a_wall(const Scene *scene, int axis) {
  for (int i = 0; i < scene->wall_count; i++) {
    const Rect wall = scene->walls[i];
    if (only_touches(scene, wall, other_axis(axis)) && gap_on(way_of(scene), wall, axis) <= 0) {
      return true;
    }
  }
  return false;
}

/* Returns whether the tiles are equal, and lie on one line along the axis. */
static bool are_in_line(Rect a, Rect b, int axis) {
  const int across = other_axis(axis);
  return a.size[X] == b.size[X] && a.size[Y] == b.size[Y] && a.at[across] == b.at[across];
}

/* Returns the gapless row of equal tiles that the tile is part of. It may be the tile alone. */
static Rect row_of(const Scene *scene, Rect tile, int axis) {
  Rect row = tile;
  bool grew = true;
  while (grew) {
    grew = false;
    for (int i = 0; i < scene->wall_count; i++) {
      const Rect next = scene->walls[i];
      if (are_in_line(tile, next, axis) && fabs(gap_on(row, next, axis)) < HAIR) {
        const double end = fmax(end_of(row, axis), end_of(next, axis));
        row.at[axis] = fmin(row.at[axis], next.at[axis]);
        row.size[axis] = end - row.at[axis];
        grew = true;
      }
    }
  }
  return row;
}

/* Returns whether the tile's row spans the whole way along the axis, with nothing else in the
 * way. */
static bool is_lone_floor(const Scene *scene, Rect tile, int axis) {
  const Rect way = way_of(scene);
  const Rect row = row_of(scene, tile, axis);
  if (row.at[axis] > way.at[axis] + HAIR || end_of(row, axis) < end_of(way, axis) - HAIR) {
    return false;
  }
  for (int i = 0; i < scene->wall_count; i++) {
    if (!are_in_line(tile, scene->walls[i], axis) && is_in_the_way(scene, scene->walls[i])) {
      return false;
    }
  }
  return true;
}

static bool presses_on_a_floor(const Scene *scene, int axis) {
  for (int i = 0; i < scene->wall_count; i++) {
    if (is_in_the_way(scene, scene->walls[i]) && is_lone_floor(scene, scene->walls[i], axis)) {
      return true;
    }
  }
  return false;
}

/* Returns the axis of a move on one axis. It is AXES for a diagonal move, and for none. */
static int only_axis(const Scene *scene) {
  if ((scene->move[X] != 0) == (scene->move[Y] != 0)) {
    return AXES;
  }
  return scene->move[X] != 0 ? X : Y;
}

/* Returns whether the box, on a straight line between two positions, is ever too deep in the
 * wall. */
static bool line_crosses(Rect from, Rect to, Rect wall) {
  double enter = 0;
  double leave = 1;
  for (int axis = X; axis < AXES; axis++) {
    const double low = wall.at[axis] + TOLERANCE - end_of(from, axis);
    const double high = end_of(wall, axis) - TOLERANCE - from.at[axis];
    const double move = to.at[axis] - from.at[axis];
    if (move != 0) {
      enter = fmax(enter, fmin(low / move, high / move));
      leave = fmin(leave, fmax(low / move, high / move));
    } else if (low >= 0 || high <= 0) {
      return false;
    }
  }
  return enter < leave;
}

/* Returns whether the box crosses the wall if it moves on `first_axis` first, and then on the
 * other. */
static bool bent_line_crosses(Rect from, Rect to, Rect wall, int first_axis) {
  Rect bend = from;
  bend.at[first_axis] = to.at[first_axis];
  return line_crosses(from, bend, wall) || line_crosses(bend, to, wall);
}

static bool is_inside(Rect box, Rect wall) {
  return gap_between(box, wall) < -TOLERANCE;
}

/* Returns whether the box starts and ends outside the wall, though all three ways cross it: the
 * straight line, x and then y, and y and then x. */
static bool passed_through(Rect from, Rect to, Rect wall) {
  return !is_inside(from, wall) && !is_inside(to, wall) && line_crosses(from, to, wall) &&
         bent_line_crosses(from, to, wall, X) && bent_line_crosses(from, to, wall, Y);
}

static bool breaks_runs(const Scene *scene, Rect end) {
  return !isfinite(end.at[X]) || !isfinite(end.at[Y]) || end.size[X] != scene->box.size[X] ||
         end.size[Y] != scene->box.size[Y];
}

static bool breaks_free(const Scene *scene, Rect end) {
  for (int axis = X; axis < AXES; axis++) {
    if (!went_whole_move(scene, end, axis) && !has_wall_in_the_way(scene) &&
        !brushes_a_wall(scene, axis)) {
      return true;
    }
  }
  return false;
}

static bool breaks_outside(const Scene *scene, Rect end) {
  for (int i = 0; i < scene->wall_count; i++) {
    if (is_inside(end, scene->walls[i])) {
      return true;
    }
  }
  return false;
}

static bool breaks_near(const Scene *scene, Rect end) {
  for (int axis = X; axis < AXES; axis++) {
    if (fabs(moved(scene, end, axis)) > fabs(scene->move[axis]) + distance_tolerance(scene, axis)) {
      return true;
    }
  }
  return false;
}

static bool breaks_flush(const Scene *scene, Rect end) {
  const int axis = only_axis(scene);
  if (axis == AXES) {
    return false;
  }
  for (int i = 0; i < scene->wall_count; i++) {
    const Rect wall = scene->walls[i];
    if (is_inside(way_of(scene), wall) &&
        fabs(gap_ahead(end, wall, axis, scene->move[axis])) > TOLERANCE) {
      /* This law holds only in the PLAIN set, where all the faces that one move meets are level. */
      return true;
    }
  }
  return false;
}

static bool breaks_slides(const Scene *scene, Rect end) {
  for (int axis = X; axis < AXES; axis++) {
    if (went_whole_move(scene, end, axis)) {
      continue;
    }
    if (presses_on_a_floor(scene, axis) ||
        (brushes_a_wall(scene, axis) && !has_wall_in_the_way(scene))) {
      return true;
    }
  }
  return false;
}

static bool breaks_tunnels(const Scene *scene, Rect end) {
  for (int i = 0; i < scene->wall_count; i++) {
    const Rect wall = scene->walls[i];
    /* A line that crosses a row crosses one of its tiles. */
    if (line_crosses(scene->box, end, wall) &&
        (passed_through(scene->box, end, row_of(scene, wall, X)) ||
         passed_through(scene->box, end, row_of(scene, wall, Y)))) {
      return true;
    }
  }
  return false;
}

/* A box that went through a wall was not stopped by the next one, so its gap is not judged. */
static bool breaks_close(const Scene *scene, Rect end) {
  const int axis = only_axis(scene);
  if (axis == AXES || went_whole_move(scene, end, axis) || !has_wall_in_the_way(scene) ||
      breaks_tunnels(scene, end)) {
    return false;
  }
  for (int i = 0; i < scene->wall_count; i++) {
    const Rect wall = scene->walls[i];
    const bool exact = is_exact(scene->box) && is_exact(wall) && is_in_quarters(scene->move[axis]);
    const double gap = gap_ahead(end, wall, axis, scene->move[axis]);
    if (gap_on(end, wall, other_axis(axis)) < CLEAR && gap >= -TOLERANCE &&
        gap < (exact ? 1 : 1 + TOLERANCE)) {
      return false;
    }
  }
  return true;
}

static const struct {
  const char *name;
  bool (*is_broken)(const Scene *scene, Rect end);
} LAWS[LAW_COUNT] = {
    [RUNS] = {"runs", breaks_runs},          [FREE] = {"free", breaks_free},
    [OUTSIDE] = {"outside", breaks_outside}, [NEAR] = {"near", breaks_near},
    [FLUSH] = {"flush", breaks_flush},       [SLIDES] = {"slides", breaks_slides},
    [CLOSE] = {"close", breaks_close},       [TUNNELS] = {"tunnels", breaks_tunnels},
};

const char *law_name(Law law) {
  return LAWS[law].name;
}

bool breaks(Law law, const Scene *scene, Rect end) {
  return LAWS[law].is_broken(scene, end);
}
