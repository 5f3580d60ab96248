#include "check/experiments.h"

#include "base/memory.h"
#include "base/number.h"

#include <math.h>

/* The call sees what the one before it left in static variables, as a game's next frame does. */
static Result call_next(const Lab *lab, Attempt *attempt) {
  if (!trial_starts_free(&attempt->trial) || tester_attempt(lab->tester, attempt, 1) == 0) {
    return RESULT_NOT_TRIED;
  }
  Finding finding;
  for (LawId law = LAW_RUNS; law <= RULE_CLOSE; law++) {
    if (((lab->laws | LAW_BIT(LAW_RUNS)) & LAW_BIT(law)) &&
        attempt_breaks(attempt, law, &finding)) {
      return RESULT_FAILS;
    }
  }
  return RESULT_WORKS;
}

Result lab_call(const Lab *lab, Attempt *attempt) {
  tester_restart(lab->tester);
  return call_next(lab, attempt);
}

Result lab_try(const Lab *lab, const Trial *trial) {
  return lab_call(lab, &(Attempt){.trial = *trial});
}

/* A change that takes the wall out of the way, or puts one into it, proves nothing. */
static bool is_as_blocked(const Trial *trial, const Trial *changed) {
  return (first_in_the_way(trial) == NULL) == (first_in_the_way(changed) == NULL);
}

static Result try_changed(const Lab *lab, const Trial *trial, const Trial *changed) {
  return is_as_blocked(trial, changed) ? lab_try(lab, changed) : RESULT_NOT_TRIED;
}

/* The wall that the trial is about, or NULL if it has none. */
static const Rect *main_wall(const Trial *trial) {
  const Rect *wall = first_in_the_way(trial);
  return wall != NULL || trial->wall_count == 0 ? wall : trial->walls;
}

/* A new size that leaves the side toward `other` where it is. */
static Rect resized(Rect box, Rect other, Axis axis, double size) {
  if (rect_centre(box).on[axis] < rect_centre(other).on[axis]) {
    box.pos[axis] = trial_number(rect_end(box, axis) - size);
  }
  box.size[axis] = size;
  return box;
}

static Rect squared(Rect wall, Rect box, double side) {
  return resized(resized(wall, box, AXIS_X, side), box, AXIS_Y, side);
}

/* Rounds sides, not sizes, so that what touches still touches. */
static Trial with_rounded(const Trial *trial, double (*rounded)(double)) {
  Trial changed = *trial;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    changed.move.on[axis] = rounded(trial->move.on[axis]);
    for (int i = -1; i < trial->wall_count; i++) {
      Rect *box = i < 0 ? &changed.box : &changed.walls[i];
      const double end = rounded(trial_number(rect_end(*box, axis)));
      box->pos[axis] = rounded(box->pos[axis]);
      box->size[axis] = fmax(1, end - box->pos[axis]);
    }
  }
  return changed;
}

/* A fraction stays one. */
static double in_quarters(double value) {
  return value == floor(value)
             ? value
             : floor(value) + fmin(fmax(round((value - floor(value)) * 4), 1), 3) / 4;
}

static Result try_whole(const Lab *lab, const Trial *trial) {
  Trial whole = with_rounded(trial, round);
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    whole.move.on[axis] = copysign(ceil(fabs(trial->move.on[axis])), trial->move.on[axis]);
  }
  return trial_is_in(trial, 1) ? RESULT_NOT_TRIED : try_changed(lab, trial, &whole);
}

static Result exact_numbers(const Lab *lab, const Trial *trial, Phrase *hint) {
  const Trial exact = with_rounded(trial, in_quarters);
  if (trial_is_in(trial, 0.25) || first_in_the_way(trial) == NULL) {
    return RESULT_NOT_TRIED;
  }
  const Result result = try_changed(lab, trial, &exact);
  *hint = phrase("With whole numbers this scene works, and with halves and quarters, which a float "
                 "holds exactly. So rounding is the cause: a box that is put against a wall can be "
                 "a hair inside it. Does your overlap test forgive about 0.001 px, and your push "
                 "go to the face and no further?");
  return result == RESULT_WORKS ? try_whole(lab, trial) : result;
}

