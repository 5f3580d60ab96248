#include "check/extremes.h"

#include "base/memory.h"
#include "base/number.h"
#include "sim/collision.h"
#include "sim/run.h"

#include <math.h>

enum {
  DIRECTION_COUNT = 4,   /* Each trial is tried going right, down, left and up. */
  SLANT_COUNT = 6,       /* next_slant chooses among this many slants. */
  USUAL_FACE = 192,      /* A wall's near face is usually at this coordinate, on the tiles' grid. */
  FAR_FACE = 1984,       /* A face at this coordinate is far from the origin. */
  MOST_AIMED_WALLS = 50, /* In a game, the box is aimed at this many of the thinnest walls. */
};

/* An Approach is a box on its way to a wall, in no particular direction yet. In each Vec, x is
 * along that way and y is across it. */
typedef struct {
  Vec box_size, wall_size, move;
  double face;     /* The wall's near face is at this coordinate. */
  double distance; /* The box starts this far from the face. */
  double wall_across,
      box_across; /* The wall and the box begin at these coordinates across the way. */
} Approach;

/* A trial's number is read as a row of digits, each of which makes one choice. Takes the next digit
 * off the number and returns it. The digit is from 0 to count - 1. */
static int next_digit(int *number, int count) {
  const int digit = *number % count;
  *number /= count;
  return digit;
}

/* NEXT_OF chooses an item of the array `values` by the next digit. */
#define NEXT_OF(number, values) ((values)[next_digit((number), COUNT_OF(values))])

static Rect rect_on(Axis axis, double along, double across, Vec size) {
  const Vec position = vec_on(axis, along, across);
  const Vec sides = vec_on(axis, size.x, size.y);
  return rect(position.x, position.y, sides.x, sides.y);
}

/* Turns the approach into a trial. The directions 0 to 3 are right, down, left and up. */
static Trial trial_of(Approach approach, int direction) {
  const Axis axis = (Axis)(direction % AXIS_COUNT);
  const bool goes_back = direction >= AXIS_COUNT;
  const double box = goes_back ? approach.face + approach.distance
                               : approach.face - approach.distance - approach.box_size.x;
  const double wall = goes_back ? approach.face - approach.wall_size.x : approach.face;
  const double move = goes_back ? -approach.move.x : approach.move.x;
  /* Adding 0 turns -0 into 0. */
  return (Trial){rect_on(axis, box, approach.box_across, approach.box_size),
                 vec_on(axis, move + 0.0, approach.move.y + 0.0),
                 {rect_on(axis, wall, approach.wall_across, approach.wall_size)},
                 .wall_count = 1,
                 .frames = 1};
}

/* Returns the move across, for a move of `length` along: straight, nearly so, or diagonal. `unit`
 * is the smallest length that is tried. */
static double next_slant(int *number, double length, double unit) {
  const double slants[SLANT_COUNT] = {0, unit, -1, length, -length, floor(length / 2)};
  return NEXT_OF(number, slants);
}

/* The wall is 1 px thick, and too long for any move to go round it. */
static Approach toward_thin_wall(Vec box_size, Vec move, double distance) {
  enum { WALL_LENGTH = 400, BOX_ACROSS = 160 };
  return (Approach){box_size, vec(1, WALL_LENGTH), move, USUAL_FACE, distance, 0, BOX_ACROSS};
}

/* Each of the next four functions makes a family of approaches. `number` picks one of the family,
 * and `unit` is the smallest length that the trial set has, in px. */

/* A box of 1 px touches a thin wall, and makes a move of each whole length in turn. */
static Approach every_length(int number, double unit) {
  (void)unit;
  return toward_thin_wall(vec(1, 1), vec(number + 1, 0), 0);
}

/* The box is flush with the wall, meets it halfway, or would just clear it at the move's end. */
static Approach thin_shapes(int number, double unit) {
  const Vec sizes[] = {vec(1, 1), vec(1, ANY_LONGEST_SIDE), vec(ANY_LONGEST_SIDE, 1)};
  const double lengths[] = {2, 10 - unit, ANY_LONGEST_MOVE / 2.0, ANY_LONGEST_MOVE};
  const Vec size = NEXT_OF(&number, sizes);
  const double length = NEXT_OF(&number, lengths);
  const double room = fmax(0, length - size.x - 1);
  const double distances[] = {0, floor(room / 2), room};
  const double distance = NEXT_OF(&number, distances);
  return toward_thin_wall(size, vec(length, next_slant(&number, length, unit)), distance);
}

/* The box is far from the wall's corners, or far from the origin. */
static Approach long_walls(int number, double unit) {
  const Vec sizes[] = {vec(1, EDGE_THICKNESS), vec(TILE, EDGE_THICKNESS),
                       vec(EDGE_THICKNESS, 2 * EDGE_THICKNESS + SCREEN_WIDTH)};
  const Vec moves[] = {vec(10, 0), vec(10, 10), vec(ANY_LONGEST_MOVE, 0),
                       vec(10, -ANY_LONGEST_MOVE)};
  static const double faces[] = {USUAL_FACE, FAR_FACE};
  static const double positions[] = {130, 600, 2000};
  const Vec size = NEXT_OF(&number, sizes);
  const Vec move = NEXT_OF(&number, moves);
  const double face = NEXT_OF(&number, faces);
  const double start = size.y > EDGE_THICKNESS ? -EDGE_THICKNESS : 0;
  return (Approach){vec(20, 20), size, move, face, 4 + unit, start, NEXT_OF(&number, positions)};
}

/* The box overlaps the tile's lane by `unit` at either corner, or meets the middle of its face. The
 * move ends `unit` inside the tile, deep inside it, or just flush. */
