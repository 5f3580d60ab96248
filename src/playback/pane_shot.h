/* A PaneShot holds all that one pane shows in one picture: where its bodies are, and what its large
 * text and marks are about.
 *
 * A pane is one half of the split screen, and runs the scene with its own collision method. A body
 * is a moving box. In each frame it is asked to make a move, which the method carries out in steps:
 * move, test, respond. A pane shows a whole frame, one step of a frame, or a question that asks the
 * class to predict the next frame. It tells of one body at a time, which is called the focus.
 *
 * Positions and lengths are in world px. A `wall` is a number for scene_wall_rect: the scene's
 * walls come first, and then the world's solid edges. A `body` is an index into the scene's bodies.
 * A face is the side of a wall that a body meets. In a hit, the depth is how far the body went past
 * the face, and the gap is how far short of it the body ends. */
#pragma once

#include "playback/state.h"

/* A Comparison is one of the overlap test's four, such as "box's right side > wall's left side". */
typedef struct {
  double box_side;  /* The box's side lies at this coordinate. */
  double wall_side; /* The wall's side that it is compared with lies at this coordinate. */
  bool holds;       /* The comparison is true. Sides that are `equal` make it false. */
  bool equal;       /* The two sides are at the same coordinate, within EPSILON. */
} Comparison;

/* An OverlapTest spells out the test of one box against one wall, so that it can be shown. */
typedef struct {
  int wall; /* The box was tested against this wall. With NO_WALL, only `box` is filled in. */
  Rect box;
  /* On each axis, [0] is "the box's left or top < the wall's right or bottom", and [1] is "the
   * box's right or bottom > the wall's left or top". */
  Comparison comparisons[AXIS_COUNT][2];
  bool overlaps_on[AXIS_COUNT]; /* Both comparisons on that axis hold. */
  bool overlaps;                /* All four comparisons hold. */
  bool touches;                 /* The two meet at a side or a corner, but do not overlap. */
} OverlapTest;

/* A Subject says what a pane's large text and marks are about. If several are true of a whole
 * frame, tunneling is chosen first, then being inside, then straying, then a hit. */
typedef enum {
  SUBJECT_NOTHING, /* The focus moved freely, stood still or only rested on a wall. */
  SUBJECT_HIT,     /* The focus hit a wall. */
  SUBJECT_INSIDE,  /* The focus ended the frame inside a wall. */
  /* The focus strayed: a student's function put it where neither its move nor a wall explains. */
  SUBJECT_STRAY,
  SUBJECT_TUNNEL,   /* The focus tunneled: it passed through a wall, or across its corner. */
  SUBJECT_STEP,     /* The pane shows one step inside the frame. */
  SUBJECT_QUESTION, /* The pane asks what will happen in the next frame. */
} Subject;

/* A ShownHit is a hit of the frame or step that is shown, with where it left the body. */
typedef struct {
  Hit hit;
  Rect end;   /* The body ends that frame or step in this rectangle. */
  int inside; /* The body is then inside this wall. NO_WALL means that it is inside none. */
} ShownHit;

/* A ShownTunnel records how the focus passed through a wall in the frame that is shown. */
typedef struct {
  /* The body tunneled in this frame of the pane. With NO_FRAME it did not, and the other fields
   * mean nothing. */
  int frame;
  Tunnel tunnel;
  Hit hit; /* The same frame had this hit on the tunnel's axis. Its wall is NO_WALL if none. */
} ShownTunnel;

/* A Passage is the sum that explains tunneling. To get past a wall along one axis, a move must
 * cover the distance to the wall, the wall's thickness and the box's own size. For example, a 24 px
 * box that is 4 px from a 10 px wall gets past with a move of 24 + 4 + 10 = 38 px or more. */
typedef struct {
  int wall;            /* With NO_WALL there is no sum, and the other fields mean nothing. */
  Axis axis;           /* The box travels along this axis. */
  Direction direction; /* The box travels this way along `axis`. */
  Rect from;           /* The box starts its move in this rectangle. */
  double box;          /* The box is this long on `axis`. */
  double distance;     /* The face is this far ahead. It is negative if the box is past the face. */
  double thickness;    /* The wall is this thick on `axis`. */
  double move_length;  /* The move is this long on `axis`. */
  bool gets_past;      /* The move took the box past the wall. */
} Passage;

/* Returns box + distance + thickness: the shortest move that gets past the wall. */
static inline double passage_sum(const Passage *passage) {
  return passage->box + passage->distance + passage->thickness;
}

enum { MAX_PATH_POSITIONS = 32 };

/* A MovePath traces a move that the method split into equal parts, or swept, which means that it
 * looked along the whole move for the first impact. All fields are zero for any other move, and for
 * a whole frame in which the body rests on a wall. */
