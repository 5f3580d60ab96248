/* Lecture files, and giving them. */
#include "tests/unit/desk.h"
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "formats/bookmark.h"

#define SLIDE "[slide]\nscene = thin-wall\n"

static bool load(const char *text, int *stops, Error *error) {
  Source source = {.kind = SOURCE_LECTURE, .path = path_of("t.lecture")};
  text_add(&source.bytes, text);
  Shelf shelf = {0};
  Deck *deck = deck_load(&source, &shelf, NULL, error);
  const bool loaded = deck != NULL;
  if (loaded) {
    *stops = deck->stop_count;
    deck_free(deck);
  }
  shelf_free(&shelf);
  return loaded;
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
    desk_press(desk, "Up K Tab Right C PageUp");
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
  assert_true(desk->session.wishes.fullscreen && desk_snapshot(desk)->look.dark);
  desk_close(desk);
}

TEST(page_down_answers_the_question_on_screen_and_only_once) {
  Desk *desk = desk_open("src/tests/formats/format-1-collisions.lecture");
  for (int i = 0; i < 8; i++) {
    desk_press(desk, "PageDown");
  }
  desk_press(desk, "5 PageDown");
  assert_int_equal(desk_snapshot(desk)->panes[0].report, REPORT_TUNNEL);
  desk_press(desk, "PageUp Right PageDown");
  assert_string_equal(player_moment(desk->session.transport.player)->name.text, "soft-landing");
  desk_close(desk);
}
