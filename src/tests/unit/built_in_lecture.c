/* The rules that the built-in lecture keeps. */
#include "tests/unit/desk.h"
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "sim/method_table.h"

#include <ctype.h>

/* No slide keeps the class waiting longer. */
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

/* Returns false on the last stop. */
static bool go_on(Desk *desk) {
  const bool more = deck_of(desk)->stop + 1 < deck_of(desk)->stop_count;
  if (more) {
    desk_press(desk, "PageDown");
  }
  return more;
}

static Page lower_case_words(const Desk *desk) {
  TextLog log =
      slide_text(desk->session.transport.player, (PixelSize){1920, 1080}, desk->session.fonts);
  Page page = joined_text(&log);
  free(log.items);
  for (char *at = page.text; *at != '\0'; at++) {
    *at = (char)tolower((unsigned char)*at);
  }
  return page;
}

static bool has_word_starting(const char *text, const char *start) {
  for (const char *at = strstr(text, start); at != NULL; at = strstr(at + 1, start)) {
    if (at == text || !isalpha((unsigned char)at[-1])) {
      return true;
    }
  }
  return false;
}

TEST(the_lecture_starts_and_ends_with_text) {
  Desk *desk = desk_open("collisions");
  assert_true(is_text(desk));
  while (go_on(desk)) {
  }
  assert_true(is_text(desk));
  desk_close(desk);
}

TEST(the_lecture_never_has_move_back_on_the_right) {
  Desk *desk = desk_open("collisions");
  do {
    const Snapshot *shown = desk_snapshot(desk);
    check(!string_equal(shown->panes[1].method->name, "undo"), "on '%s'", shown->title.text);
  } while (go_on(desk));
  desk_close(desk);
}

TEST(the_lecture_draws_no_word_before_it_is_taught) {
  static const struct {
    const char *word, *slide;
  } lessons[] = {{"depth", "Move, test, respond"},
                 {"gap", "Move, test, respond"},
                 {"move back", "Move, test, respond"},
                 {"push", "Second response: push"},
                 {"tunnel", "Tunneling"},
                 {"dt", "How a game moves a ball"},
                 {"sweep", "Three cures for tunneling"}};
  bool taught[COUNT_OF(lessons)] = {0};
  Desk *desk = desk_open("collisions");
  do {
    const Page at_first = lower_case_words(desk);
    watch(desk);
    const Page at_rest = lower_case_words(desk);
    const char *title = desk_snapshot(desk)->title.text;
    for (int i = 0; i < COUNT_OF(lessons); i++) {
      taught[i] |= string_equal(title, lessons[i].slide);
      check(taught[i] || !(has_word_starting(at_first.text, lessons[i].word) ||
                           has_word_starting(at_rest.text, lessons[i].word)),
            "'%s' comes too early, on '%s': %s", lessons[i].word, title, at_rest.text);
    }
  } while (go_on(desk));
  for (int i = 0; i < COUNT_OF(lessons); i++) {
    check(taught[i], "there is no slide '%s'", lessons[i].slide);
  }
  desk_close(desk);
}

TEST(each_slide_of_the_lecture_that_plays_rests_where_the_deck_prints_it) {
  Desk *desk = desk_open("collisions");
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
      deck_place(deck, stop, true, &moment.place);
      Player *printed = player_at(&moment);
      check(rested->frame == player_snapshot(printed)->frame, "'%s' rests on frame %d",
            rested->title.text, rested->frame);
      player_free(printed);
      moment_free(&moment);
    }
  } while (go_on(desk));
  desk_close(desk);
}
