#include "playback/exercise_set.h"

#include "base/memory.h"
#include "base/number.h"

#include <math.h>
#include <stdlib.h>

enum { SLICE_WORK = 1000000 };

/* How far from the moment's speed to look, in px per frame. */
enum { REACH = 60 };

/* The search makes these passes in turn, so the speeds that are easiest by pencil come first. */
static const struct {
  int parts;      /* The speed is a whole number of these parts of a pixel. */
  bool both_axes; /* So is the velocity on the slower axis. */
} PASSES[] = {{1, true}, {2, true}, {10, true}, {1, false}};

struct ExerciseSet {
  Moment moment;
  double own_speed;
  double slope; /* The first body's slower component, as a part of its faster one. */
  int wanted, count;
  bool lettered;
  int pass, attempt;
  Player *trial; /* On its way to the question at the speed being tried, or NULL. */
  bool trial_is_given;
  Player *players[MAX_VARIANTS]; /* They own the exercises' scenes. */
  Exercise exercises[MAX_VARIANTS];
};

static Player *player_at_speed(const Moment *moment, double speed) {
  Moment question = moment_copy(moment);
  question.scene->speed = speed;
  question.place = (Place){.predict = true};
  return player_new(question);
}

bool exercise_set_check(const Scene *scene, Error *error) {
  return !panes_differ(scene) ||
         fail(error, "a worksheet has one set of givens for both tables, but these panes differ in "
                     "their fps, max_dt, on_hit or numbers");
}

ExerciseSet *exercise_set_new(const Moment *moment, int variants) {
  ExerciseSet *set = memory_alloc(1, sizeof *set);
  set->moment = moment_copy(moment);
  set->wanted = int_clamp(variants, 1, MAX_VARIANTS);
  set->lettered = variants > 0;
  Run run;
  run_prepare(&run, moment->scene, 0);
  const Vec velocity = run.motions[0].velocity;
  set->own_speed = run.speed;
  set->slope =
      run.speed > 0 ? fmin(fabs(velocity.x), fabs(velocity.y)) / vec_larger_component(velocity) : 0;
  set->trial_is_given = !set->lettered || moment->scene->speed > 0;
  set->trial = set->trial_is_given ? player_at_speed(moment, moment->scene->speed) : NULL;
  return set;
}

void exercise_set_free(ExerciseSet *set) {
  for (int i = 0; i < set->count; i++) {
    player_free(set->players[i]);
  }
  player_free(set->trial);
  moment_free(&set->moment);
  free(set);
}

/* The next speed to try, in turn above and below the moment's own. 0 if none is left. */
static double next_speed(ExerciseSet *set) {
  for (; set->pass < COUNT_OF(PASSES); set->pass++, set->attempt = 0) {
    const int parts = PASSES[set->pass].parts;
    while (set->attempt <= 2 * REACH * parts) {
      const int attempt = set->attempt++;
      const int offset = attempt % 2 == 1 ? (attempt + 1) / 2 : -attempt / 2;
      const double faster = round(set->own_speed * parts) + offset;
      const double slower = faster * set->slope;
      const bool easy = !PASSES[set->pass].both_axes || fabs(slower - round(slower)) < EPSILON;
      if (easy && faster > 0 && faster <= MAX_MOVE * parts) {
        return faster / parts;
      }
    }
  }
  return 0;
}

static bool is_worth_a_sheet(const ExerciseSet *set, const Exercise *exercise) {
  for (int i = 0; i < set->count; i++) {
    if (exercise_shares_answer(exercise, &set->exercises[i])) {
      return false;
    }
  }
  return !exercise_tables_match(exercise);
}

static void judge_trial(ExerciseSet *set) {
  Exercise *exercise = &set->exercises[set->count];
  exercise_take(exercise, set->trial);
  if (set->trial_is_given || is_worth_a_sheet(set, exercise)) {
    exercise->letter = (char)(set->lettered ? 'A' + set->count : '\0');
    set->players[set->count++] = set->trial;
  } else {
    player_free(set->trial);
  }
  set->trial = NULL;
  set->trial_is_given = false;
}

bool exercise_set_step(ExerciseSet *set) {
  if (set->trial == NULL) {
    const double speed = set->count < set->wanted ? next_speed(set) : 0;
    if (speed == 0) {
      return true;
    }
    set->trial = player_at_speed(&set->moment, speed);
  }
  if (player_work(set->trial, &(Budget){SLICE_WORK})) {
    judge_trial(set);
  }
  return false;
}

int exercise_set_count(const ExerciseSet *set) {
  return set->count;
}

const Exercise *exercise_set_at(const ExerciseSet *set, int index) {
  return &set->exercises[index];
}
