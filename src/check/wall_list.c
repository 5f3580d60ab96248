#include "check/wall_list.h"

#include <math.h>

Trial wall_list_with_far_wall(const ExperimentSetup *setup, const Trial *trial, int index,
                              int tiles) {
  const Rect bounds = trial_bounds(trial);
  Trial longer = *trial;
  longer.walls[longer.wall_count++] = trial->walls[0];
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double tile = experiment_tile(setup, axis);
    longer.walls[index].pos[axis] = (ceil(rect_end(bounds, axis) / tile) + tiles) * tile;
    longer.walls[index].size[axis] = tile;
  }
  return longer;
}

/* A function that loops over its walls does more work if there are more. A built-in method counts
 * no work, so nothing can be told of it. */
static bool never_reads_walls(const ExperimentSetup *setup, const Trial *alone) {
  Trial open = *alone;
  open.wall_count = 0;
  const Trial longer = wall_list_with_far_wall(setup, alone, 1, 2);
  CallResult without;
  CallResult with;
  return experiment_measure(setup, &open, &without) && experiment_measure(setup, &longer, &with) &&
         with.work > 0 && with.work == without.work && rect_equal(with.box, without.box);
}

/* A FarWallEffect says what a far wall at one end of the list does to a trial that works without
 * it. */
typedef enum {
  FAR_WALL_UNCLEAR,
  FAR_WALL_HARMLESS,
  FAR_WALL_HIDES,    /* The box goes its whole move, as if the other wall were not there. */
  FAR_WALL_ATTRACTS, /* The box ends at a place that moves along with the far wall. */
} FarWallEffect;

static FarWallEffect effect_of_far_wall(const ExperimentSetup *setup, const Trial *alone,
                                        int index) {
  Attempt near = {.trial = wall_list_with_far_wall(setup, alone, index, 2)};
  const Trial farther = wall_list_with_far_wall(setup, alone, index, 3);
  CallResult second;
  if (experiment_attempt(setup, &near) == EXPERIMENT_WORKS) {
    return FAR_WALL_HARMLESS;
  }
  if (near.result.ending != ENDING_RETURNED || !experiment_measure(setup, &farther, &second)) {
    return FAR_WALL_UNCLEAR;
  }
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (equals(second.box.pos[axis] - near.result.box.pos[axis], experiment_tile(setup, axis))) {
      return FAR_WALL_ATTRACTS;
    }
  }
  const bool ignores = rect_same_position(second.box, rect_moved(alone->box, alone->move));
  return ignores ? FAR_WALL_HIDES : FAR_WALL_UNCLEAR;
}

/* Returns the index that the wall has in the list which the function was given. */
static int index_of(const Trial *trial, const Rect *wall) {
  for (int i = 0; trial->game != NULL && i < trial->game->wall_count; i++) {
    if (rect_equal(trial->game->walls[i], *wall)) {
      return i;
    }
  }
  return (int)(wall - trial->walls);
}

/* Returns the advice for a function that has taken this field from the first wall. */
static Phrase about_first_wall(const ExperimentSetup *setup, char field) {
  const CodeNames *names = setup->names;
  const char *walls = names->walls.text;
  Phrase advice =
      phrase("%s->%c and %s[0].%c always mean the first wall. ", walls, field, walls, field);
  if (names->keeps_wall) {
    phrase_add(&advice,
               "The one that was hit is `wall`: in move_box, write wall-> in place of every %s-> "
               "and %s[0].",
               walls, walls);
  } else if (names->has_wall_hit) {
    phrase_add(&advice, "Keep what wall_hit returns in a variable, and use that in place of %s.",
               walls);
  } else {
    phrase_add(&advice, "Use the wall that your test has found.");
  }
  return advice;
}

/* Returns whether a far wall does harm only if it is the first in the list, and has another size
 * than the wall that is hit. */
static bool takes_size_from_first(const ExperimentSetup *setup, const Trial *alone, Axis axis) {
  Trial far_first = wall_list_with_far_wall(setup, alone, 0, 2);
  Rect *far = &far_first.walls[0];
  far->w = alone->walls[0].w;
  far->h = alone->walls[0].h;
  if (experiment_try(setup, &far_first) != EXPERIMENT_WORKS) {
    return false;
  }
  far->size[axis] += TILE;
  const Trial far_last = {alone->box, alone->move, {alone->walls[0], *far}, 2, .frames = 1};
  return experiment_try(setup, &far_first) == EXPERIMENT_FAILS &&
         experiment_try(setup, &far_last) == EXPERIMENT_WORKS;
}

