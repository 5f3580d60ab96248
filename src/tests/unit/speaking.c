/* These tests check that what a screen reader is told agrees with the screen. */
#include "tests/unit/desk.h"
#include "tests/unit/support.h"

#include "base/assets.h"
#include "session/display.h"
#include "session/speech.h"

static Text speech_of(const Desk *desk) {
  Text speech = {0};
  speech_describe(&desk->session, &speech);
  return speech;
}

TEST(the_speech_has_each_kind_of_picture_in_words) {
  static const char *const cases[][3] = {
      {"--frame 9", "",
       "Thin wall.\nDoes a faster box still hit the wall?\nThe scene.\nSpeed 12 px/frame, frame "
       "9.\n"},
      {"--frame 9", "", "old position: Hit. Penetration depth 8 px. Gap 4 px."},
      {"--frame 9", "", "edge: Hit. Penetration depth 8 px. Gap 0 px."},
      {"--speed 48 --frame 3", "", "Tunneled. Step 48 px. To get past 38 px."},
      {"--frame 9", "C Shift+Left", "Step 3 of 3: respond. Code: box->x = old.x;"},
      {"--frame 9", "O",
       "edge: Touching: no overlap. On x: touch. 116 < 150 is true. 140 > 140 is false."},
      {"--frame 9", "V",
       "in frame 9: Depth 8 px, gap 4 px. The slowest speed in the chart that tunnels is 45."},
      {"--frame 9", "D", "Driving"},
      {"--frame 9", "B", "blank"},
      {"#scene=basics&slide=7", "",
       "Slide 7 of 15.\nVote: 30 px a frame.\nDoes the box hit the wall, or get past it?\n"},
      {"#scene=basics&slide=7", "", "What happens next?"},
      {"#scene=basics&slide=7", "PageDown", "Hit. Penetration depth 20 px. Gap 10 px."},
      {"#scene=basics&slide=14", "", "Summary.\nOnly the end of a step is tested."}};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Desk *desk = desk_open(cases[i][0]);
    desk_press(desk, cases[i][1]);
    Text speech = speech_of(desk);
    assert_contains(speech.data, cases[i][2]);
    text_free(&speech);
    desk_close(desk);
  }
}

/* Checks that the speech has all the text that is at least as large as the heading: the title, the
 * speed, each outcome and each number. */
static void check_large_text_is_spoken(Desk *desk) {
  Text speech = speech_of(desk);
  TextLog log = desk_text(desk);
  for (const DrawnText *text = log.items; text < log.items + log.count; text++) {
    /* The speech has "frame" in lower case, so the first letter of "Frame " is skipped. */
    const char *words = text->text + (string_starts_with(text->text, "Frame ") ? 1 : 0);
    const bool is_sign = string_equal(words, "?") || string_equal(words, "–");
    check(text->size < SIZE_HEADING || is_sign || strstr(speech.data, words) != NULL,
          "'%s' is not in:\n%s", words, speech.data);
  }
  assert_true(!desk_snapshot(desk)->predict || strstr(speech.data, "Tunneled. Step") == NULL);
  free(log.items);
  text_free(&speech);
}

TEST(the_speech_has_the_large_text_of_every_scene_view_and_slide) {
  static const char *const presses[] = {"", "Left", "C", "O", "V", "V Right Shift+Left"};
  for (int scene = 0; scene < asset_scene_count(); scene++) {
    Desk *desk = desk_open(phrase("%s --frame highlight", ASSETS[scene].name).text);
    for (int i = 0; i < COUNT_OF(presses); i++) {
      desk_press(desk, presses[i]);
      check_large_text_is_spoken(desk);
    }
    desk_close(desk);
  }
  Desk *desk = desk_open("collisions");
  transport_set_reduced_motion(&desk->session.transport, true);
  for (int stop = 1; stop < navigator_deck(&desk->session.navigator)->stop_count; stop++) {
    desk_press(desk, "PageDown");
    check_large_text_is_spoken(desk);
  }
  desk_close(desk);
}

TEST(the_speech_stays_the_same_while_a_run_plays) {
  Desk *desk = desk_open("");
  Text before = speech_of(desk);
  desk_wait(desk, 1);
  Text after = speech_of(desk);
  assert_true(desk_snapshot(desk)->frame > 0);
  assert_string_equal(after.data, before.data);
  text_free(&before);
  text_free(&after);
  desk_close(desk);
}

TEST(a_session_with_reduced_motion_plays_only_when_asked) {
  Desk *desk = desk_open("bullet --frame 1");
  const Transport *transport = &desk->session.transport;
  transport_set_reduced_motion(&desk->session.transport, true);
  desk_press(desk, "Shift+Tab Tab");
  input_open(&desk->session, "thin-wall");
  assert_int_equal(transport->play, PLAY_PAUSED);
  assert_int_equal(desk_snapshot(desk)->frame, 9);
  desk_press(desk, "R Space");
  assert_int_equal(transport->play, PLAY_PLAYING);
  desk_wait(desk, 5);
  desk_press(desk, "5");
  assert_int_equal(transport->play, PLAY_PAUSED);
  assert_int_equal(desk_snapshot(desk)->frame, 3);
  desk_close(desk);
}
