/* hitstep never calls a student's move_box itself. A host does that: on Linux a separate process,
 * and in the web page a separate WebAssembly module. This header has all that hitstep and a host
 * must agree on: how a compilation ended, the limits on the student's code, and the messages.
 *
 * hitstep sends a Request with one call of move_box or many, and the host sends back one Reply.
 * Both travel as the plain bytes of their structs, a Request without its unused end. A type with
 * "Wire" in its name is a part of one of them. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* A Built says how the compilation of a student's file ended. */
typedef enum {
  /* The file compiled and loaded. Each of these four is a "form": a signature of move_box. */
  BUILT_WITH_FLOATS,         /* move_box takes an SDL_FRect *, and dx and dy as floats. */
  BUILT_WITH_INTS,           /* move_box takes an SDL_Rect *, and dx and dy as ints. */
  BUILT_WITH_FLOAT_VELOCITY, /* move_box takes an SDL_FRect * and an SDL_FPoint *. */
  BUILT_WITH_INT_VELOCITY,   /* move_box takes an SDL_Rect * and an SDL_Point *. */

  /* With each of these four, the file is usually to blame. */
  BUILT_OTHER_SIGNATURE, /* move_box has none of the four forms. */
  BUILT_MISTAKE,         /* The compiler or the linker found an error. */
  BUILT_NO_FUNCTION,     /* The file has no function called move_box, or more than one. */
  BUILT_BUT_DIED,        /* The code crashed or hung while its globals were being constructed. */

  /* With each of the rest, the machine is to blame and the file may be right. */
  BUILT_NO_COMPILER,    /* The compiler is missing, or cannot build even an empty program. */
  BUILT_NO_SDL,         /* SDL2's headers or its library are missing. */
  BUILT_NOT_EXECUTABLE, /* No program may be executed in the temporary folder. */
  BUILT_DISK_FULL,      /* The disk with the temporary folder is full. */
  BUILT_UNCONFINED,     /* The system cannot confine the code, and the user has not trusted it. */
  BUILT_NOT_LOADABLE,   /* The file compiled, but the host could not load the result. */
  BUILT_TOO_SLOWLY,     /* The compiler ran out of the time, memory or disk space that it gets. */
  BUILT_COUNT,
} Built;

/* Returns the word that stands for a Built, which must be less than BUILT_COUNT. Files that cannot
 * include this header report these words: build.sh, adapter.c and the page's scripts. */
static inline const char *built_word(Built built) {
  static const char *const words[BUILT_COUNT] = {
      [BUILT_WITH_FLOATS] = "floats",
      [BUILT_WITH_INTS] = "ints",
      [BUILT_WITH_FLOAT_VELOCITY] = "float-velocity",
      [BUILT_WITH_INT_VELOCITY] = "int-velocity",
      [BUILT_OTHER_SIGNATURE] = "other-signature",
      [BUILT_MISTAKE] = "mistake",
      [BUILT_NO_FUNCTION] = "no-function",
      [BUILT_BUT_DIED] = "died",
      [BUILT_NO_COMPILER] = "no-compiler",
      [BUILT_NO_SDL] = "no-sdl",
      [BUILT_NOT_EXECUTABLE] = "not-executable",
      [BUILT_DISK_FULL] = "disk-full",
      [BUILT_UNCONFINED] = "unconfined",
      [BUILT_NOT_LOADABLE] = "not-loadable",
      [BUILT_TOO_SLOWLY] = "too-slow",
  };
  return words[built];
}

/* Returns the Built that a word stands for. An unknown word gives BUILT_BUT_DIED, because only a
 * student's code that has gone astray can have written it. */
static inline Built built_from_word(const char *word) {
  for (Built built = 0; built < BUILT_COUNT; built++) {
    if (strcmp(word, built_word(built)) == 0) {
      return built;
    }
  }
  return BUILT_BUT_DIED;
}

/* These limits on a student's code are the same on Linux and in the page. */
enum {
  /* A call that does more work than this is taken to be in an endless loop. One unit of work is one
   * block of the student's code, which is what runs between two branches. Printing and opening
   * files cost work too. */
  MOST_WORK = 300000000,
  /* A call that asks to sleep for longer than this, in all, is taken to have hung. */
  MOST_SLEEP_SECONDS = 2,
  /* The code's static variables and its heap may take this much. pack.sh reads the next line. */
  MEMORY_MEGABYTES = 256,
  /* The code's stack may take this much more. pack.sh reads the next line. */
  STACK_MEGABYTES = 8,
  /* The code may have this many files open at once. */
  MOST_OPEN_FILES = 250,
};

