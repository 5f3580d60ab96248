/* What a method reports about one body's frame. Measurements and pictures read only this. */
#pragma once

#include "sim/scene.h"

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
} StepKind;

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
  Rect from, to; /* The leg. */
} Tunnel;

/* One step inside a frame. */
typedef struct {
  StepKind kind;
  int line;        /* In the method's file: the statement at or just above it is the one run. */
  Rect from, to;   /* The body before and after the step. */
  Vec move;        /* The move that the step belongs to. */
  Hit hit;         /* The wall that was found or answered, with its face if one is known. */
  double time;     /* Of a sweep: the part of the move before the impact. */
  double side;     /* Of a split: the shortest side. */
  bool chose_way;  /* Of a push: it took the shortest of the four ways out. */
  int part, parts; /* 0 unless the move was split. */
  int tests;       /* Made so far in this body's frame. */
} Step;

/* Starts out zeroed. Release `steps` with free(). */
typedef struct {
  Step *steps;
  int count;
} StepLog;

/* A body at the end of a frame, and how it got there. */
typedef struct {
  Rect from, rect;
  Vec velocity;
  Vec move; /* What the method was asked to do. */
  Hit hits[AXIS_COUNT];
  Tunnel tunnel;
  int inside;
  int tests;    /* Rectangle tests, as the method's code counts them. */
  int work;     /* What the frame really cost, in about the time of one test each. */
  bool changed; /* In position or velocity. */
  bool gone;    /* For good. */
} BodyFrame;
