/* These tests check what hitstep infers from where a student's function left the box, and that a
 * student's file works in the panes of every scene. */
#include "tests/unit/desk.h"
#include "tests/unit/label_check.h"
#include "tests/unit/monitor.h"
#include "tests/unit/support.h"

#include "base/assets.h"
#include "export/surfaces.h"
#include "formats/scene_file.h"
#include "os/disk.h"
#include "session/display.h"
#include "session/input.h"
#include "session/speech.h"
#include "session/update.h"
#include "sim/method_table.h"
#include "student/inference.h"

#include <string.h>

/* Returns what is inferred when a 10 x 10 box starts at `from`, is asked to go by `move`, and is
 * left at `end`. A wall reaches from (42, 0) to (46, 30). `end` is rounded to floats, as a
 * student's result is. */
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

TEST(a_student_s_result_has_the_tolerance_of_check) {
  assert_true(inferred(vec(10, 5), vec(7, 0), vec(17.009, 5)).rect.x == 17);
  assert_true(inferred(vec(10, 5), vec(7, 0), vec(17.02, 5)).stray.is_off);
  const BodyFrame hair_inside = inferred(vec(30, 5), vec(2.008, 0), vec(32.008, 5));
  assert_int_equal(hair_inside.inside, NO_WALL);
  assert_near(hair_inside.rect.x, 32);
  assert_int_equal(inferred(vec(30, 5), vec(2.02, 0), vec(32.02, 5)).inside, 0);
}

static void assert_strays(BodyFrame frame, Vec should, int wall) {
  assert_true(frame.stray.is_off);
  assert_near(frame.stray.should.x, should.x);
  assert_near(frame.stray.should.y, should.y);
  assert_int_equal(frame.stray.wall, wall);
}

TEST(a_student_s_wrong_move_has_the_position_where_the_box_should_be) {
  /* The first box is thrown along the wall. The second sticks to it, with a gap that is no error.
   * The third is shoved off its corner, and the fourth goes too far with no wall near. */
  assert_strays(inferred(vec(30, 15), vec(6, 2), vec(32, -10)), vec(32, 17), 0);
  assert_strays(inferred(vec(30, 15), vec(6, 2), vec(30, 15)), vec(30, 17), 0);
  assert_strays(inferred(vec(35, 34), vec(0, -12), vec(32, 22)), vec(35, 30), 0);
  assert_strays(inferred(vec(5, 5), vec(3, 0), vec(11, 5)), vec(8, 5), NO_WALL);
  /* A box strays if it is thrown back further than it was asked to go. A shorter bounce is
   * allowed. */
  assert_strays(inferred(vec(30, 5), vec(5, 0), vec(20, 5)), vec(32, 5), 0);
  assert_false(inferred(vec(31, 5), vec(5, 0), vec(28, 5)).stray.is_off);
  /* This box met the corner on its way, and slid round it. */
  assert_false(inferred(vec(30, 25), vec(12, 12), vec(39, 37)).stray.is_off);
  assert_false(inferred(vec(40, 5), vec(1, 0), vec(32, 5)).stray.is_off);
}

/* Opens a desk with a student's file in the left pane. Its move_box has `body` as its code. With
 * `owns_velocity` it takes a velocity `v`, and otherwise dx and dy. A 20 x 20 box at (60, 90) moves
 * by (6, 2), toward a block from (100, 60) to (160, 150). */
static Desk *desk_with(const Folder *folder, bool owns_velocity, const char *body,
                       const char *options) {
  Text code = {0};
  text_addf(&code,
            "#include <SDL.h>\nvoid move_box(SDL_FRect *box, %s, const SDL_FRect *walls, int n) "
            "{\n%s\n}\n",
            owns_velocity ? "SDL_FPoint *v" : "float dx, float dy", body);
  const Phrase file = folder_write(folder, "mine.c", code.data);
  const Phrase scene =
      folder_write(folder, "block.ini",
                   OPEN "size = 240, 160\nframes = 30\n[body box]\nrect = 60, 90, 20, 20\nvelocity "
                        "= 6, 2\n[walls]\nblock = 100, 60, 60, 90\n");
  text_free(&code);
  Desk *desk = desk_open(phrase("%.200s %.200s %s", scene.text, file.text, options).text);
  const char *failure = desk_snapshot(desk)->panes[0].failure;
  check(failure == NULL, "%s", failure);
  return desk;
}

