/* Reads a list of numbers as people type it, such as "220, 170 px/s", "(1; 2)" or "640x480". The
 * numbers are converted to one unit and checked against limits. */
#pragma once

#include "base/text.h"

/* A Measure says which units the user may type, and which unit the numbers are converted to. A unit
 * after any number applies to the whole list, so both numbers of "220, 170 px/s" are in px/s. A
 * list with no unit is not converted. */
typedef enum {
  MEASURE_COUNT,        /* A count is a whole number, which "frames" may follow. */
  MEASURE_LENGTH,       /* A length is in px. */
  MEASURE_SPEED,        /* A speed is in px per frame, and may be typed in px/s. */
  MEASURE_ACCELERATION, /* An acceleration is in px per frame², and may be typed in px/s². */
  MEASURE_SECONDS,      /* A time is in seconds, and may be typed in ms. */
  MEASURE_RATE,         /* A rate is in frames per second. */
} Measure;

/* A Quantity describes the list of numbers that is expected. */
typedef struct {
  const char *name; /* Messages call the list by this name, such as "velocity". */
  /* Messages name the numbers with these words, such as "x, y". `parts` is NULL for a single
   * number, and for a list whose length may vary. */
  const char *parts;
  Measure measure;
  int fewest, most;       /* The list has from `fewest` to `most` numbers. Both are from 1 to 9. */
  double lowest, highest; /* Each number lies in this range, in the measure's own unit. */
  bool above_lowest;      /* When this is set, `lowest` itself is not allowed. */
} Quantity;

/* Reads the numbers of `text` into `values`, which needs room for `quantity->most` of them. `fps`
 * is the frame rate at which px/s and px/s² are converted. Returns how many numbers there were.
 * After a mistake it returns 0, sets `error` and leaves `values` unchanged. A list that mixes units
 * is a mistake, and so is one that seems to have a decimal comma, such as "0,5, 2". */
int quantity_read(const Quantity *quantity, const char *text, double fps, double *values,
                  Error *error);

/* Returns whether one number lies in the quantity's range and, for a count, is whole. Sets `error`
 * if it does not. */
bool quantity_check(const Quantity *quantity, double value, Error *error);
