#include "check/trial_set.h"

#include "base/memory.h"
#include "sim/frame.h"
#include "sim/method_table.h"

#include <math.h>

/* Dice give the random numbers for one trial. No expression rolls them twice in an order that C
 * leaves open, such as that of a call's arguments, or compilers would draw different trials. */
typedef struct {
  uint64_t state;
  double grid[AXIS_COUNT]; /* Positions and sizes on each axis are multiples of this many px. */
  double move_grid;        /* Moves are multiples of this many px. */
} Dice;

/* Returns a random number from 0 to count - 1. The generator is SplitMix64. */
static int roll(Dice *dice, int count) {
  uint64_t bits = dice->state += 0x9E3779B97F4A7C15U;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
  return (int)((bits ^ bits >> 31) % (uint64_t)count);
}

/* Returns true once in `count` times, on average. */
static bool one_in(Dice *dice, int count) {
  return roll(dice, count) == 0;
}

/* Returns a random multiple of `grid` from `lowest` to `highest`, both included. */
static double between(Dice *dice, double lowest, double highest, double grid) {
  const double first = round(lowest / grid);
  return trial_round((first + roll(dice, (int)(round(highest / grid) - first) + 1)) * grid);
}

/* Returns a width or a height in px. The upper limit is drawn first, so that small sizes are
 * common. */
static double random_side(Dice *dice, Axis axis) {
  static const double longest[] = {4, 16, 40, 40, ANY_LONGEST_SIDE};
  return between(dice, 1, longest[roll(dice, COUNT_OF(longest))], dice->grid[axis]);
}

/* Returns a move on one axis in px. The upper limit is drawn first, so that short moves and 0 are
 * common. */
static double random_move(Dice *dice) {
  static const double longest[] = {0, 1, 4, 4, 12, 12, 40, ANY_LONGEST_MOVE};
  const double most = longest[roll(dice, COUNT_OF(longest))];
  return between(dice, -most, most, dice->move_grid);
}

/* Returns a trial with a random box and move, and no walls yet. Now and then the box may have
 * negative coordinates. */
static Trial lone_box(Dice *dice) {
  enum { LOWEST_POSITION = -100, POSITION_RANGE = 300 };
  Trial trial = {.frames = 1};
  const double lowest = one_in(dice, 8) ? LOWEST_POSITION : 0;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    trial.box.pos[axis] = between(dice, lowest, lowest + POSITION_RANGE, dice->grid[axis]);
    trial.box.size[axis] = random_side(dice, axis);
    trial.move.on[axis] = random_move(dice);
  }
  return trial;
}

/* Puts the wall at a random index of the trial's list, unless the list is full or the box would
 * start inside the wall. */
static void add_wall(Dice *dice, Trial *trial, Rect wall) {
  wall = rect(trial_round(wall.x), trial_round(wall.y), wall.w, wall.h);
  if (trial->wall_count < TRIAL_MOST_WALLS &&
      (surely_apart_on(trial->box, wall, AXIS_X) || surely_apart_on(trial->box, wall, AXIS_Y))) {
    const int index = roll(dice, trial->wall_count + 1);
    trial->walls[trial->wall_count++] = trial->walls[index];
    trial->walls[index] = wall;
  }
}

/* Returns a position for a wall of size `side`, within `margin` px of the move. One in four is in
 * line with a side of the box, where < and <= differ. */
static double random_wall_position(Dice *dice, const Trial *trial, Axis axis, double side,
                                   double margin) {
  const Rect reach = trial_reach(trial);
  switch (roll(dice, 12)) {
  case 0: return trial->box.pos[axis] - side;
  case 1: return rect_end(trial->box, axis);
  case 2: return trial->box.pos[axis];
  default:
    return between(dice, reach.pos[axis] - side - margin, rect_end(reach, axis) + margin,
                   dice->grid[axis]);
  }
}

/* Adds up to `count` random walls within `margin` px of the move. */
static void scatter(Dice *dice, Trial *trial, int count, double margin) {
  enum { LONG_SIDE = 200 };
  for (int i = 0; i < count; i++) {
    Rect wall;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      wall.size[axis] = one_in(dice, 12) ? LONG_SIDE : random_side(dice, axis);
      wall.pos[axis] = random_wall_position(dice, trial, axis, wall.size[axis], margin);
    }
    add_wall(dice, trial, wall);
  }
}

