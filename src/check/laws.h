/* What every collision method must do, whichever way it takes. A law is applied only where all
 * correct methods agree. */
#pragma once

#include "check/trial.h"

/* The five laws; two notes, which are worth knowing but break none; and two rules that only
 * levels ask for. */
typedef enum {
  LAW_RUNS,
  LAW_FREE,
  LAW_OUTSIDE,
  LAW_NEAR,
  LAW_SLIDES,
  NOTE_GAP,
  NOTE_TUNNELS,
  RULE_FLUSH,
  RULE_CLOSE,
} LawId;
enum { LAW_COUNT = NOTE_GAP, LAW_AND_NOTE_COUNT = RULE_FLUSH, RULE_COUNT = RULE_CLOSE + 1 };

/* A bit for each LawId. */
typedef unsigned LawSet;
#define LAW_BIT(law) (1U << (law))
#define FIVE_LAWS (LAW_BIT(LAW_COUNT) - 1)

typedef struct {
  const char *name;
  const char *promise; /* It follows "The box". */
  const char *task;    /* The same, as what to do. */
  /* For a move from a free start that ended at `end`. If true, *how ends a sentence about it. */
  bool (*is_broken)(const Trial *trial, Rect end, Phrase *how);
} Law;

extern const Law LAWS[RULE_COUNT];

/* The first wall that the move may run into, or NULL. */
const Rect *first_in_the_way(const Trial *trial);
bool heads_for(const Trial *trial, Rect wall, Axis axis);
