#include "sim/method_table.h"

#include "base/memory.h"
#include "sim/methods/methods.h"

/* The first two are the default panes. */
static const Method METHODS[] = {
    {"undo", "Move back to old position",
     "Move on x, then on y. If the box then overlaps a wall, restore the old coordinate.", "undo",
     undo_move},
    {"push", "Push to wall edge",
     "Move on x, then on y. If the box then overlaps a wall, put its leading edge on the face.",
     "push", push_move},
};

int method_count(void) {
  return COUNT_OF(METHODS);
}

const Method *method_at(int index) {
  return &METHODS[index];
}

const Method *method_after(const Method *method, int distance) {
  return &METHODS[(method - METHODS + distance + method_count()) % method_count()];
}