static Result whole_numbers(const Lab *lab, const Trial *trial, Phrase *hint) {
  *hint =
      phrase("With whole numbers this scene works, so rounding is the cause. Is a number cut to "
             "an int, or a move made in whole pixels only?");
  return try_whole(lab, trial);
}

/* Each move starts where the one before has ended. */
static Result try_in_turn(const Lab *lab, const Trial *trial, int count,
                          Vec (*part)(Vec, int, int)) {
  Attempt attempt = {.trial = *trial};
  tester_restart(lab->tester);
  for (int i = 0; i < count; i++) {
    attempt.trial.move = part(trial->move, i, count);
    const Result result = call_next(lab, &attempt);
    if (result != RESULT_WORKS) {
      /* A box that has come to touch a wall at decimals cannot be judged any further. */
      return i > 0 && !candidate_is_given_up(lab->tester->candidate) && result == RESULT_NOT_TRIED
                 ? RESULT_WORKS
                 : result;
    }
    attempt.trial.box = attempt.result.box;
  }
  return RESULT_WORKS;
}

static Vec axis_part(Vec move, int index, int count) {
  (void)count;
  return vec_on((Axis)index, move.on[index], 0);
}

static const char *about_two_axes(const Lab *lab, const Trial *trial) {
  if (lab->law == NOTE_TUNNELS) {
    return "are there enough steps for the longer of the two moves, whatever their signs?";
  }
  return first_in_the_way(trial) != NULL
             ? "does each get its own move, test and response?"
             : "is the move on one scaled, rounded or skipped because of the other?";
}

static Result one_axis_at_a_time(const Lab *lab, const Trial *trial, Phrase *hint) {
  *hint = phrase("The same move works as two calls, one on x and then one on y. So what it does on "
                 "one axis spoils the other: %s",
                 about_two_axes(lab, trial));
  return trial->move.x != 0 && trial->move.y != 0 ? try_in_turn(lab, trial, AXIS_COUNT, axis_part)
                                                  : RESULT_NOT_TRIED;
}

static Vec pixel_part(Vec move, int index, int count) {
  Vec part;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double upto = move.on[axis] * (index + 1) / count;
    part.on[axis] = trial_number((index + 1 < count ? trunc(upto) : upto) -
                                 trunc(move.on[axis] * index / count));
  }
  return part;
}

static Result short_steps(const Lab *lab, const Trial *trial, Phrase *hint) {
  const int count = (int)ceil(vec_larger_component(trial->move));
  *hint = phrase("The same move works as %d calls of about 1 px. %s", count,
                 lab->law == NOTE_TUNNELS
                     ? "So too long a stretch of the way goes untested. Does move_box cut the move "
                       "into parts, each shorter than the thinnest box or wall?"
                     : "So it fails when one move takes the box deep into a wall, or past its far "
                       "side. Does it work the new place out from the face that the box came to?");
  /* Steps of 1 px leave no large gap, whatever the function does. So that would show nothing. */
  return count > 1 && lab->world->kind >= WORLD_ANY && lab->law != RULE_CLOSE &&
                 first_in_the_way(trial) != NULL
             ? try_in_turn(lab, trial, count, pixel_part)
             : RESULT_NOT_TRIED;
}

static const char *about_two_walls(const Lab *lab, const Trial *trial, bool minds_order) {
  if (first_in_the_way(trial) == NULL) {
    return "Is something done for each wall that should be done once?";
  }
  if (lab->law == LAW_RUNS) {
    return "What happens at a second push in one call: does it still know which way the box came?";
  }
  if (lab->world->kind == WORLD_ANY && lab->tester->candidate->form.owns_velocity) {
    return "A push may end in another wall: is the box tested again, and pushed by the way that it "
           "came, not by a velocity that has changed since?";
  }
  if (!minds_order) {
    return "Is anything done twice where there are two?";
  }
  return lab->world->kind == WORLD_ANY ? "A push may end in another wall: is the box tested again?"
                                       : "Does every wall count, wherever it is in the list?";
}

