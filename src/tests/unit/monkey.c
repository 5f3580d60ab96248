/* The monkey is a test that acts at random: it presses keys, clicks, drags, resizes the window,
 * drops files, types in "Edit scene" and saves in an editor. HITSTEP_MONKEY sets the number of
 * actions. `make soak` asks for 100,000. */
#include "tests/unit/desk.h"
#include "tests/unit/monitor.h"
#include "tests/unit/support.h"

#include "formats/bookmark.h"
#include "os/disk.h"
#include "session/address.h"
#include "session/display.h"
#include "session/input.h"
#include "session/keys.h"
#include "session/navigator_text.h"
#include "session/speech.h"
#include "session/update.h"
#include "sim/method_table.h"
#include "view/controls/bar.h"
#include "view/phone_layout.h"
#include "window/chrome_input.h"

#include <stdio.h>

/* gcc ships no header for this part of AddressSanitizer. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
__attribute__((weak)) size_t __sanitizer_get_current_allocated_bytes(void);

/* Returns how many bytes the heap holds, or 0 without the sanitizer. The monitor is freed first,
 * since its size depends on how large the window happens to be. */
static size_t heap_size(Monitor *monitor) {
  monitor_free(monitor);
  if (__sanitizer_get_current_allocated_bytes == NULL) {
    return 0;
  }
  return __sanitizer_get_current_allocated_bytes();
}

/* The heap may grow by this many bytes in the second half of the test, because the caches of glyphs
 * and the undo lists fill slowly, up to their limits. */
enum { ALLOWED_GROWTH = 12 << 20 };

static void press_any_key(ChromeInput *input, Random *random) {
  Session *session = input->session;
  static const char *const others[] = {"Enter", "Backspace", ",", "Esc", "F2"};
  int rows = 0;
  while (key_row_at(rows) != NULL) {
    rows++;
  }
  /* A row about the mouse has no key. */
  const Key *key;
  do {
    key = key_row_at(random_int(random, 0, rows - 1))->keys;
  } while (key->name == NULL);
  while (key[1].name != NULL && random_int(random, 0, 1)) {
    key++;
  }
  const char *name = random_int(random, 0, 9) > 0
                         ? key->name
                         : others[random_int(random, 0, COUNT_OF(others) - 1)];
  session_set_blank(session, false);
  chrome_key(input, name, random_int(random, 0, 9) == 0);
  if (random_int(random, 0, 1)) {
    input_key_up(session, name);
  }
}

/* Returns a point in or near the window. Half of the points are on or beside a wall or a body,
 * which a blind choice would seldom find. */
static Vec any_point(const Session *session, Random *random) {
  const Layout layout = chrome_regions(session).layout;
  const Scene *scene = session_snapshot(session)->scene;
  if (random_int(random, 0, 1)) {
    return vec(random_int(random, -50, session->size.width + 50),
               random_int(random, -50, session->size.height + 50));
  }
  const Rect box =
      random_int(random, 0, 1) && scene->wall_count > 0 ? scene->walls[0] : scene->bodies[0].rect;
  const Vec point = vec(box.x + box.w * random_int(random, 0, 4) / 2,
                        box.y + box.h * random_int(random, 0, 2) / 2);
  return vec_times(to_screen(layout.panes[0].transform, point), layout.scale);
}

/* Returns the middle of an item or a button of the open menu. With no menu, it picks a button of
 * the bar. */
static Vec any_control(const Session *session, Random *random) {
  const Bar bar = chrome_regions(session).bar;
  Rect box = bar.buttons.count > 0
                 ? bar.buttons.items[random_int(random, 0, bar.buttons.count - 1)].box
                 : bar.whole;
  if (session->menu.kind != MENU_NONE) {
    Menu menu = chrome_menu(session);
    box = random_int(random, 0, 9) > 0
              ? menu.view.items[random_int(random, 0, menu.view.count - 1)].box
              : menu.view.buttons[random_int(random, 0, menu.view.button_count - 1)].box;
    controls_free_menu(&menu);
  }
  return vec_times(rect_centre(box), bar.scale);
}

/* The monkey drops these files on the window. The headers are listed because the C files include
 * them. When one is dropped, it serves as a file that cannot be read. */
static const char *const DROPS[] = {"src/tests/formats/format-1.png",
                                    "src/tests/formats/format-1.ini",
                                    "src/tests/formats/format-1.lecture",
                                    "assets/lectures/collisions.lecture",
                                    "src/tests/formats/format-2-panes.ini",
                                    "src/tests/formats/format-4-map.ini",
                                    "assets/scenes/room.ini",
                                    "src/tests/odd/tiles.ini",
                                    "src/tests/students/ok-push.c",
                                    "src/tests/students/ok-int-undo.c",
                                    "src/tests/students/wrong-runs-null.c",
                                    "src/tests/students/floats.h",
                                    "src/tests/students/ints.h"};