/* Adds one long wall or a row of tiles beside the box, `space` px from it. The row reaches from
 * before the box's start to past the end of its move. */
static void lay_row(Dice *dice, Trial *trial, Axis along, bool on_plus_side, double space) {
  enum { LONG_WALL = 240, SHORTEST_TILE = 8, LONGEST_TILE = 40 };
  const Axis across = axis_other(along);
  const Rect reach = trial_reach(trial);
  Rect tile;
  tile.size[across] = random_side(dice, across);
  tile.pos[across] = on_plus_side ? rect_end(trial->box, across) + space
                                  : trial->box.pos[across] - space - tile.size[across];
  tile.size[along] =
      one_in(dice, 3) ? LONG_WALL : between(dice, SHORTEST_TILE, LONGEST_TILE, dice->grid[along]);
  tile.pos[along] =
      between(dice, reach.pos[along] - SHORTEST_TILE, reach.pos[along] - 1, dice->grid[along]);
  while (tile.pos[along] < rect_end(reach, along) + 1) {
    add_wall(dice, trial, tile);
    tile.pos[along] = trial_round(rect_end(tile, along));
  }
}

/* Adds a floor, a ceiling or a side wall, usually on the side that the box presses toward.
 * Sometimes a second one makes a corridor or a corner. */
static void lay_rows(Dice *dice, Trial *trial, Axis along) {
  enum { WIDEST_SPACE = 3 };
  const Axis across = axis_other(along);
  const bool is_pressed_on = !one_in(dice, 6);
  const bool on_plus_side = (trial->move.on[across] > 0) == is_pressed_on;
  const bool touches = !one_in(dice, 4) && dice->grid[across] >= EXACT_IN_FLOAT;
  const double space = touches ? 0 : between(dice, 0, WIDEST_SPACE, dice->grid[across]);
  lay_row(dice, trial, along, on_plus_side, space);
  const int second = roll(dice, 6);
  if (second == 0) {
    lay_row(dice, trial, along, !on_plus_side, 0);
  } else if (second == 1) {
    lay_row(dice, trial, across, trial->move.on[along] > 0,
            between(dice, 0, WIDEST_SPACE, dice->grid[along]));
  }
}

/* Returns whether a box of this size, when it is put against the face in floats, ends a hair past
 * it. That hair is the residue. */
static bool leaves_residue(double face, double side) {
  const float position = (float)face - (float)side;
  const float edge = position + (float)side;
  return edge > (float)face;
}

/* Runs the box into a wall at whose face rounding leaves a residue. Few pairs of a face and a size
 * do that, so this searches for one. The box starts a few px from the wall, and its move would take
 * it a few px into it. */
static void aim_at_residue(Dice *dice, Trial *trial, Axis axis) {
  enum { MOST_TRIES = 2000, WALL_OVERHANG = 10, WALL_THICKNESS = 20 };
  enum { SHORTEST_SIDE = 4, NEAREST_FACE = 10, FARTHEST_FACE = 300 };
  enum { WIDEST_SPACE = 4, LEAST_DEPTH = 2, MOST_DEPTH = 6, LONGEST_SLANT = 6 };
  const Axis across = axis_other(axis);
  Rect wall = rect_grown(trial->box, WALL_OVERHANG);
  for (int tries = 0; tries < MOST_TRIES; tries++) {
    trial->box.size[axis] = between(dice, SHORTEST_SIDE, ANY_LONGEST_SIDE, dice->grid[axis]);
    wall.pos[axis] = between(dice, NEAREST_FACE, FARTHEST_FACE, dice->grid[axis]);
    if (leaves_residue(wall.pos[axis], trial->box.size[axis])) {
      break;
    }
  }
  const double space = between(dice, 1, WIDEST_SPACE, 1);
  trial->box.pos[axis] = floor(wall.pos[axis] - trial->box.size[axis] - space);
  trial->move.on[axis] = space + between(dice, LEAST_DEPTH, MOST_DEPTH, dice->move_grid);
  trial->move.on[axis] = trial_round(trial->move.on[axis]);
  trial->move.on[across] = between(dice, -LONGEST_SLANT, LONGEST_SLANT, dice->move_grid);
  wall.size[axis] = WALL_THICKNESS;
  wall.size[across] = trial_round(wall.size[across]);
  add_wall(dice, trial, wall);
}

