/* These tests check the rules that the built-in lectures keep. */
#include "tests/unit/desk.h"
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "sim/method_table.h"
#include "view/layout.h"

#include <ctype.h>

/* A slide that plays must come to rest within this time. */
#define LONGEST_PLAY_SECONDS 20

static const Deck *deck_of(const Desk *desk) {
  return navigator_deck(&desk->session.navigator);
}

static bool is_text(const Desk *desk) {
  return desk_snapshot(desk)->look.line_count > 0;
}

static bool plays(const Desk *desk) {
  return deck_slide(deck_of(desk), deck_of(desk)->stop)->mode == SLIDE_PLAYS;
}

/* Lets a slide that plays come to rest. */
static void watch(Desk *desk) {
  for (int i = 0; i < LONGEST_PLAY_SECONDS && desk->session.transport.play == PLAY_PLAYING; i++) {
    desk_wait(desk, 1);
  }
}

/* Goes to the next stop. Returns false, and stays, if this stop is the last. */
static bool go_on(Desk *desk) {
  const bool more = deck_of(desk)->stop + 1 < deck_of(desk)->stop_count;
  if (more) {
    desk_press(desk, "PageDown");
  }
  return more;
}

static JoinedText lower_case_words(const Desk *desk) {
  TextLog log =
      slide_text(desk->session.transport.player, (PixelSize){1920, 1080}, desk->session.fonts);
  JoinedText words = joined_text(&log);
  free(log.items);
  for (char *at = words.text; *at != '\0'; at++) {
    *at = (char)tolower((unsigned char)*at);
  }
  return words;
}

static bool has_word_starting(const char *text, const char *start) {
  for (const char *at = strstr(text, start); at != NULL; at = strstr(at + 1, start)) {
    if (at == text || !isalpha((unsigned char)at[-1])) {
      return true;
    }
  }
  return false;
}

static void for_each_lecture(void (*check_lecture)(Desk *)) {
  static const char *const names[] = {"basics", "collisions"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    Desk *desk = desk_open(names[i]);
    check_lecture(desk);
    desk_close(desk);
  }
}

static void check_pictures_lead(Desk *desk) {
  assert_true(plays(desk));
  bool after_text = false;
  Phrase last_text = {0};
  while (go_on(desk)) {
    check(!after_text || !is_text(desk), "two slides of text in a row");
    after_text = is_text(desk);
    if (after_text) {
      last_text = phrase("%s", desk_snapshot(desk)->title.text);
    }
  }
  assert_string_equal(last_text.text, "Summary");
}

TEST(a_lecture_opens_on_a_moving_picture_and_its_last_text_is_the_summary) {
  for_each_lecture(check_pictures_lead);
}

static void check_panes(Desk *desk) {
  do {
    watch(desk);
    const Snapshot *shown = desk_snapshot(desk);
    check(!string_equal(shown->panes[1].method->name, "undo"), "on '%s'", shown->title.text);
    Moment merging = moment_copy(player_moment(desk->session.transport.player));
    merging.look.merges = true;
    Player *merged = player_at(&merging);
    check(is_text(desk) || player_snapshot(merged)->merged == shown->merged,
          "'%s' has two panes that are the same", shown->title.text);
    player_free(merged);
    moment_free(&merging);
    TextLog log =
        slide_text(desk->session.transport.player, (PixelSize){1920, 1080}, desk->session.fonts);
    assert_labels_clear(&log, SIZE_SMALL, shown->title.text);
    for (int i = 0; i < log.count && !is_text(desk); i++) {
      check(!string_equal(log.items[i].text, shown->caption.text) || log.items[i].size >= 30,
            "the caption of '%s' has size %g", shown->title.text, log.items[i].size);
    }
    free(log.items);
  } while (go_on(desk));
}

TEST(a_lecture_has_clear_labels_move_back_on_the_left_and_no_twin_panes) {
  for_each_lecture(check_panes);
}

/* A Lesson names a word, and the title of the slide that teaches it. */
typedef struct {
  const char *word, *slide;
} Lesson;

/* Fails if a word is drawn before the slide that teaches it. The lessons are in the slides'
 * order. */
static void check_order(const char *lecture, const Lesson *lessons, int count) {
  int taught = 0;
  Desk *desk = desk_open(lecture);
  do {
    const JoinedText at_first = lower_case_words(desk);
    watch(desk);
    const JoinedText at_rest = lower_case_words(desk);
    const char *title = desk_snapshot(desk)->title.text;
    while (taught < count && string_equal(title, lessons[taught].slide)) {
      taught++;
    }
    for (int i = taught; i < count; i++) {
      check(!has_word_starting(at_first.text, lessons[i].word) &&
                !has_word_starting(at_rest.text, lessons[i].word),
            "'%s' comes too early, on '%s': %s", lessons[i].word, title, at_rest.text);
    }
  } while (go_on(desk));
  check(taught == count, "there is no slide '%s'", lessons[taught].slide);
  desk_close(desk);
}

