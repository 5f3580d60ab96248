/* Draws the trials of each world by lot. */
#include "check/trial.h"

#include "base/memory.h"
#include "check/extremes.h"
#include "sim/frame.h"
#include "sim/method_table.h"

#include <math.h>

/* Each draw is a statement of its own: C leaves the order of a call's arguments open. */
typedef struct {
  uint64_t state;
  double grid[AXIS_COUNT]; /* Places and sizes are multiples of it. */
  double move_grid;
} Dice;

/* From 0 to count - 1, by SplitMix64. */
static int roll(Dice *dice, int count) {
  uint64_t bits = dice->state += 0x9E3779B97F4A7C15U;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
  return (int)((bits ^ bits >> 31) % (uint64_t)count);
}

static double between(Dice *dice, double lowest, double highest, double grid) {
  const double first = round(lowest / grid);
  return trial_number((first + roll(dice, (int)(round(highest / grid) - first) + 1)) * grid);
}

static double random_side(Dice *dice, Axis axis) {
  static const double longest[] = {4, 16, 40, 40, ANY_LONGEST_SIDE};
  return between(dice, 1, longest[roll(dice, COUNT_OF(longest))], dice->grid[axis]);
}

static double random_move(Dice *dice) {
  static const double longest[] = {0, 1, 4, 4, 12, 12, 40, ANY_LONGEST_MOVE};
  const double most = longest[roll(dice, COUNT_OF(longest))];
  return between(dice, -most, most, dice->move_grid);
}

static Trial lone_box(Dice *dice) {
  Trial trial = {.frames = 1};
  const double lowest = roll(dice, 8) == 0 ? -100 : 0;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    trial.box.pos[axis] = between(dice, lowest, lowest + 300, dice->grid[axis]);
    trial.box.size[axis] = random_side(dice, axis);
    trial.move.on[axis] = random_move(dice);
  }
  return trial;
}

/* Anywhere in the list, and only if the start stays free. */
static void add_wall(Dice *dice, Trial *trial, Rect wall) {
  wall = rect(trial_number(wall.x), trial_number(wall.y), wall.w, wall.h);
  if (trial->wall_count < TRIAL_MOST_WALLS &&
      (surely_apart_on(trial->box, wall, AXIS_X) || surely_apart_on(trial->box, wall, AXIS_Y))) {
    const int place = roll(dice, trial->wall_count + 1);
    trial->walls[trial->wall_count++] = trial->walls[place];
    trial->walls[place] = wall;
  }
}

/* Often in line with a side of the box, where < and <= differ. */
static double random_place(Dice *dice, const Trial *trial, Axis axis, double side, double margin) {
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

static void scatter(Dice *dice, Trial *trial, int count, double margin) {
  for (int i = 0; i < count; i++) {
    Rect wall;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      wall.size[axis] = roll(dice, 12) == 0 ? 200 : random_side(dice, axis);
      wall.pos[axis] = random_place(dice, trial, axis, wall.size[axis], margin);
    }
    add_wall(dice, trial, wall);
  }
}

/* One wall or a row of tiles, from before the box's start to past the end of its move. */
static void lay_row(Dice *dice, Trial *trial, Axis along, bool on_plus_side, double space) {
  const Axis across = axis_other(along);
  const Rect reach = trial_reach(trial);
  Rect tile;
  tile.size[across] = random_side(dice, across);
  tile.pos[across] = on_plus_side ? rect_end(trial->box, across) + space
                                  : trial->box.pos[across] - space - tile.size[across];
  tile.size[along] = roll(dice, 3) == 0 ? 240 : between(dice, 8, 40, dice->grid[along]);
  tile.pos[along] = between(dice, reach.pos[along] - 8, reach.pos[along] - 1, dice->grid[along]);
  while (tile.pos[along] < rect_end(reach, along) + 1) {
    add_wall(dice, trial, tile);
    tile.pos[along] = trial_number(rect_end(tile, along));
  }
}

/* A floor, a ceiling or a side wall. Sometimes a second one makes a corridor or a corner. */
static void lay_rows(Dice *dice, Trial *trial, Axis along) {
  const Axis across = axis_other(along);
  const bool on_plus_side = (trial->move.on[across] > 0) == (roll(dice, 6) != 0);
  const bool touches = roll(dice, 4) != 0 && dice->grid[across] >= 0.25;
  lay_row(dice, trial, along, on_plus_side, touches ? 0 : between(dice, 0, 3, dice->grid[across]));
  const int second = roll(dice, 6);
  if (second == 0) {
    lay_row(dice, trial, along, !on_plus_side, 0);
  } else if (second == 1) {
    lay_row(dice, trial, across, trial->move.on[along] > 0, between(dice, 0, 3, dice->grid[along]));
  }
}

