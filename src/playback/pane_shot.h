/* One pane's part of a snapshot: its bodies, and what it reports about them. */
#pragma once

#include "playback/state.h"

typedef struct {
  double own, walls; /* The box's side, and the wall's side that it is compared with. */
  bool holds;
  bool equal;
} Comparison;

/* The four comparisons of the overlap test. */
typedef struct {
  int wall; /* NO_WALL: the scene has none. */
  Rect box;
  /* On each axis: the box's start < the wall's end, then the box's end > the wall's start. */
  Comparison comparisons[AXIS_COUNT][2];
  bool overlaps_on[AXIS_COUNT];
  bool overlaps, touches;
} OverlapTest;

/* What a pane's large text is about. */
typedef enum {
  SUBJECT_NOTHING,
  SUBJECT_HIT,
  SUBJECT_INSIDE,
  SUBJECT_STRAY,
  SUBJECT_TUNNEL,
  SUBJECT_STEP,
  SUBJECT_QUESTION,
} Subject;

/* A hit of the frame or step that is shown. */
typedef struct {
  Hit hit;
  Rect end;   /* The body at the end of that frame or step. */
  int inside; /* The wall that it is then inside, or NO_WALL. */
} ShownHit;

/* Tunneling in the frame that is shown. */
typedef struct {
  int frame; /* NO_FRAME: there is none. */
  Tunnel tunnel;
  Hit hit; /* On the tunnel's axis. */
} ShownTunnel;

/* What a step must cover to take a box past a wall: box + distance + wall, along one axis. */
typedef struct {
  int wall; /* NO_WALL: there is none to get past. */
  Axis axis;
  Direction direction;
  Rect from;
  double box, distance, thickness; /* The distance is below 0 if the box is past the face. */
  double move_length;
  bool gets_past;
} Passage;

static inline double passage_sum(const Passage *passage) {
  return passage->box + passage->distance + passage->thickness;
}

enum { MAX_PATH_STOPS = 32 };

/* The way that a split or swept move went. Zeroed for any other move. */
typedef struct {
  int parts;
  int hit_part; /* The first that had a hit, or 0. */
  bool swept;
  double time; /* Of the first sweep's impact; 1 if it met nothing. */
  Rect start;
  Vec move;
  Rect stops[MAX_PATH_STOPS];
  int count;
} MovePath;

/* What a class is told before it predicts the next frame. */
typedef struct {
  int wall; /* NO_WALL: none is in question. */
  Axis axis;
  Direction direction;
  double distance; /* Below 0 if the body is past that face. */
  Vec move;
} Givens;

typedef struct {
  Rect rect;
  BodyFrame now; /* Without its rest. */
  Trail trail;
} BodyShot;

typedef struct {
  int wall; /* NO_WALL: the body is inside none. */
  Rect rect;
  Exit way_out;
  bool stays; /* It began the frame inside too, and neither gets out nor gets anywhere. */
} Stuck;

typedef struct {
  Scene scene; /* The pane_scene. */
  const Method *method;
  const char *failure; /* Why a student's method has stopped, or NULL. */
  bool waiting;        /* For a student's function, so the rest is not to be shown. */
  int frame;           /* Its own. */
  double fps;
  FrameTime time;     /* Of the frame shown or asked about; under a chart, of an ordinary one. */
  Jump peak;          /* Only if the other pane's is of another height. */
  int tests, retests; /* As in BodyFrame, of all bodies. */
  BodyShot bodies[MAX_BODIES];
  int focus; /* The body that the report is about. */
  Subject subject;
  ShownHit hits[AXIS_COUNT]; /* x first. Only hits whose depth means something. */
  int hit_count;
  bool again[AXIS_COUNT]; /* As in History. */
  ShownTunnel tunneled;
  Passage passage; /* Where the sum explains this frame. */
  Stuck stuck;
  int rests_on;       /* The wall that it stands on, if that is all there is to report. */
  PastFrame past;     /* Has a frame only if there is nothing to report of this one. */
  double move_length; /* Of the focus in this frame. In frame 0, of its velocity. */
  bool has_step;
  Step step;                   /* The step shown, or a whole frame's last response or move. */
  int step_number, step_count; /* Among the body's steps. Past the count, the pane waits. */
  MovePath path;
  Rect reach; /* All the places that the focus takes or tries in this frame, at every step. */
  OverlapTest overlap; /* Only in the overlap view, and inside a frame. */
  Givens givens;
} PaneShot;

/* Fills a zeroed `pane` with the whole frame that `state` holds for the run's pane. It is
 * `paired` if the other pane is shown beside it. */
void pane_take(PaneShot *pane, const Run *run, const State *state, bool paired);

/* It has no step. */
Passage passage_at(const Scene *scene, Rect from, int wall, Axis axis, Direction direction);
/* Of the wall that the body skipped, or else of one that it hit with a step that could have. */
Passage passage_of(const Scene *scene, const BodyFrame *body);

/* The frame's hits, but for those that began past the face. Returns their number. */
int shown_hits_of(const BodyFrame *body, ShownHit hits[AXIS_COUNT]);

/* The body just after the response: the tried position, moved on the hit's own axis only. */
Rect shown_hit_answered_rect(const ShownHit *shown_hit);

/* Whether the body ended outside every wall, so that it has a gap, if only of 0. */
bool shown_hit_has_gap(const ShownHit *shown_hit);

/* Whether the body came into the wall and is still there, so that nothing was only tried. */
bool shown_hit_stays_at_tried(const ShownHit *shown_hit);

/* The step that a speed, in px per frame of the pane, makes in an ordinary frame. */
double pane_move_for(const PaneShot *pane, double speed);

/* The first other body that lies on the focus, or NO_BODY. */
enum { NO_BODY = -1 };
int pane_body_on_focus(const PaneShot *pane, int body_count);

/* Leaves only where the bodies are and were. */
void pane_clear_subject(PaneShot *pane);

/* Predict mode takes the answer out here alone. Leaves the bodies and trails, and adds the givens
 * of the frame after `state`. A slower pane that will not move is left as it is. */
void question_apply(PaneShot panes[PANE_COUNT], const Run runs[PANE_COUNT], const State *state);

/* Tests against `wall`, or if that is NO_WALL, against the nearest. */
OverlapTest overlap_test(const Run *run, Rect box, int wall);
