#include "worlds.h"

#include <math.h>
#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { TILE = 64, MOST_TILES = 16, LONGEST_PLAIN_MOVE = 10, LONGEST_MOVE = 120 };
static const int SCREEN[AXES] = {640, 480};

/* Dice give the random numbers of one scene. Each length is a multiple of `grain`, in px. */
typedef struct {
  uint64_t state;
  double grain;
} Dice;

/* Returns a whole number from 0 to count - 1, from the generator SplitMix64. */
static int roll(Dice *dice, int count) {
  dice->state += 0x9E3779B97F4A7C15U;
  uint64_t bits = dice->state;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
  return (int)((bits ^ (bits >> 31)) % (uint64_t)count);
}

static bool one_in(Dice *dice, int count) {
  return roll(dice, count) == 0;
}

static double between(Dice *dice, double low, double high) {
  return low + dice->grain * roll(dice, 1 + (int)lround((high - low) / dice->grain));
}

/* Returns a length from `low` to `high`, which must be at least 3 px apart. Mistakes show at the
 * ends of a range, so it favours them. */
static double often_extreme(Dice *dice, double low, double high) {
  switch (roll(dice, 8)) {
  case 0: return low;
  case 1: return high;
  case 2: return between(dice, low, low + 3);
  case 3: return between(dice, high - 3, high);
  default: return between(dice, low, high);
  }
}

static double random_move(Dice *dice, double longest) {
  const double length = often_extreme(dice, 0, longest);
  if (length == 0 || one_in(dice, 6)) {
    return 0;
  }
  return one_in(dice, 2) ? length : -length;
}

/* Takes the lowest digit off a number that counts through a grid of cases. */
static int next_digit(int *number, int base) {
  const int digit = *number % base;
  *number /= base;
  return digit;
}

/* The grid of tiles has every pattern of the four tiles around a point, in both orders. The box is
 * before, across or after the point on each axis. */
static const double GRID_GAPS[] = {0, 1, 9, 10};
static const double GRID_MOVES[] = {-10, -2, -1, 0, 1, 2, 10};
enum {
  PATTERNS = 15,
  PLACES = 2 * COUNT(GRID_GAPS) + 2,
  CASES_ON_AN_AXIS = PLACES * COUNT(GRID_MOVES),
  TILE_GRID_CASES = PATTERNS * 2 * 2 * CASES_ON_AN_AXIS * CASES_ON_AN_AXIS
};

/* Returns the box's position on one axis, for a `place` from 0 to PLACES - 1. The first values put
 * it before or after the line, with each of GRID_GAPS. The last two put it 1 px across the line. */
static double place_by_line(int place, double line, double size) {
  if (place >= 2 * COUNT(GRID_GAPS)) {
    return place % 2 ? line - 1 : line - size + 1;
  }
  return place % 2 ? line + GRID_GAPS[place / 2] : line - size - GRID_GAPS[place / 2];
}

static void make_tile_grid_case(int number, const double point[AXES], Scene *scene) {
  const int long_axis = next_digit(&number, 2);
  for (int axis = X; axis < AXES; axis++) {
    scene->box.size[axis] = axis == long_axis ? 30 : 12;
    scene->box.at[axis] =
        place_by_line(next_digit(&number, PLACES), point[axis], scene->box.size[axis]);
    scene->move[axis] = GRID_MOVES[next_digit(&number, COUNT(GRID_MOVES))];
  }
  const bool backwards = next_digit(&number, 2);
  const int pattern = 1 + number;
  for (int i = 0; i < 4; i++) {
    const int cell = backwards ? 3 - i : i;
    if (pattern & (1 << cell)) {
      scene->walls[scene->wall_count++] = (Rect){
          {point[X] - (cell & 1 ? 0 : TILE), point[Y] - (cell & 2 ? 0 : TILE)}, {TILE, TILE}};
    }
  }
}

/* Returns a position for the box that is often within one move of a line of the grid. */
static double place_among_tiles(Dice *dice, int axis, double shift, double size) {
  const double line = shift + TILE * roll(dice, SCREEN[axis] / TILE + 1);
  const double gap = often_extreme(dice, 0, LONGEST_PLAIN_MOVE + 1);
  switch (roll(dice, 4)) {
  case 0: return line + gap;
  case 1: return line - size - gap;
  case 2: return line - between(dice, 0, size);
  default: return between(dice, 0, SCREEN[axis] - size);
  }
}

/* Adds a tile on the screen, unless its cell is taken by the box or by another tile. */
static void try_a_tile(Dice *dice, const double shift[AXES], bool by_the_box, Scene *scene) {
  Rect tile = {.size = {TILE, TILE}};
  for (int axis = X; axis < AXES; axis++) {
    const int cells = (SCREEN[axis] + TILE - 1) / TILE;
    const double middle = scene->box.at[axis] + scene->box.size[axis] / 2;
    const int own_cell = (int)floor((middle - shift[axis]) / TILE);
    const int cell = by_the_box ? own_cell - 1 + roll(dice, 3) : roll(dice, cells);
    if (cell < 0 || cell >= cells) {
      return;
    }
    tile.at[axis] = shift[axis] + TILE * cell;
  }
  for (int i = 0; i < scene->wall_count; i++) {
    if (gap_between(tile, scene->walls[i]) < -HAIR) {
      return;
    }
  }
  if (gap_between(tile, scene->box) > -HAIR) {
    scene->walls[scene->wall_count++] = tile;
  }
}