/* Whether a box that is put against the face is, in floats, a hair past it. */
static bool leaves_residue(double face, double side) {
  const float place = (float)face - (float)side;
  const float edge = place + (float)side;
  return edge > (float)face;
}

/* Runs the box into such a face. Few pairs of numbers are like that, so they are sought. */
static void aim_at_residue(Dice *dice, Trial *trial, Axis axis) {
  const Axis across = axis_other(axis);
  Rect wall = rect_grown(trial->box, 10);
  for (int tries = 0; tries < 2000; tries++) {
    trial->box.size[axis] = between(dice, 4, 64, dice->grid[axis]);
    wall.pos[axis] = between(dice, 10, 300, dice->grid[axis]);
    if (leaves_residue(wall.pos[axis], trial->box.size[axis])) {
      break;
    }
  }
  const double space = between(dice, 1, 4, 1);
  trial->box.pos[axis] = floor(wall.pos[axis] - trial->box.size[axis] - space);
  trial->move.on[axis] = space + between(dice, 2, 6, dice->move_grid);
  trial->move.on[axis] = trial_number(trial->move.on[axis]);
  trial->move.on[across] = between(dice, -6, 6, dice->move_grid);
  wall.size[axis] = 20;
  wall.size[across] = trial_number(wall.size[across]);
  add_wall(dice, trial, wall);
}

static Dice dice_for(int seed, bool uses_ints) {
  static const double grids[] = {0.25, 0.25, 0.1, 0.01};
  Dice dice = {(uint64_t)seed * 0xD1342543DE82EF95U, {1, 1}, 1};
  if (!uses_ints && seed % 3 != 0) {
    dice.grid[AXIS_X] = grids[roll(&dice, COUNT_OF(grids))];
    dice.grid[AXIS_Y] = grids[roll(&dice, COUNT_OF(grids))];
    dice.move_grid = grids[roll(&dice, COUNT_OF(grids))];
  }
  return dice;
}

static Trial any_trial(int seed, bool uses_ints) {
  Dice dice = dice_for(seed, uses_ints);
  Trial trial = lone_box(&dice);
  const Axis axis = roll(&dice, 2) == 0 ? AXIS_X : AXIS_Y;
  const int kind = roll(&dice, 32);
  if (kind == 0) {
    scatter(&dice, &trial, TRIAL_MOST_WALLS - 4, 100);
    scatter(&dice, &trial, 4, 2);
  } else if (kind <= 4 && dice.grid[axis] < 0.25) {
    aim_at_residue(&dice, &trial, axis);
  } else if (kind <= 14) {
    lay_rows(&dice, &trial, axis);
  } else {
    scatter(&dice, &trial, roll(&dice, 9), 4);
  }
  return trial;
}

/* The box beside, on or across the grid's line at `line`, and mostly on its way toward that. */
static void place_by_line(Dice *dice, Trial *trial, Axis axis, double line) {
  const double grid = dice->grid[axis];
  const double size = trial->box.size[axis];
  const double space = roll(dice, 3) == 0 ? 0 : between(dice, 0, TILES_LONGEST_MOVE + 2, grid);
  const double length =
      roll(dice, 3) == 0 ? 0 : between(dice, 0, TILES_LONGEST_MOVE, dice->move_grid);
  const int where = roll(dice, 3);
  const bool goes_on = where == 2 ? roll(dice, 2) == 0 : (where == 0) == (roll(dice, 8) != 0);
  trial->box.pos[axis] =
      trial_number(where == 0   ? line - size - space
                   : where == 1 ? line + space
                                : between(dice, line - TILE + 4, line + TILE - 4 - size, grid));
  trial->move.on[axis] = trial_number(goes_on ? length : -length);
}

/* Some of the 4 x 4 tiles around a point of the grid: one, a row, or two rows that make a corner.
 * The box leaves a hole where it stands. */
static void lay_tiles(Dice *dice, Trial *trial, Vec point) {
  const int column = 1 + roll(dice, 2);
  const int row = 1 + roll(dice, 2);
  const int shape = roll(dice, 6);
  for (int i = 0; i < TILES_MOST_WALLS; i++) {
    const bool in_column = i % 4 == column;
    const bool in_row = i / 4 == row;
    const bool shapes[] = {in_column && in_row, in_column && in_row, in_column, in_row,
                           in_column || in_row, roll(dice, 3) == 0};
    const Vec place = vec(i % 4 - 2, floor(i / 4.0) - 2);
    if (shapes[shape]) {
      add_wall(dice, trial, rect(point.x + place.x * TILE, point.y + place.y * TILE, TILE, TILE));
    }
  }
}

