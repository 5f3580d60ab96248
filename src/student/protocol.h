/* What hitstep and the files of assets/student/ say to each other. */
#pragma once

#include <stdint.h>

/* How build.sh ended. A digit is the sum of a working function's FORM bits. */
typedef enum {
  BUILT_NO_COMPILER = 'C',
  BUILT_NO_SDL = 'S',
  BUILT_NOT_EXECUTABLE = 'X',
  BUILT_TOO_SLOWLY = 'T',
  BUILT_MISTAKE = 'E',
  BUILT_NO_FUNCTION = 'M',
  BUILT_OTHER_SIGNATURE = '4',
  BUILT_BUT_DIED = 'D',
} Built;

enum { FORM_INTS = 1, FORM_VELOCITY = 2 };

enum { MOST_WIRE_WALLS = 1024, MEMORY_MEGABYTES = 256 };

/* The layout of both SDL_FRect and SDL_Rect. Its first half is that of a point. */
typedef union {
  float floats[4];
  int32_t ints[4];
} WireRect;

/* Its walls follow it. */
typedef struct {
  int32_t fresh; /* Whether static variables start again first. */
  int32_t cpu_milliseconds, wall_milliseconds, most_printed;
  int32_t wall_count;
  WireRect box, move;
} Request;

typedef enum {
  CALL_RETURNED,
  CALL_CRASHED,
  CALL_USED_NULL,
  CALL_PASSED_LAST_WALL,
  CALL_OVERFLOWED_STACK,
  CALL_EXHAUSTED_MEMORY,
  CALL_EXITED,
  CALL_LOOPED,
  CALL_WAITED
} CallEnd;

typedef struct {
  int32_t end;          /* A CallEnd. */
  int32_t number;       /* The signal, or the exit status. */
  int32_t printed;      /* In bytes, with those that were left out. */
  int32_t microseconds; /* That it computed, or that it took if it waited for something. */
  WireRect box, move;
} Reply;

/* Calls a move_box of that form, which leaves its result in the request. */
static inline void protocol_call(void (*move_box)(void), int form, Request *request,
                                 WireRect *walls) {
  typedef void WithFloats(WireRect *, float, float, WireRect *, int);
  typedef void WithInts(WireRect *, int, int, WireRect *, int);
  typedef void WithVelocity(WireRect *, WireRect *, WireRect *, int);
  WireRect *box = &request->box;
  WireRect *move = &request->move;
  if (form & FORM_VELOCITY) {
    ((WithVelocity *)move_box)(box, move, walls, request->wall_count);
  } else if (form & FORM_INTS) {
    ((WithInts *)move_box)(box, move->ints[0], move->ints[1], walls, request->wall_count);
  } else {
    ((WithFloats *)move_box)(box, move->floats[0], move->floats[1], walls, request->wall_count);
  }
}
