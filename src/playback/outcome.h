/* What becomes of the first body in one pane: its first hit or tunneling. */
#pragma once

#include "playback/budget.h"
#include "sim/frame.h"

typedef enum { OUTCOME_NONE, OUTCOME_HIT, OUTCOME_TUNNELED } OutcomeKind;

typedef struct {
  double speed;
  OutcomeKind kind;
  int frame; /* The pane's own. */
  int wall;
  Axis axis;
  double depth, gap; /* Of a hit. */
  bool cut_corner;
  bool stuck;          /* The hit left the body inside a wall. */
  const char *failure; /* Of a student's method, before any hit. */
} Outcome;

typedef struct {
  Scene scene; /* A shallow copy, at the speed in question. */
  Run run;
  int frame, own_frame; /* Of the timeline, and of the pane. */
  BodyFrame now;
} OutcomeSearch;

/* A speed of 0 is the scene's own. The scene must outlive the search. */
void outcome_begin(OutcomeSearch *search, const Scene *scene, double speed, int pane);

/* Returns false if the budget ran out first. */
bool outcome_find(OutcomeSearch *search, Budget *budget, Outcome *outcome);
