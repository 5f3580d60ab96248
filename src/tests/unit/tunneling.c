/* These tests cover the sum that decides tunneling. A box gets past a wall if its move is at least
 * the box's size + its distance from the wall + the wall's thickness. */
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

/* A box of 24 by 16 px starts 100 px before a wall that is 10 px thick. Each row puts the wall on
 * one side of the box. `way` points at the wall, and `box` is the box's size in that direction. */
static const struct {
  const char *wall;
  Vec way;
  int box;
} SIDES[] = {{"324,180,10,60", {{1, 0}}, 24},
             {"90,180,10,60", {{-1, 0}}, 24},
             {"180,316,60,10", {{0, 1}}, 16},
             {"180,90,60,10", {{0, -1}}, 16}};

static Phrase scene_on(int side, int speed) {
  return phrase(OPEN "size=440,420\n[body]\nrect=200,200,24,16\nvelocity=%g,%g\n[walls]\nwall=%s",
                SIDES[side].way.x * speed, SIDES[side].way.y * speed, SIDES[side].wall);
}

static void assert_lacks(const char *text, const char *part) {
  check(strstr(text, part) == NULL, "'%s' in '%s'", part, text);
}

TEST(the_sum_decides_at_every_speed_on_all_four_sides) {
  for (int side = 0; side < COUNT_OF(SIDES); side++) {
    for (int speed = 1; speed <= 150; speed++) {
      Player *player = player_of(scene_on(side, speed).text, "");
      const int distance = 100 % speed;
      const int sum = SIDES[side].box + distance + 10;
      const PaneShot *panes = player_snapshot(player)->panes;
      for (const PaneShot *pane = panes; pane < panes + PANE_COUNT; pane++) {
        const Passage *passage = &pane->passage;
        check((pane->subject == SUBJECT_TUNNEL) == (speed >= sum), "side %d at %d", side, speed);
        assert_int_equal(passage->wall != NO_WALL, speed >= SIDES[side].box + 10);
        if (passage->wall != NO_WALL) {
          assert_near(passage->distance, distance);
          assert_near(passage_sum(passage), sum);
          assert_near(passage->move_length, speed);
          assert_int_equal(passage->gets_past, speed >= sum);
        }
      }
      player_free(player);
    }
  }
}

TEST(the_sum_is_drawn_clearly_on_all_four_sides) {
  static const char *const settings[] = {"", "pane=left", "theme=dark; numbers=int"};
  Fonts *fonts = open_fonts();
  for (int side = 0; side < COUNT_OF(SIDES); side++) {
    for (int i = 0; i < COUNT_OF(settings); i++) {
      Player *player = player_of(scene_on(side, 48).text, settings[i]);
      TextLog log = slide_text(player, (PixelSize){1920, 1080}, fonts);
      const JoinedText words = joined_text(&log);
      const int box = SIDES[side].box;
      assert_labels_clear(&log, 26, phrase("side %d", side).text);
      assert_contains(words.text,
                      phrase("|To get past|%d px|%d + 4 + 10 = %d.", box + 14, box, box + 14).text);
      assert_contains(words.text, "|step 48|");
      assert_contains(words.text, phrase("|%d to get past|", box + 14).text);
      free(log.items);
      player_free(player);
    }
  }
  fonts_close(fonts);
}

TEST(a_long_move_that_hits_says_what_it_needed) {
  const JoinedText fast = words_of("thin-wall", "speed=60");
  assert_contains(fast.text, "|step 60|box 24|wall 10|distance 40|74 to get past|");
  assert_contains(fast.text, "it needed 24 + 40 + 10 = 74.");
  assert_lacks(words_of("thin-wall", "speed=30").text, "get past");
}

TEST(a_move_as_long_as_the_sum_gets_past) {
  const JoinedText words = words_of("thin-wall", "speed=67");
  assert_contains(words.text, "|Tunneled|Step|67 px|To get past|67 px|24 + 33 + 10 = 67.");
  assert_contains(words.text, "touches");
  assert_contains(words_of("thin-wall", "speed=66.99").text, "|Outcome|Hit|");
}

TEST(a_question_gives_the_three_parts_and_not_their_sum) {
  static const char *const votes[][3] = {
      {"30", "|distance 10|", "44"}, {"48", "|distance 4|", "38"}, {"60", "|distance 40|", "74"}};
  for (int i = 0; i < COUNT_OF(votes); i++) {
    const JoinedText words =
        words_of("thin-wall", phrase("predict=yes; speed=%s", votes[i][0]).text);
    assert_contains(words.text, "|box 24|wall 10|");
    assert_contains(words.text, votes[i][1]);
    assert_lacks(words.text, votes[i][2]);
    assert_lacks(words.text, "get past");
  }
}

TEST(the_sum_follows_a_long_frame_a_slower_pane_and_whole_pixels) {
  assert_contains(words_of("lag-spike", "speed=4").text, "|Step|60 px|To get past|42 px|");
  assert_contains(words_of("slow-machine", "frame=6").text, "|Step|48 px|To get past|38 px|");
  assert_contains(words_of("thin-wall", "speed=48; numbers=int; rect=wall:140.9,20,10.9,110").text,
                  "24 + 4 + 10 = 38.");
}

TEST(a_question_is_about_the_nearer_of_two_walls) {
  const JoinedText words = words_of(OPEN "[body]\nrect=16,80,24,24\nvelocity=80,0\n"
                                         "[walls]\nnear=126,40,5,120\nfar=190,40,20,120\n",
                                    "predict=yes");
  assert_contains(words.text, "|box 24|wall 5|distance 6|");
  assert_lacks(words.text, "wall 20");
}

TEST(the_sum_is_on_one_line) {
  assert_contains(words_of("thin-wall", "speed=47.9; numbers=int").text, "|24 + 6 + 10 = 40.");
  assert_contains(words_of("thin-wall", "speed=60; pane=left").text, "24 + 40 + 10 = 74.");
}