static void make_random_tiles(Dice *dice, bool shifted, Scene *scene) {
  double shift[AXES];
  for (int axis = X; axis < AXES; axis++) {
    shift[axis] = shifted ? between(dice, 0, TILE - 1) : 0;
    scene->box.size[axis] = often_extreme(dice, 12, 30);
    scene->box.at[axis] = place_among_tiles(dice, axis, shift[axis], scene->box.size[axis]);
    scene->move[axis] = random_move(dice, LONGEST_PLAIN_MOVE);
  }
  const int count = 1 + roll(dice, MOST_TILES);
  while (scene->wall_count < count) {
    try_a_tile(dice, shift, !one_in(dice, 3), scene);
  }
}

/* The grid of barriers has a box that heads for one long wall, in each of four directions. */
static const double BARRIER_SIDES[] = {1, 2, 5, 16, 64};
static const double BARRIER_GAPS[] = {0, 1, 2, 7, 30, 100};
static const double BARRIER_MOVES[] = {1, 2, 3, 4, 7, 11, 20, 41, 80, 119, 120};
static const double BARRIER_SLOPES[] = {0, 0.02, 1, -1};
enum {
  BARRIER_CASES = 4 * COUNT(BARRIER_SIDES) * 2 * COUNT(BARRIER_SIDES) * COUNT(BARRIER_GAPS) *
                  COUNT(BARRIER_MOVES) * COUNT(BARRIER_SLOPES)
};

static void make_barrier_case(int number, Scene *scene) {
  const int axis = next_digit(&number, 2);
  const int across = other_axis(axis);
  const bool forwards = next_digit(&number, 2);
  const double gap = BARRIER_GAPS[next_digit(&number, COUNT(BARRIER_GAPS))];
  const double move = BARRIER_MOVES[next_digit(&number, COUNT(BARRIER_MOVES))];
  scene->move[axis] = forwards ? move : -move;
  scene->move[across] = trunc(move * BARRIER_SLOPES[next_digit(&number, COUNT(BARRIER_SLOPES))]);

  Rect box = {.at = {300, 300}};
  box.size[axis] = BARRIER_SIDES[next_digit(&number, COUNT(BARRIER_SIDES))];
  box.size[across] = next_digit(&number, 2) ? 64 : 1;
  Rect wall;
  wall.size[axis] = BARRIER_SIDES[number];
  wall.at[axis] = forwards ? end_of(box, axis) + gap : box.at[axis] - gap - wall.size[axis];
  wall.size[across] = 640;
  wall.at[across] = 0;
  scene->box = box;
  scene->walls[scene->wall_count++] = wall;
}

/* Returns the length of a wall's side, which may be of any order of magnitude. */
static double random_side(Dice *dice, double longest) {
  const double limits[] = {4, 16, 64, 640, longest};
  return often_extreme(dice, 1, limits[roll(dice, COUNT(limits))]);
}

/* Returns a position for a wall that is near the box's way on this axis. */
static double place_by_the_way(Dice *dice, const Scene *scene, int axis, double size) {
  const double move = scene->move[axis];
  const double ahead = often_extreme(dice, 0, fabs(move) + 3);
  const double low = scene->box.at[axis] + fmin(move, 0);
  const double high = end_of(scene->box, axis) + fmax(move, 0);
  switch (roll(dice, 5)) {
  case 0: return end_of(scene->box, axis) + (move > 0 ? ahead : often_extreme(dice, 0, 3));
  case 1: return scene->box.at[axis] - size - (move < 0 ? ahead : often_extreme(dice, 0, 3));
  default: return often_extreme(dice, low - size - 1, high + 1);
  }
}

static void add_if_clear(Rect wall, int most, Scene *scene) {
  if (scene->wall_count < most && gap_between(wall, scene->box) > -HAIR) {
    scene->walls[scene->wall_count++] = wall;
  }
}

/* Adds a wall, or a row of equal tiles that is placed as one wall would be. */
static void try_a_wall(Dice *dice, bool by_the_way, int most, Scene *scene) {
  const int axis = roll(dice, AXES);
  const int tiles = one_in(dice, 4) ? 2 + roll(dice, 20) : 1;
  Rect tile;
  tile.size[axis] = tiles == 1 ? random_side(dice, 4700) : often_extreme(dice, 1, TILE);
  tile.size[other_axis(axis)] = random_side(dice, 2048);
  for (int each = X; each < AXES; each++) {
    const double size = tile.size[each] * (each == axis ? tiles : 1);
    tile.at[each] =
        by_the_way ? place_by_the_way(dice, scene, each, size) : between(dice, -100, 2000);
  }
  for (int i = 0; i < tiles; i++) {
    add_if_clear(tile, most, scene);
    tile.at[axis] += tile.size[axis];
  }
}

