/* The collision methods. Each has a file in methods/ and a row in method_table.c. */
#pragma once

#include "sim/record.h"

/* A student's .c file. library/method_files.c owns it, and changes it when the file is saved. */
typedef struct {
  const char *path, *source;
  const char *problem; /* Why it cannot run, or NULL. */
  const char *pending; /* If that is no mistake, a word or two for what it waits for. Or NULL. */
  int blamed_line;     /* Of the compiler's error, or else of its first warning. Or 0. */
  struct Caller *caller;
  /* Makes the move of `now`, which has `from` and `move`, and returns what the function left of
   * that move. Or else sets its `calls.failure`, or `waiting`. */
  Vec (*move)(const Run *run, int body, int frame, const CallHistory *before, BodyFrame *now);
  int version; /* Grows each time it is compiled. */
} StudentFile;

struct Method {
  const char *name;
  const char *file; /* In methods/, without the ending. */
  MoveFunction *move;
  const char *title;
  const char *rule;   /* One sentence, enough to work it with a pencil. */
  bool is_cure;       /* It prevents tunneling, and what that costs in tests is worth showing. */
  bool uses_ints;     /* It makes its pane int. */
  bool owns_velocity; /* The scene's on_hit is not applied. */
  const StudentFile *student; /* In place of `file` and `move`. NULL if it is built in. */
};

extern const int METHOD_COUNT;
extern const Method METHODS[];

/* Other parts need these methods by name. Each is an index into METHODS. */
enum { METHOD_UNDO, METHOD_PUSH };

/* Stands for the file in a scene's `named_files`, until the library gives the pane its method. */
extern const Method METHOD_NAMED_FILE;

/* What a scene's file says to choose the pane's method: a built-in name or a path. */
const char *method_as_written(const Scene *scene, int pane);

/* 0 for a built-in method. */
int method_version(const Method *method);
