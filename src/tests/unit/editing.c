/* These tests cover dragging, the what-if keys, driving and undoing. */
#include "tests/unit/desk.h"
#include "tests/unit/support.h"

#include "session/input.h"
#include "view/stage/stage.h"

static const Scene *scene_shown(const Desk *desk) {
  return desk_snapshot(desk)->scene;
}

TEST(a_drag_snaps_shows_the_first_event_and_is_one_undo) {
  Desk *desk = desk_open("--frame 1");
  desk_drag(desk, desk_pixel(desk, 145, 30), desk_pixel(desk, 105.3, 30));
  assert_true(rect_equal(scene_shown(desk)->walls[0], rect(100, 20, 10, 110)));
  assert_int_equal(desk_snapshot(desk)->frame, 6);
  desk_press(desk, "Tab Shift+Tab");
  assert_near(scene_shown(desk)->walls[0].x, 100);
  desk_press(desk, "Ctrl+Z Ctrl+Q");
  assert_near(scene_shown(desk)->walls[0].x, 140);
  assert_true(desk->session.quit);
  desk_close(desk);
}

/* A busy window gets the end of a drag and the next key together, with no update in between. */
TEST(a_key_right_after_a_drag_acts_on_what_the_drag_shows) {
  for (int released = 0; released <= 1; released++) {
    Desk *desk = desk_open("--frame 1");
    const Vec to = desk_pixel(desk, 105.3, 30);
    chrome_press(&desk->input, desk_pixel(desk, 145, 30), false, desk->session.now);
    chrome_move(&desk->input, to, desk->session.now);
    if (released) {
      chrome_release(&desk->input);
    }
    desk_press(desk, "Shift+Left");
    assert_int_equal(desk_snapshot(desk)->frame, 6);
    assert_int_equal(desk_snapshot(desk)->step_number, desk_snapshot(desk)->step_count);
    desk_close(desk);
  }
}

TEST(a_click_changes_nothing) {
  Desk *desk = desk_open("--frame 1 --speed 20");
  const Vec wall = desk_pixel(desk, 145, 30);
  desk_drag(desk, wall, vec(wall.x + 3, wall.y));
  assert_int_equal(navigator_document(&desk->session.navigator)->changes.undo_count, 0);
  assert_int_equal(desk_snapshot(desk)->frame, 1);
  desk_close(desk);
}

TEST(a_drag_keeps_the_limits_of_a_file) {
  Desk *desk = desk_open("two-balls --frame 0");
  desk_drag(desk, desk_pixel(desk, 33, 47), vec(-5000, 5000));
  assert_true(rect_equal(scene_shown(desk)->bodies[0].rect, rect(0, 216, 24, 24)));
  desk_drag(desk, desk_pixel(desk, 128, 140), desk_pixel(desk, -50, 140));
  assert_true(rect_equal(scene_shown(desk)->walls[0], rect(72, 100, 1, 72)));
  desk_close(desk);
}

TEST(the_arrow_sets_the_velocity_and_the_chart_follows) {
  Desk *desk = desk_open("--view chart --speed 20");
  const Transform transform = chrome_regions(&desk->session).layout.panes[0].transform;
  const Rect start = scene_shown(desk)->bodies[0].rect;
  desk_drag(desk, bodies_arrow_tip(transform, start, vec(20, 0)),
            bodies_arrow_tip(transform, start, vec(30.2, 0)));
  assert_near(desk_snapshot(desk)->chart->current[0].gap, 10);
  desk_press(desk, "Ctrl+Z");
  assert_near(desk_snapshot(desk)->speed, 20);
  desk_close(desk);
}

TEST(the_overlap_views_body_is_dragged_freely) {
  Desk *desk = desk_open("overlap --frame 0");
  desk_drag(desk, desk_pixel(desk, 30, 20), desk_pixel(desk, 180, 100));
  assert_true(desk_snapshot(desk)->panes[1].overlap.overlaps);
  assert_near(scene_shown(desk)->bodies[0].rect.x, 14);
  desk_close(desk);
}

TEST(zoom_keeps_the_point_under_the_mouse_and_0_fits_again) {
  Desk *desk = desk_open("--frame 0");
  const Vec point = desk_pixel(desk, 100, 20);
  chrome_move(&desk->input, point, 1);
  chrome_scroll(&desk->input, 3);
  assert_near(desk_pixel(desk, 100, 20).x, point.x);
  assert_true(desk_snapshot(desk)->look.camera.w < 140);
  desk_drag(desk, point, vec(point.x + 50, point.y));
  assert_near(desk_pixel(desk, 100, 20).x, point.x + 50);
  desk_press(desk, "0");
  desk_wait(desk, 1);
  assert_near(desk_pixel(desk, 100, 20).x, point.x);
  desk_close(desk);
}

