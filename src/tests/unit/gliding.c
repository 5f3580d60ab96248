/* These tests check how the window's panes go from one framing to another: they glide, jump or hold
 * still. */
#include "tests/unit/desk.h"
#include "tests/unit/monitor.h"
#include "tests/unit/support.h"

#include "session/update.h"

static PaneLayout shown(const Desk *desk) {
  return display_layout(&desk->session).panes[0];
}

static double scale_of(const Desk *desk) {
  return shown(desk).transform.scale;
}

static double target_scale(const Desk *desk) {
  return display_target_layout(&desk->session).panes[0].transform.scale;
}

TEST(a_run_plays_whole_and_glides_in_within_a_third_of_a_second) {
  Desk *desk = desk_open("thin-wall");
  const double whole = scale_of(desk);
  while (desk->session.transport.play == PLAY_PLAYING) {
    assert_near(scale_of(desk), whole);
    desk_wait(desk, 0.01);
  }
  const double close = target_scale(desk);
  assert_true(close > 2 * whole);
  double before = whole;
  for (int i = 0; i < 5; i++) {
    desk_wait(desk, 0.05);
    assert_true(scale_of(desk) > before && scale_of(desk) < close);
    before = scale_of(desk);
  }
  desk_wait(desk, 1.0 / 3 - 5 * 0.05 - 0.01);
  assert_near(scale_of(desk), close);
  desk_close(desk);
}

TEST(each_picture_of_a_glide_is_drawn_right_and_then_nothing_is_drawn) {
  Desk *desk = desk_open("corner --frame 0");
  Session *session = &desk->session;
  Monitor monitor = {0};
  session_resize(session, (PixelSize){801, 455}, 1);
  desk_wait(desk, 0.1);
  desk_press(desk, "N");
  for (int i = 0; i < 8; i++) {
    desk_wait(desk, 0.05);
    monitor_update(&monitor, session);
    monitor_check(&monitor, session);
  }
  assert_true(shown(desk).is_close);
  assert_true(isinf(session_update(session, session->now + 1, false)));
  assert_int_equal(session_take_redraw(session), REDRAW_NOTHING);
  monitor_free(&monitor);
  desk_close(desk);
}

TEST(with_reduced_motion_the_framing_jumps) {
  Desk *desk = desk_open("thin-wall --frame 0");
  const double whole = scale_of(desk);
  transport_set_reduced_motion(&desk->session.transport, true);
  desk_press(desk, "N");
  assert_true(scale_of(desk) > 2 * whole);
  assert_near(scale_of(desk), target_scale(desk));
  desk_close(desk);
}

TEST(a_glide_that_is_interrupted_turns_round_without_a_jump) {
  Desk *desk = desk_open("thin-wall --frame 9");
  desk_press(desk, "Z");
  desk_wait(desk, 0.15);
  const double halfway = scale_of(desk);
  assert_true(halfway > target_scale(desk));
  desk_press(desk, "Z");
  assert_near(scale_of(desk), halfway);
  assert_true(halfway < target_scale(desk));
  desk_close(desk);
}

TEST(z_and_its_button_switch_between_close_and_whole_and_end_a_zoom) {
  Desk *desk = desk_open("thin-wall --frame 9");
  assert_true(shown(desk).is_close);
  desk_press(desk, "Z");
  assert_false(shown(desk).is_close);
  desk_click_button(desk, "Z");
  assert_true(shown(desk).is_close);
  desk_wait(desk, 1);
  const Layout layout = display_layout(&desk->session);
  input_zoom(&desk->session, &layout, rect_centre(layout.panes[0].field), 1);
  desk_wait(desk, 0.001);
  assert_near(scale_of(desk), 1.25 * layout.panes[0].transform.scale);
  desk_press(desk, "Z");
  assert_near(target_scale(desk), layout.panes[0].transform.scale);
  desk_close(desk);
}

TEST(the_view_stays_whole_while_a_body_is_driven) {
  Desk *desk = desk_open("thin-wall --frame 9");
  desk_press(desk, "D");
  assert_false(shown(desk).is_close);
  desk_press(desk, "D");
  assert_true(shown(desk).is_close);
  desk_close(desk);
}

TEST(the_frames_before_an_open_question_are_not_framed_for_its_answer) {
  Desk *desk = desk_open("thin-wall --speed 3 --predict");
  desk_press(desk, "Left");
  assert_false(desk_snapshot(desk)->predict);
  assert_false(shown(desk).is_close);
  desk_press(desk, "Right Right");
  assert_int_equal(desk_snapshot(desk)->panes[0].subject, SUBJECT_HIT);
  assert_true(shown(desk).is_close);
  desk_close(desk);
}

/* Drags with the mouse, but does not let go. */
static void hold(Desk *desk, Vec from, Vec to) {
  Session *session = &desk->session;
  const Layout layout = display_layout(session);
  assert_true(input_press(session, &layout, from, false, session->now));
  pointer_move(&session->pointer, &layout, to, session->now);
  desk_wait(desk, 1);
}

/* At 48 px a frame both methods tunnel, so the slide has one pane. A wall of 30 px stops the box,
 * and the panes then differ. */
TEST(the_framing_and_a_merged_pane_hold_still_until_a_drag_ends) {
  Desk *desk = desk_open("thin-wall --speed 48 --frame 3 --merge");
  const PaneLayout before = shown(desk);
  hold(desk, to_screen(before.transform, vec(150, 75)), to_screen(before.transform, vec(170, 75)));
  assert_near(desk_snapshot(desk)->scene->walls[0].w, 30);
  assert_int_equal(desk_snapshot(desk)->panes[0].subject, SUBJECT_HIT);
  assert_int_equal(display_layout(&desk->session).pane_count, 1);
  assert_true(rect_equal(shown(desk).camera, before.camera));
  assert_false(desk_shows(desk, "Both methods"));
  input_release(&desk->session);
  assert_int_equal(display_layout(&desk->session).pane_count, 2);
  assert_true(player_moment(desk->session.transport.player)->look.camera.w == 0);
  desk_close(desk);
}

TEST(a_mouse_cannot_drag_a_wall_out_of_its_pane) {
  Desk *desk = desk_open("thin-wall --frame 0");
  const Layout layout = display_layout(&desk->session);
  desk_drag(desk, to_screen(layout.panes[0].transform, vec(145, 40)), desk_pixel(desk, 145, 40));
  desk_press(desk, "0");
  const PaneLayout pane = display_target_layout(&desk->session).panes[0];
  const Snapshot *snapshot = desk_snapshot(desk);
  assert_true(snapshot->scene->walls[0].x > 200);
  assert_true(rect_meets(pane.field, to_screen_rect(pane.transform, snapshot->scene->walls[0])));
  assert_true(
      rect_contains(pane.field, to_screen_rect(pane.transform, snapshot->panes[0].bodies[0].rect)));
  desk_close(desk);
}
