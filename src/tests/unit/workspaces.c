/* These tests check that a reload of the web page changes nothing, and that Back undoes nothing.
 * The page's scripts only store what session/workspace.h gives them, so most of that can be tested
 * here. */
#include "tests/unit/desk.h"
#include "tests/unit/support.h"

#include "formats/bookmark.h"
#include "formats/records.h"
#include "session/address.h"
#include "session/speech.h"
#include "session/workspace.h"

/* Returns a new desk with the workspace of `desk`, which is closed. */
static Desk *reloaded(Desk *desk) {
  Text value = {0};
  workspace_store(&desk->session, &value);
  Desk *again = desk_open("");
  again->session.now = desk->session.now;
  check(workspace_restore(&again->session, value.data), "%s", again->session.notice.text.data);
  desk_press(again, "F2");
  text_free(&value);
  desk_close(desk);
  return again;
}

static void describe_document(const Document *document, Text *text) {
  Moment moment;
  Error error;
  document_current(document, &moment, &error);
  bookmark_write(&moment, text);
  text_addf(text, "changed %d, unsaved %d, versions %d\n", document_is_changed(document),
            document_has_unsaved(document), document->changes.undo_count);
  moment_free(&moment);
}

/* Returns every scene and slide as text that can be compared. */
static Text contents_of(const Desk *desk) {
  Text text = {0};
  const Document *document;
  for (int i = 0; (document = library_document(&desk->session.navigator.library, i)) != NULL; i++) {
    if (document_is_altered(document) || document->changes.undo_count > 0) {
      text_addf(&text, "document %d\n", i);
      describe_document(document, &text);
    }
  }
  text_add(&text, "");
  return text;
}

/* Returns all that the user can see as text that can be compared. */
static Text sight_of(const Desk *desk) {
  const Session *session = &desk->session;
  const Transport *transport = &session->transport;
  Text text = {0};
  address_write(session, &text);
  bookmark_write(player_moment(transport->player), &text);
  speech_describe(session, &text);
  describe_document(navigator_document(&session->navigator), &text);
  text_addf(&text, "%s\n%s\npace %d, predicting %d, question %d, %d scenes\n",
            display_title(session).text, display_slide(session).text, transport->slowdown,
            transport->predicting, transport->open_question,
            session->navigator.library.scene_count);
  return text;
}

/* Fails unless the texts are equal, and shows where they first differ. It frees both. */
static void assert_same(Text expected, Text actual, const char *history) {
  enum { CONTEXT = 200 };
  size_t same = 0;
  while (same < expected.length && expected.data[same] == actual.data[same]) {
    same++;
  }
  const size_t from = same > CONTEXT ? same - CONTEXT : 0;
  check(text_equal(&expected, &actual), "%.300s\nbecame\n%.300s\nafter ...%s", expected.data + from,
        actual.data + from, history + (strlen(history) > CONTEXT ? strlen(history) - CONTEXT : 0));
  text_free(&expected);
  text_free(&actual);
}

/* Writes a scene whose wall stands at x and has this name, and returns its path. */
static Phrase write_scene(const Folder *folder, int x, const char *wall) {
  return folder_write(
      folder, "own.ini",
      phrase("[scene]\ntitle = Own\nsize = 260, 150\n[body]\nrect = 16, 63, 24, 24\n"
             "velocity = 12, 0\n[walls]\n%s = %d, 20, 10, 110\n",
             wall, x)
          .text);
}

/* Writes a lecture with a random choice of slides, and returns its path. */
static Phrase write_lecture(const Folder *folder, Random *random) {
  static const char *const slides[] = {"scene = own.ini\nspeed = 48\npredict = yes",
                                       "scene = thin-wall\nspeed = 30\ntheme = dark",
                                       "scene = own.ini\nrect = wall: 120, 20, 10, 110",
                                       "scene = own.ini\nwalk = steps",
                                       "scene = corner\nwalk = frames 2 to 4\nleft = mine.c",
                                       "scene = bounce\nplay = yes",
                                       "text = Words"};
  Phrase text = phrase("[slide]\ntext = First\n");
  for (int i = 0; i < COUNT_OF(slides); i++) {
    if (random_int(random, 0, 3) > 0) {
      phrase_add(&text, "[slide]\n%s\n", slides[i]);
    }
  }
  return folder_write(folder, "own.lecture", text.text);
}