/* Returns the dice for a seed. They give whole numbers if `is_whole` is set or the seed is a
 * multiple of 3, and decimals otherwise. */
static Dice dice_for(int seed, bool is_whole) {
  static const double grids[] = {0.25, 0.25, 0.1, 0.01};
  /* The large odd factor spreads neighbouring seeds far apart. */
  Dice dice = {(uint64_t)seed * 0xD1342543DE82EF95U, {1, 1}, 1};
  if (!is_whole && seed % 3 != 0) {
    dice.grid[AXIS_X] = grids[roll(&dice, COUNT_OF(grids))];
    dice.grid[AXIS_Y] = grids[roll(&dice, COUNT_OF(grids))];
    dice.move_grid = grids[roll(&dice, COUNT_OF(grids))];
  }
  return dice;
}

/* Draws a trial of TRIALS_ANY. Of 32 such trials, about 1 has a crowd of walls, up to 4 aim at a
 * residue, 10 or more have rows, and the rest have a few scattered walls. */
static Trial any_trial(int seed, bool uses_ints) {
  enum { LOTS = 32, LAST_RESIDUE_LOT = 4, LAST_ROWS_LOT = 14 };
  enum { CROWD_MARGIN = 100, CROWD_NEAR_WALLS = 4, CROWD_NEAR_MARGIN = 2 };
  enum { MOST_SCATTERED = 8, SCATTERED_MARGIN = 4 };
  Dice dice = dice_for(seed, uses_ints);
  Trial trial = lone_box(&dice);
  const Axis axis = one_in(&dice, 2) ? AXIS_X : AXIS_Y;
  const int lot = roll(&dice, LOTS);
  if (lot == 0) {
    scatter(&dice, &trial, TRIAL_MOST_WALLS - CROWD_NEAR_WALLS, CROWD_MARGIN);
    scatter(&dice, &trial, CROWD_NEAR_WALLS, CROWD_NEAR_MARGIN);
  } else if (lot <= LAST_RESIDUE_LOT && dice.grid[axis] < EXACT_IN_FLOAT) {
    aim_at_residue(&dice, &trial, axis);
  } else if (lot <= LAST_ROWS_LOT) {
    lay_rows(&dice, &trial, axis);
  } else {
    scatter(&dice, &trial, roll(&dice, MOST_SCATTERED + 1), SCATTERED_MARGIN);
  }
  return trial;
}

/* Puts the box before, after or anywhere around the line of the grid at `line`, and gives it a move
 * on this axis. A box before or after the line mostly moves toward it. */
static void place_by_line(Dice *dice, Trial *trial, Axis axis, double line) {
  enum { BEFORE, AFTER, AROUND, SIDE_COUNT };
  /* A box around the line keeps this many px from the lines next to it. */
  enum { CLEARANCE = 4 };
  const double grid = dice->grid[axis];
  const double size = trial->box.size[axis];
  const double space = one_in(dice, 3) ? 0 : between(dice, 0, TILES_LONGEST_MOVE + 2, grid);
  const double length = one_in(dice, 3) ? 0 : between(dice, 0, TILES_LONGEST_MOVE, dice->move_grid);
  const int side = roll(dice, SIDE_COUNT);
  bool goes_plus;
  double position;
  if (side == BEFORE) {
    goes_plus = !one_in(dice, 8);
    position = line - size - space;
  } else if (side == AFTER) {
    goes_plus = one_in(dice, 8);
    position = line + space;
  } else {
    goes_plus = one_in(dice, 2);
    position = between(dice, line - TILE + CLEARANCE, line + TILE - CLEARANCE - size, grid);
  }
  trial->box.pos[axis] = trial_round(position);
  trial->move.on[axis] = trial_round(goes_plus ? length : -length);
}

/* Adds some of the 4 x 4 tiles around a point of the grid: one tile, a column, a row, both of
 * those, or a random third. A tile in which the box would start is left out. */