static Result each_wall_alone(const Lab *lab, const Trial *trial, Phrase *hint) {
  Trial alone = *trial;
  Trial reversed = *trial;
  Result result = trial->wall_count > 1 ? RESULT_WORKS : RESULT_NOT_TRIED;
  alone.wall_count = 1;
  for (int i = 0; i < trial->wall_count && result == RESULT_WORKS; i++) {
    alone.walls[0] = reversed.walls[trial->wall_count - 1 - i] = trial->walls[i];
    result = lab_try(lab, &alone);
  }
  const bool minds_order = result == RESULT_WORKS && lab_try(lab, &reversed) == RESULT_WORKS;
  *hint = phrase("Each of the %s walls alone is handled%s. %s",
                 trial->wall_count == 2 ? "two" : phrase("%d", trial->wall_count).text,
                 minds_order ? ", and so are they together in the other order" : "",
                 about_two_walls(lab, trial, minds_order));
  return result;
}

/* `place` is where in the list a wall that is far away goes. */
static Result try_with_far_wall(const Lab *lab, const Trial *trial, int place) {
  Trial longer = *trial;
  const Rect bounds = trial_bounds(trial);
  if (trial->wall_count == TRIAL_MOST_WALLS) {
    return RESULT_NOT_TRIED;
  }
  longer.walls[longer.wall_count++] = trial->walls[0];
  longer.walls[place] = rect((ceil(rect_end(bounds, AXIS_X) / TILE) + 2) * TILE,
                             (ceil(rect_end(bounds, AXIS_Y) / TILE) + 2) * TILE, TILE, TILE);
  return lab_try(lab, &longer);
}

static Result one_far_wall(const Lab *lab, const Trial *trial, Phrase *hint) {
  *hint = phrase(
      "It works if there is one wall, far away. Is the move made inside the loop over the walls?");
  return trial->wall_count == 0 && lab->law == LAW_FREE ? try_with_far_wall(lab, trial, 0)
                                                        : RESULT_NOT_TRIED;
}

static Result not_first(const Lab *lab, const Trial *trial, Phrase *hint) {
  *hint = phrase("It works if another wall, far away, comes first in the list. Does your loop look "
                 "at walls[0]?");
  return trial->wall_count > 0 ? try_with_far_wall(lab, trial, 0) : RESULT_NOT_TRIED;
}

static Result not_last(const Lab *lab, const Trial *trial, Phrase *hint) {
  *hint = phrase("It works if another wall, far away, comes last in the list. Does your loop reach "
                 "walls[wall_count - 1]?");
  return trial->wall_count > 0 ? try_with_far_wall(lab, trial, trial->wall_count)
                               : RESULT_NOT_TRIED;
}

static Result square_box(const Lab *lab, const Trial *trial, Phrase *hint) {
  const Rect *wall = main_wall(trial);
  Trial square = *trial;
  const Axis longer = trial->box.w > trial->box.h ? AXIS_X : AXIS_Y;
  square.box = resized(trial->box, wall != NULL ? *wall : trial->box, longer,
                       trial->box.size[axis_other(longer)]);
  *hint = phrase("It works for a square box: is a w meant to be an h, or an h a w?");
  return trial->box.w != trial->box.h ? try_changed(lab, trial, &square) : RESULT_NOT_TRIED;
}

static Result try_wall_of_size(const Lab *lab, const Trial *trial, double size) {
  Trial changed = *trial;
  changed.walls[0] = squared(trial->walls[0], trial->box, size);
  return trial->wall_count == 1 && !rect_equal(changed.walls[0], trial->walls[0])
             ? try_changed(lab, trial, &changed)
             : RESULT_NOT_TRIED;
}

static Result square_wall(const Lab *lab, const Trial *trial, Phrase *hint) {
  const Rect wall = trial->walls[0];
  const Result larger = try_wall_of_size(lab, trial, fmax(wall.w, wall.h));
  *hint = phrase("It works for a square wall: is a wall's w meant to be its h, or its h its w?");
  return larger == RESULT_WORKS &&
                 try_wall_of_size(lab, trial, fmin(wall.w, wall.h)) == RESULT_FAILS
             ? RESULT_FAILS
             : larger;
}

static Result wall_of_tile_size(const Lab *lab, const Trial *trial, Phrase *hint) {
  const bool is_long = fmax(trial->walls[0].w, trial->walls[0].h) > 4 * TILE;
  *hint = phrase("It works if the wall is %dx%d, as a tile is. Does it take a wall to be of that "
                 "size, or %s?",
                 TILE, TILE,
                 is_long ? "skip a wall whose corner or centre is far away"
                         : "to be larger than the box");
  return try_wall_of_size(lab, trial, TILE);
}