/* Writes a map's file and a scene that names it, and returns the path of either. */
static Phrase write_level(const Folder *folder, Random *random) {
  const Phrase paths[] = {
      folder_write(
          folder, "map.txt",
          phrase("######\n#P...#\n#..%c.#\n######\n", "#."[random_int(random, 0, 1)]).text),
      folder_write(folder, "level.ini", "[scene]\ntile = 32\nmap = map.txt\n")};
  return paths[random_int(random, 0, 1)];
}

/* An Action is one thing that the user does. Only one of its fields is set. */
typedef struct {
  const char *key;
  Phrase opened;        /* The user opens this file, link or built-in name. */
  const char *standing; /* The user goes back or forward to this standing. */
  int drag;             /* The user drags what is at the thin wall's place by this many px. */
  int typing;           /* The user types in "Edit scene". This seed is above 0, and says what. */
  int wall_x;           /* The user adds a wall or a tile at this x, which is above 0. */
} Action;

enum { STANDING_COUNT = 6 };

static Action any_action(Random *random, const Folder *folder,
                         const Text standings[STANDING_COUNT]) {
  static const char *const keys[] = {
      "PageDown",    "PageDown", "PageDown",  "PageDown", "PageUp", "Right",  "Left",
      "Shift+Right", "Space",    "Up",        "Shift+Up", "N",      "M",      "K",
      "C",           "V",        "O",         "P",        "T",      "W",      "U",
      "I",           "L",        "-",         "Z",        "X",      "Ctrl+Z", "Ctrl+Z",
      "Ctrl+Z",      "Tab",      "Shift+Tab", "Q",        "Home",   "Shift+U"};
  static const char *const names[] = {"basics",
                                      "thin-wall",
                                      "#scene=basics&slide=7&theme=dark",
                                      "#scene=basics&slide=3&here&speed=30&title=Sent",
                                      "#scene=thin-wall&rect=wall:100,20,10,110&speed=9&frame=4",
                                      "#scene=thin-wall&left=mine.c&title=An%20exercise",
                                      "src/tests/formats/format-2-panes.png"};
  const int kind = random_int(random, -20, 99);
  if (kind < -15) {
    return (Action){.opened = write_level(folder, random)};
  }
  if (kind < -8) {
    return (Action){.typing = random_int(random, 1, 1 << 20)};
  }
  if (kind < 0) {
    return (Action){.wall_x = random_int(random, 40, 130)};
  }
  if (kind < 60) {
    return (Action){.key = keys[random_int(random, 0, COUNT_OF(keys) - 1)]};
  }
  if (kind < 72) {
    return (Action){.drag = random_int(random, -30, -5)};
  }
  if (kind < 82) {
    return (Action){.standing = text_string(&standings[random_int(random, 0, STANDING_COUNT - 1)])};
  }
  if (kind < 88) {
    return (Action){.opened = phrase("%s", names[random_int(random, 0, COUNT_OF(names) - 1)])};
  }
  /* A wall of another name no longer fits the slide that moves it. */
  return (Action){.opened = kind < 95
                                ? write_lecture(folder, random)
                                : write_scene(folder, random_int(random, 138, 142),
                                              random_int(random, 0, 4) > 0 ? "wall" : "gate")};
}

