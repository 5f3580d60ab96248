/* These tests check that the speed and the methods that were chosen last stay with their scene or
 * slide. */
#include "tests/unit/desk.h"
#include "tests/unit/support.h"

#include "sim/method_table.h"
#include "view/stage/stage.h"

static void drag_wall(Desk *desk) {
  const double x = desk_snapshot(desk)->scene->walls[0].x;
  desk_drag(desk, desk_pixel(desk, x + 5, 30), desk_pixel(desk, x - 5, 30));
}

static void drag_arrow_to(Desk *desk, double speed) {
  const Transform transform = chrome_regions(&desk->session).layout.panes[0].transform;
  const Rect start = desk_snapshot(desk)->scene->bodies[0].rect;
  desk_drag(desk, bodies_arrow_tip(transform, start, vec(desk_snapshot(desk)->speed, 0)),
            bodies_arrow_tip(transform, start, vec(speed, 0)));
}

/* Drags the wall if the action is "drag". Any other action is a list of keys to press. */
static void act(Desk *desk, const char *action) {
  if (string_equal(action, "drag")) {
    drag_wall(desk);
  } else {
    desk_press(desk, action);
  }
}

static const char *left_method(const Desk *desk) {
  return desk_snapshot(desk)->panes[0].method->name;
}

/* Takes four actions, which the digits of `number` in base 7 pick. After each, it checks the speed
 * and the method on screen. `away_and_back` has the keys that leave the scene or slide and
 * return. */
static void try_order(Desk *desk, int number, const char *away_and_back, double written_speed) {
  enum { FAST, SLOW, METHOD, DRAG, UNDO, LEAVE, PUT_BACK, ACTION_COUNT };
  const char *const actions[] = {"5", "1", "K", "drag", "Ctrl+Z", away_and_back, "X"};
  double speed = written_speed;
  int method = 0;
  Phrase done = phrase("X");
  desk_press(desk, "X");
  for (int i = 0; i < 4; i++, number /= ACTION_COUNT) {
    const int action = number % ACTION_COUNT;
    act(desk, actions[action]);
    phrase_add(&done, ", %s", actions[action]);
    if (action == FAST) {
      speed = 48;
    } else if (action == SLOW) {
      speed = 3;
    } else if (action == METHOD) {
      method++;
    } else if (action == PUT_BACK) {
      speed = written_speed;
      method = 0;
    }
    check(desk_snapshot(desk)->speed == speed, "speed %g after %s", desk_snapshot(desk)->speed,
          done.text);
    check(string_equal(left_method(desk), METHODS[method].name), "%s after %s", left_method(desk),
          done.text);
  }
}

/* Tries every sequence of four actions, and then closes the desk. */
static void try_every_order(Desk *desk, const char *away_and_back, double written_speed) {
  for (int number = 0; number < 7 * 7 * 7 * 7; number++) {
    try_order(desk, number, away_and_back, written_speed);
  }
  desk_close(desk);
}

TEST(choices_stay_in_a_scene_whatever_the_order_and_only_x_puts_them_back) {
  try_every_order(desk_open("thin-wall"), "Tab Shift+Tab", 12);
}

TEST(choices_stay_on_a_slide_whatever_the_order_and_only_x_puts_them_back) {
  const Folder folder = folder_make();
  const char *lecture = "[lecture]\nscene = thin-wall\n[slide]\nspeed = 30\n[slide]";
  try_every_order(desk_open(folder_write(&folder, "a.lecture", lecture).text), "PageDown PageUp",
                  30);
  folder_remove(&folder);
}

TEST(a_choice_stays_through_the_stops_of_its_slide_and_reaches_no_other) {
  const Folder folder = folder_make();
  Desk *desk =
      desk_open(folder_write(&folder, "a.lecture",
                             "[lecture]\nscene = thin-wall\n[slide]\nwalk = frames 1 to 2\n[slide]")
                    .text);
  desk_press(desk, "Up PageDown");
  assert_near(desk_snapshot(desk)->speed, 22);
  assert_true(desk_shows(desk, "Changed"));
  desk_press(desk, "PageDown");
  assert_near(desk_snapshot(desk)->speed, 12);
  desk_press(desk, "Tab Shift+Tab");
  assert_near(desk_snapshot(desk)->speed, 12);
  desk_press(desk, "PageUp PageUp Down");
  assert_false(desk_shows(desk, "Changed"));
  desk_press(desk, "Up Ctrl+Q");
  assert_true(desk->session.quit);
  desk_close(desk);
  folder_remove(&folder);
}