enum {
  MOST_WIRE_WALLS = 21504, /* One call may have this many walls. */
  MOST_WIRE_CALLS = 64,    /* One request may have this many calls. */
  REQUEST_BYTES = 6 << 16, /* The calls of a request, with their walls, must fit into this. */
  MOST_KEPT_BYTES = 4096,  /* A reply can hold this much of what the calls have printed. */
};

/* A WireRect holds x, y, w and h in px, laid out as an SDL_FRect or an SDL_Rect. The form of
 * move_box decides which member is in use. A move uses only x and y, like an SDL_Point. */
typedef union {
  float floats[4];
  int32_t ints[4];
} WireRect;

/* A WireCall holds the arguments of one call of move_box. */
typedef struct {
  int32_t wall_count; /* This many WireRects, the walls, follow the WireCall in the request. */
  WireRect box;       /* The box starts in this rectangle. */
  /* The box is asked to go this far. A form with a velocity gets this as its velocity. */
  WireRect move;
} WireCall;

/* A Freshness says which calls of a request get a fresh start. After a fresh start the student's
 * code is as if it had just been loaded: its static variables are reset, and its files are gone. */
typedef enum {
  FRESH_FOR_NO_CALL,    /* The calls carry on from those of the request before. */
  FRESH_FOR_FIRST_CALL, /* The later calls carry on from the first. */
  FRESH_FOR_EACH_CALL,
} Freshness;

typedef struct {
  int32_t fresh;      /* `fresh` holds a Freshness. */
  int32_t most_work;  /* Each call may do this much work, up to MOST_WORK. */
  int32_t most_kept;  /* The reply may hold this many printed bytes, up to MOST_KEPT_BYTES. */
  int32_t call_count; /* The request has from 1 to MOST_WIRE_CALLS calls. */
  int32_t size;       /* The calls take up this many bytes after the head. No more are sent. */
} RequestHead;

typedef struct {
  RequestHead head;
  char calls[REQUEST_BYTES]; /* Each call is a WireCall, followed by its walls. */
} Request;

/* A CallEnd is the exact way in which a call of move_box ended, as the host saw it. */
typedef enum {
  CALL_RETURNED,
  CALL_CRASHED,          /* The call crashed in a way that has no value of its own below. */
  CALL_USED_NULL,        /* The call followed a NULL pointer. */
  CALL_PASSED_LAST_WALL, /* The call read or wrote walls[wall_count], or beyond. */
  CALL_OVERFLOWED_STACK, /* The call needed more than STACK_MEGABYTES. */
  CALL_EXHAUSTED_MEMORY, /* The call asked for memory beyond MEMORY_MEGABYTES. */
  /* The call could not open a file beyond MOST_OPEN_FILES, and then failed. */
  CALL_LEFT_FILES_OPEN,
  CALL_FAILED_ASSERTION, /* An assert or an SDL_assert failed. */
  CALL_EXITED,           /* The function called exit. */
  /* The call did more work than the request allows, or hung in a loop with nothing in it. */
  CALL_LOOPED,
  CALL_OVERSLEPT, /* The call asked to sleep for more than MOST_SLEEP_SECONDS. */
  /* With each of the last two, the machine is to blame and the function may be right. */
  CALL_FOUND_DISK_FULL, /* The call could not write a file, because the disk is full. */
  CALL_UNSUPPORTED,     /* The call needs something that the web page cannot give it. */
} CallEnd;

/* A WireResult holds what came of a call. It means nothing unless the call returned. */
typedef struct {
  WireRect box;  /* The function left the box in this rectangle. */
  WireRect move; /* The move is the one that was given, unless move_box changed its velocity. */
  int32_t work;  /* The call did this much work. */
} WireResult;

/* A Reply tells of the calls that the host has made, which may be fewer than the request had. The
 * host stops after a call that fails, that adds to `text`, or that brings the work of the whole
 * request past MOST_WORK. It may also stop before a call that needs a fresh start. */
typedef struct {
  int32_t call_count; /* The host has made this many calls, at least one. */
  int32_t end;        /* `end` holds the CallEnd of the last call. All earlier calls returned. */
  int32_t number;     /* `number` is the signal of CALL_CRASHED, or the status of CALL_EXITED. */
  int32_t printed;    /* All the calls together have printed this many bytes. */
  int32_t kept;       /* This many bytes of `text` are in use. */
  /* With CALL_FAILED_ASSERTION, `detail` has the file, the line and the condition. With
   * CALL_UNSUPPORTED, it says what is lacking. */
  char detail[160];
  WireResult results[MOST_WIRE_CALLS]; /* The first `call_count` are in use, in the calls' order. */
  char text[MOST_KEPT_BYTES]; /* The last call's output starts like this. No '\0' ends it. */
} Reply;