static void perform(Desk *desk, const Action *action, const char *history) {
  if (action->key != NULL) {
    desk_press(desk, action->key);
  } else if (action->standing != NULL) {
    const Text before = contents_of(desk);
    workspace_return(&desk->session, action->standing);
    assert_same(before, contents_of(desk), history);
  } else if (action->typing > 0) {
    desk_type_at_random(&desk->session, action->typing);
  } else if (action->opened.text[0] != '\0') {
    input_open(&desk->session, action->opened.text);
  } else if (desk_snapshot(desk)->look.line_count == 0 &&
             desk_snapshot(desk)->look.panes == PANES_BOTH) {
    /* A drag takes time, in which a run must not play on, nor a pane glide. */
    desk_press(desk, desk->session.transport.play == PLAY_PLAYING ? "Space" : "F2");
    desk_wait(desk, 1);
    /* Which wall was touched last is not meant to outlast a reload. */
    wall_editor_touch(&desk->session.pointer.walls, NO_WALL);
    if (action->wall_x > 0) {
      desk_press(desk, "Shift+W");
      desk_click(desk, desk_pixel(desk, action->wall_x, 75));
      desk_press(desk, "Esc");
    } else {
      desk_drag(desk, desk_pixel(desk, 145, 75), desk_pixel(desk, 145 + action->drag, 70));
      desk_press(desk,
                 action->drag % 7 == 0 && desk->session.menu.kind == MENU_NONE ? "Delete" : "F2");
    }
    /* The press may have landed on a title. A menu is not meant to outlast a reload. */
    session_open_menu(&desk->session, MENU_NONE, 0);
  }
  desk_press(desk, "F2");
}

/* Has two desks do the same random things. One of them is reloaded after each. */
static void compare_with_reloads(unsigned seed, int count) {
  const Folder folder = folder_make();
  Random random = {seed};
  Text standings[STANDING_COUNT] = {0};
  Text history = {0};
  Desk *steady = desk_open("");
  Desk *reloading = desk_open("");
  /* The page does not watch files. A desk that has been reloaded has none to watch. */
  steady->session.navigator.next_poll_at = INFINITY;
  write_scene(&folder, 140, "wall");
  for (int i = 0; i < count; i++) {
    const Action action = any_action(&random, &folder, standings);
    text_addf(&history, "%s%s%s%s%s%s, ", action.key != NULL ? action.key : "", action.opened.text,
              action.standing != NULL ? "Back" : "", action.drag != 0 ? "a drag" : "",
              action.typing > 0 ? "typing" : "", action.wall_x > 0 ? "a wall" : "");
    perform(steady, &action, history.data);
    perform(reloading, &action, history.data);
    reloading = reloaded(reloading);
    assert_same(sight_of(steady), sight_of(reloading), history.data);
    assert_same(contents_of(steady), contents_of(reloading), history.data);
    Text *standing = &standings[random_int(&random, 0, STANDING_COUNT - 1)];
    text_free(standing);
    workspace_store_standing(&steady->session, standing);
  }
  for (int i = 0; i < STANDING_COUNT; i++) {
    text_free(&standings[i]);
  }
  text_free(&history);
  desk_close(steady);
  desk_close(reloading);
  folder_remove(&folder);
}

/* HITSTEP_SEEDS asks for more seeds than the usual two. */
TEST(a_session_that_is_reloaded_after_every_action_ends_as_one_that_never_is) {
  const char *asked = getenv("HITSTEP_SEEDS");
  for (long seed = 1; seed <= (asked != NULL ? strtol(asked, NULL, 10) : 2); seed++) {
    compare_with_reloads((unsigned)seed, 150);
  }
}

static double wall_x(const Desk *desk) {
  return desk_snapshot(desk)->scene->walls[0].x;
}

static void drag_wall(Desk *desk, double by) {
  desk_wait(desk, 5);
  const double x = wall_x(desk) + 5;
  desk_drag(desk, desk_pixel(desk, x, 75), desk_pixel(desk, x + by, 75));
}

TEST(a_reload_keeps_each_drag_as_one_undo_even_after_x) {
  Desk *desk = desk_open("thin-wall --hide closeup");
  drag_wall(desk, -20);
  drag_wall(desk, -20);
  desk_press(desk, "X");
  desk = reloaded(desk);
  static const double expected[] = {100, 120, 140};
  for (int i = 0; i < COUNT_OF(expected); i++) {
    desk_press(desk, "Ctrl+Z");
    assert_near(wall_x(desk), expected[i]);
    desk = reloaded(desk);
  }
  desk_close(desk);
}

