/* These tests cover the buttons and menus, and check that everything can be done with a pointer
 * alone. */
#include "tests/unit/desk.h"
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "base/assets.h"
#include "session/update.h"
#include "sim/method_table.h"
#include "view/controls/bar.h"

TEST(the_demonstration_by_pointer_alone) {
  Desk *desk = desk_open("--clicker arrows");
  desk_wait(desk, 5);
  desk_click_button(desk, "5");
  desk_wait(desk, 5);
  assert_true(desk_snapshot(desk)->frame == 3);
  assert_true(desk_shows(desk, "Tunneled"));
  desk_click_button(desk, "Left");
  desk_click_button(desk, "P");
  assert_true(desk_snapshot(desk)->predict);
  desk_click_button(desk, "P");
  desk_click_button(desk, "C");
  desk_click_button(desk, "Shift+Right");
  assert_true(desk_snapshot(desk)->frame == 3);
  assert_true(desk_snapshot(desk)->step_number == 1);
  desk_click_text(desk, "Push to wall edge");
  desk_click_text(desk, "Sweep the whole path");
  assert_string_equal(desk_snapshot(desk)->panes[1].method->name, "swept");
  desk_click_button(desk, "H");
  desk_click_text(desk, "Light or dark");
  assert_true(desk_snapshot(desk)->look.dark);
  assert_true(desk->session.menu.kind == MENU_NONE);
  desk_click_text(desk, "Thin wall");
  desk_click_text(desk, "Bullet");
  assert_string_equal(desk_snapshot(desk)->title.text, "Bullet");
  desk_close(desk);
}

TEST(the_gallery_has_every_scene_on_one_page_and_leads_to_the_lecture) {
  Desk *desk = desk_open("");
  desk_press(desk, "J");
  for (int i = 0; i < asset_scene_count(); i++) {
    const char *title = moment_title(&desk->session.navigator.library.scenes[i]->source.moment);
    check(desk_shows(desk, title) && desk_shows(desk, ASSETS[i].topic), "%s is not shown", title);
  }
  desk_press(desk, "Down Right Right Left Enter");
  assert_string_equal(desk_snapshot(desk)->title.text, "Corner");
  desk_press(desk, "J");
  desk_click_text(desk, "Rectangle collision");
  desk_press(desk, "J Right Right Enter");
  assert_true(desk_shows(desk, "Slide 3 of"));
  desk_click_button(desk, "PageUp");
  assert_true(desk_shows(desk, "Slide 2 of"));
  desk_press(desk, "J Tab Home Right Right Enter");
  assert_string_equal(desk_snapshot(desk)->title.text, "Thin wall");
  desk_close(desk);
}

TEST(a_long_lectures_gallery_has_pages) {
  Text text = {0};
  for (int i = 1; i <= 100; i++) {
    text_addf(&text, "[slide]\nscene = bullet\ntitle = Part %d\n", i);
  }
  const Folder folder = folder_make();
  Desk *desk = desk_open(folder_write(&folder, "long.lecture", text.data).text);
  desk_press(desk, "J PageDown PageDown PageDown PageDown PageDown");
  desk_click_text(desk, "Part 100");
  assert_true(desk_shows(desk, "Slide 100 of 100"));
  desk_close(desk);
  folder_remove(&folder);
  text_free(&text);
}

static void assert_finger_fits(Rect box, double scale, Rect window, const char *what) {
  check(fmin(box.w, box.h) * scale >= 44 && rect_contains(window, box), "%s is %g by %g px", what,
        box.w * scale, box.h * scale);
}

static void check_targets(Desk *desk) {
  const Bar bar = chrome_regions(&desk->session).bar;
  for (int i = 0; i < bar.buttons.count; i++) {
    assert_finger_fits(bar.buttons.items[i].box, bar.scale, bar.whole, bar.buttons.items[i].key);
    assert_false(i > 0 && rect_meets(bar.buttons.items[i].box, bar.buttons.items[i - 1].box));
  }
  Menu menu = desk->session.menu.kind != MENU_NONE ? chrome_menu(&desk->session) : (Menu){0};
  for (int i = 0; i < menu.view.count; i++) {
    assert_finger_fits(menu.view.items[i].box, bar.scale, bar.whole, menu.view.items[i].title);
  }
  for (int i = 0; i < menu.view.button_count; i++) {
    assert_finger_fits(menu.view.buttons[i].box, bar.scale, bar.whole, menu.view.buttons[i].label);
  }
  controls_free_menu(&menu);
}

