/* What hitstep and assets/student/host.c say to each other. Both are compiled with this file. */
#pragma once

#include <stdint.h>

/* The first byte. build.sh sends those of a failure, and then the compiler's words. */
typedef enum {
  GREETING_FLOATS = 'F',
  GREETING_INTS = 'I',
  GREETING_NO_COMPILER = 'C',
  GREETING_NO_SDL = 'S',
  GREETING_NO_FUNCTION = 'M',
  GREETING_MISTAKE = 'E',
} Greeting;

/* The layout of both SDL_FRect and SDL_Rect. */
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

typedef enum { CALL_RETURNED, CALL_CRASHED, CALL_EXITED, CALL_LOOPED, CALL_WAITED } CallEnd;

typedef struct {
  int32_t end;     /* A CallEnd. */
  int32_t number;  /* The signal, or the exit status. */
  int32_t printed; /* In bytes, with those that were left out. */
  WireRect box;
} Reply;
