/* These tests check that each flawed method keeps its flaw, and how the cures behave in the hard
 * cases. */
#include "tests/unit/support.h"

#include "base/assets.h"
#include "sim/method_table.h"

TEST(no_undo_shakes_only_after_a_long_frame) {
  assert_int_equal(body_frame_of("shake", "frame=50").inside, 0);
  const char *steady =
      OPEN "[body]\nrect=80,63,24,24\nvelocity=4,0\non_hit=bounce\n[walls]\nb=140,20,60,110";
  assert_int_equal(body_frame_of(steady, "left=no-undo; frame=11").inside, NO_WALL);
}

TEST(both_undo_sticks_and_stops_both_axes) {
  assert_near(body_frame_of("sticky-wall", "frame=12").rect.y, 36);
  const BodyFrame now = body_frame_of(
      "[body]\nrect=0,0,10,10\nvelocity=8,3\non_hit=stop\n[walls]\nw=15,0,9,90", "left=both-undo");
  assert_int_equal(now.hits[AXIS_Y].wall, NO_WALL);
  assert_near(now.velocity.y, 0);
}

TEST(both_push_teleports_but_an_edge_has_one_face) {
  assert_near(body_frame_of("teleport", "").rect.x, 26);
  const BodyFrame now = body_frame_of("[body]\nrect=100,465,10,10\nvelocity=3,8", "left=both-push");
  assert_near(now.rect.x, 103);
  assert_near(now.rect.y, 470);
}

TEST(shortest_catches_on_seams_and_leaves_by_the_far_side) {
  assert_near(body_frame_of("tile-seam", "frame=12").rect.x, 128);
  assert_int_equal(body_frame_of("wrong-side", "").tunnel.kind, TUNNEL_PUSHED);
  /* At rest in the very middle, all four ways tie. */
  assert_near(
      body_frame_of("[body]\nrect=50,50,10,10\n[walls]\nw=40,40,30,30", "left=shortest").rect.y,
      30);
}

TEST(moving_on_both_axes_can_cut_a_corner) {
  const BodyFrame now = body_frame_of(
      "[body]\nrect=8,11,10,10\nvelocity=14,14\n[walls]\nw=20,0,20,24", "left=both-undo; frame=1");
  assert_int_equal(now.tunnel.wall, 0);
  assert_int_equal(now.tunnel.kind, TUNNEL_CORNER);
}

TEST(swept_takes_an_exact_corner_on_y_but_a_face_first) {
  const BodyFrame corner =
      body_frame_of("[body]\nrect=0,0,10,10\nvelocity=20,20\n[walls]\nw=20,20,50,50", "left=swept");
  assert_int_equal(corner.hits[AXIS_X].wall, NO_WALL);
  assert_true(corner.rect.x == 20);
  assert_true(corner.rect.y == 10);
  const BodyFrame face = body_frame_of(
      "[body]\nrect=0,0,10,10\nvelocity=20,20\n[walls]\nw=20,20,50,50\nside=20,0,50,20",
      "left=swept");
  assert_int_equal(face.hits[AXIS_X].wall, 1);
  assert_true(face.rect.x == 10);
  assert_true(face.rect.y == 20);
}

TEST(swept_does_not_creep_into_a_face_when_hits_tie) {
  const BodyFrame now =
      body_frame_of("[body]\nrect=616,76,24,24\nvelocity=5,3\non_hit=keep,bounce\n"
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
    assert_int_equal(body_frame_of(scene, settings.text).tests, 1 + EDGE_COUNT);
  }
}

/* Both methods leave a pressing box where it was, so only the recorded response tells them
 * apart. */
TEST(a_flush_box_is_put_back_by_undo_and_pushed_by_push) {
  const char *scene = "[body]\nrect=10,0,10,10\nvelocity=4,0\n[walls]\nw=20,0,20,20";
  assert_int_equal(body_frame_of(scene, "left=undo; frame=1").hits[AXIS_X].response, STEP_BACK);
  assert_int_equal(body_frame_of(scene, "left=push; frame=1").hits[AXIS_X].response, STEP_PUSH);
}

/* ROOM gives a scene whose box has 2 px of room on every side. */
#define ROOM(velocity) "[scene]\nsize=14,14\n[body]\nrect=2,2,10,10\nvelocity=" velocity

typedef struct {
  const char *method, *scene;
  /* Frame 1 has these steps. Each is given with the line that the code view lights. */
  const char *steps;
} WorkedFrame;