static void lay_tiles(Dice *dice, Trial *trial, Vec point) {
  enum { ACROSS = 4, SHAPE_COUNT = 6 };
  const int column = 1 + roll(dice, 2);
  const int row = 1 + roll(dice, 2);
  const int shape = roll(dice, SHAPE_COUNT);
  for (int i = 0; i < TILES_MOST_WALLS; i++) {
    const bool in_column = i % ACROSS == column;
    const bool in_row = i / ACROSS == row;
    const bool shapes[SHAPE_COUNT] = {in_column && in_row, in_column && in_row, in_column, in_row,
                                      in_column || in_row, one_in(dice, 3)};
    const Vec cell = vec(i % ACROSS - 2, floor((double)i / ACROSS) - 2);
    if (shapes[shape]) {
      add_wall(dice, trial, rect(point.x + cell.x * TILE, point.y + cell.y * TILE, TILE, TILE));
    }
  }
}

/* Changes the box's size until rounding would leave it a hair past the line, if it were put against
 * it. */
static void seek_residue(Dice *dice, Trial *trial, Axis axis, double line) {
  enum { MOST_TRIES = 200 };
  for (int tries = 0; tries < MOST_TRIES && !leaves_residue(line, trial->box.size[axis]); tries++) {
    trial->box.size[axis] =
        between(dice, TILES_SHORTEST_SIDE, TILES_LONGEST_SIDE, dice->grid[axis]);
  }
}

/* Draws a box and some tiles around one point of the grid. With decimals, the grid is shifted. */
static Trial tile_trial(Dice *dice, bool has_decimals) {
  /* The point lies on one of this many lines, two tiles or more from the screen's top left. */
  static const int line_counts[AXIS_COUNT] = {7, 4};
  enum { LONGEST_SHIFT = 8 };
  Trial trial = {.frames = 1};
  Vec point;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    point.on[axis] = (2 + roll(dice, line_counts[axis])) * TILE;
    if (has_decimals) {
      point.on[axis] += between(dice, 0, LONGEST_SHIFT, dice->grid[axis]);
    }
    trial.box.size[axis] = between(dice, TILES_SHORTEST_SIDE, TILES_LONGEST_SIDE, dice->grid[axis]);
    if (has_decimals && one_in(dice, 4)) {
      seek_residue(dice, &trial, axis, point.on[axis]);
    }
    place_by_line(dice, &trial, axis, point.on[axis]);
  }
  lay_tiles(dice, &trial, point);
  return trial;
}

/* Draws a move for the game's box, which usually starts beside one of the walls and otherwise
 * anywhere. The trial has no walls yet, and its start may not be free. */
static Trial game_trial(Dice *dice, const Game *game) {
  Trial trial = {.box = game->start, .frames = 1, .game = game};
  const bool by_wall = game->wall_count > 0 && !one_in(dice, 4);
  const Rect world = scene_world(game->scene);
  const Rect near = by_wall ? game->walls[roll(dice, game->wall_count)] : world;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double size = trial.box.size[axis];
    const double grid = dice->grid[axis];
    const double longest_move = floor(game->longest_move / dice->move_grid) * dice->move_grid;
    const double space = one_in(dice, 3) ? 0 : between(dice, 0, ceil(game->longest_move) + 1, grid);
    const double low = fmax(0, near.pos[axis] - size);
    const double high = fmax(low, fmin(world.size[axis] - size, rect_end(near, axis)));
    const double positions[] = {between(dice, low, high, grid), near.pos[axis] - size - space,
                                rect_end(near, axis) + space};
    const double moves[] = {between(dice, -longest_move, longest_move, dice->move_grid), 0,
                            longest_move, -longest_move};
    const int position = by_wall ? roll(dice, COUNT_OF(positions)) : 0;
    const int move = one_in(dice, 2) ? 0 : roll(dice, COUNT_OF(moves));
    trial.box.pos[axis] = trial_round(positions[position]);
    trial.move.on[axis] = trial_round(moves[move]);
  }
  return trial;
}

/* Returns dice that always give decimals, unless `is_whole` is set. That is why the seed is made
 * one that is no multiple of 3. */
static Dice dice_for_set(int seed, bool is_whole) {
  return dice_for(3 * seed + 1, is_whole);
}

