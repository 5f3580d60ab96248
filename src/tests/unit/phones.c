/* These tests check how the web page lays the lesson out on phones and tablets, and what fingers do
 * to it. */
#include "tests/unit/desk.h"
#include "tests/unit/label_check.h"
#include "tests/unit/monitor.h"
#include "tests/unit/support.h"

#include "base/assets.h"

/* A Device gives the size of the browser's viewport and the height of the page's bar, in CSS
 * pixels. `density` is the number of device pixels in one CSS pixel. */
typedef struct {
  int width, height, bar;
  double density;
} Device;

static const Device DEVICES[] = {{360, 560, 101, 3}, {390, 664, 101, 3}, {412, 839, 101, 2.625},
                                 {667, 300, 53, 2},  {750, 342, 53, 3},  {768, 1024, 101, 2},
                                 {1024, 600, 53, 1}, {1366, 657, 53, 1}};
static const Device *const PHONE = &DEVICES[1];

static Layout show_on(Desk *desk, const Device *device) {
  desk->session.options.is_page = true;
  session_resize(&desk->session,
                 (PixelSize){(int)lround(device->width * device->density),
                             (int)lround(device->height * device->density)},
                 device->density);
  session_set_page_bar(&desk->session, round(device->bar * device->density));
  return display_layout(&desk->session);
}

static TextLog lesson_text(const Desk *desk, const Layout *layout) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 4, 4);
  TextLog log = {0};
  display_draw(&desk->session, layout, PART_STILL, surface, &log);
  display_draw(&desk->session, layout, PART_MOVING, surface, &log);
  cairo_surface_destroy(surface);
  return log;
}

static void check_legible(Desk *desk, const char *what) {
  for (const Device *device = DEVICES; device < DEVICES + COUNT_OF(DEVICES); device++) {
    const Layout layout = show_on(desk, device);
    const Phrase name = phrase("%s at %dx%d", what, device->width, device->height);
    TextLog log = lesson_text(desk, &layout);
    assert_labels_clear(&log, 0, name.text);
    for (const DrawnText *text = log.items; text < log.items + log.count; text++) {
      const double pixels = round(text->size * text->scale) / device->density;
      check(pixels >= 12, "%s: '%s' is %g px", name.text, text->text, pixels);
      check(strstr(text->text, "…") == NULL, "%s: '%s' is shortened", name.text, text->text);
      check(rect_contains(rect_grown(layout.content, 1), text->box), "%s: '%s' is under the bar",
            name.text, text->text);
    }
    free(log.items);
  }
}

TEST(every_scene_is_legible_on_phones_in_every_view) {
  static const char *const presses[] = {"",  "Shift+Left", "C",         "Shift+Left",
                                        "O", "V",          "V N Right", "P"};
  for (int scene = 0; scene < asset_scene_count(); scene++) {
    Desk *desk = desk_open(phrase("%s --frame highlight", ASSETS[scene].name).text);
    for (int i = 0; i < COUNT_OF(presses); i++) {
      desk_press(desk, presses[i]);
      check_legible(desk, phrase("%s after %d '%s'", ASSETS[scene].name, i, presses[i]).text);
    }
    desk_close(desk);
  }
}

TEST(every_stop_of_both_lectures_is_legible_on_phones) {
  static const char *const lectures[] = {"basics", "collisions"};
  for (int i = 0; i < COUNT_OF(lectures); i++) {
    Desk *desk = desk_open(lectures[i]);
    transport_set_reduced_motion(&desk->session.transport, true);
    for (int stop = 0; stop < navigator_deck(&desk->session.navigator)->stop_count; stop++) {
      check_legible(desk, phrase("%s, stop %d", lectures[i], stop + 1).text);
      desk_press(desk, "PageDown");
    }
    desk_close(desk);
  }
}

TEST(a_long_title_on_a_phone_is_shortened_and_not_shrunk) {
  Desk *desk = desk_open(
      "#title=One%20two%20three%20four%20five%20six%20seven%20eight%20nine%20ten%20eleven%20twelve%"
      "20thirteen%20fourteen%20fifteen%20sixteen%20seventeen%20eighteen%20nineteen&frame=9");
  const Layout layout = show_on(desk, PHONE);
  TextLog log = lesson_text(desk, &layout);
  assert_labels_clear(&log, 12 * PHONE->density / layout.scale, "a long title");
  assert_contains(log.items[0].text, "One two");
  assert_contains(log.items[1].text, "…");
  free(log.items);
  desk_close(desk);
}

TEST(an_upright_phone_stacks_the_panes_and_shows_the_code_of_one) {
  Desk *desk = desk_open("--frame 9");
  Layout layout = show_on(desk, PHONE);
  assert_int_equal(layout.pane_count, 2);
  assert_true(layout.panes[1].stage.y > rect_end(layout.panes[0].stage, AXIS_Y));
  desk_press(desk, "C");
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    session_show_second(&desk->session, pane);
    layout = show_on(desk, PHONE);
    assert_int_equal(layout.pane_count, 1);
    assert_int_equal(layout.panes[0].index, pane);
  }
  desk_close(desk);
}

/* Drags a finger across the phone. It goes down `off` away from where the first pane shows the
 * position `world`, and then moves by `way`. Both `off` and `way` are in CSS pixels. */