/* Only the wall that the trial is about is left, as a tile. */
static Trial with_one_tile(const Trial *trial) {
  Trial tile = *trial;
  tile.wall_count = 1;
  tile.walls[0] = squared(*main_wall(trial), tile.box, TILE);
  return tile;
}

static Trial with_near_corner_at(Trial trial, double line) {
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const Rect wall = trial.walls[0];
    const bool is_after = rect_centre(wall).on[axis] > rect_centre(trial.box).on[axis];
    trial = trial_shifted(&trial, axis, line - (is_after ? wall.pos[axis] : rect_end(wall, axis)));
  }
  return trial;
}

/* Every usual size of tile divides one of the lines. A long move would fail on any grid. */
static Result on_a_grid(const Lab *lab, const Trial *trial, Phrase *hint) {
  static const double lines[] = {192, 200};
  if (main_wall(trial) == NULL || vec_larger_component(trial->move) > TILE / 4.0) {
    return RESULT_NOT_TRIED;
  }
  const Trial tile = with_one_tile(trial);
  Result result = try_changed(lab, trial, &tile) == RESULT_FAILS ? RESULT_FAILS : RESULT_NOT_TRIED;
  for (int i = 0; i < COUNT_OF(lines) && result == RESULT_FAILS; i++) {
    const Trial moved = with_near_corner_at(tile, lines[i]);
    result = lab_try(lab, &moved);
    *hint = phrase(
        "With a tile for the wall, it still fails here, but works if the scene is moved to put the "
        "tile's corner at (%s, %s). Does it work a wall's side out from a grid? %s",
        SHOWN(lines[i]), SHOWN(lines[i]),
        lab->world->kind == WORLD_GAME
            ? "Is that this scene's grid?"
            : "Take it from `walls`; or, for a game with such a grid, check it with --in SCENE.");
  }
  return result;
}

/* By whole tiles, so that its box starts in that column and row. */
static Result try_in_cell(const Lab *lab, const Trial *trial, int cell) {
  Trial moved = *trial;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    moved = trial_shifted(&moved, axis, (cell - floor(trial->box.pos[axis] / TILE)) * TILE);
  }
  return lab_try(lab, &moved);
}

static Result on_the_screen(const Lab *lab, const Trial *trial, Phrase *hint) {
  *hint =
      phrase("It works if the whole scene is moved into the middle of a screen of %dx%d. Does it "
             "take x and y to be above 0, as in a division, or keep the box on a screen? Only the "
             "walls should stop the box.",
             SCREEN_WIDTH, SCREEN_HEIGHT);
  return rect_contains(rect(1, 1, SCREEN_WIDTH - 2, SCREEN_HEIGHT - 2), trial_reach(trial))
             ? RESULT_NOT_TRIED
             : try_in_cell(lab, trial, 3);
}

static Result elsewhere(const Lab *lab, const Trial *trial, Phrase *hint) {
  Trial open = *trial;
  open.wall_count = 0;
  if (lab->law != LAW_FREE || lab->world->kind != WORLD_PLAIN ||
      lab_try(lab, &open) != RESULT_FAILS) {
    return RESULT_NOT_TRIED;
  }
  Result result = RESULT_FAILS;
  for (int cell = 1; cell <= 4 && result == RESULT_FAILS; cell++) {
    result = try_in_cell(lab, &open, cell);
  }
  *hint = phrase(
      "With no walls at all, the same move fails here and works at another place. Does it have a "
      "map or a screen size of its own? Go by `walls` alone; or, for a game with such a map, check "
      "it with --in SCENE.");
  return result;
}

static Result not_touching(const Lab *lab, const Trial *trial, Phrase *hint) {
  Trial apart = *trial;
  for (const Rect *wall = trial->walls; wall < trial->walls + trial->wall_count; wall++) {
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      if (space_between(trial->box, *wall, axis) == 0 && !heads_for(trial, *wall, axis)) {
        apart.box.pos[axis] =
            trial->box.pos[axis] + (wall->pos[axis] > trial->box.pos[axis] ? -1 : 1);
      }
    }
  }
  *hint = phrase("It works if the box starts 1 px away from the wall that it only touches. Does "
                 "touching count as an overlap, through a <= or a >=?");
  return rect_equal(apart.box, trial->box) ? RESULT_NOT_TRIED : try_changed(lab, trial, &apart);
}

