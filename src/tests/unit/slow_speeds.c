/* These tests check that a very slow speed is never given as 0. */
#include "tests/unit/desk.h"
#include "tests/unit/support.h"

#include "base/number.h"
#include "session/display.h"
#include "session/speech.h"

TEST(a_slow_speed_gets_the_decimals_that_it_needs) {
  assert_string_equal(VISIBLE(0), "0");
  assert_string_equal(VISIBLE(46.333), "46.33");
  assert_string_equal(VISIBLE(0.001), "0.001");
  assert_string_equal(VISIBLE(0.00125), "0.0013");
}

TEST(a_slow_speed_is_not_0_in_the_title_the_heading_the_buttons_or_the_speech) {
  const Folder folder = folder_make();
  const Phrase path = folder_write(&folder, "slow.ini",
                                   OPEN "speeds = 0.001, 0.00002\n[body box]\nrect = 0, 0, 9, 9\n"
                                        "velocity = 0.001, 0\n");
  Desk *desk = desk_open(phrase("%s --frame 1", path.text).text);
  assert_contains(display_title(&desk->session).text, "speed 0.001,");
  assert_true(desk_shows(desk, "0.00002"));
  desk_press(desk, "R 2 Right");
  assert_true(desk_shows(desk, "<0.01 px/frame"));
  assert_true(desk_shows(desk, "0.0012 px/s"));
  Text speech = {0};
  speech_describe(&desk->session, &speech);
  assert_contains(speech.data, "Speed <0.01 px/frame");
  text_free(&speech);
  desk_close(desk);
  folder_remove(&folder);
}
