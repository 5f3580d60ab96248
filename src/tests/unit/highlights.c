/* These tests check where playing comes to rest, and what a slide of text shows. */
#include "tests/unit/desk.h"
#include "tests/unit/label_check.h"
#include "tests/unit/support.h"

#include "base/assets.h"
#include "formats/bookmark.h"

TEST(the_highlight_holds_only_for_the_run_it_was_written_for) {
  static const char *const changes[] = {"speed=6",
                                        "fps=30",
                                        "left=push",
                                        "on-hit=stop",
                                        "max-dt=0.01",
                                        "rect=tile 1:32,110,32,33",
                                        "velocity=player:-3,3",
                                        "drive=1:down"};
  assert_int_equal(frame_of("tile-seam", "frame=highlight"), 5);
  assert_int_equal(frame_of("tile-seam", "frame=Highlight; speed=3; left=shortest; theme=dark"), 5);
  assert_int_equal(frame_of("tile-seam", ""), 1);
  assert_int_equal(frame_of("thin-wall", "frame=highlight"), 9);
  for (int i = 0; i < COUNT_OF(changes); i++) {
    assert_int_equal(frame_of("tile-seam", phrase("frame=highlight; %s", changes[i]).text), 1);
  }
}

static void assert_rests_at(Desk *desk, int frame) {
  desk_wait(desk, 100);
  assert_int_equal(desk_snapshot(desk)->frame, frame);
  assert_int_equal(desk->session.transport.play, PLAY_ENDED);
}

TEST(playing_holds_on_the_point_and_space_goes_on_or_plays_again) {
  /* Each row has a command line, the frame at which playing rests, and the frame at which it rests
   * again after Space. */
  static const struct {
    const char *arguments;
    int first, second;
  } runs[] = {{"thin-wall", 9, 9},
              {"floor-gap", 7, 7},
              {"cures", 2, 2},
              {"soft-landing", 11, 18},
              {"thin-wall --speed 48", 3, 4},
              {"corner --speed 3", 35, 35}};
  for (int i = 0; i < COUNT_OF(runs); i++) {
    Desk *desk = desk_open(runs[i].arguments);
    assert_rests_at(desk, runs[i].first);
    desk_press(desk, "Space");
    assert_int_equal(desk_snapshot(desk)->frame,
                     runs[i].first == runs[i].second ? 0 : runs[i].first);
    assert_rests_at(desk, runs[i].second);
    desk_close(desk);
  }
}

TEST(the_highlight_comes_back_with_the_scenes_own_speed_and_with_undo) {
  Desk *desk = desk_open("soft-landing");
  desk_press(desk, "2 Down Down");
  assert_rests_at(desk, 11);
  desk_press(desk, "W Ctrl+Z R");
  assert_rests_at(desk, 11);
  desk_close(desk);
}

/* A Point records the point that a scene makes: what its panes show when playing has come to rest,
 * or after 20 s. */
typedef struct {
  bool differ, tunneled, stuck;
} Point;

static Point point_after(const char *scene, const char *keys) {
  Desk *desk = desk_open(scene);
  desk_press(desk, keys);
  desk_wait(desk, 20);
  const PaneShot *panes = desk_snapshot(desk)->panes;
  const Point point = {!rect_equal(panes[0].bodies[0].rect, panes[1].bodies[0].rect) ||
                           panes[0].move_length != panes[1].move_length,
                       desk_shows(desk, "Tunneled") || desk_shows(desk, "Pushed through"),
                       desk_shows(desk, "Stuck")};
  desk_close(desk);
  return point;
}

TEST(the_first_up_keeps_the_point_of_each_scene) {
  for (int i = 0; i < asset_scene_count(); i++) {
    const Point own = point_after(ASSETS[i].name, "T");
    const Point faster = point_after(ASSETS[i].name, "Up");
    check(faster.differ >= own.differ && faster.tunneled >= own.tunneled &&
              faster.stuck >= own.stuck,
          "%s loses its point", ASSETS[i].name);
  }
  Desk *desk = desk_open("two-rates");
  desk_press(desk, "Up");
  desk_wait(desk, 20);
  const PaneShot *panes = desk_snapshot(desk)->panes;
  const double ledge = desk_snapshot(desk)->scene->walls[1].x;
  assert_true(rect_end(panes[0].bodies[0].rect, AXIS_X) <= ledge);
  assert_true(rect_end(panes[1].bodies[0].rect, AXIS_X) > ledge);
  desk_close(desk);
}

TEST(a_slide_of_text_shows_its_lines_and_nothing_else) {
  const Folder folder = folder_make();
  Desk *desk = desk_open(folder_write(&folder, "a.lecture",
                                      "[slide]\ntitle = Goals\ntext = Rule #1; gap + depth = "
                                      "step\ntext: x = 5 # note\n[slide]\nscene = bullet")
                             .text);
  desk_press(desk, "W C Space");
  TextLog log =
      slide_text(desk->session.transport.player, (PixelSize){1920, 1080}, desk->session.fonts);
  assert_string_equal(joined_text(&log).text, "|Goals|Rule #1; gap + depth = step|x = 5|");
  assert_labels_clear(&log, 48, "the slide");
  free(log.items);
  Text text = {0};
  Moment again;
  Error error;
  bookmark_write(player_moment(desk->session.transport.player), &text);
  assert_true(bookmark_read("a.png", text.data, text.length, &again, &error));
  assert_string_equal(again.look.lines[0].text, "Rule #1; gap + depth = step");
  desk_press(desk, "Right Ctrl+Q");
  assert_true(desk->session.quit);
  assert_true(desk_shows(desk, "Bullet"));
  moment_free(&again);
  text_free(&text);
  desk_close(desk);
  folder_remove(&folder);
}