static void swipe(Desk *desk, Vec world, Vec off, Vec way) {
  const Layout layout = show_on(desk, PHONE);
  const Vec at = vec_times(to_screen(layout.panes[0].transform, world), layout.scale);
  const Vec from = vec(at.x + off.x * PHONE->density, at.y + off.y * PHONE->density);
  input_press(&desk->session, &layout, from, true, desk->session.now);
  for (int half = 1; half <= 2; half++) {
    const Vec part = vec_times(way, PHONE->density * half / 2);
    pointer_move(&desk->session.pointer, &layout, vec(from.x + part.x, from.y + part.y),
                 desk->session.now);
  }
  input_release(&desk->session);
  desk_wait(desk, 0.01);
}

static Rect wall_of(const Desk *desk) {
  return desk_snapshot(desk)->scene->walls[0];
}

TEST(a_finger_within_22_px_of_a_thin_wall_moves_it) {
  for (int off = -23; off <= 23; off++) {
    Desk *desk = desk_open("--frame 9 --hide closeup");
    swipe(desk, vec(off < 0 ? 140 : 150, 40), vec(off * 0.99, 0), vec(-30, 0));
    const Rect wall = wall_of(desk);
    check((wall.x < 140) == (abs(off) <= 22), "%d px off, the wall is at %g", off, wall.x);
    check(wall.w == 10 && wall.h == 110 && wall.y == 20, "%d px off, it is resized", off);
    assert_near(desk_snapshot(desk)->look.camera.w, 0);
    desk_close(desk);
  }
}

TEST(a_tap_that_rolls_changes_nothing_and_brings_the_handles_that_resize) {
  Desk *desk = desk_open("--frame 9 --hide closeup");
  const Rect written = wall_of(desk);
  swipe(desk, vec(150, 75), vec(44, 0), vec(20, 0));
  swipe(desk, vec(145, 40), vec(3, 0), vec(6, -6));
  assert_true(rect_equal(wall_of(desk), written));
  assert_false(document_is_changed(navigator_document(&desk->session.navigator)));
  swipe(desk, vec(150, 75), vec(50, 5), vec(20, 9));
  const Rect wider = wall_of(desk);
  assert_true(wider.w > written.w);
  assert_true(rect_equal(wider, rect(written.x, written.y, wider.w, written.h)));
  swipe(desk, vec(140 + wider.w, 130), vec(40, -4), vec(9, -20));
  assert_true(wall_of(desk).h < written.h);
  assert_near(wall_of(desk).w, wider.w);
  desk_press(desk, "Ctrl+Z Ctrl+Z");
  swipe(desk, vec(150, 75), vec(44, 0), vec(20, 0));
  assert_true(rect_equal(wall_of(desk), written));
  desk_close(desk);
}

TEST(a_mouse_that_comes_to_where_a_finger_was_takes_the_handles_off_the_screen) {
  Desk *desk = desk_open("--frame 9 --hide closeup");
  Monitor monitor = {0};
  const Vec pixel = desk_pixel(desk, 145, 40);
  chrome_press(&desk->input, pixel, true, desk->session.now);
  chrome_release(&desk->input);
  monitor_update(&monitor, &desk->session);
  chrome_move(&desk->input, pixel, desk->session.now);
  monitor_update(&monitor, &desk->session);
  monitor_check(&monitor, &desk->session);
  monitor_free(&monitor);
  desk_close(desk);
}

TEST(a_swipe_pans_only_a_scene_that_is_zoomed) {
  static const char *const cases[] = {"--frame 9", "#scene=basics&slide=4",
                                      "--frame 9 --camera 60,20,120,110"};
  for (int i = 0; i < COUNT_OF(cases); i++) {
    Desk *desk = desk_open(cases[i]);
    const Rect camera = desk_snapshot(desk)->look.camera;
    swipe(desk, vec(90, 45), vec(0, 0), vec(120, 10));
    assert_int_equal(rect_equal(desk_snapshot(desk)->look.camera, camera), i < 2);
    desk_close(desk);
  }
}

TEST(the_depths_label_does_not_cut_a_slides_wall_in_two) {
  Desk *desk = desk_open("#scene=basics&slide=3");
  for (const Device *device = DEVICES; device < DEVICES + COUNT_OF(DEVICES); device++) {
    const Layout layout = show_on(desk, device);
    const Rect wall = to_screen_rect(layout.panes[0].transform, wall_of(desk));
    TextLog log = lesson_text(desk, &layout);
    int found = 0;
    for (const DrawnText *text = log.items; text < log.items + log.count; text++) {
      if (string_equal(text->text, "depth 8") && !rect_meets(text->box, wall)) {
        found++;
      }
    }
    check(found == 1, "it is on the wall at %dx%d", device->width, device->height);
    free(log.items);
  }
  desk_close(desk);
}

TEST(a_finger_leaves_the_wall_in_sight_and_turning_the_phone_ends_its_drag) {
  Desk *desk = desk_open("--frame 9 --hide closeup");
  swipe(desk, vec(145, 100), vec(0, 0), vec(0, 380));
  Layout layout = show_on(desk, PHONE);
  assert_true(wall_of(desk).y > 20);
  assert_true(
      rect_meets(to_screen_rect(layout.panes[0].transform, wall_of(desk)), layout.panes[0].field));
  desk_press(desk, "Ctrl+Z");
  const Vec from = vec_times(to_screen(layout.panes[0].transform, vec(145, 75)), layout.scale);
  input_press(&desk->session, &layout, from, true, desk->session.now);
  pointer_move(&desk->session.pointer, &layout, vec(from.x - 60, from.y), 1);
  const Rect moved = transport_scene(&desk->session.transport)->walls[0];
  layout = show_on(desk, &DEVICES[4]);
  pointer_move(&desk->session.pointer, &layout, vec(from.x - 200, from.y), 1);
  input_release(&desk->session);
  assert_true(moved.x < 140 && rect_equal(wall_of(desk), moved));
  desk_close(desk);
}
