/* These tests check that the page's address leads back to what was on screen. */
#include "tests/unit/desk.h"
#include "tests/unit/support.h"

#include "formats/bookmark.h"
#include "session/address.h"

static void assert_address(Desk *desk, const char *expected) {
  Text link = {0};
  address_write(&desk->session, &link);
  assert_string_equal(link.data, expected);
  text_free(&link);
}

TEST(the_address_names_the_scene_or_slide_and_only_what_was_done_there) {
  Desk *desk = desk_open("");
  assert_address(desk, "#scene=thin-wall");
  desk_wait(desk, 5);
  assert_address(desk, "#scene=thin-wall&frame=9");
  desk_press(desk, "5 Space M C");
  assert_address(desk, "#scene=thin-wall&right=no-undo&speed=48&frame=0&view=code");
  input_open(&desk->session, "basics");
  assert_address(desk, "#scene=basics&slide=1");
  desk_wait(desk, 9);
  assert_address(desk, "#scene=basics&slide=1");
  desk_press(desk, "Left");
  assert_address(desk, "#scene=basics&slide=1&here&frame=7");
  input_open(&desk->session, "#scene=basics&theme=dark&slide=7");
  desk_press(desk, "PageDown");
  assert_address(desk, "#scene=basics&theme=dark&slide=7&press=2");
  desk_press(desk, "PageDown 2");
  assert_address(desk, "#scene=basics&theme=dark&slide=8&here&speed=12&frame=8&predict=yes");
  desk_close(desk);
}

/* Returns what is on screen as text that can be compared: its bookmark, and any slide's number. */
static Text bookmark_of(const Desk *desk, bool with_playhead) {
  Moment moment = *player_moment(desk->session.transport.player);
  Text text = {0};
  if (!with_playhead) {
    moment.playhead = (Playhead){0};
  }
  moment.look.slowdown = desk->session.transport.slowdown;
  bookmark_write(&moment, &text);
  if (desk->session.navigator.on_slide) {
    text_add(&text, display_slide(&desk->session).text);
  }
  return text;
}

/* Fails unless both desks show the same. A run that was playing starts again, so then only its
 * playhead may differ. `keys` lists what was pressed, for the message. */
static void assert_same_screen(Desk *desk, Desk *again, const char *keys) {
  const bool plays = desk->session.transport.play == PLAY_PLAYING;
  desk_press(again, "F2");
  if (!plays && again->session.transport.play == PLAY_PLAYING) {
    desk_wait(again, 60);
  }
  Text texts[] = {bookmark_of(desk, !plays), bookmark_of(again, !plays)};
  check(text_equal(&texts[0], &texts[1]), "after %s:\n%s\nbecame\n%s", keys, texts[0].data,
        texts[1].data);
  assert_int_equal(again->session.transport.play == PLAY_PLAYING, plays);
  text_free(&texts[0]);
  text_free(&texts[1]);
}

/* Checks that a new session gets to the same screen by the link. */
static void check_link(Desk *desk, const char *keys) {
  const Session *session = &desk->session;
  Text link = {0};
  address_write(session, &link);
  Desk *linked = desk_open("");
  address_follow(&linked->session, link.data);
  check(!linked->session.notice.is_error, "%s: %s", link.data, linked->session.notice.text.data);
  assert_same_screen(desk, linked, keys);
  desk_close(linked);
  text_free(&link);
}

