/* These tests cover playing and the keys, on a clock that the test moves. */
#include "tests/unit/desk.h"
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "session/input.h"
#include "session/update.h"

TEST(playing_reaches_the_hit_after_two_seconds_and_then_rests) {
  Desk *desk = desk_open("");
  desk_wait(desk, 1.9);
  assert_int_equal(desk_snapshot(desk)->frame, 8);
  desk_wait(desk, 0.1);
  assert_int_equal(desk_snapshot(desk)->frame, 9);
  desk_wait(desk, 5);
  assert_int_equal(desk->session.transport.play, PLAY_ENDED);
  session_take_redraw(&desk->session);
  desk_wait(desk, 5);
  assert_int_equal(session_take_redraw(&desk->session), REDRAW_NOTHING);
  desk_press(desk, "Space");
  assert_int_equal(desk_snapshot(desk)->frame, 0);
  assert_int_equal(desk->session.transport.play, PLAY_PLAYING);
  desk_close(desk);
}

TEST(the_pace_stays_across_speeds_and_never_cures_tunneling) {
  Desk *desk = desk_open("");
  desk_press(desk, "- 5");
  assert_int_equal(desk->session.transport.slowdown, 20);
  desk_wait(desk, 10);
  assert_int_equal(desk_snapshot(desk)->panes[0].subject, SUBJECT_TUNNEL);
  desk_close(desk);
}

TEST(a_stall_is_not_caught_up) {
  Desk *desk = desk_open("bounce");
  session_update(&desk->session, desk->session.now + 60, false);
  assert_in_range(desk_snapshot(desk)->frame, 1, 8);
  desk_close(desk);
}

TEST(only_stepping_keys_repeat) {
  Desk *desk = desk_open("--frame 3");
  chrome_key(&desk->input, "T", true);
  chrome_key(&desk->input, "Right", true);
  assert_false(desk_snapshot(desk)->look.dark);
  assert_int_equal(desk_snapshot(desk)->frame, 4);
  desk_close(desk);
}

TEST(events_are_walked_both_ways) {
  Desk *desk = desk_open("bounce --frame 0");
  desk_press(desk, "N N N Shift+N");
  assert_int_equal(desk_snapshot(desk)->frame, 97);
  desk_close(desk);
}

static void assert_at_question(Desk *desk, int frame) {
  assert_int_equal(desk_snapshot(desk)->frame, frame);
  assert_true(desk_snapshot(desk)->predict);
  assert_int_equal(desk->session.transport.play, PLAY_PAUSED);
}

TEST(in_predict_mode_playing_stops_at_the_question_and_then_at_its_answer) {
  static const char *const answers[] = {"Right", "PageDown", "Space"};
  for (int i = 0; i < COUNT_OF(answers); i++) {
    Desk *desk = desk_open("");
    desk_press(desk, "P R Space");
    desk_wait(desk, 10);
    assert_at_question(desk, 8);
    assert_true(desk_shows(desk, "shows the answer"));
    desk_press(desk, answers[i]);
    desk_wait(desk, 10);
    assert_int_equal(desk_snapshot(desk)->frame, 9);
    assert_int_equal(desk_snapshot(desk)->panes[0].subject, SUBJECT_HIT);
    desk_close(desk);
  }
}

/* The first run is endless, and plays several frames at a time. The second has an event in each
 * frame. The third has two frame rates, and the fourth has an event in frame 1. */
TEST(in_predict_mode_playing_asks_about_each_event_in_turn) {
  static const struct {
    const char *arguments;
    int questions;
  } runs[] = {{"bounce --pace 1/1 --fps 240", 5},
              {"shake", 5},
              {"slow-machine --speed 12", 2},
              {"start-inside", 1}};
  for (int i = 0; i < COUNT_OF(runs); i++) {
    Desk *stepped = desk_open(runs[i].arguments);
    Desk *played = desk_open(runs[i].arguments);
    desk_press(stepped, "Space R");
    desk_press(played, "P R");
    for (int question = 0; question < runs[i].questions; question++) {
      desk_press(stepped, "N");
      desk_press(played, "Space");
      desk_wait(played, 20);
      assert_at_question(played, desk_snapshot(stepped)->frame - 1);
      desk_press(played, question % 2 == 0 ? "Right" : "Space");
    }
    desk_close(stepped);
    desk_close(played);
  }
}

TEST(in_predict_mode_a_drag_while_playing_leads_to_the_question) {
  Desk *desk = desk_open("");
  desk_press(desk, "P R Space");
  desk_wait(desk, 1.5);
  desk_drag(desk, desk_pixel(desk, 145, 40), desk_pixel(desk, 85, 40));
  assert_at_question(desk, 3);
  desk_close(desk);
}

TEST(a_slides_question_is_not_played_through) {
  const Folder folder = folder_make();
  const Phrase path = folder_write(
      &folder, "a.lecture",
      "[lecture]\nscene = thin-wall\n[slide]\nspeed = 48\npredict = yes\n[slide]\nplay = yes\n");
  Desk *desk = desk_open(path.text);
  desk_press(desk, "R Space");
  desk_wait(desk, 10);
  assert_at_question(desk, 2);
  desk_press(desk, "PageDown");
  assert_int_equal(desk_snapshot(desk)->panes[0].subject, SUBJECT_TUNNEL);
  desk_press(desk, "PageDown");
  desk_wait(desk, 10);
  assert_int_equal(desk_snapshot(desk)->panes[0].subject, SUBJECT_HIT);
  desk_close(desk);
  folder_remove(&folder);
}

TEST(a_dropped_picture_opens_at_its_moment_and_a_bad_file_changes_nothing) {
  Desk *desk = desk_open("");
  input_open(&desk->session, "src/tests/formats/format-1.png");
  input_open(&desk->session, "Makefile");
  assert_true(desk->session.notice.is_error);
  assert_true(desk_snapshot(desk)->frame == 6);
  assert_true(desk_snapshot(desk)->step_number == 2);
  assert_true(desk_snapshot(desk)->look.dark);
  assert_true(desk->session.transport.play == PLAY_PAUSED);
  desk_close(desk);
}

TEST(a_minimised_window_asks_for_no_time) {
  Desk *desk = desk_open("bounce");

  assert_true(isinf(session_update(&desk->session, desk->session.now + 1, true)));
  desk_close(desk);
}

/* Checks that the window's labels are clear at each of four sizes. */
static void check_window(Desk *desk) {
  static const PixelSize sizes[] = {{1920, 1080}, {1024, 768}, {1280, 800}, {3840, 2160}};
  for (int i = 0; i < COUNT_OF(sizes); i++) {
    session_resize(&desk->session, sizes[i], 1);
    TextLog log = desk_text(desk);
    assert_labels_clear(&log, 18, desk_snapshot(desk)->title.text);
    free(log.items);
  }
}

TEST(the_windows_own_labels_are_clear) {
  Desk *desk = desk_open("");
  for (int i = 0; i < desk->session.navigator.library.scene_count; i++) {
    desk_press(desk, "N");
    check_window(desk);
    desk_press(desk, "Tab");
  }
  static const char *const menus[] = {"H", "J", "Y"};
  for (int i = 0; i < COUNT_OF(menus); i++) {
    desk_press(desk, menus[i]);
    check_window(desk);
  }
  desk_close(desk);
}