#define MOVE "box->x += dx; box->y += dy; if (SDL_HasIntersectionF(box, walls)) "

TEST(a_student_s_pane_accounts_for_each_axis_in_the_picture_and_in_speech) {
  skip_unless_c_files_run();
  static const struct {
    const char *body, *options, *drawn, *told, *unsaid;
  } cases[] = {{MOVE "box->x = 80, box->y = 40;", "--frame 4", "off by 58",
                "hit the block, ended at (80, 40). That is 58 px too high.", "Last hit"},
               {MOVE "box->x = 80, box->y = 40;", "--frame 4 --phase 1", "should be", "Off course",
                "Called"},
               {MOVE "box->x = 80, box->y = 40;", "--frame 3 --predict", "?", "What happens next",
                "should be"},
               {MOVE "box->x = 80, box->y = 10;", "--frame 5", "Off course: frame 4",
                "Off by 88 px", "should be"},
               {MOVE "box->x -= dx, box->y -= dy;", "--frame 4", "off by 2",
                "The move on y is lost too.", "Inside"},
               {MOVE "box->x -= dx / 2;", "--frame 15 --pane left", "Inside by", "inside the block",
                "Penetration depth"},
               {"box->x += v->x; v->y = -v->y; v->x /= 2;", "--frame 1 --on-hit stop",
                "vx from 6 to 3 and vy from 2 to -2", "It changed vx from 6 to 3",
                "On a hit: keep"}};
  const Folder folder = folder_make();
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Desk *desk =
        desk_with(&folder, strstr(cases[i].body, "v->") != NULL, cases[i].body, cases[i].options);
    TextLog log =
        slide_text(desk->session.transport.player, (PixelSize){1920, 1080}, desk->session.fonts);
    const JoinedText words = joined_text(&log);
    Text speech = {0};
    speech_describe(&desk->session, &speech);
    assert_labels_clear(&log, SIZE_SMALL, cases[i].body);
    assert_contains(words.text, cases[i].drawn);
    assert_contains(speech.data, cases[i].told);
    check(strstr(words.text, cases[i].unsaid) == NULL, "'%s' in %s", cases[i].unsaid, words.text);
    text_free(&speech);
    free(log.items);
    desk_close(desk);
  }
  folder_remove(&folder);
}

TEST(a_student_s_long_function_scrolls_by_keys_and_wheel_to_both_ends) {
  skip_unless_c_files_run();
  const Folder folder = folder_make();
  Text body = {0};
  for (int line = 3; line <= 90; line++) {
    text_addf(&body, "%sbox->x += 0 * %d;", line > 3 ? "\n" : "", line);
  }
  Desk *desk = desk_with(&folder, false, body.data, "--frame 1 --view code");
  assert_true(desk_shows(desk, "0 * 3;"));
  assert_false(desk_shows(desk, "0 * 90;"));
  desk_press(desk, "Ctrl+Down");
  assert_false(desk_shows(desk, "0 * 4;"));
  assert_true(desk_shows(desk, "0 * 5;"));
  const Layout layout = chrome_regions(&desk->session).layout;
  const Vec pixel = vec_times(rect_centre(layout.panes[0].detail), layout.scale);
  input_zoom(&desk->session, &layout, pixel, -27);
  assert_true(desk_shows(desk, "0 * 90;"));
  assert_true(desk_snapshot(desk)->look.camera.w == 0);
  input_zoom(&desk->session, &layout, pixel, 500);
  desk_press(desk, "Right");
  assert_true(desk_shows(desk, "#include"));
  desk_close(desk);
  text_free(&body);
  folder_remove(&folder);
}

/* WAIT_FOR gives code that really waits. It uses poll, because hitstep skips a student's sleeps. */
#define WAIT_FOR(milliseconds)                                                                     \
  "int poll(void *, unsigned long, int); poll(0, 0, " #milliseconds "); "