TEST(back_finds_a_slide_that_has_moved_and_shows_its_new_version) {
  const Folder folder = folder_make();
  Text standing = {0};
  write_scene(&folder, 140, "wall");
  Desk *desk = desk_open(
      folder_write(&folder, "a.lecture", "[slide]\ntext = One\n[slide]\nscene = own.ini\n").text);
  desk_press(desk, "PageDown");
  workspace_store_standing(&desk->session, &standing);
  desk_press(desk, "Q");
  write_scene(&folder, 100, "wall");
  input_open(
      &desk->session,
      folder_write(&folder, "a.lecture",
                   "[slide]\ntext = One\n[slide]\nscene = corner\n[slide]\nscene = own.ini\n")
          .text);
  input_open(&desk->session, "bullet");
  desk = reloaded(desk);
  assert_true(workspace_return(&desk->session, standing.data));
  assert_string_equal(display_slide(&desk->session).text, "Slide 3 of 3");
  assert_near(wall_x(desk), 100);
  assert_false(document_is_changed(navigator_document(&desk->session.navigator)));
  text_free(&standing);
  desk_close(desk);
  folder_remove(&folder);
}

TEST(a_link_with_changes_opens_the_built_in_scene_changed) {
  Desk *desk = desk_open("");
  const Session *session = &desk->session;
  const int scene_count = session->navigator.library.scene_count;
  address_follow(&desk->session, "#scene=thin-wall&frame=9");
  desk_press(desk, "5");
  assert_false(document_is_changed(navigator_document(&session->navigator)));
  desk_press(desk, "W");
  address_follow(&desk->session, "#scene=thin-wall&rect=wall:100,20,10,110&frame=6");
  assert_contains(text_string(&session->notice.text), "replaced your change");
  assert_near(wall_x(desk), 100);
  assert_near(desk_snapshot(desk)->speed, 12);
  desk_press(desk, "X");
  assert_near(wall_x(desk), 140);
  desk_press(desk, "Ctrl+Z Ctrl+Z");
  assert_int_equal(desk_snapshot(desk)->scene->bodies[0].on_hit[AXIS_X], ON_HIT_BOUNCE);
  assert_int_equal(session->navigator.library.scene_count, scene_count);
  address_follow(&desk->session, "#scene=thin-wall&title=Mine");
  assert_int_equal(session->navigator.library.scene_count, scene_count + 1);
  desk_close(desk);
}

TEST(a_link_with_its_own_scene_is_refused_wherever_it_is_cut) {
  Desk *desk = desk_open("src/tests/formats/format-2.ini --frame 3");
  Text link = {0};
  address_write(&desk->session, &link);
  const size_t scene_start = (size_t)(strstr(link.data, "&ini=") - link.data);
  /* Cutting into the last "%0A" leaves as many bytes as the line end had, or more. */
  for (size_t length = link.length - strlen("%0A"); length >= scene_start; length--) {
    link.data[length] = '\0';
    const bool opened = address_follow(&desk->session, link.data);
    check(!opened || length + 2 * strlen("%0A") >= link.length, "it opened as %s", link.data);
    check(opened || strstr(desk->session.notice.text.data, "was cut short"), "%s",
          desk->session.notice.text.data);
  }
  text_free(&link);
  desk_close(desk);
}

TEST(a_lecture_that_was_given_to_its_end_starts_afresh_and_home_leaves_a_slide_of_text) {
  Desk *desk = desk_open("#scene=basics&slide=14");
  desk_press(desk, "Home");
  assert_string_equal(display_slide(&desk->session).text, "Slide 1 of 15");
  navigator_show_stop(&desk->session.navigator, (Stop){14, 0});
  desk_press(desk, "Q");
  assert_contains(desk->session.notice.text.data, "slide 1.");
  navigator_resume_lecture(&desk->session.navigator, 0);
  assert_string_equal(display_slide(&desk->session).text, "Slide 1 of 15");
  desk_close(desk);
}