/* Of a box that runs into the line, and that a float would leave a hair past it. */
static void seek_residue(Dice *dice, Trial *trial, Axis axis, double line) {
  for (int tries = 0; tries < 200 && !leaves_residue(line, trial->box.size[axis]); tries++) {
    trial->box.size[axis] =
        between(dice, TILES_SHORTEST_SIDE, TILES_LONGEST_SIDE, dice->grid[axis]);
  }
}

static Trial tile_trial(Dice *dice, bool has_decimals) {
  static const int points[AXIS_COUNT] = {6, 3};
  Trial trial = {.frames = 1};
  Vec point;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    point.on[axis] = (2 + roll(dice, points[axis] + 1)) * TILE;
    point.on[axis] += has_decimals ? between(dice, 0, 8, dice->grid[axis]) : 0;
    trial.box.size[axis] = between(dice, TILES_SHORTEST_SIDE, TILES_LONGEST_SIDE, dice->grid[axis]);
    if (has_decimals && roll(dice, 4) == 0) {
      seek_residue(dice, &trial, axis, point.on[axis]);
    }
    place_by_line(dice, &trial, axis, point.on[axis]);
  }
  lay_tiles(dice, &trial, point);
  return trial;
}

/* Beside a side of some wall, or anywhere. */
static Trial game_trial(Dice *dice, const Game *game) {
  Trial trial = {.box = game->start, .frames = 1, .game = game};
  const bool by_wall = game->wall_count > 0 && roll(dice, 4) != 0;
  const Rect world = rect(0, 0, game->scene->size.x, game->scene->size.y);
  const Rect near = by_wall ? game->walls[roll(dice, game->wall_count)] : world;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double size = trial.box.size[axis];
    const double grid = dice->grid[axis];
    const double fastest = floor(game->fastest / dice->move_grid) * dice->move_grid;
    const double space = roll(dice, 3) == 0 ? 0 : between(dice, 0, ceil(game->fastest) + 1, grid);
    const double low = fmax(0, near.pos[axis] - size);
    const double high = fmax(low, fmin(world.size[axis] - size, rect_end(near, axis)));
    const double places[] = {between(dice, low, high, grid), near.pos[axis] - size - space,
                             rect_end(near, axis) + space};
    const double moves[] = {between(dice, -fastest, fastest, dice->move_grid), 0, fastest,
                            -fastest};
    trial.box.pos[axis] = trial_number(places[by_wall ? roll(dice, COUNT_OF(places)) : 0]);
    trial.move.on[axis] = trial_number(moves[roll(dice, 2) == 0 ? 0 : roll(dice, COUNT_OF(moves))]);
  }
  return trial;
}

/* A seed that is no multiple of 3 always gets decimals, unless the numbers are whole. */
static Dice dice_of_world(int seed, bool is_whole) {
  return dice_for(3 * seed + 1, is_whole);
}

static Trial draw_among_tiles(const World *world, int seed) {
  Dice dice = dice_of_world(seed, world->kind == WORLD_PLAIN);
  Trial trial;
  do {
    trial = tile_trial(&dice, world->kind == WORLD_DECIMAL);
  } while (trial.wall_count == 0 || !world_admits(world, &trial));
  return trial;
}

/* Where hardly any start is free, the box stands at its own. */
static Trial draw_in_game(const World *world, int seed) {
  enum { MOST_DRAWS = 200 };
  const Game *game = world->game;
  Dice dice = dice_of_world(seed, game->is_whole);
  for (int draws = 0; draws < MOST_DRAWS; draws++) {
    Trial trial = game_trial(&dice, game);
    if (world_admits(world, &trial)) {
      return trial;
    }
  }
  Trial at_rest = {.box = game->start, .frames = 1, .game = game};
  world_admits(world, &at_rest);
  return at_rest;
}

Trial world_trial(const World *world, int seed) {
  if (seed >= FIRST_EXTREME_SEED) {
    Trial extreme = extremes_trial(world, seed - FIRST_EXTREME_SEED);
    if (world_admits(world, &extreme)) {
      return extreme;
    }
  }
  switch (world->kind) {
  case WORLD_ANY: return any_trial(seed, world->uses_ints);
  case WORLD_GAME: return draw_in_game(world, seed);
  default: return draw_among_tiles(world, seed);
  }
}

/* Returns false if they are too many. */
static bool take_near_walls(Trial *trial) {
  const Game *game = trial->game;
  const Rect near = rect_grown(trial_reach(trial), 1);
  trial->wall_count = 0;
  for (const Rect *wall = game->walls; wall < game->walls + game->wall_count; wall++) {
    if (!rect_meets(near, *wall)) {
      continue;
    }
    if (trial->wall_count == TRIAL_MOST_WALLS) {
      return false;
    }
    trial->walls[trial->wall_count++] = *wall;
  }
  return true;
}

