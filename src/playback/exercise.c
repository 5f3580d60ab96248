#include "playback/exercise.h"

#include "base/memory.h"
#include "base/number.h"
#include "formats/settings.h"

#include <math.h>
#include <stdlib.h>

/* The picture's margin is this many times the body's longer side. */
#define MARGIN_IN_BODIES 1.5

/* Returns the face that the body tunnels through in this row, or else the one that it hits. The
 * wall is NO_WALL if there is neither. Resting does not count. */
static Hit contact_of(const BodyFrame *row) {
  const BodyFrame told = frame_as_told(row);
  const Tunnel *tunnel = &told.tunnel;
  const Hit passed = {
      .wall = tunnel->wall, .axis = tunnel->axis, .direction = direction_of(tunnel_shift(tunnel))};
  return passed.wall != NO_WALL ? passed : *frame_first_hit(&told);
}

/* Returns the givens for the picture, which measures to the first wall that the body meets in the
 * rows. */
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

/* Returns the part of the world that the picture shows. That covers the way to the event, and the
 * way that the first move would go if it were repeated in every row. So the picture's edge does not
 * give away whether the body gets past the wall. */
static Rect framing_of(const Exercise *exercise) {
  Rect way = exercise->rows[0][0].from;
  const double margin = MARGIN_IN_BODIES * fmax(way.w, way.h);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const BodyFrame *rows = exercise->rows[pane];
    const BodyFrame *event = event_in(exercise, pane);
    way = rect_union(way, rect_moved(rows->from, vec_times(rows->move, EXERCISE_ROWS)));
    way = rect_union(rect_union(way, rows->from), rect_moved(event->from, event->move));
  }
  return rect_grown(way, margin);
}

/* Fills in an exercise about the frame that the player shows or asks about. Up to `rows_before`
 * rows come before that frame's. The exercise borrows the player's scene. */
