/* What surrounds a student's move_box while it runs. The same code serves on Linux and in the page,
 * so that work, sleep, time and random numbers are the same in both.
 *
 * Nothing in this folder is linked into hitstep. On Linux the folder becomes a small program, the
 * host. In the page, runtime.c and stand_ins.c are linked into the student's module. */
#pragma once

#include "student/protocol.h"

#include <stdbool.h>

/* The compiler counts only the student's own code, so slow library calls are charged for. One unit
 * is about as long as one block takes. */
enum {
  BYTES_COPIED_PER_WORK = 64,
  WORK_PER_PRINTED_BYTE = 16,
  WORK_PER_REFUSED_PRINT = 2000,
  WORK_PER_OPENED_FILE = 5000,
  WORK_PER_REFUSED_WRITE = 20000,
};

enum {
  MOST_PRINTED_BYTES = 1 << 16, /* Printing fails for the rest of a call that has printed this. */
  MOST_FILE_BYTES = 16 << 20,   /* Writing fails where it would make a file larger. */
  /* The scratch folder is emptied when it holds more than either of these. */
  MOST_SCRATCH_FILES = 64,
  MOST_SCRATCH_BYTES = 32 << 20,
};

/* A fresh start sets these to zero. */
typedef struct {
  int64_t work_left;     /* The call that is under way may still do this much work. */
  int64_t slept;         /* That call has asked to sleep for this many microseconds. */
  int64_t printed;       /* That call has printed this many bytes. */
  int64_t now;           /* The clock that the student's code reads, in microseconds. */
  uint64_t rand_state;   /* srand sets it. */
  uint64_t device_state; /* std::random_device draws from it. */
} Counters;

typedef struct {
  Counters counters;
  Reply reply;
  Request request;
} Runtime;

/* All that a student's code can remember, as it was before the first call. */
typedef struct {
  char *variables;   /* The code's static variables lie here. */
  const char *bytes; /* This is a copy of them. */
  size_t size;
  Counters counters;
} Beginning;

/* Linux and the page each define these three. */

/* The compiler's hooks and the C library's functions take no argument that could lead to it. */
Runtime *host_runtime(void);
/* Passes what the call has printed to runtime_add_printed, unless that has happened already. */
void host_collect_printed(void);
/* Gives up the call that is under way. The reply says why. */
_Noreturn void host_leave(void);

/* Lets the constructors of the student's globals run, under the limits of a call. */
void runtime_begin_constructors(void);

/* Makes the calls of the request, and fills in the reply. The walls of each call are copied so that
 * they end at `walls_end`, where the memory should be unreadable. `form` has the FORM bits.
 * The caller gives the first call its fresh start. If `beginning` is NULL, no later call can get
 * one, so a request with FRESH_FOR_EACH_CALL ends after its first call. */
void runtime_make_calls(void (*move_box)(void), int form, WireRect *walls_end,
                        const Beginning *beginning);

/* Gives the next call a fresh start. */
void runtime_go_back(const Beginning *beginning);

/* Ends the call that is under way. `number` is as in Reply. */
_Noreturn void runtime_end_call(CallEnd end, int number);

/* A call that was refused memory, a file or room on the disk has usually failed because of that.
 * Returns that cause if `error`, an errno, names one, and otherwise `end`. */
CallEnd runtime_cause(CallEnd end, int error);

/* Counts work for the call that is under way, and ends the call if it has done too much. */
static inline void runtime_charge(Runtime *runtime, int64_t work) {
  runtime->counters.work_left -= work;
  if (runtime->counters.work_left < 0) {
    runtime_end_call(CALL_LOOPED, 0);
  }
}

/* Counts `count` printed bytes, and keeps as many as the request asks for. Only those are read. */
void runtime_add_printed(const char *bytes, int count);

/* Moves the clock on at once, without waiting. Ends a call that sleeps for too long. */
void runtime_sleep(double microseconds);
/* Returns the microseconds since the fresh start. Each reading moves the clock on a little, so a
 * loop that waits for a time comes to its end. */
int64_t runtime_read_clock(void);

/* Returns 32 random bits, and moves the state on. */
uint32_t runtime_random(uint64_t *state);

/* Returns the name under which a file is written to the scratch folder: the last part of its path.
 */
const char *runtime_scratch_name(const char *path);
