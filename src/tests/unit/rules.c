/* These tests cover the edge cases of docs/rules.md. The expected values were worked out from those
 * rules. */
#include "tests/unit/support.h"

#include "base/number.h"

TEST(the_demonstration_hits_and_tunnels_at_the_right_speeds) {
  const BodyFrame lucky = body_frame_of("thin-wall", "speed=20");
  assert_near(lucky.hits[AXIS_X].depth, 20);
  assert_near(lucky.hits[AXIS_X].gap, 0);
  assert_near(body_frame_of("thin-wall", "speed=30").hits[AXIS_X].gap, 10);
  assert_int_equal(body_frame_of("thin-wall", "speed=48").tunnel.wall, 0);
  assert_near(body_frame_of("thin-wall", "speed=60").hits[AXIS_X].depth, 20);
  assert_int_equal(body_frame_of("thin-wall", "speed=70").tunnel.wall, 0);
}

TEST(push_repeats_through_stacked_walls) {
  const BodyFrame now = body_frame_of(OPEN "[body]\nrect=0,0,10,10\nvelocity=40,0\n"
                                           "[walls]\nnear=28,0,10,10\nfar=45,0,10,10",
                                      "left=push");
  assert_int_equal(now.hits[AXIS_X].wall, 0);
  assert_near(now.hits[AXIS_X].depth, 22);
  assert_near(now.rect.x, 18);
  assert_int_equal(now.tunnel.wall, NO_WALL);
}

TEST(push_from_inside_throws_the_body_back_through_other_walls) {
  const BodyFrame now = body_frame_of(OPEN "[body]\nrect=50,0,10,10\nvelocity=1,0\n"
                                           "[walls]\nbig=0,0,100,10\nthin=20,0,2,10",
                                      "left=push");
  assert_near(now.rect.x, -10);
  assert_near(now.hits[AXIS_X].depth, 61);
  assert_int_equal(now.tunnel.wall, 1);
  assert_int_equal(now.tunnel.kind, TUNNEL_PUSHED);
}

TEST(an_edge_cannot_be_tunneled) {
  const BodyFrame now =
      body_frame_of("[scene]\nsize=50,50\n[body]\nrect=20,20,5,5\nvelocity=-1000,0", "");
  assert_near(now.hits[AXIS_X].depth, 980);
  assert_near(now.hits[AXIS_X].gap, 20);
}

TEST(a_move_is_limited_to_1000_px) {
  assert_near(body_frame_of(OPEN "[body]\nrect=0,0,5,5\nvelocity=100,0", "fps=1; frame=1").rect.x,
              1000);
}

TEST(a_body_at_rest_gets_its_speed_along_gravity_or_x) {
  assert_near(body_frame_of("[body]\nrect=0,0,5,5", "speed=7; frame=0").velocity.x, 7);
  assert_near(body_frame_of("[body]\nrect=0,0,5,5\ngravity=1", "speed=7; frame=0").velocity.y, 7);
}

TEST(fewer_frames_keep_gravity_per_second) {
  assert_near(body_frame_of("[body]\nrect=0,0,5,5\ngravity=1800 px/s^2", "fps=30; frame=1").rect.y,
              2);
}

TEST(numbers_are_rounded_as_with_a_pencil) {
  assert_string_equal(SHOWN(1.005), "1.01");
  assert_string_equal(SHOWN(-0.004), "0");
  assert_string_equal(SHOWN(9.999), "10");
  assert_string_equal(SHOWN(-2.50), "-2.5");
  assert_string_equal(SHOWN(0.07), "0.07");
  assert_string_equal(number_rounded(11.0 / 3, 6).text, "3.666667");
  assert_string_equal(EXACT(0.1 + 0.2), "0.30000000000000004");
}
