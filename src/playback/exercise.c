#include "playback/exercise.h"

#include "base/memory.h"
#include "base/number.h"
#include "formats/settings.h"

#include <math.h>
#include <stdlib.h>

/* The face that the frame tunnels through, or else hits. Resting does not count. */
static Hit contact_of(const BodyFrame *row) {
  const BodyFrame told = frame_as_told(row);
  const Tunnel *tunnel = &told.tunnel;
  const Hit passed = {
      .wall = tunnel->wall, .axis = tunnel->axis, .direction = direction_of(tunnel_shift(tunnel))};
  return passed.wall != NO_WALL ? passed : *frame_first_hit(&told);
}

/* The picture measures to the first wall that the body meets in the rows. */
static Givens givens_of(const BodyFrame rows[EXERCISE_ROWS]) {
  Hit met = contact_of(rows);
  for (int row = 1; row < EXERCISE_ROWS && met.wall == NO_WALL; row++) {
    met = contact_of(&rows[row]);
  }
  return (Givens){met.wall, met.axis, met.direction, .move = rows->move};
}

static const BodyFrame *event_in(const Exercise *exercise, int pane) {
  return &exercise->rows[pane][exercise->event_row];
}

/* The way to the event, and as far as the first move would go on: where the picture ends must not
 * tell whether the body gets past. */
static Rect framing_of(const Exercise *exercise) {
  Rect way = exercise->rows[0][0].from;
  const double margin = 1.5 * fmax(way.w, way.h);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const BodyFrame *rows = exercise->rows[pane];
    const BodyFrame *event = event_in(exercise, pane);
    way = rect_union(way, rect_moved(rows->from, vec_times(rows->move, EXERCISE_ROWS)));
    way = rect_union(rect_union(way, rows->from), rect_moved(event->from, event->move));
  }
  return rect_grown(way, margin);
}

/* Is about the frame that the player shows or asks about, and borrows its scene. */
static void exercise_take(Exercise *exercise, const Player *player, int rows_before) {
  const Snapshot *shown = player_snapshot(player);
  Timeline *timeline = timeline_new(shown->scene);
  const Run *runs = timeline_runs(timeline);
  const int body = shown->panes[0].focus;
  const int event = int_max(1, shown->frame + shown->predict);
  const int first = int_max(1, event - rows_before);
  *exercise = (Exercise){.first_frame = first, .event_row = event - first, .run = runs[0]};
  Moment start = *player_moment(player);
  start.playhead = (Playhead){.frame = first - 1, .predict = true};
  const State *before = timeline_state(timeline, int_max(0, first - 2), BUDGET_UNLIMITED);
  while (!snapshot_take(&exercise->picture, &start, runs, before, BUDGET_UNLIMITED)) {
  }
  for (int row = 0; row < EXERCISE_ROWS; row++) {
    const State *state = timeline_state(timeline, first + row, BUDGET_UNLIMITED);
    const Vec unset = vec(NAN, NAN);
    exercise->keyed[row] = body == 0 ? drive_velocity(runs, state->frame, unset) : unset;
    for (int pane = 0; pane < PANE_COUNT; pane++) {
      exercise->rows[pane][row] = state_history(state, pane, body)->now;
      exercise->velocities[pane][row] = state_history(state, pane, body)->start.velocity;
    }
  }
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const Tunnel *tunnel = &event_in(exercise, pane)->tunnel;
    exercise->tunnels |= tunnel->wall != NO_WALL && tunnel->kind != TUNNEL_CORNER;
    exercise->picture.panes[pane].focus = body;
    exercise->picture.panes[pane].givens = givens_of(exercise->rows[pane]);
  }
  Rect *camera = &exercise->picture.look.camera;
  *camera = camera->w > 0 ? *camera : framing_of(exercise);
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
static bool places_match(Rect a, Rect b) {
  return string_equal(SHOWN(a.x), SHOWN(b.x)) && string_equal(SHOWN(a.y), SHOWN(b.y));
}

/* The other answers follow from these two. */
static bool results_match(const BodyFrame *a, const BodyFrame *b) {
  return places_match(a->rect, b->rect) && places_match(exercise_tried(a), exercise_tried(b));
}

bool exercise_tables_match(const Exercise *exercise) {
  for (int row = 0; row < EXERCISE_ROWS; row++) {
    if (!results_match(&exercise->rows[0][row], &exercise->rows[1][row])) {
      return false;
    }
  }
  return true;
}

static bool exercise_shares_answer(const Exercise *a, const Exercise *b) {
  return results_match(event_in(a, 0), event_in(b, 0)) &&
         results_match(event_in(a, 1), event_in(b, 1));
}

