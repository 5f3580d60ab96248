/* What is inferred of a student's move, and a file in the panes of every scene. */
#include "tests/unit/desk.h"
#include "tests/unit/support.h"

#include "base/assets.h"
#include "export/surfaces.h"
#include "formats/scene_file.h"
#include "sim/method_table.h"
#include "student/inference.h"

#include <stdio.h>
#include <string.h>

/* A 10 x 10 box, and a wall from 42, 0 to 46, 30. The numbers pass through floats. */
static BodyFrame inferred(Vec from, Vec move, Vec end) {
  static const char text[] = "[body box]\nrect = 0, 0, 10, 10\n[walls]\nwall = 42, 0, 4, 30\n";
  Error error;
  Scene *scene = scene_from_text("lane", text, strlen(text), &error);
  Run run;
  run_prepare(&run, scene, 0);
  BodyFrame frame = {.from = rect(from.x, from.y, 10, 10), .move = move};
  infer_frame(&run, from, vec((float)end.x, (float)end.y), &frame);
  scene_free(scene);
  return frame;
}

TEST(a_student_s_float_rounding_is_no_hit_and_no_gap) {
  const BodyFrame free_move = inferred(vec(31.7, 5), vec(0.3, 0), vec(31.99999, 5));
  assert_int_equal(free_move.hits[AXIS_X].wall, NO_WALL);
  const BodyFrame pushed = inferred(vec(30.1, 5), vec(5, 0), vec(32.00001, 5));
  assert_true(pushed.rect.x == 32);
  assert_true(pushed.inside == NO_WALL);
  assert_true(pushed.stopped[AXIS_X]);
  assert_true(fabs(pushed.hits[AXIS_X].depth - 3.1) < EPSILON);
  assert_true(pushed.hits[AXIS_X].gap == 0);
  assert_true(pushed.calls.to_pass.x > 32);
}

TEST(a_student_s_short_move_is_a_hit_only_if_a_wall_explains_it) {
  assert_false(inferred(vec(10, 5), vec(2.5, 0), vec(12, 5)).stopped[AXIS_X]);
  const BodyFrame both_back = inferred(vec(30, 5), vec(5, 5), vec(30, 5));
  assert_true(both_back.stopped[AXIS_X]);
  assert_false(both_back.stopped[AXIS_Y]);
  const BodyFrame y_first = inferred(vec(30, 32), vec(5, -5), vec(32, 27));
  assert_true(y_first.hits[AXIS_X].wall == 0);
  assert_true(y_first.hits[AXIS_X].tried.y == 27);
  const BodyFrame short_of_it = inferred(vec(10, 5), vec(60, 0), vec(31.5, 5));
  assert_true(short_of_it.hits[AXIS_X].wall == 0);
  assert_true(short_of_it.hits[AXIS_X].gap == 0.5);
  const BodyFrame left_inside = inferred(vec(30, 5), vec(5, 0), vec(35, 5));
  assert_true(left_inside.inside == 0);
  assert_false(left_inside.stopped[AXIS_X]);
}

TEST(a_student_s_box_tunnels_only_if_every_way_crosses_the_wall) {
  assert_int_equal(inferred(vec(10, 5), vec(40, 20), vec(50, 25)).tunnel.wall, 0);
  assert_int_equal(inferred(vec(10, 5), vec(40, 26), vec(50, 31)).tunnel.wall, NO_WALL);
  assert_int_equal(inferred(vec(10, 31), vec(40, -26), vec(50, 5)).tunnel.wall, NO_WALL);
}

TEST(a_student_s_dropped_file_takes_a_pane_and_goes_along_to_other_scenes) {
  Desk *desk = desk_open("thin-wall");
  input_drop(&desk->session, "no-such-folder/mine.c");
  assert_true(desk_shows(desk, "Not run"));
  assert_true(desk_shows(desk, "mine.c: cannot be read"));
  desk_press(desk, "Tab U Ctrl+Z");
  assert_true(desk_shows(desk, "Not run"));
  desk_press(desk, "K");
  assert_false(desk_shows(desk, "Not run"));
  desk_press(desk, "Shift+K");
  assert_true(desk_shows(desk, "Not run"));
  input_drop(&desk->session, "#scene=thin-wall&left=other.c");
  assert_true(desk_shows(desk, "other.c was not run"));
  desk_close(desk);
}