/* `hit` is the index of the wall that the box hits in the failing call, of `count` walls. */
static Clue clue_of_ends(const ExperimentSetup *setup, const Trial *alone, int hit, int count) {
  const char *walls = setup->names->walls.text;
  const FarWallEffect first = effect_of_far_wall(setup, alone, 0);
  const FarWallEffect last = effect_of_far_wall(setup, alone, 1);
  /* A loop that pushes the box against the wrong wall may never end. */
  const bool is_later = hit > 0 || (setup->law == LAW_RUNS && count > 1);
  const Axis axis = first_meeting(alone).axis;
  if (is_later && last == FAR_WALL_HARMLESS && first == FAR_WALL_ATTRACTS) {
    return (Clue){
        setup->law == LAW_RUNS
            ? phrase("Whichever wall your box hits, it is put against %s[0].", walls)
            : phrase("Your box hit %s[%d], but was put against %s[0].", walls, hit, walls),
        about_first_wall(setup, "xy"[axis])};
  }
  if (count > 1 && takes_size_from_first(setup, alone, axis)) {
    return (Clue){
        phrase("Whichever wall your box hits, the size of %s[0] decides where it is put.", walls),
        about_first_wall(setup, "wh"[axis])};
  }
  if (setup->law == LAW_RUNS) {
    return (Clue){0};
  }
  const Trial second = wall_list_with_far_wall(setup, alone, 0, 2);
  const Trial third = {
      alone->box, alone->move, {second.walls[0], second.walls[0], second.walls[1]}, 3, .frames = 1};
  if (hit > 0 && last == FAR_WALL_HARMLESS && first == FAR_WALL_HIDES &&
      experiment_try(setup, &third) == EXPERIMENT_FAILS) {
    return (Clue){
        phrase("This wall stops the box only if it is %s[0], the first in the list.", walls),
        phrase("Does your loop end in its first round, through a return or a break, or "
               "always test the same wall?")};
  }
  if (hit < count - 1 && first == FAR_WALL_HARMLESS && last == FAR_WALL_ATTRACTS) {
    return (Clue){phrase("Your box hit %s[%d], but was put against %s[%d], the last in the list.",
                         walls, hit, walls, count - 1),
                  phrase("Does your loop go on after the hit, and forget which wall that was?")};
  }
  if (hit < count - 1 && first == FAR_WALL_HARMLESS && last == FAR_WALL_HIDES) {
    return (Clue){
        phrase("This wall stops the box only if it is the last in the list."),
        phrase("Does a later round of your loop overwrite what an earlier one has found?")};
  }
  return (Clue){0};
}

Clue wall_list_clue(const ExperimentSetup *setup, const Attempt *failed) {
  const Trial *trial = &failed->trial;
  const Rect *wall = first_meeting(trial).wall;
  if (wall == NULL) {
    return (Clue){0};
  }
  const Trial alone = {trial->box, trial->move, {*wall}, 1, .frames = 1};
  if (experiment_try(setup, &alone) == EXPERIMENT_WORKS) {
    const int count = trial->game != NULL ? trial->game->wall_count : trial->wall_count;
    return clue_of_ends(setup, &alone, index_of(trial, wall), count);
  }
  /* In its own game, a function may rightly look into a map of its own. */
  const bool goes_all_the_way =
      failed->result.ending == ENDING_RETURNED &&
      rect_same_position(failed->result.box, rect_moved(trial->box, trial->move));
  if (trial->game == NULL && goes_all_the_way && never_reads_walls(setup, &alone)) {
    const CodeNames *names = setup->names;
    return (Clue){phrase("move_box never looks through `%s`: it takes just the same steps with two "
                         "walls as with none.",
                         names->walls.text),
                  phrase("Test the box against each of %s[0] to %s[%s - 1]; or, for a game with a "
                         "map of its own, check it in the game's scene, %s.",
                         names->walls.text, names->walls.text, names->wall_count.text,
                         setup->candidate->way_into_game)};
  }
  return (Clue){0};
}