TEST(what_if_keys) {
  Desk *desk = desk_open("--frame 9");
  desk_press(desk, "U");
  assert_near(desk_snapshot(desk)->speed, 24);
  desk_press(desk, "E 4 9 Backspace 7 , 5 Enter");
  assert_int_equal(desk_snapshot(desk)->panes[0].subject, SUBJECT_TUNNEL);
  assert_near(desk_snapshot(desk)->speed, 47.5);
  desk_press(desk, "2 W");
  assert_near(desk_snapshot(desk)->panes[0].bodies[0].now.velocity.x, -12);
  desk_press(desk, "Ctrl+Q");
  assert_false(desk->session.quit);
  desk_press(desk, "Ctrl+Q");
  assert_true(desk->session.quit);
  desk_close(desk);
  desk = desk_open("lag-spike --frame 14");
  desk_press(desk, "I");
  assert_int_equal(desk_snapshot(desk)->panes[0].subject, SUBJECT_HIT);
  desk_close(desk);
}

TEST(undo_goes_back_behind_what_options_changed) {
  Desk *desk = desk_open("--rect wall:100,20,10,110 --max-dt 0.05 --frame 1");
  desk_press(desk, "I Ctrl+Z");
  assert_near(scene_shown(desk)->max_dt, 0.05);
  assert_near(scene_shown(desk)->walls[0].x, 100);
  assert_false(document_has_unsaved(navigator_document(&desk->session.navigator)));
  desk_close(desk);
}

TEST(quitting_asks_again_once_its_question_is_gone) {
  Desk *desk = desk_open("--frame 1");
  desk_press(desk, "W Ctrl+Q");
  input_open(&desk->session, "bounce");
  desk_press(desk, "Ctrl+Q");
  assert_false(desk->session.quit);
  desk_close(desk);
}

static void hold(Desk *desk, const char *key, double seconds) {
  desk_press(desk, key);
  desk_wait(desk, seconds);
  input_key_up(&desk->session, key);
}

TEST(driving_records_changes_and_replaces_what_came_after) {
  Desk *desk = desk_open("--frame 0");
  desk_press(desk, "D");
  hold(desk, "Right", 0.97);
  desk_wait(desk, 10);
  desk_press(desk, "Esc");
  assert_int_equal(scene_shown(desk)->drive_count, 2);
  assert_int_equal(scene_shown(desk)->drive[1].frame, 21);
  assert_near(desk_snapshot(desk)->panes[0].bodies[0].rect.x, 112);
  desk_press(desk, "D 2");
  assert_true(desk->session.driver.on);
  assert_true(desk_snapshot(desk)->frame == 0);
  desk_press(desk, "Home Right Right D");
  hold(desk, "Down", 0.07);
  desk_press(desk, "D");
  assert_int_equal(scene_shown(desk)->drive[scene_shown(desk)->drive_count - 1].frame, 5);
  assert_true(rect_equal(desk_snapshot(desk)->panes[1].bodies[0].rect, rect(40, 87, 24, 24)));
  desk_close(desk);
}

TEST(a_jump_is_about_three_body_heights) {
  const char *scene = "[body]\nrect=100,460,20,20\ngravity=0.5\non_hit=stop\n[drive]\n1=up";
  const double height = 460 - body_frame_of(scene, "frame=15").rect.y;
  assert_true(height > 57);
  assert_true(height < 63);
  assert_near(body_frame_of(scene, "frame=100; left=push").rect.y, 460);
}

TEST(the_frame_rate_stops_at_both_ends) {
  Desk *desk = desk_open("--frame 1 --fps 120");
  desk_press(desk, "Shift+U");
  assert_near(scene_shown(desk)->fps, 144);
  desk_press(desk, "Shift+U Shift+U");
  assert_near(scene_shown(desk)->fps, 240);
  desk_press(desk, "U U U U U U U U U");
  assert_near(scene_shown(desk)->fps, 10);
  desk_close(desk);
}

TEST(a_typed_speed_with_a_thousands_comma_is_refused) {
  Desk *desk = desk_open("--frame 1");
  desk_press(desk, "E 1 , 0 0 0 Enter");
  assert_true(desk_snapshot(desk)->speed == 12);
  assert_true(desk_shows(desk, "'1,000' is ambiguous"));
  desk_press(desk, "E 0 , 1 2 5 Enter");
  assert_near(desk_snapshot(desk)->speed, 0.125);
  desk_close(desk);
}

TEST(a_typed_speed_per_second_is_converted_at_the_frame_rate) {
  Desk *desk = desk_open("--frame 1 --fps 30");
  editor_enter_speed(&desk->session.editor, "120 px/s");
  desk_press(desk, "Right");
  assert_near(desk_snapshot(desk)->speed, 4);
  desk_close(desk);
}

TEST(the_window_shows_a_files_warning) {
  const Folder folder = folder_make();
  Desk *desk = desk_open(
      folder_write(&folder, "a.ini", "[body]\nrect = 0, 0, 9, 9\nvelocity = 1, 2 ; 3\n").text);
  assert_true(desk_shows(desk, "a.ini:3: warning:"));
  desk_close(desk);
  folder_remove(&folder);
}
