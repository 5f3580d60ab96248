/* These tests cover the settings that one pane can have, such as whole pixels or its own frame
 * rate, and the ways to give them. */
#include "tests/unit/desk.h"
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "formats/bookmark.h"
#include "formats/link.h"
#include "formats/scene_file.h"
#include "playback/exercise.h"
#include "view/layout.h"
#include "view/prose/prose.h"

#define BOX OPEN "[body]\nrect = 100, 0, 10, 10\n"

static PaneShot shown(const char *scene, const char *settings, int pane) {
  Player *player = player_of(scene, settings);
  const PaneShot shot = player_snapshot(player)->panes[pane];
  player_free(player);
  return shot;
}

static double x_in(const char *scene, const char *settings, int pane) {
  return shown(scene, settings, pane).bodies[0].rect.x;
}

TEST(int_cuts_toward_zero_and_keeps_the_velocity) {
  assert_near(x_in(BOX "velocity = 2.5, 0", "numbers=int; frame=4", 1), 108);
  assert_near(x_in(BOX "velocity = -2.5, 0", "numbers=int; frame=4", 1), 88);
  /* Frame 34 would end at -1.5, which is cut toward zero, to -1. From there on, each move is 2
   * px. */
  assert_near(x_in(BOX "velocity = -2.5, 0", "numbers=int; frame=36", 1), -5);
  assert_near(x_in(BOX "velocity = 0.9, 0", "numbers=int; frame=9", 1), 100);
  assert_near(x_in(BOX "velocity = 0.9999995, 0", "numbers=int; frame=9", 1), 109);
  const BodyFrame now = shown(BOX "velocity = 2.5, 0", "numbers=int; frame=1", 0).bodies[0].now;
  assert_true(now.velocity.x == 2.5);
  assert_true(now.move.x == 2);
  assert_true(now.cut_off.x == 0.5);
}

TEST(an_int_pane_cuts_every_rectangle_and_the_other_does_not) {
  static const char scene[] =
      OPEN "left = push\n[body]\nrect = -0.9, 0, 10.9, 10\nvelocity = 8, 0\n"
           "[walls]\nwall = 20.9, 0, 10, 10\n[left]\nnumbers = int";
  const PaneShot left = shown(scene, "frame=2", 0);
  assert_true(rect_equal(left.bodies[0].rect, rect(10, 0, 10, 10)));
  assert_near(left.hits[0].hit.depth, 6);
  assert_near(shown(scene, "frame=2", 1).hits[0].hit.depth, 5.1);
  assert_near(shown(scene, "frame=2; numbers=exact", 0).hits[0].hit.depth, 5.1);
}

TEST(the_slower_pane_shows_its_own_frame_at_the_same_speed_per_second) {
  for (int frame = 0; frame <= 300; frame += 7) {
    const Phrase settings = phrase("left-fps=30; right-fps=144; speed=6; frame=%d", frame);
    const PaneShot slow = shown(BOX "velocity = 1, 0", settings.text, 0);
    const int own = frame * 30 / 144;
    assert_int_equal(slow.frame, own);
    assert_near(slow.bodies[0].rect.x, 100 + 12 * own);
    assert_near(x_in(BOX "velocity = 1, 0", settings.text, 1), 100 + 2.5 * frame);
  }
}

TEST(the_slower_pane_takes_the_keys_as_they_are_when_it_moves) {
  static const char scene[] = BOX "velocity = 2, 0\n[left]\nfps = 15\n"
                                  "[drive]\n1 = none\n2 = right\n4 = none\n8 = left\n9 = none";
  assert_near(x_in(scene, "frame=12", 1), 102);
  assert_near(x_in(scene, "frame=7", 0), 100);
  assert_near(x_in(scene, "frame=12", 0), 92);
}

TEST(each_pane_has_its_own_limit_on_dt_and_on_hit) {
  assert_int_equal(shown("lag-spike", "left-max-dt=0.05; frame=14", 0).tunneled.frame, NO_FRAME);
  assert_int_equal(shown("lag-spike", "left-max-dt=0.05; frame=14", 1).tunneled.frame, 14);
  assert_int_equal(shown("dt-limit", "left-max-dt=none; frame=14", 0).tunneled.frame, 14);
  assert_near(x_in("thin-wall", "right-on-hit=bounce; frame=10", 1), 104);
  assert_near(x_in("thin-wall", "right-on-hit=bounce; frame=10", 0), 112);
}

TEST(a_peak_is_marked_once_both_have_passed_it_and_only_if_they_differ) {
  assert_near(shown("two-rates", "frame=25", 0).peak.height, 80);
  assert_near(shown("two-rates", "frame=25", 1).peak.height, 95);
  assert_int_equal(shown("two-rates", "frame=12", 0).peak.number, 0);
  assert_int_equal(shown("two-rates", "frame=25; left-fps=same", 0).peak.number, 0);
}

