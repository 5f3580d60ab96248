/* These types record what happened to one body, a moving box, in one frame. The program draws and
 * describes a frame from this record.
 *
 * In each frame, a collision method is asked to make a move: to take the body some distance among
 * the walls. It does so in steps, such as moving, testing for an overlap, and responding to a wall
 * that it has hit. A method is either built in, or a student's function move_box.
 *
 * Lengths are in px of the world, and y points down. A wall is given by its number in the scene,
 * where the world's solid edges count as walls, or by NO_WALL. A wall's face is the side that a
 * body runs into. */
#pragma once

#include "sim/scene.h"

#include <limits.h>

/* A StepKind says what a method did in one step. The responses must stay last in this list. */
typedef enum {
  STEP_SPLIT, /* The method cut the move into equal parts. */
  STEP_SWEEP, /* The method looked along a move for the first wall in the way. */
  STEP_MOVE,  /* The method moved the body. */
  STEP_TEST,  /* The method tested whether the body overlaps a wall. */
  STEP_KEEP,  /* The test found no overlap, so the body keeps its new position. */
  STEP_BACK,  /* The method moved the body back to its old position. */
  STEP_PUSH,  /* The method pushed the body out of a wall. */
  STEP_STAY,  /* The method found an overlap, and left the body in the wall. */
  STEP_STOP,  /* The method stopped the body at the face that a sweep had found. */
  STEP_CALL,  /* A student's function ran. Its steps cannot be seen, so it counts as one. */
} StepKind;

/* Returns whether a step of this kind is a response, which is what a method does about a hit. The
 * responses are STEP_BACK, STEP_PUSH, STEP_STAY, STEP_STOP and STEP_CALL. */
static inline bool step_is_response(StepKind kind) {
  return kind >= STEP_BACK;
}

/* A Hit records a wall that a body ran into on one axis. With a student's function, it is inferred
 * from where the function left the body. */
typedef struct {
  int wall; /* With NO_WALL, there was no hit, and the other fields mean nothing. */
  Axis axis;
  Direction direction; /* Travel in this direction along `axis` leads into the face that was hit. */
  /* The method responded with a step of this kind. STEP_CALL means that the response is not
   * known. */
  StepKind response;
  Rect tried;   /* The move had taken the body here, before the response. */
  double depth; /* At `tried`, the body reached this far past the face. */
  double gap;   /* The body ended the frame this far short of the face, or 0 if not short. */
} Hit;

/* A TunnelKind says how a body got through a wall. */
typedef enum {
  TUNNEL_SKIPPED, /* The move jumped over the wall, so no test found it. */
  TUNNEL_CORNER,  /* A slanted path cut a corner: it did not cross two opposite faces. */
  TUNNEL_PUSHED,  /* The response to a hit carried the body through the wall. */
} TunnelKind;

/* A Tunnel records that a body passed through a wall: it overlapped the wall somewhere on a
 * straight path, but at neither end of that path. */
typedef struct {
  int wall; /* With NO_WALL, the body did not tunnel, and the other fields mean nothing. */
  TunnelKind kind;
  Axis axis;     /* The body crossed the wall along this axis. */
  Rect from, to; /* The straight path began and ended with the body in these rectangles. */
} Tunnel;

/* Returns how far the tunnel's path goes along its axis. Left and up are negative. */
static inline double tunnel_shift(const Tunnel *tunnel) {
  return tunnel->to.pos[tunnel->axis] - tunnel->from.pos[tunnel->axis];
}

/* A Step records one thing that a method did inside a frame. */
typedef struct {
  StepKind kind;
  /* The step comes from the statement on this line of the method's source file, counting from 1.
   * A STEP_CALL has 0. */
  int line;
  Rect from, to; /* The body was in `from` before the step, and in `to` after it. */
  /* The step makes, tests, splits, looks along or responds to this move. That may be only a piece
   * of the frame's move, such as its x component. */
  Vec move;
  /* The step found or responded to this wall, if any. A STEP_TEST has STEP_TEST as its `response`.
   * Unless the move was on exactly one axis, though, a test cannot tell which face was hit, and
   * sets only `wall` and `tried`. A sweep sets only `wall`, `axis` and `direction`. `gap` is 0 in
   * every step of a built-in method, because it is known only at the frame's end. */
  Hit hit;
  double time; /* A STEP_SWEEP found this fraction of the move free, from 0 to 1. */
  /* A STEP_SPLIT made its parts shorter than `side` on each axis. `side` is the shortest side of
   * the body or of any wall. */
  double side;
  bool chose_way;     /* A STEP_PUSH took the shortest of the four ways out of the wall. */
  bool sets_position; /* The source spells this STEP_PUSH as "x = ...", and not as "x -= ...". */
  int part;           /* The step belongs to this part of a split move, from 1. 0 means no part. */
  int parts; /* The frame's move was split into this many parts, or 0 if it was not split. */
  int tests; /* The body's frame has made this many tests so far, counted as in BodyFrame.tests. */
} Step;

