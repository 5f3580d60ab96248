/* What is recorded of one body's frame. Measurements and pictures read only this. */
#pragma once

#include "sim/scene.h"

#include <limits.h>

typedef enum {
  STEP_SPLIT, /* Cut the move into parts. */
  STEP_SWEEP, /* Looked along the whole move. */
  STEP_MOVE,
  STEP_TEST,
  STEP_KEEP, /* No overlap, so the move stands. */
  STEP_BACK, /* Restored the old position. */
  STEP_PUSH,
  STEP_STAY, /* Saw the overlap and did nothing. */
  STEP_STOP, /* Ended a sweep on a face. */
  STEP_CALL, /* A student's whole function, whose steps are not known. */
} StepKind;

static inline bool step_is_response(StepKind kind) {
  return kind >= STEP_BACK;
}

typedef struct {
  int wall; /* NO_WALL: there was no hit, and the rest means nothing. */
  Axis axis;
  Direction direction; /* Of travel toward the face that was hit. */
  StepKind response;
  Rect tried;
  double depth, gap;
} Hit;

typedef enum {
  TUNNEL_SKIPPED, /* No test fell on the wall. */
  TUNNEL_CORNER,  /* A slanted path cut its corner. */
  TUNNEL_PUSHED,  /* The response carried the body through. */
} TunnelKind;

typedef struct {
  int wall; /* NO_WALL: it did not tunnel. */
  TunnelKind kind;
  Axis axis;
  Rect from, to; /* The ends of the straight path that crossed the wall. */
} Tunnel;

/* Along its axis, with the sign of its direction. */
static inline double tunnel_shift(const Tunnel *tunnel) {
  return tunnel->to.pos[tunnel->axis] - tunnel->from.pos[tunnel->axis];
}

/* One step inside a frame. */
typedef struct {
  StepKind kind;
  int line;        /* In the running method's file: a line of the statement that ran. */
  Rect from, to;   /* The body before and after the step. */
  Vec move;        /* The move that the step belongs to. */
  Hit hit;         /* The wall that was found or answered, with its face if one is known. */
  double time;     /* Of a sweep: the part of the move before the impact. */
  double side;     /* Of a split: the shortest side. */
  bool chose_way;  /* Of a push: it took the shortest of the four ways out. */
  bool sets_place; /* Of a push: it is written "x = ...", not "x -= ...". */
  int part, parts; /* 0 unless the move was split. */
  int tests;       /* Made so far in this body's frame. */
} Step;

/* Starts out zeroed. Release `steps` with free(). */
typedef struct {
  Step *steps;
  int count;
} StepLog;

/* Only for a student's method. */
typedef struct {
  uint64_t history;    /* Of the calls so far: see student/caller.h. 0 before the first. */
  Vec to_pass;         /* The position for the next call, with the function's own rounding. */
  const char *failure; /* Why the body stands still from here on, or NULL. */
} CallHistory;

/* A student's move that no wall explains. */
typedef struct {
  bool is_off; /* If not, the rest means nothing. */
  int wall;    /* The one that was involved, or NO_WALL. */
  Vec should;  /* Where the box should be. */
} Stray;

/* All that one of a body's frames takes over from the one before. */
typedef struct {
  Rect rect;
  Vec velocity;
  CallHistory calls;
} FrameStart;

/* A body at the end of a frame, and how it got there. */
typedef struct {
  Rect from, rect;
  Vec velocity;
  Vec move;    /* What the method was asked to do. */
  Vec cut_off; /* In an int pane: velocity * dt, less the move. */
  Hit hits[AXIS_COUNT];
  Tunnel tunnel;
  int inside;
  int tests;                /* One for each wall or edge that the method looked at. */
  int retests;              /* Those of them that found nothing more after a push. */
  int work;                 /* What the frame really cost, in about the time of one test each. */
  bool stopped[AXIS_COUNT]; /* The axes that on_hit acts on. */
  bool rests;   /* Its hit on y is only the weight of a body that stands on that wall. */
  bool changed; /* In position or velocity. */
  bool gone;    /* It has left the world, and nothing will bring it back. */
  /* The rest is for a student's method. */
  bool waiting; /* The call has not come back yet. Drop the frame, and ask for it again. */
  CallHistory calls;
  Stray stray;
  Vec velocity_change; /* What a function that owns the velocity has added to it. */
} BodyFrame;

static inline Rect stray_right_place(const BodyFrame *now) {
  return rect(now->stray.should.x, now->stray.should.y, now->rect.w, now->rect.h);
}

/* How far a stray box is from where it should be. */
static inline Vec stray_error(const BodyFrame *now) {
  return vec_between(now->stray.should, rect_corner(now->rect));
}

/* Long jobs do as much as a budget allows and can then be resumed, so a window stays awake. It
 * counts work as BodyFrame does: a million takes a few milliseconds. */
typedef struct {
  long long work;
} Budget;

/* What a frame that is `waiting` has cost: more than a window's slice. */
enum { WAITING_WORK = 4000000 };

#define BUDGET_UNLIMITED (&(Budget){LLONG_MAX})

static inline bool budget_spent(const Budget *budget) {
  return budget->work <= 0;
}