/* The monkey gets copies, because a scene is saved beside its file. */
static void copy_drops(const char *folder) {
  for (int i = 0; i < COUNT_OF(DROPS); i++) {
    Text bytes = {0};
    Output output;
    Error error;
    check(disk_read(DROPS[i], MAX_FILE_SIZE, &bytes, &error) &&
              output_open(&output, path_join(folder, path_file_name(DROPS[i])).text, OUTPUT_NEW,
                          &error),
          "%s", error.text);
    output_write(&output, bytes.data, bytes.length);
    assert_true(output_finish(&output, &error));
    text_free(&bytes);
  }
}

/* Writes a lecture with a random choice of slides, which now and then has a mistake. Half of the
 * time it also opens the lecture, though the window may have it open already. */
static void edit_lecture(Session *session, Random *random, const Folder *folder) {
  static const char *const slides[] = {"scene = thin-wall\nspeed = 48\npredict = yes",
                                       "scene = thin-wall\nspeed = 30",
                                       "scene = two-rates\nplay = yes",
                                       "scene = corner\nwalk = frames 2 to 4",
                                       "text = Words",
                                       "scene = bounce\nsped = 3"};
  Phrase text = {0};
  for (int i = 0; i < COUNT_OF(slides); i++) {
    if (random_int(random, 0, i + 1 < COUNT_OF(slides) ? 1 : 9) == 0) {
      phrase_add(&text, "[slide]\ntitle = %d\n%s\n", random_int(random, 0, 1), slides[i]);
    }
  }
  const Phrase path = folder_write(folder, "edited.lecture", text.text);
  if (random_int(random, 0, 1)) {
    input_open(session, path.text);
  }
}

/* Typing in anything else would make a file outside the folder, beside which Ctrl+S would save. */
static void type_in_own_file(Session *session, Random *random, const Folder *folder) {
  ShownText shown = navigator_text(&session->navigator);
  if (string_starts_with(shown.name.text, folder->path)) {
    desk_type_at_random(session, random_int(random, 0, 1 << 20));
  }
  text_free(&shown.text);
}

static void double_click(ChromeInput *input, Vec pixel) {
  for (int i = 0; i < 2; i++) {
    chrome_press(input, pixel, false, input->session->now);
    chrome_release(input);
  }
}

/* Takes one random action. The ranges of `kind` set how likely each is. */
static void act(ChromeInput *input, Random *random, const Folder *folder) {
  Session *session = input->session;
  const int kind = random_int(random, 0, 211);
  if (kind < (session->menu.kind != MENU_NONE ? 60 : 15)) {
    chrome_press(input, any_control(session, random), false, 0);
    chrome_release(input);
  } else if (kind < 110) {
    press_any_key(input, random);
  } else if (kind < 130) {
    chrome_press(input, any_point(session, random), kind % 3 == 0, 0);
  } else if (kind < 175) {
    chrome_move(input, any_point(session, random), session->now);
  } else if (kind < 185) {
    chrome_release(input);
  } else if (kind < 194) {
    chrome_scroll(input, random_int(random, -9, 9));
  } else if (kind < 199) {
    const int largest = random_int(random, 0, 3) > 0 ? 900 : 12;
    session_resize(session,
                   (PixelSize){random_int(random, 1, largest), random_int(random, 1, largest)}, 1);
  } else if (kind < 201) {
    edit_lecture(session, random, folder);
  } else if (kind < 206) {
    double_click(input, any_point(session, random));
  } else if (kind < 210) {
    type_in_own_file(session, random, folder);
  } else {
    input_open(session, path_join(folder->path,
                                  path_file_name(DROPS[random_int(random, 0, COUNT_OF(DROPS) - 1)]))
                            .text);
  }
}

/* Checks that coming back to the scene or slide would show what is on screen. */
static void check_all_is_kept(const Session *session) {
  const Scene *shown = session_snapshot(session)->scene;
  Moment kept;
  Error error;
  document_current(navigator_document(&session->navigator), &kept, &error);
  assert_true(scene_equal_but_for_choices(kept.scene, shown));
  assert_near(kept.scene->speed, shown->speed);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const Navigator *navigator = &session->navigator;
    assert_ptr_equal(shown->methods[pane], navigator->own_files[pane].came_along
                                               ? navigator->own_files[pane].method
                                               : kept.scene->methods[pane]);
  }
  moment_free(&kept);
}