static void exercise_take(Exercise *exercise, const Player *player, int rows_before) {
  const Snapshot *shown = player_snapshot(player);
  Timeline *timeline = timeline_new(shown->scene);
  const Run *runs = timeline_runs(timeline);
  const int body = shown->panes[0].focus;
  const int event = int_max(1, shown->predict ? shown->frame + 1 : shown->frame);
  const int first = int_max(1, event - rows_before);
  *exercise = (Exercise){.first_frame = first, .event_row = event - first, .run = runs[0]};
  Moment start = *player_moment(player);
  start.playhead = (Playhead){.frame = first - 1, .predict = true};
  const State *before = timeline_state(timeline, int_max(0, first - 2), BUDGET_UNLIMITED);
  while (!snapshot_take(&exercise->picture, &start, runs, before, NO_FRAME, BUDGET_UNLIMITED)) {
    /* A call of a student's function has not come back yet, so ask again. */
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
    if (tunnel->wall != NO_WALL && tunnel->kind != TUNNEL_CORNER) {
      exercise->tunnels = true;
    }
    exercise->picture.panes[pane].focus = body;
    exercise->picture.panes[pane].givens = givens_of(exercise->rows[pane]);
  }
  const bool has_camera = exercise->picture.look.camera.w > 0;
  if (!has_camera) {
    exercise->picture.look.camera = framing_of(exercise);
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
static bool positions_match(Rect a, Rect b) {
  return string_equal(SHOWN(a.x), SHOWN(b.x)) && string_equal(SHOWN(a.y), SHOWN(b.y));
}

/* Compares where two rows end and what they tried. A row's other answers follow from those. */
static bool answers_match(const BodyFrame *a, const BodyFrame *b) {
  return positions_match(a->rect, b->rect) && positions_match(exercise_tried(a), exercise_tried(b));
}

bool exercise_tables_match(const Exercise *exercise) {
  for (int row = 0; row < EXERCISE_ROWS; row++) {
    if (!answers_match(&exercise->rows[0][row], &exercise->rows[1][row])) {
      return false;
    }
  }
  return true;
}

static bool exercise_shares_answer(const Exercise *a, const Exercise *b) {
  return answers_match(event_in(a, 0), event_in(b, 0)) &&
         answers_match(event_in(a, 1), event_in(b, 1));
}

/* One call of exercise_set_work simulates this much, which takes a few milliseconds. Between calls,
 * its caller shows the progress and notices whether the user has cancelled. */
enum { WORK_PER_EXERCISE_SLICE = 1000000 };

/* The search tries speeds up to this far above and below the moment's, in px per frame. */
enum { SPEED_REACH = 60 };

/* The search makes these passes in turn, so that the speeds that are easiest to work with a pencil
 * come first. The first two look for hits and tunneling by turns. They need a first sheet to differ
 * from, so the search starts at FIRST_PLAIN_PASS, and goes back to them once it has that sheet. */
static const struct {
  int parts;      /* The speed is a multiple of 1 / parts px per frame. */
  bool both_axes; /* The velocity on the slower axis must be such a multiple too. */
  /* The pass adds hits and tunneling by turns until the set has this many sheets. With 0, it takes
   * either outcome. */
  int turns_up_to;
} PASSES[] = {{1, true, MAX_VARIANTS}, {1, false, 2}, {1, true, 0}, {2, true, 0},
              {10, true, 0},           {1, false, 0}};
enum { FIRST_PLAIN_PASS = 2 };

struct ExerciseSet {
  Moment moment;
  double own_speed; /* The search goes outward from this speed, which is the moment's. */
  double slope;     /* The first body's slower component is this share of its faster one. */
  int wanted;       /* The set is full with this many exercises. */
  int count;
  bool lettered, by_turns;
  int pass;    /* The search is in this row of PASSES. */
  int attempt; /* The search has looked at this many speeds in that pass. */
  /* This player is on its way to the exercise's frame, at the speed that is being tried. It is NULL
   * between two speeds. */
  Player *pending;
  bool pending_is_given; /* The pending speed is the moment's own, and is kept whatever it gives. */
  Player *players[MAX_VARIANTS]; /* The players own the scenes that the exercises borrow. */
  Exercise exercises[MAX_VARIANTS];
};

static Player *player_at_speed(const Moment *moment, double speed) {
  Scene *scene = scene_copy(moment->scene);
  Moment at_speed = *moment;
  scene->speed = speed;
  at_speed.scene = scene;
  /* The moment may name no frame, or a highlight that does not hold at this speed. The player then
   * asks about the first event. */
  if (moment_frame(&at_speed) == NO_FRAME) {
    at_speed.playhead.predict = true;
  }
  return player_new(at_speed);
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
  set->pending_is_given = !set->lettered || moment->scene->speed > 0;
  set->pass = FIRST_PLAIN_PASS;
  if (set->pending_is_given) {
    set->pending = player_at_speed(moment, moment->scene->speed);
  }
  return set;
}

void exercise_set_free(ExerciseSet *set) {
  for (int i = 0; i < set->count; i++) {
    player_free(set->players[i]);
  }
  player_free(set->pending);
  moment_free(&set->moment);
  free(set);
}

/* Returns the next speed to try, in turn above and below the moment's own, or 0 if none is left. */
static double next_speed(ExerciseSet *set) {
  for (; set->pass < COUNT_OF(PASSES); set->pass++, set->attempt = 0) {
    const int parts = PASSES[set->pass].parts;
    while (set->attempt <= 2 * SPEED_REACH * parts) {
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

/* Returns whether the exercise should join the set. It must have answers that no other sheet has,
 * and a hit or tunneling in its event row. The pass adds conditions of its own. */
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
  /* This pass wants the opposite outcome to that of the latest sheet. The two tables may be equal
   * in a sheet that tunnels. They may also be equal in the second sheet, so that a set always has a
   * hit beside its tunneling if the scene allows it. */
  return set->count < PASSES[set->pass].turns_up_to &&
         exercise->tunnels != set->exercises[set->count - 1].tunnels &&
         (exercise->tunnels || set->count == 1 || !exercise_tables_match(exercise));
}

/* Makes the exercise for the pending player, which has reached its frame, and keeps or drops it. */
static void keep_or_drop_pending(ExerciseSet *set) {
  /* The event's row differs from sheet to sheet, so that it cannot be guessed. */
  static const int rows_before_event[EXERCISE_ROWS] = {2, 0, 3, 1};
  Exercise *exercise = &set->exercises[set->count];
  exercise_take(exercise, set->pending, rows_before_event[set->count % EXERCISE_ROWS]);
  if (set->pending_is_given || is_worth_a_sheet(set, exercise)) {
    exercise->letter = (char)(set->lettered ? 'A' + set->count : '\0');
    set->players[set->count++] = set->pending;
    if (set->count == 1 && set->by_turns) {
      set->pass = set->attempt = 0;
    }
  } else {
    player_free(set->pending);
  }
  set->pending = NULL;
  set->pending_is_given = false;
}

bool exercise_set_work(ExerciseSet *set) {
  if (set->pending == NULL) {
    if (set->count >= set->wanted) {
      return true;
    }
    const double speed = next_speed(set);
    if (speed == 0) {
      return true;
    }
    set->pending = player_at_speed(&set->moment, speed);
  }
  if (player_work(set->pending, &(Budget){WORK_PER_EXERCISE_SLICE})) {
    keep_or_drop_pending(set);
  }
  return false;
}

int exercise_set_count(const ExerciseSet *set) {
  return set->count;
}

const Exercise *exercise_set_at(const ExerciseSet *set, int index) {
  return &set->exercises[index];
}