static Approach one_tile(int number, double unit) {
  static const double sides[] = {TILES_SHORTEST_SIDE, TILES_LONGEST_SIDE};
  const double grid = USUAL_FACE + fmod(unit, 1);
  const double along = NEXT_OF(&number, sides);
  const double across = NEXT_OF(&number, sides);
  const double positions[] = {grid - across + unit, grid + 16, grid + TILE - unit};
  const double distances[] = {0, TILES_LONGEST_MOVE - unit, TILES_LONGEST_MOVE};
  const double slants[] = {0, TILES_LONGEST_MOVE, -TILES_LONGEST_MOVE};
  const double position = NEXT_OF(&number, positions);
  const double distance = NEXT_OF(&number, distances);
  const Vec move = vec(TILES_LONGEST_MOVE, NEXT_OF(&number, slants));
  return (Approach){vec(along, across), vec(TILE, TILE), move, grid, distance, grid, position};
}

/* A Family is one of the functions above, with the number of approaches that it makes. */
typedef struct {
  Approach (*make)(int number, double unit);
  int count; /* The family has this many trials in each direction: the product of its choices. */
} Family;

static const Family TILE_FAMILY = {one_tile, 2 * 2 * 3 * 3 * 3};
static const Family ANY_FAMILIES[] = {{every_length, ANY_LONGEST_MOVE},
                                      {thin_shapes, 3 * 4 * 3 * SLANT_COUNT},
                                      {long_walls, 3 * 4 * 2 * 3}};

/* Each set but a game also has two trials whose list of walls is full. The only wall that matters
 * is the first in one of them, and the last in the other. */
enum { FULL_LIST_COUNT = 2 };

/* Gives a trial of one wall `count` walls, of which its own is the first or the last. The others
 * are tiles in rows of `columns`, out of the box's way. */
static Trial with_full_list(Trial trial, int count, int columns, bool is_last) {
  enum { FIRST_FAR_COLUMN = 6 };
  const Rect wall = trial.walls[0];
  for (int i = 0; i < count; i++) {
    trial.walls[i] = rect((FIRST_FAR_COLUMN + i % columns) * TILE,
                          floor((double)i / columns) * TILE, TILE, TILE);
  }
  trial.wall_count = count;
  trial.walls[is_last ? count - 1 : 0] = wall;
  return trial;
}

static Trial tile_extreme(int number, int direction, double unit) {
  enum { COLUMNS = 4 };
  if (number < TILE_FAMILY.count) {
    return trial_of(TILE_FAMILY.make(number, unit), direction);
  }
  return with_full_list(trial_of(one_tile(0, unit), direction), TILES_MOST_WALLS, COLUMNS,
                        number > TILE_FAMILY.count);
}

static Trial any_extreme(int number, int direction, double unit) {
  enum { COLUMNS = 8 };
  for (int i = 0; i < COUNT_OF(ANY_FAMILIES); i++) {
    if (number < ANY_FAMILIES[i].count) {
      return trial_of(ANY_FAMILIES[i].make(number, unit), direction);
    }
    number -= ANY_FAMILIES[i].count;
  }
  return with_full_list(trial_of(one_tile(0, unit), direction), TRIAL_MOST_WALLS, COLUMNS,
                        number > 0);
}

/* A box that must not touch a wall starts this many px from it, just over CLEARLY_APART. */
#define JUST_APART 0.03

/* The game's box starts flush with the middle of a wall's face, and makes the longest move. */
static Trial game_extreme(const Game *game, int number, int direction, double unit) {
  const Axis axis = (Axis)(direction % AXIS_COUNT);
  const Axis across = axis_other(axis);
  const double slant = next_slant(&number, game->longest_move, unit);
  const Rect wall = game->walls[game->by_thickness[number]];
  const Rect box = game->start;
  const double face =
      rect_face(wall, axis, direction >= AXIS_COUNT ? DIRECTION_MINUS : DIRECTION_PLUS);
  const double middle = floor(rect_centre(wall).on[across] - (box.size[across] + slant) / 2);
  /* A float could take a box that touches a wall at other decimals for one that is in it. */
  const bool may_touch =
      fmod(face, EXACT_IN_FLOAT) == 0 && fmod(box.size[axis], EXACT_IN_FLOAT) == 0;
  const double distance = may_touch ? 0 : JUST_APART;
  Trial trial = trial_of((Approach){vec(box.size[axis], box.size[across]), vec(0, 0),
                                    vec(game->longest_move, slant), face, distance, 0, middle},
                         direction);
  trial.box.pos[axis] = trial_round(trial.box.pos[axis]);
  trial.game = game;
  return trial;
}

int extremes_count(const TrialSet *set) {
  int count = TILE_FAMILY.count + FULL_LIST_COUNT;
  if (set->kind == TRIALS_GAME) {
    count = SLANT_COUNT * int_min(set->game->wall_count, MOST_AIMED_WALLS);
  } else if (set->kind == TRIALS_ANY) {
    count = FULL_LIST_COUNT;
    for (int i = 0; i < COUNT_OF(ANY_FAMILIES); i++) {
      count += ANY_FAMILIES[i].count;
    }
  }
  return DIRECTION_COUNT * count;
}

Trial extremes_trial(const TrialSet *set, int number) {
  const bool is_whole = set->uses_ints || set->kind == TRIALS_PLAIN ||
                        (set->kind == TRIALS_GAME && set->game->is_whole);
  const double unit = is_whole ? 1 : EXACT_IN_FLOAT;
  const int direction = next_digit(&number, DIRECTION_COUNT);
  switch (set->kind) {
  case TRIALS_ANY: return any_extreme(number, direction, unit);
  case TRIALS_GAME: return game_extreme(set->game, number, direction, unit);
  default: return tile_extreme(number, direction, unit);
  }
}