static Trial draw_among_tiles(const TrialSet *set, int seed) {
  Dice dice = dice_for_set(seed, set->kind == TRIALS_PLAIN);
  Trial trial;
  do {
    trial = tile_trial(&dice, set->kind == TRIALS_DECIMAL);
  } while (trial.wall_count == 0 || !trial_set_admits(set, &trial));
  return trial;
}

/* Draws trials until one has a free start. Where hardly any start is free, the box stands still
 * where the scene puts it. */
static Trial draw_in_game(const TrialSet *set, int seed) {
  enum { MOST_DRAWS = 200 };
  const Game *game = set->game;
  Dice dice = dice_for_set(seed, game->is_whole);
  for (int draws = 0; draws < MOST_DRAWS; draws++) {
    Trial trial = game_trial(&dice, game);
    if (trial_set_admits(set, &trial)) {
      return trial;
    }
  }
  Trial at_rest = {.box = game->start, .frames = 1, .game = game};
  trial_set_admits(set, &at_rest);
  return at_rest;
}

Trial trial_set_draw(const TrialSet *set, int seed) {
  switch (set->kind) {
  case TRIALS_ANY: return any_trial(seed, set->uses_ints);
  case TRIALS_GAME: return draw_in_game(set, seed);
  default: return draw_among_tiles(set, seed);
  }
}

/* Gives the trial those walls of its game that are within 1 px of its move. Returns false if there
 * are too many. */
static bool take_near_walls(Trial *trial) {
  const Game *game = trial->game;
  const Rect near = rect_grown(trial_reach(trial), 1);
  trial->wall_count = 0;
  FOR_WALLS_IN(wall, &game->held, near) {
    /* The function is given only the part of an edge that is near the world. */
    if (!rect_meets(near, game->walls[wall])) {
      continue;
    }
    if (trial->wall_count == TRIAL_MOST_WALLS) {
      return false;
    }
    trial->walls[trial->wall_count++] = game->walls[wall];
  }
  return true;
}

static bool game_admits(const Game *game, Trial *trial) {
  const Rect world = scene_world(game->scene);
  return trial->box.w == game->start.w && trial->box.h == game->start.h &&
         vec_larger_component(trial->move) <= game->longest_move &&
         rect_contains(rect_union(world, game->start), trial->box) && take_near_walls(trial) &&
         (!game->is_whole || trial_is_on_grid(trial, 1));
}

static bool tiles_admit(const TrialSet *set, const Trial *trial) {
  return fmin(trial->box.w, trial->box.h) >= TILES_SHORTEST_SIDE &&
         fmax(trial->box.w, trial->box.h) <= TILES_LONGEST_SIDE &&
         vec_larger_component(trial->move) <= TILES_LONGEST_MOVE &&
         rect_contains(rect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT), trial_bounds(trial)) &&
         (set->kind == TRIALS_DECIMAL || trial_is_on_grid(trial, 1));
}

static bool any_admits(const Trial *trial) {
  for (int i = 0; i < trial->wall_count; i++) {
    if (fmin(trial->walls[i].w, trial->walls[i].h) < 1) {
      return false;
    }
  }
  return fmin(trial->box.w, trial->box.h) >= 1 && vec_larger_component(trial->move) <= MAX_MOVE;
}

bool trial_set_admits(const TrialSet *set, Trial *trial) {
  bool fits;
  switch (set->kind) {
  case TRIALS_ANY: fits = any_admits(trial); break;
  case TRIALS_GAME: fits = game_admits(set->game, trial); break;
  default: fits = tiles_admit(set, trial); break;
  }
  return fits && trial_starts_free(trial);
}

/* Finds the game's longest move, and whether its moves are whole. Gravity, a jump or a lag may make
 * a move longer than any speed that the scene names, so this also simulates the scene. */
