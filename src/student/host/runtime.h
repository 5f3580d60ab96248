/* The runtime makes the calls of a student's collision function, move_box, that hitstep asks for in
 * a request. It counts their work, and stands in for sleep, the clock and random numbers. The same
 * code serves on Linux and in the web page, so a function behaves alike in both.
 *
 * The runtime is not linked into hitstep. It is part of a "host": on Linux a small program of its
 * own, and in the page the student's WebAssembly module.
 *
 * One unit of work is one block of the student's code, which is what runs between two branches. A
 * "fresh start" puts the code back as it was just after loading. */
#pragma once

#include "student/protocol.h"

#include <stdbool.h>

/* The compiler counts work only in the student's own code. So some slow library calls are charged
 * at these rates, which roughly match the time that they take. */
enum {
  BYTES_COPIED_PER_WORK = 64, /* memcpy, memmove and memset cost one unit for this many bytes. */
  WORK_PER_PRINTED_BYTE = 16,
  WORK_PER_REFUSED_PRINT = 2000, /* Printing is refused past MOST_PRINTED_BYTES. */
  WORK_PER_OPENED_FILE = 5000,
  WORK_PER_REFUSED_WRITE = 20000, /* Writing is refused past MOST_FILE_BYTES. */
};

enum {
  MOST_PRINTED_BYTES = 1 << 16, /* Printing fails for the rest of a call that has printed this. */
  MOST_FILE_BYTES = 16 << 20,   /* Writing fails where it would make a file larger than this. */
  /* fopen puts every file that the code writes into a scratch folder. That folder is emptied when
   * it holds more than either of these. */
  MOST_SCRATCH_FILES = 64,
  MOST_SCRATCH_BYTES = 32 << 20,
};

enum { MICROSECONDS_PER_SECOND = 1000000, MICROSECONDS_PER_MILLISECOND = 1000 };

/* Each call resets the first three fields of the Counters. The others carry on until a fresh
 * start. */
typedef struct {
  int64_t work_left;     /* The current call may still do this much work. */
  int64_t slept;         /* The current call has asked to sleep for this many microseconds. */
  int64_t printed;       /* runtime_add_printed has counted this many bytes for this call. */
  int64_t now;           /* The clock that the student's code reads shows this many microseconds. */
  uint64_t rand_state;   /* rand draws from this state, and srand sets it. */
  uint64_t device_state; /* std::random_device draws from this state. */
} Counters;

typedef struct {
  Counters counters;
  Reply reply;     /* The reply is filled in as the calls are made. */
  Request request; /* The host puts the request here before runtime_make_calls. */
} Runtime;

/* An InitialState holds all that a student's code can remember, as it was before the first call.
 * Only code that remembers nothing elsewhere, such as on the heap, can be reset from it. */
typedef struct {
  char *variables;   /* The static variables that the code uses lie here. */
  const char *bytes; /* `bytes` is a copy of their first values. */
  size_t size;       /* Both are this many bytes long. */
  Counters counters;
} InitialState;

/* The host on Linux and the host in the page each define the next three functions. */

/* Returns the host's one Runtime. It has to be global, because the compiler's hooks and the C
 * library's functions take no argument that could lead to it. */
Runtime *host_runtime(void);
/* Passes what the current call has printed to runtime_add_printed, unless that is done already. */
void host_collect_printed(void);
/* Abandons the current call, whose reply already says why. The student's code does not go on. */
_Noreturn void host_leave(void);

/* Zeroes the counters, and sets `work_left` to MOST_WORK. Call it before the constructors of the
 * student's globals run, so that they have the limits of one call. */
void runtime_begin_constructors(void);

/* Makes the calls of the Runtime's request, and fills in its reply. It stops early after a call
 * whose output the reply keeps, or once the calls together have done more than MOST_WORK. If a call
 * fails, this does not return. `form` is the BUILT_WITH_ value that names the true signature of
 * `move_box`.
 *
 * Each call's walls are copied to just before `walls_end`. The memory from there on should be
 * unreadable, so that reading past the last wall crashes. Before it there must be room for
 * MOST_WIRE_WALLS + 1 walls, because an empty one is put at walls[-1].
 *
 * If the first call needs a fresh start, the host must give it that beforehand. With
 * FRESH_FOR_EACH_CALL, the later calls get theirs from `initial`. If that is NULL, such a request
 * ends after its first call. */
void runtime_make_calls(void (*move_box)(void), Built form, WireRect *walls_end,
                        const InitialState *initial);

/* Gives the next call a fresh start, by copying the saved variables and counters back. */
void runtime_restore(const InitialState *initial);

/* Ends the current call as a failure, and writes the cause into the reply. That is `end`, unless
 * runtime_cause finds a better one in errno. `number` is the signal of CALL_CRASHED or the status
 * of CALL_EXITED, and otherwise means nothing. */
_Noreturn void runtime_end_call(CallEnd end, int number);

/* A call that was refused memory, another open file or room on the disk has usually failed because
 * of that. Returns that cause if `error`, a value of errno, names one. Otherwise returns `end`. A
 * lack of open files never overrides CALL_LOOPED. */
CallEnd runtime_cause(CallEnd end, int error);

/* Counts work for the current call, and ends it as an endless loop if it has done too much. */
static inline void runtime_charge(Runtime *runtime, int64_t work) {
  runtime->counters.work_left -= work;
  if (runtime->counters.work_left < 0) {
    runtime_end_call(CALL_LOOPED, 0);
  }
}

/* Counts `count` printed bytes and their work, but never ends the call. It reads only the bytes
 * that it copies into the reply, until that has as many as the request asks to keep. So `bytes`
 * need not hold more than MOST_KEPT_BYTES. */
void runtime_add_printed(const char *bytes, int count);

/* Moves the clock on at once, without waiting. A negative time does nothing. It ends a call whose
 * sleep would add up to more than MOST_SLEEP_SECONDS. */
void runtime_sleep(double microseconds);
/* Returns the microseconds on the clock, which starts at 0 when the code is loaded. Each reading
 * moves the clock on by 0.1 ms, so a loop that waits for some time to pass comes to an end. */
int64_t runtime_read_clock(void);

/* Returns 32 pseudo-random bits, and advances the state. The same state gives the same bits. */
uint32_t runtime_random(uint64_t *state);

/* Returns the name that a file gets in the scratch folder: the part of `path` after its last / or
 * backslash. The result points into `path`. */
const char *runtime_scratch_name(const char *path);