TEST(one_method_hits_at_60_fps_and_tunnels_at_30) {
  assert_int_equal(shown("slow-machine", "frame=6", 0).tunneled.frame, 3);
  assert_int_equal(shown("slow-machine", "frame=5", 1).subject, SUBJECT_HIT);
}

TEST(a_panes_title_names_whatever_differs) {
  Player *player =
      player_of("thin-wall", "left-fps=30; left-numbers=int; left-max-dt=0.05; left-on-hit=bounce");
  assert_string_equal(
      pane_title(player_snapshot(player), 0).text,
      "30 fps · Whole pixels · dt ≤ 0.05 s · On a hit: bounce · Move back to old position");
  assert_string_equal(pane_title(player_snapshot(player), 1).text,
                      "60 fps · Fractions · No dt limit · On a hit: stop · Push to wall edge");
  Error error;
  assert_false(exercise_set_check(player_moment(player), &error));
  player_free(player);
}

TEST(a_panes_settings_are_written_and_read_back) {
  Moment moment = moment_of("thin-wall", "numbers=int; left-fps=29.97; left-max-dt=none; "
                                         "right-numbers=exact; right-on-hit=keep, bounce");
  Text text = {0};
  Error error;
  scene_write(moment.scene, &text);
  Scene *again = scene_of(text.data);
  assert_true(scene_equal_but_for_choices(again, moment.scene));
  text_free(&text);
  link_write(&moment, &text);
  Link link;
  Moment linked = {0};
  check(link_read(&link, text.data + 1, &error) && link_moment(&link, &linked, &error), "%s",
        error.text);
  assert_true(scene_equal_but_for_choices(linked.scene, moment.scene));
  link_free(&link);
  text_free(&text);
  scene_free(again);
  moment_free(&linked);
  moment_free(&moment);
}

TEST(lag_with_two_rates_is_refused_in_a_file_and_in_the_menu) {
  static const char text[] = OPEN "lag = 3: 0.1\n[body]\nrect = 0, 0, 9, 9\n[right]\nfps = 30";
  Error error;
  assert_null(scene_from_text("t.ini", text, strlen(text), &error));
  assert_contains(error.text, "t.ini:6: a scene with 'lag' cannot have two frame rates");
  Desk *desk = desk_open("lag-spike --frame 1");
  desk_press(desk, "Y");
  desk_click_text(desk, "144");
  assert_true(desk_snapshot(desk)->panes[0].fps == 60);
  assert_true(desk_shows(desk, "Not changed"));
  desk_close(desk);
}

TEST(a_panes_rate_that_lag_allows_only_at_a_changed_rate_is_stored_so_that_it_opens) {
  Desk *desk = desk_open("lag-spike --frame 1 --fps 30 --left-fps 30");
  Text text = {0};
  Moment moment;
  Error error;
  bookmark_write(player_moment(desk->session.transport.player), &text);
  check(bookmark_read("t.png", text.data, text.length, &moment, &error), "%s", error.text);
  assert_near(moment.scene->fps, 30);
  desk_press(desk, "I Ctrl+Z");
  assert_true(desk_shows(desk, "Undone"));
  assert_true(desk_snapshot(desk)->panes[0].fps == 30);
  moment_free(&moment);
  text_free(&text);
  desk_close(desk);
}

TEST(the_panes_menu_sets_one_pane_and_undo_takes_it_back) {
  Desk *desk = desk_open("thin-wall --frame 1");
  desk_press(desk, "Shift+Y");
  desk_click_text(desk, "144");
  assert_true(desk_snapshot(desk)->panes[0].fps == 60);
  assert_true(desk_snapshot(desk)->panes[1].fps == 144);
  desk_press(desk, "Ctrl+Z");
  assert_true(desk_snapshot(desk)->panes[1].fps == 60);
  desk_close(desk);
}

TEST(names_and_cut_moves_keep_off_the_walls) {
  const PixelSize size = {1920, 1080};
  Fonts *fonts = open_fonts();
  int labels = 0;
  for (int frame = 0; frame <= 27; frame++) {
    Player *player =
        player_of("whole-pixels", phrase("frame=%d; pane=left; hide=closeup", frame).text);
    const Snapshot *shown = player_snapshot(player);
    const Transform transform = layout_of(shown, size, FOR_SLIDE).panes[0].transform;
    const TextLog log = slide_text(player, size, fonts);
    for (const DrawnText *text = log.items; text < log.items + log.count; text++) {
      if (string_starts_with(text->text, "step ") || string_equal(text->text, "leftward") ||
          string_equal(text->text, "rightward")) {
        check(!scene_meets_wall(shown->scene, to_world_rect(transform, text->box)),
              "frame %d: '%s' lies on a wall", frame, text->text);
        labels++;
      }
    }
    free(log.items);
    player_free(player);
  }
  assert_true(labels > 100);
  fonts_close(fonts);
}