enum { WORK_PER_EXERCISE_SLICE = 1000000 };

/* How far from the moment's speed to look, in px per frame. */
enum { REACH = 60 };

/* The search makes these passes in turn, so the speeds that are easiest by pencil come first. Those
 * that take hits and tunneling by turns wait until there is a first sheet. */
static const struct {
  int parts;       /* The speed is a whole number of these parts of a pixel. */
  bool both_axes;  /* So is the velocity on the slower axis. */
  int turns_up_to; /* A number of sheets, or 0 if either outcome will do. */
} PASSES[] = {{1, true, MAX_VARIANTS}, {1, false, 2}, {1, true, 0}, {2, true, 0},
              {10, true, 0},           {1, false, 0}};
enum { FIRST_PLAIN_PASS = 2 };

struct ExerciseSet {
  Moment moment;
  double own_speed;
  double slope; /* The first body's slower component, as a part of its faster one. */
  int wanted, count;
  bool lettered, by_turns;
  int pass, attempt;
  Player *trial; /* On its way to the question at the speed being tried, or NULL. */
  bool trial_is_given;
  Player *players[MAX_VARIANTS]; /* They own the exercises' scenes. */
  Exercise exercises[MAX_VARIANTS];
};

static Player *player_at_speed(const Moment *moment, double speed) {
  Scene *scene = scene_copy(moment->scene);
  Moment trial = *moment;
  scene->speed = speed;
  trial.scene = scene;
  /* With no frame, or with a highlight that this speed voids, it asks about the first event. */
  trial.playhead.predict |= moment_frame(&trial) == NO_FRAME;
  return player_new(trial);
}

bool exercise_set_check(const Moment *moment, Error *error) {
  const Scene *scene = moment->scene;
  if (moment->look.line_count > 0) {
    return fail(error, "a slide of text shows no scene, so it makes no worksheet");
  }
  return (panes_difference(scene, 0).text[0] == '\0' &&
          panes_difference(scene, 1).text[0] == '\0') ||
         fail(error,
              "a worksheet has one set of givens for both tables, but these panes differ in "
              "more than their method: %s | %s",
              panes_difference(scene, 0).text, panes_difference(scene, 1).text);
}

ExerciseSet *exercise_set_new(const Moment *moment, int variants, bool by_turns) {
  ExerciseSet *set = memory_alloc(1, sizeof *set);
  set->moment = moment_copy(moment);
  set->wanted = int_clamp(variants, 1, MAX_VARIANTS);
  set->lettered = variants > 0;
  set->by_turns = by_turns;
  Run run;
  run_prepare(&run, moment->scene, 0);
  const Vec velocity = run.motions[0].velocity;
  set->own_speed = run.speed;
  set->slope =
      run.speed > 0 ? fmin(fabs(velocity.x), fabs(velocity.y)) / vec_larger_component(velocity) : 0;
  set->trial_is_given = !set->lettered || moment->scene->speed > 0;
  set->pass = FIRST_PLAIN_PASS;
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
  if (contact_of(event_in(exercise, 0)).wall == NO_WALL &&
      contact_of(event_in(exercise, 1)).wall == NO_WALL) {
    return false;
  }
  if (set->pass >= FIRST_PLAIN_PASS) {
    return !exercise_tables_match(exercise);
  }
  /* Tunneling is worth equal tables, and so is the one hit that a set needs beside it. */
  return set->count < PASSES[set->pass].turns_up_to &&
         exercise->tunnels != set->exercises[set->count - 1].tunnels &&
         (exercise->tunnels || set->count == 1 || !exercise_tables_match(exercise));
}

static void judge_trial(ExerciseSet *set) {
  static const int rows_before_event[EXERCISE_ROWS] = {2, 0, 3, 1};
  Exercise *exercise = &set->exercises[set->count];
  exercise_take(exercise, set->trial, rows_before_event[set->count % EXERCISE_ROWS]);
  if (set->trial_is_given || is_worth_a_sheet(set, exercise)) {
    exercise->letter = (char)(set->lettered ? 'A' + set->count : '\0');
    set->players[set->count++] = set->trial;
    if (set->count == 1 && set->by_turns) {
      set->pass = set->attempt = 0;
    }
  } else {
    player_free(set->trial);
  }
  set->trial = NULL;
  set->trial_is_given = false;
}

bool exercise_set_work(ExerciseSet *set) {
  if (set->trial == NULL) {
    const double speed = set->count < set->wanted ? next_speed(set) : 0;
    if (speed == 0) {
      return true;
    }
    set->trial = player_at_speed(&set->moment, speed);
  }
  if (player_work(set->trial, &(Budget){WORK_PER_EXERCISE_SLICE})) {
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