TEST(targets_are_44_px_on_a_small_laptop_and_on_a_phone) {
  static const PixelSize sizes[] = {{1366, 768}, {412, 860}};
  static const char *const presses[] = {"C", "W", "J", "H", "Y", "Esc", "PageDown"};
  const Folder folder = folder_make();
  folder_write(&folder, "a.ini", "[scene]\nspeeds = 1 2 3 4 5 6 7 8 9\n[body]\nrect = 1,1,9,9");
  Desk *desk = desk_open(
      folder_write(&folder, "a.lecture", "[slide]\nscene = a.ini\n[slide]\nscene = thin-wall")
          .text);
  for (int i = 0; i < COUNT_OF(presses) * COUNT_OF(sizes); i++) {
    session_resize(&desk->session, sizes[i / COUNT_OF(presses)], 1);
    desk_press(desk, presses[i % COUNT_OF(presses)]);
    check_targets(desk);
  }
  desk_close(desk);
  folder_remove(&folder);
}

TEST(buttons_fade_only_in_full_screen_and_come_back_with_the_pointer) {
  Desk *desk = desk_open("--frame 3");
  desk_press(desk, "W");
  desk_wait(desk, 10);
  assert_true(desk_shows(desk, "Overlap"));
  desk_press(desk, "F");
  desk_wait(desk, 10);
  assert_false(desk_shows(desk, "Overlap"));
  assert_true(desk_shows(desk, "Changed"));
  assert_true(isinf(session_update(&desk->session, desk->session.now, false)));
  chrome_move(&desk->input, vec(5, 5), desk->session.now);
  desk_wait(desk, 1);
  assert_true(desk_shows(desk, "Overlap"));
  desk_close(desk);
}

TEST(a_key_read_off_the_help_does_what_it_says) {
  Desk *desk = desk_open("--frame 3");
  desk_press(desk, "H Right");
  assert_true(desk->session.menu.kind == MENU_NONE);
  assert_true(desk_snapshot(desk)->frame == 4);
  desk_close(desk);
}

TEST(the_help_tells_of_the_mouse_and_fits_one_page_of_a_projector) {
  static const PixelSize sizes[] = {{1280, 720}, {1366, 768}, {1920, 1080}, {3840, 2160}};
  Desk *desk = desk_open("--frame 3");
  desk_press(desk, "H");
  for (int i = 0; i < COUNT_OF(sizes); i++) {
    session_resize(&desk->session, sizes[i], 1);
    assert_true(desk_shows(desk, "Drag a wall or its edge"));
    assert_true(desk_shows(desk, "Ctrl+Q"));
  }
  desk_close(desk);
}

TEST(a_click_on_the_help_about_the_mouse_only_closes_the_help) {
  Desk *desk = desk_open("--frame 3");
  desk_press(desk, "H");
  Menu menu = controls_menu(&desk->session);
  int item = 0;
  while (item < menu.view.count &&
         !string_equal(menu.view.items[item].title, "Drag a wall or its edge")) {
    item++;
  }
  assert_true(item < menu.view.count);
  input_choose(&desk->session, &menu.actions[item]);
  controls_free_menu(&menu);
  assert_int_equal(desk->session.menu.kind, MENU_NONE);
  assert_int_equal(desk_snapshot(desk)->frame, 3);
  assert_int_equal(desk->session.transport.play, PLAY_PAUSED);
  desk_close(desk);
}

static int menu_page(const Desk *desk) {
  Menu menu = chrome_menu(&desk->session);
  const int page = menu.view.items[menu.selected].page;
  controls_free_menu(&menu);
  return page;
}

TEST(a_menu_acts_on_release_and_turns_by_a_swipe_or_small_steps_of_the_wheel) {
  Desk *desk = desk_open("--frame 3");
  session_resize(&desk->session, (PixelSize){412, 860}, 1);
  desk_press(desk, "J");
  desk_drag(desk, vec(100, 500), vec(105, 300));
  assert_int_equal(desk->session.menu.kind, MENU_SCENES);
  assert_int_equal(menu_page(desk), 1);
  for (int i = 0; i < 5; i++) {
    chrome_scroll(&desk->input, 0.25);
  }
  assert_int_equal(menu_page(desk), 0);
  chrome_press(&desk->input, vec(100, 150), true, 9);
  assert_int_equal(desk->session.menu.kind, MENU_SCENES);
  chrome_move(&desk->input, vec(104, 155), 9);
  chrome_release(&desk->input);
  assert_true(desk_shows(desk, "Slide 1 of 15"));
  desk_close(desk);
}

TEST(a_double_click_on_a_panes_title_only_opens_its_menu) {
  Desk *desk = desk_open("--frame 3");
  const Vec title = rect_centre(chrome_regions(&desk->session).layout.panes[1].title);
  desk_click(desk, title);
  desk_wait(desk, 0.2);
  desk_click(desk, title);
  assert_int_equal(desk->session.menu.kind, MENU_PANE);
  desk_wait(desk, 1);
  desk_click(desk, title);
  assert_int_equal(desk->session.menu.kind, MENU_NONE);
  desk_close(desk);
}
