/* These tests cover adding and removing walls by hand, and the view that follows a body through a
 * large map. */
#include "tests/unit/desk.h"
#include "tests/unit/support.h"

#include "session/input.h"
#include "view/stage/stage.h"

static const Scene *scene_shown(const Desk *desk) {
  return desk_snapshot(desk)->scene;
}

static void double_click(Desk *desk, double x, double y) {
  desk_wait(desk, 1);
  const Vec pixel = desk_pixel(desk, x, y);
  desk_click(desk, pixel);
  desk_wait(desk, 0.1);
  desk_click(desk, pixel);
}

static bool has_tile(const Desk *desk, int row, int column) {
  return tile_map_find(&scene_shown(desk)->map, (MapCell){row, column}) != NO_TILE;
}

TEST(a_double_click_adds_a_wall_that_the_box_hits_and_delete_removes_it) {
  Desk *desk = desk_open("--frame 1");
  double_click(desk, 90, 75);
  assert_int_equal(scene_shown(desk)->wall_count, 2);
  assert_true(rect_equal(scene_shown(desk)->walls[1], rect(84, 39, 12, 72)));
  desk_wait(desk, 10);
  assert_true(desk_shows(desk, "wall 2"));
  assert_int_equal(desk_snapshot(desk)->frame, 4);
  desk_press(desk, "Delete");
  assert_int_equal(scene_shown(desk)->wall_count, 1);
  desk_press(desk, "Delete");
  assert_true(desk_shows(desk, "First click or tap the wall"));
  desk_press(desk, "Ctrl+Z");
  assert_int_equal(scene_shown(desk)->wall_count, 2);
  desk_press(desk, "Ctrl+Z");
  assert_false(document_is_changed(navigator_document(&desk->session.navigator)));
  desk_close(desk);
}

TEST(slow_clicks_and_double_clicks_on_a_wall_add_nothing) {
  Desk *desk = desk_open("--frame 1");
  desk_click(desk, desk_pixel(desk, 90, 30));
  desk_wait(desk, 0.8);
  desk_click(desk, desk_pixel(desk, 90, 30));
  double_click(desk, 145, 30);
  assert_int_equal(scene_shown(desk)->wall_count, 1);
  desk_press(desk, "Tab Delete Shift+Tab");
  assert_false(document_is_changed(navigator_document(&desk->session.navigator)));
  desk_close(desk);
}

TEST(the_buttons_add_a_wall_and_remove_the_scenes_only_one) {
  Desk *desk = desk_open("--frame 1");
  desk_click(desk, desk_pixel(desk, 145, 30));
  desk_press(desk, "Y");
  desk_click_text(desk, "Remove wall");
  assert_int_equal(scene_shown(desk)->wall_count, 0);
  desk_press(desk, "Shift+W Esc");
  desk_click(desk, desk_pixel(desk, 90, 30));
  assert_int_equal(scene_shown(desk)->wall_count, 0);
  desk_press(desk, "Y");
  desk_click_text(desk, "Add wall");
  desk_wait(desk, 1);
  desk_click(desk, desk_pixel(desk, 90, 30));
  assert_int_equal(scene_shown(desk)->wall_count, 1);
  desk_close(desk);
}

TEST(in_a_map_the_same_actions_set_and_clear_tiles_and_a_saved_scene_has_them) {
  const Folder folder = folder_make();
  const Phrase path = folder_write(&folder, "cave.csv", "1,1,1,1\n1,P,0,1\n1,0,0,1\n1,1,1,1\n");
  Desk *desk = desk_open(phrase("%s --frame 0", path.text).text);
  double_click(desk, 80, 80);
  assert_true(has_tile(desk, 2, 2));
  double_click(desk, 16, 80);
  assert_false(has_tile(desk, 2, 0));
  desk_wait(desk, 1);
  desk_click(desk, desk_pixel(desk, 112, 48));
  desk_press(desk, "Delete Ctrl+S");
  assert_int_equal(scene_shown(desk)->wall_count, 0);
  Moment saved = moment_of(path_join(folder.path, "cave.ini").text, "");
  Text rows = {0};
  map_write(&saved.scene->map, &rows);
  assert_string_equal(rows.data, "####\n#...\n..##\n####\n");
  desk_press(desk, "Ctrl+Z Ctrl+Z");
  assert_true(has_tile(desk, 1, 3) && has_tile(desk, 2, 0) && has_tile(desk, 2, 2));
  text_free(&rows);
  moment_free(&saved);
  desk_close(desk);
  folder_remove(&folder);
}

TEST(a_scene_follows_its_maps_file_and_keeps_the_last_good_one) {
  const Folder folder = folder_make();
  folder_write(&folder, "level.txt", "####\n#P.#\n####\n");
  Desk *desk = desk_open(folder_write(&folder, "week.ini", "[scene]\nmap = level.txt\n").text);
  folder_write(&folder, "level.txt", "#####\n#P..#\n#####\n");
  desk_wait(desk, 2);
  assert_int_equal(scene_shown(desk)->map.columns, 5);
  folder_write(&folder, "level.txt", "\"####\",\n\"#P.#\n");
  desk_wait(desk, 2);
  assert_true(desk_shows(desk, "level.txt:2"));
  assert_int_equal(scene_shown(desk)->map.columns, 5);
  folder_write(&folder, "level.txt", "######\n#P...#\n######\n");
  desk_wait(desk, 2);
  assert_int_equal(scene_shown(desk)->map.columns, 6);
  desk_close(desk);
  folder_remove(&folder);
}

/* Checks that each pane shows its whole body, and large enough to be seen from the back row. */
static void assert_body_in_sight(const Desk *desk) {
  const Layout layout = chrome_regions(&desk->session).layout;
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const Rect body = desk_snapshot(desk)->panes[pane].bodies[0].now.rect;
    const PaneLayout *shown = &layout.panes[pane];
    check(rect_contains(shown->camera, body) && body.w * shown->transform.scale >= 40,
          "the body is out of sight or tiny in frame %d", desk_snapshot(desk)->frame);
  }
}

TEST(the_view_follows_a_driven_body_through_a_long_level_and_z_shows_all_of_it) {
  const Folder folder = folder_make();
  Text rows = {0};
  for (int row = 0; row < 20; row++) {
    for (int column = 0; column < 150; column++) {
      text_add(&rows, row == 19 ? "#" : row == 18 && column == 1 ? "P" : ".");
    }
    text_add(&rows, "\n");
  }
  Desk *desk = desk_open(folder_write(&folder, "long.txt", rows.data).text);
  desk_press(desk, "R D Right");
  for (int i = 0; i < 100; i++) {
    desk_wait(desk, 0.1);
    assert_body_in_sight(desk);
  }
  assert_true(desk_snapshot(desk)->panes[0].bodies[0].now.rect.x > 1200);
  input_key_up(&desk->session, "Right");
  desk_press(desk, "D Z");
  desk_wait(desk, 1);
  assert_true(chrome_regions(&desk->session).layout.panes[0].camera.w >= 150 * 32);
  text_free(&rows);
  desk_close(desk);
  folder_remove(&folder);
}
