/* A run as CSV. */
#pragma once

#include "sim/run.h"

#include <stdio.h>

/* One field, quoted if need be. A spreadsheet never takes it for a formula. */
void csv_put_text(FILE *file, const char *name);

/* A header, then a row for each frame, pane and body. It goes to the run's end, or on to frame
 * `at_least`. Needs no more memory for a longer run, and stops when a write fails. */
void csv_write_trace(FILE *file, const Scene *scene, int at_least);

typedef struct {
  double first, spacing;
  int count;
} SpeedRange;

/* A header, then the first body's outcome for each speed and pane. */
void csv_write_speeds(FILE *file, const Scene *scene, SpeedRange range);