/* A StepLog collects steps in the order in which they ran. Start with a zeroed one, and release
 * `steps` with free(). */
typedef struct {
  Step *steps;
  int count;
} StepLog;

/* A CallHistory holds what a body carries from one call of a student's function to the next. A
 * built-in method does not use it. */
typedef struct {
  /* This hash stands for all the calls that the body has made so far, and is 0 before the first.
   * The function may have static variables, so its result can depend on those calls. */
  uint64_t history;
  /* The next call is given the box at this position. It may differ from the body's position by the
   * function's own rounding, which at a face decides whether the function sees an overlap. */
  Vec to_pass;
  /* This message says why the function failed, or is NULL. After a failure, the body stands still
   * for the rest of the run. The string belongs to the student's loaded file. */
  const char *failure;
} CallHistory;

/* A Stray records that a student's function left the body in a wrong position. */
typedef struct {
  /* The body left a gap, ended inside a wall, tunneled or is off course. If this is false, the
   * other fields mean nothing. */
  bool is_misplaced;
  bool is_off; /* The body is off course: neither the move nor a wall explains its position. */
  /* With `is_off`, the function most likely mishandled this wall. It is NO_WALL if none was near.
   */
  int wall;
  Vec should; /* The body's top-left corner should have ended here. */
} Stray;

/* A FrameStart holds everything that a body's frame needs from the frame before it. */
typedef struct {
  Rect rect;
  Vec velocity; /* The velocity is in px per frame. */
  CallHistory calls;
} FrameStart;

/* A BodyFrame records where a body is at the end of a frame, and how it got there. */
typedef struct {
  Rect from;    /* The body began the frame in this rectangle. */
  Rect rect;    /* The body ends the frame in this rectangle. */
  Vec velocity; /* The body ends the frame with this velocity, in px per frame. */
  Vec move;     /* The method was asked to move the body by this much. */
  /* Where positions are whole px, the move is shortened or lengthened to end on one. Without that,
   * it would have been `move` plus `cut_off`. Where positions are exact, `cut_off` is zero. */
  Vec cut_off;
  Hit hits[AXIS_COUNT]; /* Each axis keeps the last hit that it had in this frame. */
  Tunnel tunnel;        /* The record keeps the first wall that the body passed through. */
  int inside;           /* The body ends inside this wall (the first, of several), or NO_WALL. */
  /* The method made this many tests: one each time that it looked at a wall or an edge. A student's
   * tests cannot be counted. */
  int tests;
  int retests; /* This many of the tests only confirmed that a push had freed the body. */
  int work;    /* Simulating the frame cost this much of a Budget. */
  /* The body was moved back or ran into a wall on each axis where this is true, even if the method
   * left it in the wall. The body's on_hit rule has then kept, zeroed or reversed its velocity on
   * that axis. */
  bool stopped[AXIS_COUNT];
  bool rests;   /* The hit on y comes only from gravity, which presses a standing body on a wall. */
  bool changed; /* The body's position or velocity changed, or this is frame 0. */
  /* The body is beyond the world and all walls, and neither its velocity nor its gravity points
   * back. */
  bool gone;

  /* The remaining fields are used only with a student's function. */

  /* The call has not returned yet, so this record is incomplete. Drop it, and ask for the same
   * frame again later. */
  bool waiting;
  CallHistory calls;
  Stray stray;
  /* A function that takes the velocity as a pointer has added this much to it, in px per frame. */
  Vec velocity_change;
} BodyFrame;

/* Returns the rectangle in which a body that strayed should have ended the frame. */
static inline Rect stray_right_rect(const BodyFrame *now) {
  return rect(now->stray.should.x, now->stray.should.y, now->rect.w, now->rect.h);
}

/* Returns the vector from where a body that strayed should be to where it is. */
static inline Vec stray_error(const BodyFrame *now) {
  return vec_between(now->stray.should, rect_corner(now->rect));
}

/* A Budget keeps the window responsive during a long job. The job subtracts the work that it does,
 * returns when the budget is spent, and can be resumed later with a new one. */
typedef struct {
  /* This much work is left. One unit takes about as long as testing one wall, and a million take a
   * few milliseconds. */
  long long work;
} Budget;

/* A frame that is `waiting` counts as this much work. That is more than the window usually gives a
 * job at a time, so the job returns and the window can handle its keys. */
enum { WAITING_WORK = 4000000 };

/* BUDGET_UNLIMITED points to a budget that never runs out. The pointer is valid until the end of
 * the enclosing block. */
#define BUDGET_UNLIMITED (&(Budget){LLONG_MAX})

static inline bool budget_spent(const Budget *budget) {
  return budget->work <= 0;
}
