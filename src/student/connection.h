/* A Connection is hitstep's link to one running copy of a student's collision function, move_box.
 * That copy runs apart from hitstep, in a "host", and has static variables of its own.
 *
 * Each Call goes in and comes out as a CallResult. To save time, many calls travel to the host in
 * one request, and come back in one reply. Use connection_send, then connection_await, and then
 * connection_result for each call that was made. */
#pragma once

#include "base/geometry.h"
#include "student/build.h"

typedef struct Connection Connection;

/* A Call holds the arguments of one call of move_box, in px. */
typedef struct {
  Rect box;          /* The box starts in this rectangle. */
  Vec move;          /* The box is asked to go this far. */
  const Rect *walls; /* connection_send copies the walls. */
  int wall_count;    /* There may be up to MOST_WIRE_WALLS. */
} Call;

/* CallLimits say how the calls of one request are to be made. */
typedef struct {
  /* `fresh` says which calls start with reset static variables: none, the first or each. The first
   * call after a failed one always does. */
  Freshness fresh;
  /* A call that does more work than this counts as an endless loop. One unit is a stretch of the
   * student's code between two branches. The limit may be up to MOST_WORK. */
  int most_work;
  /* At most this many bytes of what the calls print are kept. The limit may be up to
   * MOST_KEPT_BYTES. */
  int most_printed;
} CallLimits;

/* An Ending says how a call ended, in just enough detail to decide what to do next. The host
 * reports the exact cause as a CallEnd, and each Ending stands for the group of those that is named
 * beside it. The exact cause survives only in the words of a CallResult's `fault`. */
typedef enum {
  /* The call returned, and left only finite numbers (CALL_RETURNED). */
  ENDING_RETURNED,
  /* The call crashed, failed an assertion, called exit or slept for too long (every CallEnd that is
   * not named elsewhere). Or it returned, but left a NaN or an infinity. */
  ENDING_FAILED,
  /* The call used up its stack (CALL_OVERFLOWED_STACK). */
  ENDING_OVERFLOWED,
  /* The call used up its memory or its open files (CALL_EXHAUSTED_MEMORY, CALL_LEFT_FILES_OPEN). */
  ENDING_RAN_OUT,
  /* The call did more work than its CallLimits allow, or hung in an empty loop (CALL_LOOPED). */
  ENDING_LOOPED,
  /* The machine could not finish the call, and the function may be right (CALL_FOUND_DISK_FULL,
   * CALL_UNSUPPORTED, or no reply at all). */
  ENDING_UNKNOWN,
} Ending;

/* A CallResult is what came of one call. `box` and `move` are zero unless the ending is
 * ENDING_RETURNED. The arguments are rounded to the floats or the ints that move_box takes. So
 * `box` and `move` may differ from those of the Call even where move_box left them alone. */
typedef struct {
  Ending ending;
  Rect box; /* The function left the box in this rectangle. */
  Vec move; /* The move is the one that was given, unless move_box changed its velocity. */
  /* The call did this much work. It is `most_work` with ENDING_LOOPED, and 0 with every other
   * failure. */
  int work;
  /* `fault` reads "move_box crashed ..." or the like, or is empty if all went well. */
  Phrase fault;
} CallResult;

/* Makes a connection to a new copy of the build's function. The build's state must be BUILD_RUNS,
 * and the build must outlive the connection. The result is never NULL. */
Connection *connection_new(const Build *build);
/* Ends the running copy, even in the middle of a call. NULL is allowed. */
void connection_free(Connection *connection);

/* Starts the calls, in order, as far as they fit into one request. `count` must be at least 1, and
 * the calls are copied. If there was an earlier request, connection_await must have returned more
 * than 0 for it. */
void connection_send(Connection *connection, CallLimits limits, const Call *calls, int count);
/* Waits for the reply for up to `seconds`, which may be 0 or INFINITY. Returns 0 if the calls are
 * still under way, and otherwise how many were made. That may be fewer than were sent, even if none
 * has failed. The rest are dropped, and may be sent again. If the reply is lost, the result is 1,
 * and that call has ENDING_UNKNOWN. */
int connection_await(Connection *connection, double seconds);

/* Returns the result of a call in the last reply. `call` counts from 0, and must be less than what
 * connection_await returned. Only the last call that was made can have failed. */
CallResult connection_result(const Connection *connection, int call);

/* Appends to `text` what the calls of the last reply have printed, as far as it was kept, and a
 * note if that reached `most_printed`. A control character other than a tab or a line break is
 * written as in C, such as \x1B. Returns how many bytes the calls have printed, kept or not. */
int connection_add_printed(const Connection *connection, Text *text);
/* Shows the user what the calls of the last reply have printed. The desktop program writes it to
 * standard error, and returns 0. The web page instead stores all that has been printed since the
 * static variables were reset, to show it later. There the result is a number that identifies the
 * stored text, or 0 if there is none. */
int connection_show_printed(const Connection *connection);