/* Each call takes longer than the 10 ms for which a frame waits. The function counts its calls, so
 * a call that was lost or repeated would show. */
TEST(a_student_s_slow_function_gives_the_same_frames_however_often_it_keeps_them_waiting) {
  skip_unless_c_files_run();
  const Folder folder = folder_make();
  Desk *desk = desk_with(&folder, false, WAIT_FOR(12) "static int calls; box->x = ++calls;",
                         "--frame 6 --frames 6");
  Player *player = desk->session.transport.player;
  /* Two other runs take this run's process, so the next frame needs all six calls again. */
  desk_press(desk, "Up Up Down Down");
  player_seek(player, GOAL_ANY_FRAME, (Playhead){.frame = 9, .step_number = 1});
  int slices = 1;
  while (!player_work(player, &(Budget){1000})) {
    slices++;
  }
  assert_near(desk_snapshot(desk)->panes[0].bodies[0].rect.x, 9);
  assert_true(slices > 3);
  desk_close(desk);
  folder_remove(&folder);
}

static void draw_until_idle(Desk *desk, Monitor *monitor) {
  for (bool works = true; works;) {
    works = session_update(&desk->session, desk->session.now, false) == 0;
    monitor_update(monitor, &desk->session);
  }
  monitor_check(monitor, &desk->session);
}

/* The timeline's marks stop coming when looking ahead gives up, which it does in the middle of a
 * call. */
TEST(a_student_s_slow_frames_and_marks_reach_the_screen_even_under_a_menu) {
  skip_unless_c_files_run();
  const Folder folder = folder_make();
  Desk *desk = desk_with(&folder, false, WAIT_FOR(150) "box->x += dx;", "--frame 1");
  Monitor monitor = {0};
  session_resize(&desk->session, (PixelSize){640, 360}, 1);
  draw_until_idle(desk, &monitor);
  chrome_key(&desk->input, "Up", false);
  chrome_key(&desk->input, "Y", false);
  assert_true(player_is_busy(desk->session.transport.player));
  draw_until_idle(desk, &monitor);
  monitor_free(&monitor);
  desk_close(desk);
  folder_remove(&folder);
}

TEST(two_students_files_of_one_name_get_their_folders_as_titles) {
  Desk *desk = desk_open("--left class/ann/lab/mine.c --right class/bob/lab/mine.c");
  assert_true(desk_shows(desk, "ann/lab/mine.c"));
  assert_true(desk_shows(desk, "bob/lab/mine.c"));
  assert_false(desk_shows(desk, "class/"));
  desk_close(desk);
}

TEST(a_scene_is_not_saved_with_a_student_s_path_cut_short) {
  const Folder folder = folder_make();
  const Phrase scene = folder_write(&folder, "a.ini", "[body]\nrect = 0, 0, 9, 9\n");
  Desk *desk = desk_open(scene.text);
  input_open(&desk->session, phrase("%s/%0*d/mine.c", folder.path, MAX_USER_TEXT, 0).text);
  desk_press(desk, "Ctrl+S");
  assert_contains(text_string(&desk->session.notice.text), "the path to mine.c has more than");
  assert_int_equal(disk_kind(path_join(folder.path, "a-2.ini").text), DISK_NOTHING);
  desk_close(desk);
  folder_remove(&folder);
}

TEST(a_student_s_dropped_file_takes_a_pane_and_goes_along_to_other_scenes) {
  Desk *desk = desk_open("thin-wall");
  input_open(&desk->session, "no-such-folder/mine.c");
  assert_true(desk_shows(desk, "Not run"));
  assert_true(desk_shows(desk, "mine.c: cannot be read"));
  desk_press(desk, "Tab U Ctrl+Z");
  assert_true(desk_shows(desk, "Not run"));
  desk_press(desk, "K");
  assert_false(desk_shows(desk, "Not run"));
  desk_press(desk, "Shift+K");
  assert_true(desk_shows(desk, "Not run"));
  input_open(&desk->session, "#scene=thin-wall&left=other.c");
  assert_true(desk_shows(desk, "other.c was not run"));
  desk_close(desk);
}