TEST(a_walk_gets_the_steps_of_its_edited_scene) {
  const Folder folder = folder_make();
  write_scene(&folder, 140, "wall");
  const Phrase lecture = folder_write(
      &folder, "a.lecture", "[slide]\nscene = own.ini\nleft = substep\nframe = 9\nwalk = steps\n");
  Desk *desk = desk_open(lecture.text);
  const int stops_with_hit = navigator_deck(&desk->session.navigator)->stop_count;
  input_open(&desk->session, write_scene(&folder, 200, "wall").text);
  Desk *fresh = desk_open(lecture.text);
  assert_true(desk->session.navigator.on_slide);
  assert_true(navigator_deck(&fresh->session.navigator)->stop_count != stops_with_hit);
  assert_int_equal(navigator_deck(&desk->session.navigator)->stop_count,
                   navigator_deck(&fresh->session.navigator)->stop_count);
  desk_close(fresh);
  desk_close(desk);
  folder_remove(&folder);
}

TEST(a_saved_scene_keeps_the_view_and_the_zoom) {
  const Folder folder = folder_make();
  Desk *desk = desk_open(
      phrase("thin-wall --view overlap --camera 100,40,80,50 --shots %s", folder.path).text);
  desk_press(desk, "Ctrl+S");
  Moment saved = moment_of(path_join(folder.path, "thin-wall.ini").text, "");
  assert_int_equal(saved.scene->view, VIEW_OVERLAP);
  assert_true(rect_equal(saved.scene->camera, rect(100, 40, 80, 50)));
  moment_free(&saved);
  desk_close(desk);
  folder_remove(&folder);
}

TEST(a_damaged_workspace_never_crashes_and_a_newer_one_is_named) {
  const Folder folder = folder_make();
  Random random = {7};
  write_scene(&folder, 140, "wall");
  Desk *desk = desk_open(write_lecture(&folder, &random).text);
  desk_press(desk, "PageDown W M U PageDown");
  input_open(&desk->session, "#scene=basics&slide=3&here&speed=30");
  Text value = {0};
  workspace_store(&desk->session, &value);
  desk_close(desk);
  int refused = 0;
  for (int i = 0; i < 150; i++) {
    char *damaged = memory_copy_string(value.data);
    damaged[random_int(&random, 0, (int)value.length - 1)] = "\0\n9%x"[i % 5];
    desk = desk_open("");
    refused += !workspace_restore(&desk->session, damaged);
    desk_press(desk, "Ctrl+Z PageDown Ctrl+Z");
    desk_close(desk);
    free(damaged);
  }
  assert_true(refused > 30);
  desk = desk_open("");
  assert_false(workspace_restore(&desk->session, "format 99\n"));
  assert_contains(desk->session.notice.text.data, "a newer hitstep");
  desk_close(desk);
  text_free(&value);
  folder_remove(&folder);
}

TEST(records_hold_any_bytes_in_plain_ascii) {
  Text bytes = {0};
  Text records = {0};
  Text read = {0};
  for (int i = 0; i < 512; i++) {
    text_add_bytes(&bytes, &(char){(char)(i % 2 ? '%' : i / 2)}, 1);
  }
  records_add_text(&records, "bytes", &bytes);
  records_add_number(&records, "third", 1.0 / 3);
  for (size_t i = 0; i < records.length; i++) {
    assert_true(records.data[i] == '\n' || (records.data[i] >= ' ' && records.data[i] <= '~'));
  }
  RecordReader reader = {records.data};
  assert_false(records_take_text(&reader, "byte", &read));
  assert_true(records_take_text(&reader, "bytes", &read) && text_equal(&read, &bytes));
  assert_true(records_take_number(&reader, "third") == 1.0 / 3);
  text_free(&bytes);
  text_free(&records);
  text_free(&read);
}
