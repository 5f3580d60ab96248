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
    {"no-undo", "Detect, but stay inside",
     "Move on x, then on y. An overlap counts as a hit, but the box stays where it is.", "no_undo",
     no_undo_move},
    {"both-undo", "Move back on both axes",
     "Move on both axes at once. If the box then overlaps a wall, restore x and y.", "both_undo",
     both_undo_move},
    {"both-push", "Push on both axes",
     "Move on both axes at once. On an overlap, push to the face on x and on y, against the move.",
     "both_push", both_push_move},
    {"shortest", "Push out the shortest way",
     "Move on both axes at once. On an overlap, leave by the shortest way: up, down, left or "
     "right.",
     "shortest", shortest_move},
    {"substep", "Several small steps",
     "Split the move into floor(step / shortest side) + 1 parts, and push on each until one hits.",
     "substep", substep_move},
    {"swept", "Sweep the whole path",
     "Go along the move until the box first touches a wall, then slide along its face.", "swept",
     swept_move},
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