TEST(a_lecture_draws_no_word_before_it_is_taught) {
  static const Lesson basics[] = {{"depth", "A hit"},
                                  {"gap", "One response: move back"},
                                  {"move back", "One response: move back"},
                                  {"push", "A better response: push"},
                                  {"tunnel", "Vote: 48 px a frame"}};
  static const Lesson collisions[] = {
      {"vx", "How a game moves a ball"},      {"depth", "Move, test, respond"},
      {"gap", "Move, test, respond"},         {"move back", "Move, test, respond"},
      {"push", "Second response: push"},      {"tunnel", "Tunneling"},
      {"dt", "A slow box, before a stall"},   {"long frame", "One long frame"},
      {"sweep", "Third cure: sweep the path"}};
  check_order("basics", basics, COUNT_OF(basics));
  check_order("collisions", collisions, COUNT_OF(collisions));
}

/* Each row has what a caption claims, and what the first picture of its slide must then say. */
TEST(the_numbers_in_captions_are_those_of_the_picture) {
  static const struct {
    const char *lecture;
    int slide;
    const char *claim, *shown;
  } claims[] = {
      {"basics", 1, "here 12 px", "moved 12 px"},
      {"basics", 10, "a distance of 4.", "|distance 4|"},
      {"basics", 11, "a distance of 40.", "|distance 40|74 to get past|"},
      {"basics", 12, "100 px between", "starts at x = 16"},
      {"basics", 13, "distance of 30. it needs only 64", "|distance 30|64 to get past|"},
      {"collisions", 6, "13.5 px in", "|inside 13.5|"},
      {"collisions", 11, "8 px deep. moving back leaves 4 px", "|depth 8|gap 4|"},
      {"collisions", 12, "13.5 px up", "|gap 13.5|"},
      {"collisions", 21, "below 34 px", "|box + wall = 34|"},
      {"collisions", 22, "240 px/s × 1/60 s = 4 px", "|4 px/frame|240 px/s at 60 fps|"},
      {"collisions", 23, "dt 0.25 s, and the step 60", "|60 px/frame|long frame: dt 0.25"},
      {"collisions", 25, "0.05 s: a step of 12 px", "|12 px/frame|"},
      {"collisions", 30, "2 right, but 3 left", "|step 2, not 2.5|step 3, not 2.5|"},
      {"collisions", 33, "stays 2 px", "|2 px/frame|"}};
  for (int i = 0; i < COUNT_OF(claims); i++) {
    Desk *desk = desk_open(phrase("#scene=%s&slide=%d", claims[i].lecture, claims[i].slide).text);
    watch(desk);
    const JoinedText words = lower_case_words(desk);
    assert_contains(words.text, claims[i].claim);
    assert_contains(words.text, claims[i].shown);
    desk_close(desk);
  }
}

TEST(basics_leaves_out_what_it_never_explains_and_ends_with_a_cure) {
  Desk *desk = desk_open("basics");
  do {
    watch(desk);
    const JoinedText words = lower_case_words(desk);
    check(!strstr(words.text, "px/s") && !strstr(words.text, "fps") && !strstr(words.text, "vx"),
          "%s", words.text);
  } while (go_on(desk));
  assert_true(desk_snapshot(desk)->panes[1].method->is_cure);
  assert_int_equal(desk_snapshot(desk)->panes[1].subject, SUBJECT_HIT);
  desk_close(desk);
}

TEST(basics_takes_at_most_19_presses_and_is_the_first_card) {
  Desk *desk = desk_open("");
  desk_press(desk, "J Home Enter");
  assert_string_equal(deck_of(desk)->source.path.text, "basics");
  assert_in_range(deck_of(desk)->stop_count, 2, 19);
  desk_press(desk, "PageDown J Tab Home Right Enter");
  assert_string_equal(deck_of(desk)->source.path.text, "collisions");
  desk_press(desk, "J Tab Home Enter");
  assert_true(desk_shows(desk, "Slide 2 of 15"));
  desk_close(desk);
}

static void check_rests_as_printed(Desk *desk) {
  do {
    if (plays(desk)) {
      watch(desk);
      const Deck *deck = deck_of(desk);
      const int stop = deck_of(desk)->stop;
      const Snapshot *rested = desk_snapshot(desk);
      check(desk->session.transport.play == PLAY_ENDED, "'%s' never rests", rested->title.text);
      Moment moment;
      Error error;
      assert_true(document_written(&deck->documents[deck->stops[stop].slide], &moment, &error));
      deck_playhead(deck, stop, true, &moment.playhead);
      Player *printed = player_at(&moment);
      check(rested->frame == player_snapshot(printed)->frame, "'%s' rests on frame %d",
            rested->title.text, rested->frame);
      player_free(printed);
      moment_free(&moment);
    }
  } while (go_on(desk));
}

TEST(each_slide_of_a_lecture_that_plays_rests_where_the_deck_prints_it) {
  for_each_lecture(check_rests_as_printed);
}