/* The frame is drawn, and a pane that stands still in it shows the call that it last made. */
static void check_frame(Player *player, int index, Place place, Fonts *fonts) {
  player_seek(player, GOAL_ANY_FRAME, place);
  player_work(player, BUDGET_UNLIMITED);
  const PaneShot *pane = &player_snapshot(player)->panes[index];
  const BodyFrame *now = &pane->bodies[pane->focus].now;
  cairo_surface_destroy(raster_of(player_snapshot(player), (PixelSize){160, 90}, fonts));
  /* Where the system runs no C files, the pane says so. */
  if (pane->failure != NULL) {
    assert_contains(pane->failure, RUNS_NO_C_FILES);
  } else if (pane->frame > 0 && !place.predict) {
    assert_true(pane->has_step);
    assert_int_equal(pane->step.kind, STEP_CALL);
    assert_true(rect_equal(pane->step.from, now->from));
    assert_true(rect_equal(pane->step.to, now->rect));
  }
}

/* Takes the moment over. */
static void check_views(Moment moment, int pane, Fonts *fonts) {
  static const Place places[] = {
      {.frame = 5}, {.frame = 9, .step_number = 1}, {.frame = 7, .predict = true}, {.frame = 13}};
  Player *player = player_new(moment);
  /* Just after a hit, the call that a slower pane shows depends on where its box really was. */
  for (int i = 0; i < 3; i++) {
    player_seek(player, GOAL_NEXT_EVENT, (Place){.frame = player_snapshot(player)->frame});
    player_work(player, &(Budget){50000000});
    check_frame(player, pane, (Place){.frame = player_snapshot(player)->frame + 1}, fonts);
  }
  for (View view = VIEW_SCENE; view <= VIEW_OVERLAP; view++) {
    moment.look.view = view;
    player_set_look(player, &moment.look);
    for (int i = 0; i < COUNT_OF(places); i++) {
      check_frame(player, pane, places[i], fonts);
    }
  }
  player_free(player);
}

TEST(a_student_s_file_works_in_either_pane_of_every_scene_and_view_at_one_rate_or_two) {
  static const double rates[] = {0, 15, 144};
  Library library;
  Error error;
  Fonts *fonts = fonts_open(&error);
  library_start(&library, NULL, false);
  const Method *method = method_files_load(&library.method_files, "src/tests/students/ok-push.c");
  for (int i = 0; i < asset_scene_count(); i++) {
    for (int pane = 0; pane < PANE_COUNT; pane++) {
      for (int rate = 0; rate < COUNT_OF(rates); rate++) {
        Moment moment = moment_of(ASSETS[i].name, "");
        Scene *scene = scene_copy(moment.scene);
        scene->methods[pane] = method;
        /* A scene with a lag has one rate. */
        scene->panes[pane].has_fps = scene->lag_count == 0 && rates[rate] > 0;
        scene->panes[pane].fps = rates[rate];
        moment_replace_scene(&moment, scene);
        check_views(moment, pane, fonts);
      }
    }
  }
  library_free(&library);
  fonts_close(fonts);
}

/* The first body's frames in the left pane, up to the first stray. */
static BodyFrame first_stray(const Scene *scene, int *frame) {
  Run run;
  run_prepare(&run, scene, 0);
  BodyFrame now = frame_first(&run, 0);
  for (*frame = 1; *frame <= 40 && !now.stray.is_off && now.calls.failure == NULL;) {
    const BodyFrame next = frame_next(&run, 0, *frame, &now, NULL);
    now = next.waiting ? now : next;
    *frame += !next.waiting;
  }
  return now;
}

/* Without some slack, a function may really snag on a wall that rounding has put it a hair into. */
TEST(a_student_s_function_that_keeps_the_laws_is_never_off_course) {
  static const char *const names[] = {"int-pixels", "substeps", "swept",
                                      "tenths",     "undo",     "y-first"};
  Library library;
  library_start(&library, NULL, false);
  for (int i = 0; i < COUNT_OF(names); i++) {
    const Method *method = method_files_load(&library.method_files,
                                             phrase("src/tests/students/ok-%s.c", names[i]).text);
    Random random = {7};
    for (int count = 0; count < 200; count++) {
      Scene *scene = random_scene(&random);
      int frame = 0;
      scene->methods[0] = method;
      const BodyFrame now = first_stray(scene, &frame);
      check(!now.stray.is_off, "ok-%s.c in scene %d, frame %d", names[i], count, frame - 1);
      scene_free(scene);
    }
  }
  library_free(&library);
}
