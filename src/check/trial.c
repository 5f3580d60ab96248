/* Trials: their measures, their text, and how they are drawn by lot. */
#include "check/check.h"

#include "base/memory.h"
#include "base/number.h"
#include "formats/syntax/ini.h"
#include "formats/values.h"

#include <math.h>

double trial_number(double value) {
  return round(value * 100) / 100 + 0.0;
}

double space_between(Rect a, Rect b, Axis axis) {
  return fmax(b.pos[axis] - rect_end(a, axis), a.pos[axis] - rect_end(b, axis));
}

static bool is_in_quarters(Rect box, Axis axis) {
  return fmod(box.pos[axis], 0.25) == 0 && fmod(box.size[axis], 0.25) == 0;
}

bool surely_apart_on(Rect a, Rect b, Axis axis) {
  const double space = space_between(a, b, axis);
  return space >= CLEARLY_APART ||
         (space == 0 && is_in_quarters(a, axis) && is_in_quarters(b, axis));
}

bool trial_starts_free(const Trial *trial) {
  for (int i = 0; i < trial->wall_count; i++) {
    if (!surely_apart_on(trial->box, trial->walls[i], AXIS_X) &&
        !surely_apart_on(trial->box, trial->walls[i], AXIS_Y)) {
      return false;
    }
  }
  return true;
}

Rect trial_reach(const Trial *trial) {
  return rect_union(trial->box, rect_moved(trial->box, trial->move));
}

/* With room for a box that is thrown to the far side of a wall. */
static Rect camera_for(const Trial *trial) {
  Rect seen = rect_union(trial->box, rect_moved(trial->box, vec_times(trial->move, trial->frames)));
  for (int i = 0; i < trial->wall_count; i++) {
    seen = rect_union(seen, trial->walls[i]);
  }
  seen = rect_grown(seen, fmax(trial->box.w, trial->box.h) + 5);
  return rect(floor(seen.x), floor(seen.y), ceil(seen.w), ceil(seen.h));
}

void trial_write(const Trial *trial, const char *title, const char *caption, const char *left,
                 Text *text) {
  const Rect camera = camera_for(trial);
  text_addf(text, "[scene]\ntitle = %s\n", ini_quoted(label_of(title).text).text);
  text_addf(text, "caption = %s\n", ini_quoted(label_of(caption).text).text);
  text_addf(text,
            "size = %s, %s\nedges = open\nframes = %d\nleft = %s\nright = push\ncamera = %s\n",
            EXACT(fmax(rect_end(camera, AXIS_X), camera.w)),
            EXACT(fmax(rect_end(camera, AXIS_Y), camera.h)), trial->frames, left,
            value_rect_text(camera).text);
  text_addf(text, "\n[body box]\nrect = %s\nvelocity = %s, %s\n", value_rect_text(trial->box).text,
            EXACT(trial->move.x), EXACT(trial->move.y));
  for (int i = 0; i < trial->wall_count; i++) {
    text_addf(text, "%swall %d = %s\n", i == 0 ? "\n[walls]\n" : "", i + 1,
              value_rect_text(trial->walls[i]).text);
  }
}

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
  static const double longest[] = {4, 16, 40, 40, 64};
  return between(dice, 1, longest[roll(dice, COUNT_OF(longest))], dice->grid[axis]);
}

static double random_move(Dice *dice) {
  static const double longest[] = {0, 1, 4, 4, 12, 12, 40, 120};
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

Trial trial_generate(int seed, bool uses_ints) {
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
