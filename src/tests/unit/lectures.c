/* These tests cover reading a lecture file, and giving the lecture. */
#include "tests/unit/desk.h"
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "formats/bookmark.h"

#define SLIDE "[slide]\nscene = thin-wall\n"

static bool load(const char *text, int *stops, Error *error) {
  Library library;
  const Deck *deck = lecture_of(&library, text, error);
  *stops = deck != NULL ? deck->stop_count : 0;
  library_free(&library);
  return *stops > 0;
}

TEST(a_slide_has_a_stop_for_each_press) {
  Error error;
  int stops = 0;
  check(load("[Slide 1]\r\nWalk: Frames 7-9\r\n[slide]\npredict = on\n[slide]\nwalk = steps\n"
             "[slide]\nplay = no\n[lecture]\nscene = 'thin-wall' ; all\ntheme = dark",
             &stops, &error),
        "%s", error.text);
  assert_int_equal(stops, 3 + 2 + 3 + 1);
}

TEST(a_mistake_on_any_slide_is_found_at_the_start) {
  static const char *const mistakes[][2] = {
      {"", "t.lecture:1: the lecture has no [slide]"},
      {SLIDE "[slid]", "t.lecture:3: 'slid' is not a section of a lecture; did you mean 'slide'?"},
      {SLIDE "[slide]", "t.lecture:3: the slide needs a scene"},
      {SLIDE "[slide]\nscene = bonce", "t.lecture:4: 'bonce' is neither"},
      {SLIDE "[slide]\nscene = gone.ini", "t.lecture:4: gone.ini: cannot be read"},
      {SLIDE "[slide]\nscene = collisions", "t.lecture:4: collisions is a lecture"},
      {SLIDE SLIDE "sped = 3",
       "t.lecture:5: 'sped' is not a key of [slide]; did you mean 'speed'?"},
      {SLIDE "wlak = steps", "did you mean 'walk'?"},
      {SLIDE "speed = 0", "t.lecture:3: a speed must be above 0"},
      {SLIDE "speed = 3\nspeed = 4", "t.lecture:4: 'speed' is given twice"},
      {SLIDE "phase = 4", "t.lecture:3: there is no phase 4: frame 9 has 3 steps"},
      {SLIDE "walk = steps 2 to 7", "t.lecture:3: there is no phase 7"},
      {SLIDE "walk = frames 9 to 7", "t.lecture:3: a walk's end must be from 9"},
      {SLIDE "walk = frames", "needs a range"},
      {SLIDE "play = yes\nwalk = steps", "t.lecture:4: a slide either plays or is walked"},
      {SLIDE "play = yes\npredict = yes", "cannot also play"},
  };
  for (int i = 0; i < COUNT_OF(mistakes); i++) {
    Error error;
    int stops = 0;
    check(!load(mistakes[i][0], &stops, &error) && error.kind == ERROR_AT_LINE, "accepted:\n%s",
          mistakes[i][0]);
    assert_contains(error.text, mistakes[i][1]);
  }
}

TEST(page_up_retraces_the_lecture_exactly) {
  Desk *desk = desk_open("collisions");
  const int count = navigator_deck(&desk->session.navigator)->stop_count;
  Text *seen = memory_alloc((size_t)count, sizeof(Text));
  for (int i = 0; i < count; i++) {
    bookmark_write(player_moment(desk->session.transport.player), &seen[i]);
    TextLog log =
        slide_text(desk->session.transport.player, (PixelSize){1920, 1080}, desk->session.fonts);
    assert_labels_clear(&log, SIZE_SMALL, desk_snapshot(desk)->title.text);
    free(log.items);
    assert_true(i == 0 || !string_equal(seen[i].data, seen[i - 1].data));
    desk_press(desk, "PageDown");
  }
  for (int i = count - 2; i >= 0; i--) {
    desk_press(desk, "Up K X Tab Right C PageDown PageUp");
    Text again = {0};
    bookmark_write(player_moment(desk->session.transport.player), &again);
    assert_string_equal(again.data, seen[i].data);
    text_free(&again);
  }
  for (int i = 0; i < count; i++) {
    text_free(&seen[i]);
  }
  free(seen);
  desk_close(desk);
}

TEST(in_a_lecture_escape_keeps_full_screen_and_the_theme_stays) {
  Desk *desk = desk_open("collisions");
  desk_press(desk, "F5 T Esc PageDown");
  assert_true(desk->session.fullscreen);
  assert_true(desk_snapshot(desk)->look.dark);
  desk_close(desk);
}

TEST(page_down_answers_the_question_on_screen_and_only_once) {
  Desk *desk = desk_open("src/tests/formats/format-1-collisions.lecture");
  for (int i = 0; i < 8; i++) {
    desk_press(desk, "PageDown");
  }
  desk_press(desk, "5 PageDown");
  assert_int_equal(desk_snapshot(desk)->panes[0].subject, SUBJECT_TUNNEL);
  desk_press(desk, "PageUp Right PageDown");
  assert_string_equal(player_moment(desk->session.transport.player)->name.text, "soft-landing");
  desk_close(desk);
}

static Text moment_text(const Desk *desk) {
  Text text = {0};
  bookmark_write(player_moment(desk->session.transport.player), &text);
  return text;
}

