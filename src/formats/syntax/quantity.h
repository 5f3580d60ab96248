/* Lists of numbers as people type them, with their units and limits. */
#pragma once

#include "base/text.h"

typedef enum {
  MEASURE_COUNT,  /* A whole number. */
  MEASURE_LENGTH, /* px */
  MEASURE_SPEED,  /* px per frame */
  MEASURE_ACCELERATION,
  MEASURE_SECONDS,
  MEASURE_RATE, /* fps */
} Measure;

typedef struct {
  const char *name;  /* For messages. */
  const char *parts; /* What its numbers are, such as "x, y". NULL for a single one. */
  Measure measure;
  int fewest, most;
  double lowest, highest;
  bool above_lowest; /* The lowest itself is not allowed. */
} Quantity;

/* Reads between `fewest` and `most` numbers, at most 9, in the measure's own unit. `fps` converts
 * per-second values. Returns how many, or 0 after an error, which leaves `values` alone. */
int quantity_read(const Quantity *quantity, const char *text, double fps, double *values,
                  Error *error);

/* Whether the value keeps the quantity's limits. */
bool quantity_check(const Quantity *quantity, double value, Error *error);
