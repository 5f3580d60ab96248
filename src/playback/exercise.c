#include "playback/exercise.h"

#include "base/memory.h"
#include "base/number.h"
#include "formats/settings.h"

#include <math.h>
#include <stdlib.h>

enum { ROWS_BEFORE_EVENT = 2 };

static void move_picture_to_start(Exercise *exercise, const State *state, const Run *run) {
  Snapshot *picture = &exercise->picture;
  PaneShot *pane = &picture->panes[0];
  for (int body = 0; body < state->body_count; body++) {
    pane->bodies[body].rect = state_history(state, 0, body)->now.rect;
  }
  Givens *givens = &pane->givens;
  if (givens->wall != NO_WALL) {
    givens->distance = -rect_depth(exercise->start.rect, run->walls[givens->wall], givens->axis,
                                   givens->direction);
  }
  picture->look = (Look){.hidden = HIDE_TRAIL, .camera = picture->look.camera};
}

/* The player must be at the question about its first event. The exercise borrows its scene. */
static void exercise_take(Exercise *exercise, const Player *player) {
  const Snapshot *question = player_snapshot(player);
  Timeline *timeline = timeline_new(question->scene);
  const Run *run = timeline_runs(timeline);
  const int body = question->panes[0].focus;
  const int event = question->frame + 1;
  exercise->first_frame = int_max(1, event - ROWS_BEFORE_EVENT);
  exercise->event_row = event - exercise->first_frame;
  exercise->letter = '\0';
  exercise->picture = *question;
  exercise->motion = run->motions[body];
  exercise->shortest_side = run->shortest_side;
  const State *state = timeline_state(timeline, exercise->first_frame - 1, BUDGET_UNLIMITED);
  exercise->start = state_history(state, 0, body)->now;
  move_picture_to_start(exercise, state, run);
  for (int row = 0; row < EXERCISE_ROWS; row++) {
    state = timeline_state(timeline, exercise->first_frame + row, BUDGET_UNLIMITED);
    exercise->times[row] = run_frame_time(run, state->frame);
    for (int pane = 0; pane < PANE_COUNT; pane++) {
      exercise->rows[pane][row] = state_history(state, pane, body)->now;
    }
  }
  timeline_free(timeline);
}

Rect exercise_tried(const BodyFrame *row) {
  Rect tried = rect_moved(row->from, row->move);
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (row->hits[axis].wall != NO_WALL) {
      tried.pos[axis] = row->hits[axis].tried.pos[axis];
    }
  }
  return tried;
}

/* Lengths are printed to two decimals, so closer ones are the same answer. */
static bool print_alike(double a, double b) {
  return string_equal(SHOWN(a), SHOWN(b));
}

static bool places_match(Rect a, Rect b) {
  return print_alike(a.x, b.x) && print_alike(a.y, b.y);
}

static bool hits_match(const Hit *a, const Hit *b) {
  if (a->wall == NO_WALL || b->wall == NO_WALL) {
    return a->wall == b->wall;
  }
  return print_alike(a->depth, b->depth) && print_alike(a->gap, b->gap);
}

static bool results_match(const BodyFrame *a, const BodyFrame *b) {
  return places_match(a->rect, b->rect) && hits_match(&a->hits[AXIS_X], &b->hits[AXIS_X]) &&
         hits_match(&a->hits[AXIS_Y], &b->hits[AXIS_Y]);
}

bool exercise_tables_match(const Exercise *exercise) {
  for (int row = 0; row < EXERCISE_ROWS; row++) {
    const BodyFrame *left = &exercise->rows[0][row];
    const BodyFrame *right = &exercise->rows[1][row];
    if (!results_match(left, right) || !places_match(exercise_tried(left), exercise_tried(right))) {
      return false;
    }
  }
  return true;
}

/* Whether the event's depth, gap and new position are the same in both, for each method. */
static bool exercise_shares_answer(const Exercise *a, const Exercise *b) {
  return results_match(&a->rows[0][a->event_row], &b->rows[0][b->event_row]) &&
         results_match(&a->rows[1][a->event_row], &b->rows[1][b->event_row]);
}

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
  Scene *scene = scene_copy(moment->scene);
  Moment question = *moment;
  scene->speed = speed;
  question.scene = scene;
  question.place = (Place){.predict = true};
  return player_new(question);
}

bool exercise_set_check(const Scene *scene, Error *error) {
  return panes_difference(scene, 0).text[0] == '\0' ||
         fail(error,
              "a worksheet has one set of givens for both tables, but these panes differ in "
              "more than their method: %s | %s",
              panes_difference(scene, 0).text, panes_difference(scene, 1).text);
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