TEST(a_detour_from_any_stop_is_labelled_and_leads_back_to_that_stop) {
  static const char *const ways[] = {"Tab PageDown", "Shift+Tab P PageDown",
                                     "J Tab Home Right Right Enter PageUp"};
  Desk *desk = desk_open("collisions");
  const Deck *deck = navigator_deck(&desk->session.navigator);
  for (int stop = 0; stop < deck->stop_count; stop++) {
    Text before = moment_text(desk);
    desk_press(desk, ways[stop % COUNT_OF(ways)]);
    desk_press(desk, "Tab");
    assert_true(desk_shows(desk, phrase("Detour from slide %d", deck->stops[stop].slide + 1).text));
    desk_click_button(desk, "PageDown");
    Text after = moment_text(desk);
    assert_string_equal(after.data, before.data);
    assert_int_equal(deck->stop, stop);
    text_free(&before);
    text_free(&after);
    desk_press(desk, "PageDown");
  }
  desk_close(desk);
}

TEST(page_down_never_skips_an_answer_that_was_not_shown) {
  static const char *const detours[] = {"Left", "R", "P", "Left Left Right", "Tab PageDown"};
  const Folder folder = folder_make();
  const Phrase path = folder_write(&folder, "a.lecture", SLIDE "speed = 48\npredict = yes\n" SLIDE);
  for (int i = 0; i < COUNT_OF(detours); i++) {
    Desk *desk = desk_open(path.text);
    desk_press(desk, detours[i]);
    desk_press(desk, "PageDown");
    check(desk_snapshot(desk)->panes[0].subject == SUBJECT_TUNNEL, "no answer after %s",
          detours[i]);
    desk_press(desk, "PageDown");
    assert_true(desk_shows(desk, "Slide 2 of 2"));
    desk_close(desk);
  }
  folder_remove(&folder);
}

static void end_by_key(Desk *desk) {
  desk_press(desk, "Q");
}

static void end_in_the_gallery(Desk *desk) {
  desk_click_text(desk, desk_snapshot(desk)->look.line_count > 0 ? "Slides"
                                                                 : desk_snapshot(desk)->title.text);
  desk_click_text(desk, "End lecture");
}

static void end_on_a_detour(Desk *desk) {
  desk_press(desk, "Tab");
  desk_click_text(desk, "End lecture");
}

TEST(a_lecture_is_ended_by_key_or_pointer_and_its_card_leads_back) {
  static void (*const ways[])(Desk *) = {end_by_key, end_in_the_gallery, end_on_a_detour};
  static const int slides[] = {1, 23};
  for (int way = 0; way < COUNT_OF(ways); way++) {
    for (int i = 0; i < COUNT_OF(slides); i++) {
      Desk *desk = desk_open(phrase("#scene=collisions&slide=%d", slides[i]).text);
      ways[way](desk);
      desk_press(desk, "Home PageDown");
      assert_int_equal(desk_snapshot(desk)->frame, 1);
      assert_false(desk_shows(desk, "Slide"));
      assert_false(desk_shows(desk, "Detour"));
      desk_press(desk, "J");
      desk_click_text(desk, "Rectangle collision");
      assert_true(desk_shows(desk, phrase("Slide %d of", slides[i]).text));
      desk_close(desk);
    }
  }
}

TEST(what_a_slide_hides_stays_behind_but_an_option_goes_along) {
  const Folder folder = folder_make();
  const Phrase path = folder_write(&folder, "a.lecture", SLIDE "pane = right\nhide = heading");
  Desk *desk = desk_open(path.text);
  desk_press(desk, "Q");
  assert_int_equal(desk_snapshot(desk)->look.panes, PANES_BOTH);
  assert_int_equal(player_moment(desk->session.transport.player)->look.hidden, 0);
  desk_close(desk);
  desk = desk_open(phrase("%s --pane left", path.text).text);
  desk_press(desk, "Tab Tab");
  assert_int_equal(desk_snapshot(desk)->look.panes, PANES_LEFT);
  desk_close(desk);
  folder_remove(&folder);
}

TEST(the_slides_number_stays_legible_beside_changed) {
  static const PixelSize sizes[] = {{1920, 1080}, {1366, 768}, {1024, 768}, {412, 860}};
  static const char *const presses[][2] = {{"Up", "Slide 18 of 34"},
                                           {"Tab Shift+Tab U", "Detour from slide 18"}};
  Desk *desk = desk_open("#scene=collisions&slide=18");
  for (int press = 0; press < COUNT_OF(presses); press++) {
    desk_press(desk, presses[press][0]);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
      session_resize(&desk->session, sizes[i], 1);
      TextLog log = desk_text(desk);
      double size = 0;
      for (int item = 0; item < log.count; item++) {
        if (string_equal(log.items[item].text, presses[press][1])) {
          size = log.items[item].size;
        }
      }
      free(log.items);
      assert_true(desk_shows(desk, "Changed"));
      check(size >= 18, "'%s' has size %g at width %d", presses[press][1], size, sizes[i].width);
    }
  }
  desk_close(desk);
}

TEST(ending_a_lecture_at_any_stop_leaves_no_question_or_view_of_that_slide) {
  Desk *desk = desk_open("collisions");
  const int stop_count = navigator_deck(&desk->session.navigator)->stop_count;
  for (int i = 0; i < stop_count; i++) {
    Navigator *navigator = &desk->session.navigator;
    navigator_resume_lecture(navigator, 0);
    navigator_show_stop(navigator, navigator_deck(navigator)->stops[i]);
    desk_press(desk, "Q");
    check(!desk->session.transport.predicting, "Predict is on after stop %d", i);
    assert_int_equal(desk_snapshot(desk)->look.view, desk_snapshot(desk)->scene->view);
  }
  desk_close(desk);
}