typedef struct {
  int parts;    /* The move was split into this many parts. It is 0 for a swept move. */
  int hit_part; /* This part, counted from 1, was the first to hit a wall. 0 means that none did. */
  bool swept;   /* The move was swept. */
  /* The first sweep met a wall after this share of the move, from 0 to 1. It is 1 if the sweep met
   * nothing. */
  double time;
  Rect start; /* The body was in this rectangle before the move. */
  Vec move;   /* The body was asked to make this whole move. */
  /* The body was in these rectangles after each part, or after each stretch of a swept move. If the
   * parts are too many to fit, an evenly spaced selection is kept. */
  Rect positions[MAX_PATH_POSITIONS];
  int count; /* `count` says how many positions are in use. */
} MovePath;

/* Givens are the facts that a class is told before it predicts the next frame. */
typedef struct {
  /* The question is about this wall. With NO_WALL it is about none, and only `move` is set. */
  int wall;
  Axis axis;           /* The body approaches the wall along this axis. */
  Direction direction; /* The body travels this way along `axis`. */
  double distance;     /* The face is this far ahead. It is negative if the body is past it. */
  Vec move;            /* The body will be asked to make this move. */
} Givens;

/* A BodyShot holds what a pane shows of one body. */
typedef struct {
  /* The body is drawn in this rectangle. While a step is shown, that may differ from now.rect. */
  Rect rect;
  /* `now` records the body's whole frame. Resting on a wall is left out of its hits. While a step
   * or a question is shown, its hits and tunneling are cleared. */
  BodyFrame now;
  Trail trail; /* The body was at these positions in earlier frames. */
  Vec anchor;  /* A view that follows the body is centred here. */
} BodyShot;

/* A Stuck describes a body that ends the frame inside a wall, whether or not it will get out. */
typedef struct {
  int wall;     /* The body is inside this wall. With NO_WALL, the other fields are zero. */
  Rect rect;    /* The body ends the frame in this rectangle. */
  Exit way_out; /* This is the shortest of the four ways out of that wall. */
  /* The body is stuck for good. It began the frame inside a wall too, and over the next 120 frames
   * (fewer if they are slow to simulate) it never gets out, and comes back to this position. */
  bool stays;
} Stuck;

/* A PaneShot is one pane's part of a picture. It owns no memory: its pointers are borrowed from the
 * scene that is being run, and from that scene's methods. */
typedef struct {
  Scene scene; /* This shallow copy of the scene has the pane's own settings applied. */
  const Method *method;
  const char *failure; /* `failure` says why a student's function has stopped, or is NULL. */
  /* A call of a student's function has not come back yet. The shot is then incomplete, and must be
   * taken again, not shown. */
  bool waiting;
  int frame;  /* The pane is at this frame, by its own count. The panes' rates may differ. */
  double fps; /* The pane runs this many frames a second. */
  /* The frame that is shown or asked about lasts this long. A scene can make a frame lag, so that
   * it lasts longer. In the chart view, which plots the gap against the speed, `time` is always
   * that of an ordinary frame. */
  FrameTime time;
  /* The focus's latest jump may reach different heights in the two panes. `peak` is then this
   * pane's version of it. Otherwise its `number` is 0. */
  Jump peak;
  /* The method has made this many tests of a box against a wall in this frame, for all bodies
   * together. While a step is shown, only the tests so far are counted. */
  int tests;
  /* This many of the tests only confirmed, after a push, that no more walls are in the way. It is 0
   * while a step is shown. */
  int retests;
  BodyShot bodies[MAX_BODIES]; /* The first scene.body_count are in use. */

  int focus; /* The subject, and all the fields below, are about this body. */
  Subject subject;
  /* The focus has these hits, with that on x first. The list is not indexed by axis. It leaves out
   * a hit whose depth would mislead (see shown_hits_of), and is empty with SUBJECT_TUNNEL. */
  ShownHit hits[AXIS_COUNT];
  int hit_count; /* `hit_count` says how many hits are in use. */
  /* `again[axis]` says that the hit on that axis is on a wall that the frame before hit too. */
  bool again[AXIS_COUNT];
  /* `tunneled` is set with SUBJECT_TUNNEL, and at the last step of a frame that tunnels. */
  ShownTunnel tunneled;
  /* This sum explains why the focus got past a wall, or only just failed to. Its wall is NO_WALL if
   * no sum explains the frame. */
  Passage passage;
  Stuck stuck; /* `stuck` has a wall only with SUBJECT_INSIDE. */
  /* Gravity holds the focus on this wall. It is NO_WALL if the focus rests on none, and with any
   * subject but SUBJECT_NOTHING. */
  int rests_on;
  /* With SUBJECT_NOTHING, `past` is the latest earlier frame that had numbers to show, such as a
   * gap. Its frame is NO_FRAME if there was none, and with every other subject. */
  PastFrame past;
  /* The larger component of the move is this long, in the frame that is shown or asked about. Frame
   * 0 has no move, so it gives the one that the starting velocity would make. */
  double move_length;

  /* `has_step` says whether `step` is set. It is false in frame 0, in a question, and if the method
   * made no step. */
  bool has_step;
  /* With SUBJECT_STEP, this step is shown. For a whole frame, `step` is the last response, or the
   * last move if there was no response. If the body rests on a floor and hits a wall on x, the
   * response to the floor does not count. */
  Step step;
  /* With SUBJECT_STEP, the pane is at this step of the focus, counted from 1. Otherwise it is 0. It
   * exceeds step_count while the pane stays at its last step and the other pane still has more. */
  int step_number;
  int step_count; /* With SUBJECT_STEP, the focus makes this many steps. Otherwise it is 0. */
  MovePath path;  /* `path` traces a split or swept move, as far as the step that is shown. */
  /* This rectangle surrounds every position that the focus takes or tries in the frame, so that a
   * camera can keep still from step to step. It is all zero in a question. */
  Rect reach;
  /* `overlap` tests the focus against a wall. It is set while a step is shown, and in the view that
   * works through the overlap test. Otherwise it is all zero, so its wall is not NO_WALL. */
  OverlapTest overlap;
  Givens givens; /* `givens` is set only with SUBJECT_QUESTION. */
} PaneShot;