static bool game_admits(const Game *game, Trial *trial) {
  const Rect world = rect(0, 0, game->scene->size.x, game->scene->size.y);
  return trial->box.w == game->start.w && trial->box.h == game->start.h &&
         vec_larger_component(trial->move) <= game->fastest &&
         rect_contains(rect_union(world, game->start), trial->box) && take_near_walls(trial) &&
         (!game->is_whole || trial_is_in(trial, 1));
}

static bool tiles_admit(const World *world, const Trial *trial) {
  return fmin(trial->box.w, trial->box.h) >= TILES_SHORTEST_SIDE &&
         fmax(trial->box.w, trial->box.h) <= TILES_LONGEST_SIDE &&
         vec_larger_component(trial->move) <= TILES_LONGEST_MOVE &&
         rect_contains(rect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT), trial_bounds(trial)) &&
         (world->kind == WORLD_DECIMAL || trial_is_in(trial, 1));
}

static bool any_admits(const Trial *trial) {
  for (int i = 0; i < trial->wall_count; i++) {
    if (fmin(trial->walls[i].w, trial->walls[i].h) < 1) {
      return false;
    }
  }
  return fmin(trial->box.w, trial->box.h) >= 1 && vec_larger_component(trial->move) <= MAX_MOVE;
}

bool world_admits(const World *world, Trial *trial) {
  const bool fits = world->kind == WORLD_GAME  ? game_admits(world->game, trial)
                    : world->kind == WORLD_ANY ? any_admits(trial)
                                               : tiles_admit(world, trial);
  return fits && trial_starts_free(trial);
}

/* Gravity, a jump or a lag may make a step longer than any speed that the scene names. */
static void take_steps(Game *game, const Run *run) {
  const Speeds speeds = run->scene->speeds;
  BodyFrame now = frame_first(run, 0);
  double steps[MAX_SPEEDS + 2] = {run->motions[0].jump};
  int count = 1;
  for (int i = 0; i < speeds.count; i++) {
    steps[count++] = speeds.values[i];
  }
  for (int frame = 1; frame <= ENDLESS_AFTER && !frame_is_settled(&now); frame++) {
    now = frame_next(run, 0, frame, &now, NULL);
    steps[count] = fmax(steps[count], vec_larger_component(now.move));
    game->is_whole = game->is_whole && fmod(now.move.x, 1) == 0 && fmod(now.move.y, 1) == 0;
  }
  for (int i = 0; i <= count; i++) {
    game->fastest = fmax(game->fastest, trial_number(steps[i]));
    game->is_whole = game->is_whole && fmod(steps[i], 1) == 0;
  }
}

static double thickness_of(Rect wall) {
  return fmin(wall.w, wall.h);
}

/* Walls of one thickness keep their order, so the result is the same on every system. */
static void sort_by_thickness(Game *game) {
  for (int i = 0; i < game->wall_count; i++) {
    int place = i;
    for (; place > 0 &&
           thickness_of(game->walls[game->by_thickness[place - 1]]) > thickness_of(game->walls[i]);
         place--) {
      game->by_thickness[place] = game->by_thickness[place - 1];
    }
    game->by_thickness[place] = i;
  }
}

bool game_prepare(Game *game, const Scene *scene, bool uses_ints, Error *error) {
  Scene own = *scene;
  Run run;
  own.methods[0] = &METHODS[METHOD_PUSH];
  own.panes[0] = (PaneSettings){0};
  own.numbers = uses_ints ? NUMBERS_INT : scene->numbers;
  run_prepare(&run, &own, 0);
  Trial part = {.box = run.starts[0], .wall_count = 1};
  *game = (Game){scene, .wall_count = run.wall_count, .start = part.box,
                 .is_whole = trial_is_in(&part, 1)};
  for (int i = 0; i < run.wall_count; i++) {
    part.walls[0] = game->walls[i] = run_wall_as_passed(&run, i);
    game->is_whole = game->is_whole && trial_is_in(&part, 1);
  }
  sort_by_thickness(game);
  take_steps(game, &run);
  game->is_whole = game->is_whole || own.numbers == NUMBERS_INT;
  game->fastest = game->is_whole ? ceil(game->fastest) : game->fastest;
  if (game->fastest == 0) {
    return fail(error, "its first body never moves; give it a velocity, or the scene 'speeds'");
  }
  const World world = {WORLD_GAME, uses_ints, game};
  bool moves = false;
  for (int seed = 0; seed < 20 && !moves; seed++) {
    Trial trial = world_trial(&world, seed);
    moves = vec_larger_component(trial.move) > 0;
  }
  return moves || fail(error, "its first body has no room to start clear of the walls");
}
