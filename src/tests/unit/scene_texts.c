/* These tests cover the text that "Edit scene" shows and takes, and the changes by hand that are
 * written into it. */
#include "tests/unit/desk.h"
#include "tests/unit/support.h"

#include "base/assets.h"
#include "formats/scene_patch.h"
#include "session/navigator_text.h"

static const char COMMENTED[] = "# Week 3\n"
                                "[scene]\n"
                                "size=200,150 ; first\n"
                                "\n"
                                "[body ball]\n"
                                "\trect: 10, 60, 20, 20\t// second\n"
                                "velocity = 480 px/s, 0\n"
                                "\n"
                                "[walls]\n"
                                "# third\n"
                                "near = 100, 20, 10, 110  # fourth\n"
                                "/* fifth */\n";

static const char ARRAY[] = "[scene]\n"
                            "tile = 25  # first\n"
                            "solid = 1, 2\n"
                            "[map]\n"
                            "int map[4][6] = { // second\n"
                            "  {2, 2, 2, 2, 2, 2}, /* third */\n"
                            "  {1, 0, 7, 0, 0, 1}, // fourth\n"
                            "  {1, 0, 0, 0},\n"
                            "  {1, 1, 1, 1, 1, 1}, // fifth\n"
                            "};\n";

/* Changes the scene as a drag, a key or a double click would. */
static void change_at_random(Scene *scene, Random *random) {
  Error error;
  const Rect wall = rect(random_int(random, 40, 90), random_int(random, 0, 50), 5, 30);
  const MapCell cell = {random_int(random, 0, 3), random_int(random, 0, 5)};
  switch (random_int(random, 0, 6)) {
  case 0: scene->bodies[0].velocity.y = random_int(random, -9, 9); break;
  case 1: scene->bodies[0].rect.x += 1; break;
  case 2: scene->max_dt = scene->max_dt == 0 ? 0.05 : 0; break;
  case 3: drive_record(scene, (HeldKeys){.frame = 500 + scene->drive_count}); break;
  case 4:
    if (scene->wall_count > 0) {
      scene_remove_wall(scene, random_int(random, 0, scene->wall_count - 1));
    }
    break;
  default:
    if (scene_has_map(scene)) {
      tile_map_set(&scene->map, cell, tile_map_find(&scene->map, cell) == NO_TILE, &error);
    } else {
      scene_add_wall(scene, phrase("wall %d", random_int(random, 0, 1 << 30)).text, wall);
    }
  }
}

/* Patches the text with a few random changes, and checks that it then reads as the changed scene.
 * Returns the patched text. */
static Text patched_at_random(const char *original, Random *random) {
  Scene *wanted = scene_of(original);
  Text text = {0};
  text_add(&text, original);
  for (int left = random_int(random, 1, 5); left > 0; left--) {
    change_at_random(wanted, random);
  }
  check(scene_patch(&text, wanted, &(MapSupply){0}), "a change does not go into\n%s", original);
  Scene *read = scene_of(text.data);
  check(scene_equal_but_for_choices(read, wanted), "this reads wrong:\n%s", text.data);
  scene_free(read);
  scene_free(wanted);
  return text;
}

TEST(any_changes_go_into_a_text_and_leave_its_comments) {
  static const char *const comments[] = {"first", "second", "third", "fourth", "fifth"};
  Random random = {34};
  for (int i = 0; i < 400; i++) {
    Text text = patched_at_random(i % 2 == 0 ? COMMENTED : ARRAY, &random);
    for (int comment = 0; comment < COUNT_OF(comments); comment++) {
      assert_contains(text.data, comments[comment]);
    }
    text_free(&text);
  }
}

TEST(any_changes_go_into_the_text_of_every_built_in_scene) {
  Random random = {35};
  for (int i = 0; i < 10 * asset_scene_count(); i++) {
    Text text = patched_at_random((const char *)ASSETS[i % asset_scene_count()].bytes, &random);
    text_free(&text);
  }
}

TEST(a_tile_is_spelled_as_the_map_spells_its_others) {
  Scene *wanted = scene_of(ARRAY);
  Text text = {0};
  Error error;
  text_add(&text, ARRAY);
  tile_map_set(&wanted->map, (MapCell){2, 5}, true, &error);
  tile_map_set(&wanted->map, (MapCell){1, 0}, false, &error);
  assert_true(scene_patch(&text, wanted, &(MapSupply){0}));
  assert_contains(text.data, "  {0, 0, 7, 0, 0, 1}, // fourth\n  {1, 0, 0, 0, 0, 2},\n");
  text_free(&text);
  scene_free(wanted);
}