/* Checks that a scene's text has the walls and the bodies' places that are on screen. */
static void check_text(const Session *session) {
  ShownText shown = navigator_text(&session->navigator);
  if (!shown.is_lecture) {
    const Scene *wanted = session_snapshot(session)->scene;
    Scene *read = scene_of(shown.text.data);
    check(!shown.lacks_change && tile_map_equal(&read->map, &wanted->map) &&
              read->wall_count == wanted->wall_count && read->drive_count == wanted->drive_count &&
              rect_equal(read->bodies[0].rect, wanted->bodies[0].rect),
          "this is not the scene on screen:\n%s", shown.text.data);
    for (int i = 0; i < read->wall_count; i++) {
      assert_true(rect_equal(read->walls[i], wanted->walls[i]));
    }
    scene_free(read);
  }
  text_free(&shown.text);
}

/* Checks that the web page could draw the session, describe it to a screen reader and link to
 * it. */
static void check_as_page(const Session *session) {
  const Layout layout = layout_legible(session_snapshot(session),
                                       (Viewport){session->size, 53, 1, session->input_count % 2});
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 4, 4);
  display_draw(session, &layout, PART_STILL, surface, NULL);
  display_draw(session, &layout, PART_MOVING, surface, NULL);
  cairo_surface_destroy(surface);
  Text texts[2] = {0};
  speech_describe(session, &texts[0]);
  address_write(session, &texts[1]);
  Link link;
  Error error;
  check(link_read(&link, texts[1].data, &error), "%s: %s", texts[1].data, error.text);
  link_free(&link);
  text_free(&texts[0]);
  text_free(&texts[1]);
}

/* Checks that the session can be drawn, whatever has happened, and that a screenshot of it could be
 * opened again. */
static void inspect(Session *session, Monitor *monitor, bool is_working) {
  if (!session->driver.started && !session->pointer.drag.moving) {
    check_all_is_kept(session);
    check_text(session);
  }
  monitor_update(monitor, session);
  /* A full redraw may rightly differ in two cases. While work is under way, the timeline waits
   * until all its marks are found. And a card in a menu shows only what its budget reaches. */
  if (!is_working && (session->menu.kind == MENU_NONE || session->menu.kind == MENU_PANE)) {
    monitor_check(monitor, session);
  }
  check_as_page(session);
  Text text = {0};
  Moment moment;
  Error error;
  bookmark_write(player_moment(session->transport.player), &text);
  check(bookmark_read("monkey", text.data, text.length, &moment, &error), "%s\n%s", error.text,
        text.data);
  moment_free(&moment);
  text_free(&text);
}

/* Returns whether a pane has a C file that compiled, or that would on a system that runs C
 * files. */
static bool shows_own_file(const Session *session) {
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const StudentFile *file = session_snapshot(session)->panes[pane].method->student;
    if (file != NULL && (file->problem == NULL || strstr(file->problem, RUNS_NO_C_FILES) != NULL)) {
      return true;
    }
  }
  return false;
}

TEST(the_monkey_breaks_nothing) {
  const char *asked = getenv("HITSTEP_MONKEY");
  const long count = asked != NULL ? strtol(asked, NULL, 10) : 3000;
  const Folder made = folder_make();
  const char *folder = made.path;
  copy_drops(folder);
  Desk *desk = desk_open(
      phrase("two-rates --size 640x360 --shots %s --left %s/ok-push.c", folder, folder).text);
  Session *session = &desk->session;
  session_resize(session, (PixelSize){640, 360}, 1);
  Monitor monitor = {0};
  Random random = {1234};
  size_t halfway = 0;
  long with_own_file = 0;
  for (long i = 0; i < count; i++) {
    act(&desk->input, &random, &made);
    const double wait =
        session_update(session, session->now + random_int(&random, 0, 100) / 1000.0, false);
    inspect(session, &monitor, wait == 0);
    if (shows_own_file(session)) {
      with_own_file++;
    }
    if (i == count / 2) {
      halfway = heap_size(&monitor);
    }
  }
  const size_t end = heap_size(&monitor);
  printf("monkey: %ld actions, %ld with a C file; heap %zu KB at half time, %zu KB at the end\n",
         count, with_own_file, halfway >> 10, end >> 10);
  desk_close(desk);
  folder_remove(&made);
  assert_true(with_own_file > count / 10);
  assert_true(end < halfway + ALLOWED_GROWTH);
}