static const WorkedFrame WORKED_FRAMES[] = {
    {"undo", ROOM("4,1"),
     "move: box->x += dx;\n"
     "test: if (wall_hit(box, dx, 0, walls)) {\n"
     "back: box->x = old.x;\n"
     "move: box->y += dy;\n"
     "test: if (wall_hit(box, 0, dy, walls)) {\n"
     "keep: if (wall_hit(box, 0, dy, walls)) {\n"},
    {"undo", ROOM("0,-3"),
     "move: box->y += dy;\n"
     "test: if (wall_hit(box, 0, dy, walls)) {\n"
     "back: box->y = old.y;\n"},
    {"push", ROOM("4,-3"),
     "move: box->x += dx;\n"
     "test: while ((wall = wall_hit(box, dx, 0, walls))) {\n"
     "push: box->x -= box->x + box->w - wall->x;\n"
     "move: box->y += dy;\n"
     "test: while ((wall = wall_hit(box, 0, dy, walls))) {\n"
     "push: box->y += wall->y + wall->h - box->y;\n"},
    {"push", ROOM("-4,3"),
     "move: box->x += dx;\n"
     "test: while ((wall = wall_hit(box, dx, 0, walls))) {\n"
     "push: box->x += wall->x + wall->w - box->x;\n"
     "move: box->y += dy;\n"
     "test: while ((wall = wall_hit(box, 0, dy, walls))) {\n"
     "push: box->y -= box->y + box->h - wall->y;\n"},
    {"no-undo", ROOM("4,0"),
     "move: box->x += dx;\n"
     "test: if (wall_hit(box, dx, 0, walls)) {\n"
     "stay: if (wall_hit(box, dx, 0, walls)) {\n"},
    {"no-undo", ROOM("0,3"),
     "move: box->y += dy;\n"
     "test: if (wall_hit(box, 0, dy, walls)) {\n"
     "stay: if (wall_hit(box, 0, dy, walls)) {\n"},
    {"both-undo", ROOM("4,1"),
     "move: box->x += dx;\n"
     "test: if (next_wall(box, NULL, walls)) {\n"
     "back: *box = old; /* Both x and y. */\n"},
    {"both-push", OPEN "[body]\nrect=2,2,10,10\nvelocity=4,1\n[walls]\nw=14,0,9,20",
     "move: box->x += dx;\n"
     "test: while ((wall = next_wall(box, wall, walls))) {\n"
     "push: : wall->x + wall->w;\n"
     "push: : wall->y + wall->h;\n"},
    {"shortest", ROOM("4,0"),
     "move: box->x += dx;\n"
     "test: while ((wall = next_wall(box, wall, walls))) {\n"
     "push: box->x += out.x;\n"},
    {"shortest", ROOM("0,3"),
     "move: box->y += dy;\n"
     "test: while ((wall = next_wall(box, wall, walls))) {\n"
     "push: box->y += out.y;\n"},
    {"substep", ROOM("12,0"),
     "split: thinnest(box, walls));\n"
     "move: push(box, dx, dy, walls);\n"
     "test: push(box, dx, dy, walls);\n"
     "push: push(box, dx, dy, walls);\n"},
    {"swept", ROOM("4,3"),
     "sweep: Impact at = next_impact(box, dx, dy, walls);\n"
     "move: box->x += dx * at.time;\n"
     "stop: dx = at.on_x ? 0 : dx * (1 - at.time);\n"
     "sweep: Impact at = next_impact(box, dx, dy, walls);\n"
     "move: box->y += dy * at.time;\n"
     "stop: dy = at.on_y ? 0 : dy * (1 - at.time);\n"},
};

/* Adds a line to `text` with the kind of the step, and the line of the method that it lights. */
static void add_step(const Method *method, const Step *step, Text *text) {
  static const char *const names[] = {
      [STEP_SPLIT] = "split", [STEP_SWEEP] = "sweep", [STEP_MOVE] = "move",
      [STEP_TEST] = "test",   [STEP_KEEP] = "keep",   [STEP_BACK] = "back",
      [STEP_PUSH] = "push",   [STEP_STAY] = "stay",   [STEP_STOP] = "stop"};
  const char *line = asset_find("methods", method->file)->bytes;
  for (int number = 1; number < step->line; number++) {
    line = strchr(line, '\n') + 1;
  }
  line += strspn(line, " ");
  text_addf(text, "%s: %.*s\n", names[step->kind], (int)strcspn(line, "\n"), line);
}

TEST(each_step_of_a_method_lights_its_own_statement) {
  for (int i = 0; i < COUNT_OF(WORKED_FRAMES); i++) {
    Scene *scene = scene_of(WORKED_FRAMES[i].scene);
    Run run;
    run_with_method(&run, scene, WORKED_FRAMES[i].method);
    const BodyFrame first = frame_first(&run, 0);
    StepLog log = {0};
    frame_next(&run, 0, 1, &first, &log);
    Text steps = {0};
    for (int step = 0; step < log.count; step++) {
      add_step(scene->methods[0], &log.steps[step], &steps);
    }
    assert_string_equal(text_string(&steps), WORKED_FRAMES[i].steps);
    text_free(&steps);
    free(log.steps);
    scene_free(scene);
  }
}