static Result middle_of_face(const Lab *lab, const Trial *trial, Phrase *hint) {
  const Rect *wall = first_in_the_way(trial);
  const Axis across = wall != NULL && rect_overlaps_on(trial->box, *wall, AXIS_X) ? AXIS_X : AXIS_Y;
  if (wall == NULL || !rect_overlaps_on(trial->box, *wall, across) ||
      wall->size[across] < trial->box.size[across]) {
    return RESULT_NOT_TRIED;
  }
  Trial middle = *trial;
  middle.box.pos[across] =
      wall->pos[across] + floor((wall->size[across] - trial->box.size[across]) / 2);
  *hint =
      phrase("It works where the box meets the middle of the wall's face, and fails here, at its "
             "corner. Does it test the whole box, and push it back the way that it came?");
  return trial->box.pos[across] >= wall->pos[across] &&
                 rect_end(trial->box, across) <= rect_end(*wall, across)
             ? RESULT_NOT_TRIED
             : try_changed(lab, trial, &middle);
}

/* For a call that did not come back: any other mistake may stay. */
static Result comes_back(const Lab *lab, const Trial *trial) {
  const Lab lenient = {lab->tester, lab->world, LAW_RUNS, LAW_BIT(LAW_RUNS)};
  return lab->law == LAW_RUNS ? lab_try(&lenient, trial) : RESULT_NOT_TRIED;
}

static Result no_zero_move(const Lab *lab, const Trial *trial, Phrase *hint) {
  Trial moving = *trial;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    moving.move.on[axis] = trial->move.on[axis] != 0 ? trial->move.on[axis] : 1;
  }
  *hint =
      phrase("It comes back with 1 in place of the 0 in the move. What does it do on an axis that "
             "has no move: divide by 0, or loop by steps of 0?");
  return trial->move.x * trial->move.y == 0 && is_as_blocked(trial, &moving)
             ? comes_back(lab, &moving)
             : RESULT_NOT_TRIED;
}

static Result with_a_wall(const Lab *lab, const Trial *trial, Phrase *hint) {
  Trial blocked = *trial;
  blocked.move = vec(5, 5);
  if (first_in_the_way(trial) != NULL || comes_back(lab, &blocked) != RESULT_FAILS) {
    return RESULT_NOT_TRIED;
  }
  blocked.wall_count = 2;
  blocked.walls[0] = rect(rect_end(trial->box, AXIS_X) + 1, trial->box.y - 1, TILE, TILE);
  blocked.walls[1] = rect(trial->box.x - 1, rect_end(trial->box, AXIS_Y) + 1, TILE, TILE);
  *hint = phrase(
      "It comes back when the box hits a wall on both axes. What does it do when it finds none: "
      "use NULL, or go on past the last wall?");
  return comes_back(lab, &blocked);
}

static Result without_walls(const Lab *lab, const Trial *trial, Phrase *hint) {
  Trial open = *trial;
  open.wall_count = 0;
  const bool is_blocked = first_in_the_way(trial) != NULL;
  if (lab->law == LAW_RUNS) {
    *hint = phrase(
        "It comes back with the wall taken away. So the fault lies in what it does about a hit.");
    return is_blocked ? comes_back(lab, &open) : RESULT_NOT_TRIED;
  }
  *hint = phrase(
      "It works with the wall taken away. So a wall that is not in the way counts as a hit. Does "
      "your overlap test need all four comparisons to hold, and take x, y for the top-left "
      "corner?");
  return trial->wall_count > 0 && !is_blocked ? lab_try(lab, &open) : RESULT_NOT_TRIED;
}

Experiment *const EXPERIMENTS[] = {
    exact_numbers,   on_the_screen, elsewhere,         not_touching,  one_axis_at_a_time,
    each_wall_alone, one_far_wall,  not_first,         not_last,      square_box,
    short_steps,     square_wall,   wall_of_tile_size, on_a_grid,     whole_numbers,
    middle_of_face,  no_zero_move,  with_a_wall,       without_walls, NULL};
