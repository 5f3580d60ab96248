#include "check/own_map.h"

#include "base/number.h"
#include "check/search.h"

/* The function is probed at this many of the scene's walls, and at as many free places. */
enum { PROBES = 12 };

/* Returns whether the function hinders the box, although it is given no walls. */
static bool is_hindered(const ExperimentSetup *setup, Rect box, Vec move) {
  const ExperimentSetup open = {setup->candidate, setup->names, setup->set, LAW_FREE,
                                LAW_BIT(LAW_FREE)};
  Attempt attempt = {.trial = {.box = box, .move = move, .frames = 1}};
  return experiment_attempt(&open, &attempt) == EXPERIMENT_FAILS &&
         attempt.result.ending == ENDING_RETURNED;
}

/* Returns whether the function knows of the wall without being given it. */
static bool knows_wall(const ExperimentSetup *setup, const Game *game, Rect wall) {
  const Rect box = rect_around(rect_centre(wall), game->start.w, game->start.h);
  return is_hindered(setup, rect((int)box.x, (int)box.y, box.w, box.h), vec(1, 1));
}

static bool knows_most_walls(const ExperimentSetup *setup, const Game *game) {
  const int count = scene_inner_count(game->scene);
  int known = 0;
  for (int i = 0; i < PROBES && count > 0; i++) {
    known += knows_wall(setup, game, game->walls[i * count / PROBES]);
  }
  return 2 * known > PROBES;
}

/* Returns whether the move keeps clear of the scene's walls and edges, and does not touch any. */
static bool is_in_the_open(const Trial *trial) {
  const Rect reach = rect_grown(trial_reach(trial), 1);
  return rect_contains(scene_world(trial->game->scene), reach) &&
         !scene_meets_wall(trial->game->scene, reach);
}

/* Returns whether the trial's move is made in full at some other place in the scene. */
static bool moves_elsewhere(const ExperimentSetup *setup, const Trial *trial) {
  for (int seed = 0; seed < PROBES; seed++) {
    if (!is_hindered(setup, search_trial(setup->set, seed).box, trial->move)) {
      return true;
    }
  }
  return false;
}

Clue own_map_clue(const ExperimentSetup *setup, const Trial *trial) {
  const Game *game = trial->game;
  if (game == NULL || setup->law == LAW_RUNS) {
    return (Clue){0};
  }
  if (is_in_the_open(trial) && is_hindered(setup, trial->box, trial->move) &&
      moves_elsewhere(setup, trial)) {
    return (Clue){
        phrase("With no walls at all, the same move fails here and works at another place."),
        phrase("So it has a map or a screen size of its own, with a wall where this scene has "
               "none. Do the two have the same rows, and the same size of tile?")};
  }
  const Rect *wall = first_in_the_way(trial);
  if (wall != NULL && setup->law == LAW_OUTSIDE && !knows_wall(setup, game, *wall) &&
      knows_most_walls(setup, game)) {
    return (Clue){
        phrase("With no walls at all, it is still stopped by most of this scene's walls, but "
               "not by %s.",
               trial_wall_name(trial, *wall).text),
        phrase("So it has a map of its own, which lacks that wall. Add the wall "
               "there, or remove it from the scene.")};
  }
  return (Clue){0};
}
