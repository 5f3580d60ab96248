/* A student's compiled move_box, running apart from hitstep with static variables of its own. This
 * part turns calls into the messages of protocol.h, and replies into outcomes. */
#pragma once

#include "base/geometry.h"
#include "student/build.h"

typedef struct Program Program;

typedef struct {
  Rect box;
  Vec move;
  const Rect *walls;
  int wall_count;
} Arguments;

/* How a row of calls is to be made. */
typedef struct {
  Freshness fresh;  /* The first call after a fault gets a fresh start, whatever this says. */
  int most_work;    /* A call that does more work counts as an endless loop. See MOST_WORK. */
  int most_printed; /* This many printed bytes are kept, up to MOST_KEPT_BYTES. */
} Terms;

typedef enum {
  ENDING_CAME_BACK,
  ENDING_FAILED,     /* The call crashed, called exit, slept for too long or left a NaN. */
  ENDING_OVERFLOWED, /* The call used up its stack. */
  ENDING_RAN_OUT,    /* The call used up its memory or its files. */
  ENDING_LOOPED,     /* The call did more work than its terms allow. */
  ENDING_UNKNOWN,    /* The machine could not finish the call, and the function may be right. */
} Ending;

typedef struct {
  Ending ending;
  /* Every number is rounded to a float or an int on its way in, so these come back rounded even
   * where move_box left them alone. Only a function that owns the velocity changes `move`. */
  Rect box;
  Vec move;
  int work;     /* A call that did not come back counts only the work of an endless loop. */
  Phrase fault; /* Unless the call came back, this is "move_box crashed ..." or the like. */
} Outcome;

/* The build runs, and outlives the program. */
Program *program_new(const Build *build);
/* NULL is fine. */
void program_free(Program *program);

/* Starts the calls, in order. Those that were started before must be over. */
void program_call(Program *program, Terms terms, const Arguments *calls, int count);
/* Waits that long at most, which may be INFINITY. Returns how many of the calls were made, or 0 if
 * they are not over yet. That may be fewer than were asked for: the rest are dropped. */
int program_await(Program *program, double seconds);

/* Says how the call of that number ended. Only the last one can have failed. */
Outcome program_outcome(const Program *program, int call);

/* Returns how many bytes those calls have printed. It adds the ones that were kept to the text,
 * without control characters, and a note if there were more. */
int program_add_printed(const Program *program, Text *text);
/* Passes that text to host_show_printed, and returns its number. */
int program_show_printed(const Program *program);
