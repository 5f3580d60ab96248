/* The messages between hitstep and the host, which is the code that calls a student's move_box.
 * hitstep sends a Request with one call or many, and the host answers with one Reply. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* How a compilation ended. A file that runs is reported by a digit instead: the sum of its FORM
 * bits. build.sh writes the same characters. */
typedef enum {
  BUILT_NO_COMPILER = 'C',
  BUILT_NO_SDL = 'S',
  BUILT_NOT_EXECUTABLE = 'X',
  BUILT_DISK_FULL = 'F',
  BUILT_UNCONFINED = 'U',
  BUILT_NOT_LOADABLE = 'L',
  BUILT_TOO_SLOWLY = 'T',
  BUILT_MISTAKE = 'E',
  BUILT_NO_FUNCTION = 'M',
  BUILT_OTHER_SIGNATURE = '4',
  BUILT_BUT_DIED = 'D',
} Built;

enum { FORM_INTS = 1, FORM_VELOCITY = 2 };

/* The limits on a student's code, which are the same on Linux and in the page. */
enum {
  /* Work is counted in blocks of the student's code, where a block is what runs between two
   * branches. A call that does more work than this is in an endless loop. */
  MOST_WORK = 300000000,
  /* A call that asks to sleep for longer than this, in all, has hung. */
  MOST_SLEEP_SECONDS = 2,
  MEMORY_MEGABYTES = 256,
  MOST_OPEN_FILES = 250,
};

enum {
  MOST_WIRE_WALLS = 1024,
  MOST_WIRE_CALLS = 64,
  REQUEST_BYTES = 1 << 17,
  MOST_KEPT_BYTES = 4096, /* A reply holds this much of what was printed. */
};

/* SDL_FRect and SDL_Rect both have this layout. Its first half has the layout of a point. */
typedef union {
  float floats[4];
  int32_t ints[4];
} WireRect;

/* The arguments of one call. Its walls follow it in the request. */
typedef struct {
  int32_t wall_count;
  WireRect box, move;
} WireCall;

/* A fresh start gives a call new static variables and no files. */
typedef enum {
  FRESH_FOR_NO_CALL,
  FRESH_FOR_FIRST_CALL,
  FRESH_FOR_EACH_CALL,
} Freshness;

typedef struct {
  int32_t fresh;     /* This is a Freshness. */
  int32_t most_work; /* Each call may do this much work, up to MOST_WORK. */
  int32_t most_kept; /* The reply is to hold this many printed bytes, up to MOST_KEPT_BYTES. */
  int32_t call_count;
  int32_t size; /* The calls take up this many bytes. Only those are sent. */
} RequestHead;

typedef struct {
  RequestHead head;
  char calls[REQUEST_BYTES];
} Request;

typedef enum {
  CALL_RETURNED,
  CALL_CRASHED,
  CALL_USED_NULL,
  CALL_PASSED_LAST_WALL,
  CALL_OVERFLOWED_STACK,
  CALL_EXHAUSTED_MEMORY,
  CALL_LEFT_FILES_OPEN,
  CALL_FAILED_ASSERTION,
  CALL_EXITED,
  CALL_LOOPED,
  CALL_OVERSLEPT,
  /* With the last two the machine is to blame, and the function may be right. */
  CALL_FOUND_DISK_FULL,
  CALL_UNSUPPORTED,
} CallEnd;

/* What a call that returned has left in its arguments, and the work that it did. */
typedef struct {
  WireRect box, move;
  int32_t work;
} WireResult;

/* The host stops early after a call that fails, that has text to show, or that brings the work of
 * the request past MOST_WORK. It may also stop before a call that needs a fresh start. `end`,
 * `number`, `detail` and `text` are about the last call that it made. */
typedef struct {
  int32_t call_count; /* The host has made this many calls, at least one. */
  int32_t end;        /* This is a CallEnd. */
  int32_t number;     /* This is the signal of CALL_CRASHED, or the status of CALL_EXITED. */
  int32_t printed;    /* All the calls together have printed this many bytes. */
  int32_t kept;       /* `text` has this many of them. */
  char detail[160];   /* This names the assertion that failed, or what is unsupported. */
  WireResult results[MOST_WIRE_CALLS];
  char text[MOST_KEPT_BYTES];
} Reply;