/* Fills `pane`, which must be zeroed, with the whole frame that `state` holds for one pane, and
 * chooses the focus and the subject. `run` is the scene as that pane simulates it. The fields from
 * `has_step` on stay zero, for snapshot_take to fill in. `paired` says that the other pane is shown
 * too: if nothing happens in this pane, its focus is then the body to which something happens in
 * the other. */
void pane_take(PaneShot *pane, const Run *run, const State *state, bool paired);

/* Measures the sum for a box at `from` that travels toward `wall` along `axis` in `direction`. No
 * move is involved, so `move_length` is 0 and `gets_past` is false. Pass a PaneShot's scene. */
Passage passage_at(const Scene *scene, Rect from, int wall, Axis axis, Direction direction);

/* Returns the sum that explains a body's frame. If the move skipped right over a wall, the sum is
 * for that wall. If the body did not tunnel, it is for a wall that the body hit with a move at
 * least as long as box + thickness, which would have skipped that wall from closer up. In any other
 * case, the result's wall is NO_WALL. */
Passage passage_of(const Scene *scene, const BodyFrame *body);

/* Returns the sum that the pane shows for a frame of one of its bodies. That is the result of
 * passage_of, but a hit gets no sum in three cases. A method that prevents tunneling would have hit
 * the wall with a move of any length. A mistake of a student's function matters more. And a
 * diagonal move would need so many marks that the hit itself would be lost among them. */
Passage pane_passage_of(const PaneShot *pane, const BodyFrame *body);

/* Writes a frame's hits to `hits`, with that on x first, and returns how many it wrote. If the body
 * was already past a wall's face before the move, the depth would mislead. Such a hit is left out
 * if the method moved the body back or left it in the wall. */
int shown_hits_of(const BodyFrame *body, ShownHit hits[AXIS_COUNT]);

/* Returns where the body was just after the method responded to the hit. That is the position that
 * it tried, with the coordinate on the hit's axis taken from `end`. */
Rect shown_hit_rect_after_response(const ShownHit *shown_hit);

/* Returns a wall that the body was pushed out of before it met the wall of the hit. Returns NO_WALL
 * if the position that it tried overlaps the hit's own wall, or if it was not pushed. */
int hit_earlier_wall(const Scene *scene, const Hit *hit);

/* Returns whether the body ended outside the walls, so that it has a gap to show, even one of 0. */
bool shown_hit_has_gap(const ShownHit *shown_hit);

/* Returns whether the response left the body at the position that it tried, as a method that does
 * nothing about a hit does. There is then no separate tried position to draw. */
bool shown_hit_stays_at_tried(const ShownHit *shown_hit);

/* Returns the length of the move that `speed`, in px per frame of the pane, makes in an ordinary
 * frame. That is the speed itself, unless MAX_MOVE or the pane's max_dt, which limits how long a
 * frame counts as lasting, shortens it. */
double pane_move_for(const PaneShot *pane, double speed);

enum { NO_BODY = -1 };

/* Returns the first other body that overlaps the focus, or NO_BODY if there is none. `body_count`
 * is the scene's number of bodies. */
int pane_body_on_focus(const PaneShot *pane, int body_count);

/* Sets the subject to SUBJECT_NOTHING, and removes all that tells how the frame came out: hits,
 * tunneling, straying, resting, being inside, the passage, a change of velocity, and the past hit.
 * The bodies' positions and trails stay. */
void pane_clear_subject(PaneShot *pane);

/* Turns both panes, which pane_take has filled from `state`, into a question about the next frame.
 * It clears their subjects, so that no view can draw the answer, and sets their givens. Both panes
 * ask about the same body and wall. A pane with the lower frame rate is left as it is if it makes
 * no frame of its own then. If a call of a student's function has not come back yet, it only sets
 * panes[0].waiting. */
void question_apply(PaneShot panes[PANE_COUNT], const Run runs[PANE_COUNT], const State *state);

/* Tests `box` against one wall of the run. If `wall` is NO_WALL, it takes the wall that is nearest
 * to the box. The result's wall is NO_WALL only if the run has no walls. */
OverlapTest overlap_test(const Run *run, Rect box, int wall);