/* Presses random keys and drags now and then, and checks the link after each key. */
static void wander(const char *start, unsigned seed) {
  static const char *const keys[] = {
      "PageDown", "PageDown", "PageDown",   "PageUp", "Right",  "Left", "Shift+Right",
      "Space",    "Up",       "Shift+Down", "N",      "M",      "K",    "C",
      "V",        "O",        "P",          "T",      "W",      "U",    "I",
      "L",        "-",        "0",          "X",      "Ctrl+Z", "Tab",  "R"};
  Random random = {seed};
  Desk *desk = desk_open(start);
  Text done = {0};
  for (int i = 0; i < 40; i++) {
    const char *key = keys[random_int(&random, 0, COUNT_OF(keys) - 1)];
    text_addf(&done, "%s ", key);
    desk_press(desk, key);
    if (i % 7 == 3 && desk_snapshot(desk)->look.line_count == 0) {
      desk_drag(desk, desk_pixel(desk, 145, 75), desk_pixel(desk, 130, 70));
    }
    desk_wait(desk, random_int(&random, 0, 1) * 3);
    check_link(desk, done.data);
  }
  text_free(&done);
  desk_close(desk);
}

TEST(a_link_returns_to_any_state_of_a_scene) {
  wander("", 1);
  wander("#scene=two-rates&speed=9&title=Sent", 2);
}

TEST(a_link_returns_to_any_state_of_a_lecture) {
  wander("basics", 3);
  wander("#scene=basics&slide=6&hide=trail", 4);
}

TEST(a_drive_on_a_slide_goes_into_its_link_and_no_other_slide_has_it) {
  Desk *desk = desk_open("#scene=basics&slide=4");
  desk_press(desk, "D Up");
  desk_wait(desk, 0.3);
  desk_press(desk, "D");
  check_link(desk, "a drive");
  Text link = {0};
  address_write(&desk->session, &link);
  assert_contains(link.data, "#scene=basics&slide=4&here&name=thin-wall&");
  assert_contains(link.data, "&ini=");
  address_follow(&desk->session, link.data);
  desk_press(desk, "PageDown");
  assert_int_equal(desk_snapshot(desk)->scene->drive_count, 0);
  text_free(&link);
  desk_close(desk);
}

TEST(a_command_takes_a_link_to_a_slide_for_that_picture) {
  static const char *const links[] = {"#scene=basics&slide=8&press=2",
                                      "#scene=basics&slide=8&here&speed=70&frame=2",
                                      "#scene=basics&slide=14"};
  for (int i = 0; i < COUNT_OF(links); i++) {
    Desk *desk = desk_open(links[i]);
    Library library;
    Moment moment;
    Error error;
    library_start(&library, NULL, (Consent){0});
    assert_true(library_load_moment(&library, links[i], &moment, &error));
    assert_true(bookmark_equal(&moment, player_moment(desk->session.transport.player)));
    moment_free(&moment);
    library_free(&library);
    desk_close(desk);
  }
}

TEST(links_as_mail_and_course_pages_hand_them_on) {
  static const char *const links[] = {
      "hitstep.html#scene=bullet&amp;speed=9&amp;frame=2",
      "<https://example.org/hitstep.html#scene=bullet&speed=9&frame=2>",
      "<hitstep.html#scene=bullet&speed=9&frame=2>",
      "hitstep.html?v=2.1#scene=bullet&speed=9&frame=2",
      "file:///C:/HITSTEP.HTM#scene=bullet&speed=9&frame=2"};
  for (int i = 0; i < COUNT_OF(links); i++) {
    Desk *desk = desk_open(links[i]);
    assert_address(desk, "#scene=bullet&speed=9&frame=2");
    desk_close(desk);
  }
}

TEST(a_faulty_link_names_its_key_and_no_option) {
  static const char *const mistakes[][2] = {
      {"#speed=fast", "opened: speed: "},
      {"#scene=bullet&press=2", "'press' is for a lecture"},
      {"#scene=bullet&here&frame=2", "'here' is for a lecture"},
      {"#scene=basics&slide=2&here&sped=3", "changes to this slide are left out"}};
  Desk *desk = desk_open("");
  for (int i = 0; i < COUNT_OF(mistakes); i++) {
    address_follow(&desk->session, mistakes[i][0]);
    assert_contains(text_string(&desk->session.notice.text), mistakes[i][1]);
  }
  desk_close(desk);
}