TEST(a_chosen_speed_follows_the_frame_rate_and_undo_brings_its_number_back) {
  static const struct {
    const char *options, *keys;
    double speed, fps;
  } cases[] = {{"", "5 U", 96, 30},
               {"", "5 U Tab Shift+Tab", 96, 30},
               {"", "5 U Ctrl+Z", 48, 60},
               {"", "U 5 Ctrl+Z", 48, 60},
               {"", "5 U W Ctrl+Z", 96, 30},
               {"", "5 U Shift+U Ctrl+Z", 96, 30},
               {"", "U W 5 Ctrl+Z Ctrl+Z", 48, 60},
               {"", "U 5 U Ctrl+Z Ctrl+Z", 48, 60},
               {"--speed 20", "U Tab Shift+Tab", 40, 30},
               {"--speed 20", "U U Ctrl+Z", 40, 30},
               {"--speed 20", "U 5 X Ctrl+Z", 40, 30}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Desk *desk = desk_open(cases[i].options);
    desk_press(desk, cases[i].keys);
    const Snapshot *shown = desk_snapshot(desk);
    check(shown->speed == cases[i].speed && shown->fps == cases[i].fps, "%s %s: speed %g at %g fps",
          cases[i].options, cases[i].keys, shown->speed, shown->fps);
    desk_close(desk);
  }
}

TEST(a_dragged_velocity_takes_the_place_of_the_chosen_speed_until_it_is_undone) {
  Desk *desk = desk_open("--view chart --speed 20");
  desk_press(desk, "4");
  drag_arrow_to(desk, 25);
  desk_press(desk, "Tab Shift+Tab");
  assert_near(desk_snapshot(desk)->speed, 25);
  desk_press(desk, "Ctrl+Z");
  assert_near(desk_snapshot(desk)->speed, 30);
  drag_arrow_to(desk, 12);
  desk_press(desk, "Tab Shift+Tab");
  assert_near(desk_snapshot(desk)->speed, 12);
  desk_close(desk);
}

TEST(the_users_file_goes_along_but_gives_way_to_a_method_chosen_for_a_scene) {
  static const char *const cases[][2] = {{"Tab Tab", "mine.c"},
                                         {"Tab Up W Ctrl+Z X", "mine.c"},
                                         {"Tab K Tab", "no-undo"},
                                         {"Tab K Shift+Tab", "mine.c"},
                                         {"Tab K Shift+Tab Tab", "undo"},
                                         {"Tab K Shift+Tab Tab Tab", "mine.c"},
                                         {"Tab Up Tab K Shift+Tab", "undo"},
                                         {"X", "undo"}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Desk *desk = desk_open("thin-wall");
    input_open(&desk->session, "no-such-folder/mine.c");
    desk_press(desk, cases[i][0]);
    check(string_equal(left_method(desk), cases[i][1]), "%s after %s", left_method(desk),
          cases[i][0]);
    desk_close(desk);
  }
}

TEST(a_speed_that_is_written_last_overrides_the_chosen_one_and_undo) {
  const Folder folder = folder_make();
  Desk *desk =
      desk_open(folder_write(&folder, "a.ini", "[body]\nrect = 1, 1, 9, 9\nvelocity = 8, 0").text);
  desk_press(desk, "Up");
  folder_write(&folder, "a.ini", "[body]\nrect = 1, 1, 9, 9\nvelocity = 5, 0");
  desk_wait(desk, 1);
  assert_near(desk_snapshot(desk)->speed, 5);
  input_open(&desk->session,
             folder_write(&folder, "a.lecture", "[slide]\nscene = thin-wall\nspeed = 20").text);
  desk_press(desk, "7 U");
  folder_write(&folder, "a.lecture", "[slide]\nscene = thin-wall\nspeed = 3");
  desk_wait(desk, 1);
  desk_press(desk, "Ctrl+Z");
  assert_near(desk_snapshot(desk)->fps, 30);
  assert_near(desk_snapshot(desk)->speed, 6);
  desk_close(desk);
  folder_remove(&folder);
}
