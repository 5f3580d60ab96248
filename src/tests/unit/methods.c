/* Each flawed method keeps its flaw, and the cures their fine print. */
#include "tests/unit/support.h"

#include "base/assets.h"
#include "sim/method_table.h"

TEST(no_undo_shakes_only_after_a_long_frame) {
  assert_int_equal(outcome("shake", "frame=50").inside, 0);
  const char *steady =
      OPEN "[body]\nrect=80,63,24,24\nvelocity=4,0\non_hit=bounce\n[walls]\nb=140,20,60,110";
  assert_int_equal(outcome(steady, "left=no-undo; frame=11").inside, NO_WALL);
}

TEST(both_undo_sticks_and_stops_both_axes) {
  assert_near(outcome("sticky-wall", "frame=12").rect.y, 36);
  const BodyFrame now = outcome(
      "[body]\nrect=0,0,10,10\nvelocity=8,3\non_hit=stop\n[walls]\nw=15,0,9,90", "left=both-undo");
  assert_int_equal(now.hits[AXIS_Y].wall, NO_WALL);
  assert_near(now.velocity.y, 0);
}

TEST(both_push_teleports_but_an_edge_has_one_face) {
  assert_near(outcome("teleport", "").rect.x, 26);
  const BodyFrame now = outcome("[body]\nrect=100,465,10,10\nvelocity=3,8", "left=both-push");
  assert_near(now.rect.x, 103);
  assert_near(now.rect.y, 470);
}

TEST(shortest_catches_on_seams_and_leaves_by_the_far_side) {
  assert_near(outcome("tile-seam", "frame=12").rect.x, 128);
  assert_int_equal(outcome("wrong-side", "").tunnel.kind, TUNNEL_PUSHED);
  /* At rest in the very middle, all four ways tie. */
  assert_near(outcome("[body]\nrect=50,50,10,10\n[walls]\nw=40,40,30,30", "left=shortest").rect.y,
              30);
}

TEST(moving_on_both_axes_can_cut_a_corner) {
  const BodyFrame now = outcome("[body]\nrect=8,11,10,10\nvelocity=14,14\n[walls]\nw=20,0,20,24",
                                "left=both-undo; frame=1");
  assert_int_equal(now.tunnel.wall, 0);
  assert_int_equal(now.tunnel.kind, TUNNEL_CORNER);
}

TEST(swept_takes_an_exact_corner_on_y_but_a_face_first) {
  const BodyFrame corner =
      outcome("[body]\nrect=0,0,10,10\nvelocity=20,20\n[walls]\nw=20,20,50,50", "left=swept");
  assert_int_equal(corner.hits[AXIS_X].wall, NO_WALL);
  assert_true(corner.rect.x == 20 && corner.rect.y == 10);
  const BodyFrame face =
      outcome("[body]\nrect=0,0,10,10\nvelocity=20,20\n[walls]\nw=20,20,50,50\nside=20,0,50,20",
              "left=swept");
  assert_int_equal(face.hits[AXIS_X].wall, 1);
  assert_true(face.rect.x == 10 && face.rect.y == 20);
}

TEST(swept_does_not_creep_into_a_face_when_hits_tie) {
  const BodyFrame now = outcome("[body]\nrect=616,76,24,24\nvelocity=5,3\non_hit=keep,bounce\n"
                                "[walls]\nfloor=0,100.0000004,640,10\nroof=0,66,640,10",
                                "left=swept; frame=50");
  assert_near(now.rect.x, 616);
}

static void assert_fits_the_projector(const char *file) {
  const char *line = asset_find("methods", file)->bytes;
  for (; *line != '\0'; line += strcspn(line, "\n") + 1) {
    check(strcspn(line, "\n") <= 52, "%s.c has a long line: %.52s", file, line);
  }
}

TEST(every_method_fits_the_code_view) {
  assert_fits_the_projector("overlap");
  for (int i = 0; i < METHOD_COUNT; i++) {
    assert_fits_the_projector(METHODS[i].file);
  }
}

TEST(every_method_counts_one_test_for_each_wall_and_edge) {
  const char *scene = "[body]\nrect=50,50,10,10\nvelocity=1,0\n[walls]\nfar=300,0,20,20";
  for (int i = 0; i < METHOD_COUNT; i++) {
    const Phrase settings = phrase("left=%s; frame=1", METHODS[i].name);
    assert_int_equal(outcome(scene, settings.text).tests, 1 + EDGE_COUNT);
  }
}

/* Both leave a pressing box where it was, so its positions cannot tell them apart. */
TEST(a_flush_box_is_put_back_by_undo_and_pushed_by_push) {
  const char *scene = "[body]\nrect=10,0,10,10\nvelocity=4,0\n[walls]\nw=20,0,20,20";
  assert_int_equal(outcome(scene, "left=undo; frame=1").hits[AXIS_X].response, STEP_BACK);
  assert_int_equal(outcome(scene, "left=push; frame=1").hits[AXIS_X].response, STEP_PUSH);
}
