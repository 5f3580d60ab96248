/* These tests cover a slide that the teacher has changed, or given another speed, in class. */
#include "tests/unit/desk.h"
#include "tests/unit/support.h"

#include "session/display.h"
#include "session/speech.h"
#include "view/picture.h"

static void assert_at(const Desk *desk, int frame, int step_number) {
  assert_int_equal(desk_snapshot(desk)->frame, frame);
  assert_int_equal(desk_snapshot(desk)->step_number, step_number);
}

TEST(an_altered_slide_comes_back_as_it_was_left) {
  static const char *const ways[] = {"PageDown PageUp", "PageUp PageDown", "Tab PageDown",
                                     "J Left Enter J Right Enter", "Q J Home Enter"};
  for (int i = 0; i < COUNT_OF(ways); i++) {
    Desk *desk = desk_open("#scene=basics&slide=5");
    desk_press(desk, "5");
    desk_press(desk, ways[i]);
    assert_true(desk_shows(desk, "Slide 5 of"));
    assert_at(desk, 3, 0);
    desk_press(desk, "Shift+Right");
    desk_press(desk, ways[i]);
    assert_at(desk, 3, 1);
    desk_press(desk, "X");
    assert_at(desk, 9, 2);
    desk_press(desk, "Left");
    desk_press(desk, ways[i]);
    assert_at(desk, 9, 2);
    desk_close(desk);
  }
}

TEST(an_altered_slide_walks_plays_and_asks_in_its_new_run) {
  static const struct {
    const char *slide, *keys;
    int frame, step_number;
  } cases[] = {{"walk = frames 8 to 10", "5 PageDown", 4, 0},
               {"frame = 9\nwalk = steps", "5 PageDown", 3, 2},
               {"frame = 7\nplay = yes", "5 PageDown PageUp", 0, 0},
               {"predict = yes", "5 PageDown PageDown PageUp", 3, 0},
               {"predict = yes", "5 PageDown PageDown PageUp PageUp", 2, 0}};
  const Folder folder = folder_make();
  for (int i = 0; i < COUNT_OF(cases); i++) {
    const Phrase text =
        phrase("[lecture]\nscene = thin-wall\n[slide]\n%s\n[slide]\n", cases[i].slide);
    Desk *desk = desk_open(folder_write(&folder, "a.lecture", text.text).text);
    desk_press(desk, cases[i].keys);
    assert_at(desk, cases[i].frame, cases[i].step_number);
    desk_close(desk);
  }
  folder_remove(&folder);
}

TEST(an_altered_slide_has_its_own_event_on_its_card) {
  Desk *desk = desk_open("#scene=basics&slide=5");
  desk_press(desk, "5 J");
  Menu menu = controls_menu(&desk->session);
  Moment moment;
  assert_true(controls_card_moment(&desk->session, &menu.actions[menu.selected], &moment));
  Player *player = player_at(&moment);
  assert_int_equal(player_snapshot(player)->frame, 3);
  player_free(player);
  moment_free(&moment);
  controls_free_menu(&menu);
  desk_close(desk);
}

/* Checks that the title and the caption are each drawn once, and are muted only if they should be,
 * for the eye and for a screen reader. */
static void assert_muted(Desk *desk, bool muted) {
  const Snapshot *shown = desk_snapshot(desk);
  const Theme *theme = picture_theme(shown);
  TextLog log = desk_text(desk);
  int found = 0;
  for (const DrawnText *text = log.items; text < log.items + log.count; text++) {
    if (string_equal(text->text, shown->title.text) ||
        string_equal(text->text, shown->caption.text)) {
      assert_int_equal(text->colour, muted ? theme->muted : theme->text);
      found++;
    }
  }
  assert_int_equal(found, 2);
  free(log.items);
  Text speech = {0};
  speech_describe(&desk->session, &speech);
  assert_int_equal(strstr(speech.data, "may no longer fit") != NULL, muted);
  text_free(&speech);
}

TEST(an_altered_slide_has_its_words_muted) {
  Desk *desk = desk_open("#scene=basics&slide=10");
  assert_muted(desk, false);
  const Layout layout = chrome_regions(&desk->session).layout;
  const Vec edge = vec_times(to_screen(layout.panes[0].transform, vec(150, 58)), layout.scale);
  chrome_press(&desk->input, edge, false, desk->session.now);
  chrome_move(&desk->input, vec(edge.x + 150, edge.y), desk->session.now);
  desk_wait(desk, 0.01);
  assert_true(desk_snapshot(desk)->scene->walls[0].w > 10);
  assert_muted(desk, true);
  chrome_release(&desk->input);
  assert_muted(desk, true);
  desk_press(desk, "Ctrl+Z");
  assert_muted(desk, false);
  desk_press(desk, "6 T");
  assert_muted(desk, true);
  desk_press(desk, "5");
  assert_muted(desk, false);
  /* A scene's own words are meant for any speed, and for any change. */
  desk_press(desk, "Q 6 W");
  assert_muted(desk, false);
  desk_close(desk);

  desk = desk_open("#scene=thin-wall&speed=48&title=Tunneling");
  assert_muted(desk, false);
  desk_press(desk, "6");
  assert_muted(desk, true);
  desk_close(desk);
}
