/* The collision methods. Each has a file in methods/ and a row in method_table.c. */
#pragma once

#include "sim/world.h"

/* Moves *box by `move` among the walls, and reports to the recorder. */
typedef void MoveFunction(World *world, Rect *box, Vec move);

struct Method {
  const char *name;
  const char *title;
  const char *rule; /* One sentence, enough to work it with a pencil. */
  const char *file; /* In methods/, without the ending. */
  MoveFunction *move;
};

int method_count(void);
const Method *method_at(int index);

/* The method `distance` rows on, going round at the ends. */
const Method *method_after(const Method *method, int distance);
