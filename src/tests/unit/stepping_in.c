/* These tests check which frame Shift+Right steps into. */
#include "tests/unit/desk.h"
#include "tests/unit/support.h"

TEST(stepping_enters_the_hit_on_screen_however_it_was_reached) {
  static const struct {
    const char *arguments, *keys;
    int frame;
  } cases[] = {{"floor-gap", "C", 7},          {"floor-gap", "Left Right C", 7},
               {"floor-gap", "R N", 7},        {"floor-gap", "P Right", 7},
               {"floor-gap", "P", 7},          {"floor-gap", "Left", 7},
               {"floor-gap", "Right", 7},      {"thin-wall --speed 48", "Left Right", 3},
               {"bounce --frame 0", "N N", 97}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Desk *desk = desk_open(cases[i].arguments);
    desk_wait(desk, 10);
    desk_press(desk, cases[i].keys);
    desk_press(desk, "Shift+Right");
    const Snapshot *shown = desk_snapshot(desk);
    check(shown->frame == cases[i].frame && shown->step_number == 1, "%s, %s: step %d of frame %d",
          cases[i].arguments, cases[i].keys, shown->step_number, shown->frame);
    desk_close(desk);
  }
}
