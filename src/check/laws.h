/* What every collision method must do, whichever way it takes. A law is applied only where all
 * correct methods agree. */
#pragma once

#include "check/trial.h"

/* The last two are notes: worth knowing, but no failure. */
typedef enum {
  LAW_RUNS,
  LAW_FREE,
  LAW_OUTSIDE,
  LAW_NEAR,
  LAW_SLIDES,
  NOTE_GAP,
  NOTE_TUNNELS
} LawId;
enum { LAW_COUNT = NOTE_GAP, LAW_AND_NOTE_COUNT = NOTE_TUNNELS + 1 };

typedef struct {
  const char *name;
  const char *promise; /* It follows "The box". */
  /* For a move from a free start that ended at `end`. If true, *how ends a sentence about it. */
  bool (*is_broken)(const Trial *trial, Rect end, Phrase *how);
} Law;

extern const Law LAWS[LAW_AND_NOTE_COUNT];