/* Goes to the playhead and draws it. Checks that the pane shows the call that it last made, even if
 * it is the slower pane and stands still in this frame. */
static void check_frame(Player *player, int index, Playhead playhead, Fonts *fonts) {
  player_seek(player, GOAL_ANY_FRAME, playhead);
  player_work(player, BUDGET_UNLIMITED);
  const PaneShot *pane = &player_snapshot(player)->panes[index];
  const BodyFrame *now = &pane->bodies[pane->focus].now;
  cairo_surface_destroy(raster_of(player_snapshot(player), (PixelSize){160, 90}, fonts));
  check(pane->failure == NULL, "%s", pane->failure);
  if (pane->frame > 0 && !playhead.predict) {
    assert_true(pane->has_step);
    assert_int_equal(pane->step.kind, STEP_CALL);
    assert_true(rect_equal(pane->step.from, now->from));
    assert_true(rect_equal(pane->step.to, now->rect));
  }
}

/* Checks the pane just after its first events, and at several playheads in each view. Takes
 * ownership of the moment. */
static void check_views(Moment moment, int pane, Fonts *fonts) {
  static const Playhead playheads[] = {
      {.frame = 5}, {.frame = 9, .step_number = 1}, {.frame = 7, .predict = true}, {.frame = 13}};
  Player *player = player_new(moment);
  /* Just after a hit, the call that a slower pane shows depends on where its box really was. */
  for (int i = 0; i < 3; i++) {
    player_seek(player, GOAL_NEXT_EVENT, (Playhead){.frame = player_snapshot(player)->frame});
    player_work(player, &(Budget){50000000});
    check_frame(player, pane, (Playhead){.frame = player_snapshot(player)->frame + 1}, fonts);
  }
  for (View view = VIEW_SCENE; view <= VIEW_OVERLAP; view++) {
    moment.look.view = view;
    player_set_look(player, &moment.look);
    for (int i = 0; i < COUNT_OF(playheads); i++) {
      check_frame(player, pane, playheads[i], fonts);
    }
  }
  player_free(player);
}

TEST(a_student_s_file_works_in_either_pane_of_every_scene_and_view_at_one_rate_or_two) {
  skip_unless_c_files_run();
  static const double rates[] = {0, 15, 144};
  Library library;
  Error error;
  Fonts *fonts = fonts_open(&error);
  library_start(&library, NULL, (Consent){0});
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

/* Simulates the left pane's first body until it strays or its call fails, for at most 40 frames.
 * Returns the last frame that it made, and sets *frame to that frame's number plus 1. */
static BodyFrame first_stray(const Scene *scene, int *frame) {
  Run run;
  run_prepare(&run, scene, 0);
  BodyFrame now = frame_first(&run, 0);
  for (*frame = 1; *frame <= 40 && !now.stray.is_off && now.calls.failure == NULL;) {
    const BodyFrame next = frame_next(&run, 0, *frame, &now, NULL);
    if (!next.waiting) {
      now = next;
      (*frame)++;
    }
  }
  return now;
}

/* Some of the correct files are left out. A function with no slack in its overlap test may really
 * snag on a wall that rounding has put the box a hair into. */
TEST(a_student_s_function_that_keeps_the_laws_is_never_off_course) {
  skip_unless_c_files_run();
  static const char *const names[] = {"int-pixels", "substeps", "swept",
                                      "tenths",     "undo",     "y-first"};
  Library library;
  library_start(&library, NULL, (Consent){0});
  for (int i = 0; i < COUNT_OF(names); i++) {
    const Method *method = method_files_load(&library.method_files,
                                             phrase("src/tests/students/ok-%s.c", names[i]).text);
    Random random = {7};
    for (int count = 0; count < 200; count++) {
      Scene *scene = random_scene(&random);
      int frame = 0;
      scene->methods[0] = method;
      const BodyFrame now = first_stray(scene, &frame);
      check(now.calls.failure == NULL, "%s", now.calls.failure);
      check(!now.stray.is_off, "ok-%s.c in scene %d, frame %d", names[i], count, frame - 1);
      scene_free(scene);
    }
  }
  library_free(&library);
}
