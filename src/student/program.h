/* A student's move_box, running apart from the program. A child process guards against mistakes,
 * not malice: the file runs with the user's rights. */
#pragma once

#include "base/geometry.h"
#include "student/build.h"

/* The processor time after which a call is an endless loop. One that waits gets 4 times as long. */
enum { STUDENT_MILLISECONDS = 500 };

typedef struct Program Program;

typedef struct {
  Rect box;
  Vec move;
  const Rect *walls;
  int wall_count;
  bool fresh;       /* It starts with new static variables, as does any call after a fault. */
  int milliseconds; /* In place of STUDENT_MILLISECONDS. */
  int most_printed; /* The bytes that are passed on, to standard error or to the page. */
} Arguments;

typedef struct {
  bool came_back, hung;
  bool ran_out; /* Of stack or memory, which takes a while, as a hang does. */
  Phrase fault; /* Unless it came back: "move_box crashed ..." or the like. */
  /* Every number is rounded to a float or an int on its way in, so these come back rounded even
   * where move_box left them alone. Only a function that owns the velocity changes `move`. */
  Rect box;
  Vec move;
  double seconds; /* That it computed or slept. */
  int printed;    /* In bytes. */
  int printout;   /* As in Response. */
} Outcome;

/* Each has static variables of its own. The build runs, and outlives it. */
Program *program_new(const Build *build);
/* NULL is fine. */
void program_free(Program *program);

/* Starts a call. The one before must have given its outcome. */
void program_call(Program *program, const Arguments *arguments);
/* Waits that long at most, which may be INFINITY. Returns whether the call is over. */
bool program_await(Program *program, double seconds, Outcome *outcome);
