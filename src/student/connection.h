/* A student's compiled move_box, running apart from hitstep with static variables of its own. This
 * part turns calls into the messages of protocol.h, and replies into outcomes. */
#pragma once

#include "base/geometry.h"
#include "student/build.h"

typedef struct Connection Connection;

typedef struct {
  Rect box;
  Vec move;
  const Rect *walls;
  int wall_count;
} Call;

/* How a row of calls is to be made. */
typedef struct {
  Freshness fresh;  /* The first call after a fault gets a fresh start, whatever this says. */
  int most_work;    /* A call that does more work counts as an endless loop. See MOST_WORK. */
  int most_printed; /* This many printed bytes are kept, up to MOST_KEPT_BYTES. */
} CallLimits;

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
} CallResult;

/* The build runs, and outlives the program. */
Connection *connection_new(const Build *build);
/* NULL is fine. */
void connection_free(Connection *connection);

/* Starts the calls, in order. Those that were started before must be over. */
void connection_send(Connection *connection, CallLimits limits, const Call *calls, int count);
/* Waits that long at most, which may be INFINITY. Returns how many of the calls were made, or 0 if
 * they are not over yet. That may be fewer than were asked for: the rest are dropped. */
int connection_await(Connection *connection, double seconds);

/* Says how the call of that number ended. Only the last one can have failed. */
CallResult connection_result(const Connection *connection, int call);

/* Returns how many bytes those calls have printed. It adds the ones that were kept to the text,
 * without control characters, and a note if there were more. */
int connection_add_printed(const Connection *connection, Text *text);
/* Passes that text to host_show_printed, and returns its number. */
int connection_show_printed(const Connection *connection);