/* Adds two walls with a slot between them, into which the box only just fits. */
static void try_a_slot(Dice *dice, int most, Scene *scene) {
  const int axis = roll(dice, AXES);
  const int along = other_axis(axis);
  const double offset = one_in(dice, 2) ? 0 : random_move(dice, fabs(scene->move[axis]) + 3);
  const double play = one_in(dice, 2) ? 0 : between(dice, 0, 2);
  for (int side = 0; side < 2; side++) {
    Rect wall;
    wall.size[axis] = random_side(dice, 2048);
    wall.size[along] = random_side(dice, 4700);
    wall.at[axis] = offset + (side == 0 ? scene->box.at[axis] - wall.size[axis]
                                        : end_of(scene->box, axis) + play);
    wall.at[along] = place_by_the_way(dice, scene, along, wall.size[along]);
    add_if_clear(wall, most, scene);
  }
}

static void make_random_walls(Dice *dice, Scene *scene) {
  for (int axis = X; axis < AXES; axis++) {
    scene->box.size[axis] = often_extreme(dice, 1, 64);
    scene->box.at[axis] = often_extreme(dice, -100, one_in(dice, 2) ? 2000 : 400);
    scene->move[axis] = random_move(dice, one_in(dice, 4) ? LONGEST_PLAIN_MOVE : LONGEST_MOVE);
  }
  const bool crowded = one_in(dice, 12);
  const int most = crowded ? MOST_WALLS - roll(dice, 2) * roll(dice, 48) : roll(dice, 24);
  const int near_the_way = 1 + roll(dice, one_in(dice, 4) ? 16 : 4);
  if (one_in(dice, 4)) {
    try_a_slot(dice, most, scene);
  }
  for (int i = 0; i < near_the_way; i++) {
    try_a_wall(dice, true, most, scene);
  }
  while (crowded && scene->wall_count < most) {
    try_a_wall(dice, false, most, scene);
  }
}

static void shuffle_walls(Dice *dice, Scene *scene) {
  for (int i = scene->wall_count - 1; i > 0; i--) {
    const int j = roll(dice, i + 1);
    const Rect wall = scene->walls[i];
    scene->walls[i] = scene->walls[j];
    scene->walls[j] = wall;
  }
}

/* Returns the float that is nearest to the number's hundredths. */
static double as_float(double number) {
  return (float)(rint(number * 100) / 100);
}

static void round_to_floats(Scene *scene) {
  for (int axis = X; axis < AXES; axis++) {
    scene->move[axis] = as_float(scene->move[axis]);
    scene->box.at[axis] = as_float(scene->box.at[axis]);
    scene->box.size[axis] = as_float(scene->box.size[axis]);
    for (int i = 0; i < scene->wall_count; i++) {
      scene->walls[i].at[axis] = as_float(scene->walls[i].at[axis]);
      scene->walls[i].size[axis] = as_float(scene->walls[i].size[axis]);
    }
  }
}

/* The box may start touching a wall only where no rounding could make that an overlap. */
static bool starts_outside(const Scene *scene) {
  for (int i = 0; i < scene->wall_count; i++) {
    const bool exact = is_exact(scene->box) && is_exact(scene->walls[i]);
    if (gap_between(scene->box, scene->walls[i]) < (exact ? 0 : 0.02 - HAIR)) {
      return false;
    }
  }
  return true;
}

static bool stays_on_the_screen(const Scene *scene) {
  for (int axis = X; axis < AXES; axis++) {
    if (scene->box.at[axis] + fmin(scene->move[axis], 0) < 0 ||
        end_of(scene->box, axis) + fmax(scene->move[axis], 0) > SCREEN[axis]) {
      return false;
    }
  }
  return true;
}

static const int GRID_CASES[WORLD_COUNT] = {TILE_GRID_CASES, TILE_GRID_CASES, BARRIER_CASES};
static const int RANDOM_CASES[WORLD_COUNT] = {60000, 150000, 200000};

int scene_count(World world) {
  return GRID_CASES[world] + RANDOM_CASES[world];
}

bool make_scene(World world, int number, bool whole_numbers, Scene *scene) {
  static const double GRAINS[] = {1, 0.25, 0.1, 0.01, 0.01};
  static const double POINTS[][AXES] = {[PLAIN] = {320, 192}, [SHIFTED] = {331.25, 170.5}};
  Dice dice = {.state = (uint64_t)number * WORLD_COUNT + world, .grain = 1};
  if (world != PLAIN && !whole_numbers) {
    dice.grain = GRAINS[roll(&dice, COUNT(GRAINS))];
  }
  scene->wall_count = 0;
  if (number >= GRID_CASES[world]) {
    if (world == WIDE) {
      make_random_walls(&dice, scene);
    } else {
      make_random_tiles(&dice, world == SHIFTED, scene);
    }
    shuffle_walls(&dice, scene);
  } else if (world == WIDE) {
    make_barrier_case(number, scene);
  } else {
    make_tile_grid_case(number, POINTS[world], scene);
  }
  round_to_floats(scene);
  return starts_outside(scene) && (world == WIDE || stays_on_the_screen(scene));
}