TEST(a_row_that_runs_over_two_lines_does_not_lend_its_line_break_to_another) {
  static const char original[] = "[map]\nint map[2][4] = {{1, // top\n 0, 0, 1},\n {1, 1}};\n";
  Scene *wanted = scene_of(original);
  Text text = {0};
  Error error;
  text_add(&text, original);
  tile_map_set(&wanted->map, (MapCell){1, 3}, true, &error);
  assert_true(scene_patch(&text, wanted, &(MapSupply){0}));
  assert_contains(text.data, "// top\n 0, 0, 1},\n {1, 1, 0, 1}};\n");
  text_free(&text);
  scene_free(wanted);
}

/* Replaces words in the text on screen, as typing does. Returns whether the text is taken. */
static bool retype(Desk *desk, const char *words, const char *typed, Error *error) {
  Navigator *navigator = &desk->session.navigator;
  ShownText shown = navigator_text(navigator);
  const char *at = strstr(shown.text.data, words);
  Text text = {0};
  Text warnings = {0};
  check(at != NULL, "no '%s' in\n%s", words, shown.text.data);
  text_addf(&text, "%.*s%s%s", (int)(at - shown.text.data), shown.text.data, typed,
            at + strlen(words));
  int line = 1;
  for (const char *before = shown.text.data; before < at; before++) {
    line += *before == '\n';
  }
  const TypedText taken = {shown.name.text, text.data, line, true};
  const bool is_taken = navigator_take_text(navigator, taken, &warnings, error);
  desk_wait(desk, 0.1);
  text_free(&warnings);
  text_free(&text);
  text_free(&shown.text);
  return is_taken;
}

static void assert_text_has(const Desk *desk, const char *words) {
  ShownText shown = navigator_text(&desk->session.navigator);
  assert_contains(shown.text.data, words);
  assert_false(shown.lacks_change);
  text_free(&shown.text);
}

TEST(typing_keeps_the_frame_the_choices_and_a_drag_and_leaves_the_built_in_scene_alone) {
  Desk *desk = desk_open("--frame 1");
  Error error;
  desk_drag(desk, desk_pixel(desk, 145, 30), desk_pixel(desk, 105.3, 30));
  desk_press(desk, "M Left");
  const Method *method = desk_snapshot(desk)->scene->methods[1];
  const int frame = desk_snapshot(desk)->frame;
  assert_text_has(desk, "wall = 100, 20, 10, 110");
  assert_true(retype(desk, "Thin wall", "My wall", &error));
  assert_false(retype(desk, "100, 20, 10, 110", "100, 20, 10", &error));
  assert_string_equal(desk_snapshot(desk)->title.text, "My wall");
  assert_near(desk_snapshot(desk)->scene->walls[0].x, 100);
  assert_int_equal(desk_snapshot(desk)->frame, frame);
  assert_ptr_equal(desk_snapshot(desk)->scene->methods[1], method);
  assert_true(retype(desk, "wall = 100", "wall = 140", &error));
  assert_near(desk_snapshot(desk)->scene->walls[0].x, 140);
  assert_false(document_is_changed(&desk->session.navigator.library.scenes[0]->document));
  desk_close(desk);
}

TEST(a_drag_on_a_slide_goes_into_that_slides_text_and_stays_when_another_is_typed_in) {
  const Folder folder = folder_make();
  Desk *desk = desk_open(folder_write(&folder, "week.lecture",
                                      "[slide]\nscene = thin-wall  # first\nframe = 1\n\n"
                                      "# second\n[slide]\nscene = thin-wall\ntitle = Two\n")
                             .text);
  Error error;
  desk_drag(desk, desk_pixel(desk, 145, 30), desk_pixel(desk, 105.3, 30));
  assert_text_has(desk, "# first\nframe = 1\nrect = wall: 100, 20, 10, 110\n\n# second\n");
  assert_true(retype(desk, "Two", "Second", &error));
  assert_string_equal(desk_snapshot(desk)->title.text, "Second");
  assert_near(desk_snapshot(desk)->scene->walls[0].x, 140);
  desk_press(desk, "PageUp");
  assert_near(desk_snapshot(desk)->scene->walls[0].x, 100);
  assert_true(retype(desk, "wall: 100", "wall: 90", &error));
  assert_near(desk_snapshot(desk)->scene->walls[0].x, 90);
  desk_close(desk);
  folder_remove(&folder);
}