static void measure_moves(Game *game, const Run *run) {
  const Speeds speeds = run->scene->speeds;
  BodyFrame now = frame_first(run, 0);
  /* The list has the jump, each speed, and last the longest move of the simulation. */
  double lengths[MAX_SPEEDS + 2] = {run->motions[0].jump};
  int count = 1;
  double everyday = TILES_LONGEST_MOVE;
  for (int i = 0; i < speeds.count; i++) {
    lengths[count++] = speeds.values[i];
  }
  for (int frame = 1; frame <= ENDLESS_AFTER && !frame_is_settled(&now); frame++) {
    now = frame_next(run, 0, frame, &now, NULL);
    lengths[count] = fmax(lengths[count], vec_larger_component(now.move));
    const bool stands = now.hits[AXIS_Y].wall != NO_WALL && equals(now.rect.y, now.from.y);
    everyday = fmax(everyday, stands ? fabs(now.move.x) : vec_larger_component(now.move));
    game->is_whole = game->is_whole && fmod(now.move.x, 1) == 0 && fmod(now.move.y, 1) == 0;
  }
  for (int i = 0; i <= count; i++) {
    game->longest_move = fmax(game->longest_move, trial_round(lengths[i]));
    game->is_whole = game->is_whole && fmod(lengths[i], 1) == 0;
    if (i < count) {
      everyday = fmax(everyday, lengths[i]);
    }
  }
  game->everyday_move = trial_round(everyday);
}

static double thickness_of(Rect wall) {
  return fmin(wall.w, wall.h);
}

/* Fills in `by_thickness`. Walls of one thickness keep their order, which qsort would not promise,
 * so the result is the same on every system. */
static void sort_by_thickness(Game *game) {
  for (int i = 0; i < game->wall_count; i++) {
    int index = i;
    for (; index > 0 &&
           thickness_of(game->walls[game->by_thickness[index - 1]]) > thickness_of(game->walls[i]);
         index--) {
      game->by_thickness[index] = game->by_thickness[index - 1];
    }
    game->by_thickness[index] = i;
  }
}

/* Returns the largest length of which the sides of all the walls are multiples on this axis. A
 * result that is too small for a tile becomes 0. */
static double grid_on(const Game *game, Axis axis) {
  enum { SMALLEST_TILE = 8 };
  double grid = 0;
  for (int i = 0; i < 2 * scene_inner_count(game->scene); i++) {
    const Rect wall = game->walls[i / 2];
    for (double rest = fabs(i % 2 == 0 ? wall.pos[axis] : wall.size[axis]); rest >= 1;) {
      const double divisor = rest;
      rest = fmod(grid, divisor);
      grid = divisor;
    }
  }
  return grid >= SMALLEST_TILE ? grid : 0;
}

/* Returns whether the game's box has room to start. Where it has none, every trial stands still. */
static bool has_room(const TrialSet *set) {
  enum { SEEDS_TRIED = 20 };
  for (int seed = 0; seed < SEEDS_TRIED; seed++) {
    if (vec_larger_component(trial_set_draw(set, seed).move) > 0) {
      return true;
    }
  }
  return false;
}

bool trial_set_prepare_game(Game *game, const Scene *scene, bool uses_ints, Error *error) {
  Scene own = *scene;
  Run run;
  own.methods[0] = &METHODS[METHOD_PUSH];
  own.panes[0] = (PaneSettings){0};
  own.numbers = uses_ints ? NUMBERS_INT : scene->numbers;
  run_prepare(&run, &own, 0);
  /* This trial serves only to ask whether the box and each wall have whole numbers. */
  Trial part = {.box = run.starts[0], .wall_count = 1};
  game->scene = scene;
  game->held = run.own;
  game->wall_count = scene_solid_count(scene);
  game->start = part.box;
  game->longest_move = 0;
  game->is_whole = trial_is_on_grid(&part, 1);
  for (int i = 0; i < game->wall_count; i++) {
    part.walls[0] = game->walls[i] = run_wall_as_passed(&run, i);
    game->is_whole = game->is_whole && trial_is_on_grid(&part, 1);
  }
  sort_by_thickness(game);
  game->grid = vec(grid_on(game, AXIS_X), grid_on(game, AXIS_Y));
  measure_moves(game, &run);
  game->is_whole = game->is_whole || own.numbers == NUMBERS_INT;
  if (game->is_whole) {
    game->longest_move = ceil(game->longest_move);
    game->everyday_move = ceil(game->everyday_move);
  }
  game->everyday_move = fmin(game->everyday_move, game->longest_move);
  if (game->longest_move == 0) {
    return fail(error, "its first body never moves; give it a velocity, or the scene 'speeds'");
  }
  if (!has_room(&(TrialSet){TRIALS_GAME, uses_ints, game})) {
    return fail(error, "its first body has no room to start clear of the walls");
  }
  return true;
}
