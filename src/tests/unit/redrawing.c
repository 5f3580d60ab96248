/* These tests check that redrawing only what has changed gives the right picture. monkey.c checks
 * that too, after each of its random actions. */
#include "tests/unit/desk.h"
#include "tests/unit/monitor.h"
#include "tests/unit/support.h"

#include "export/surfaces.h"
#include "session/update.h"
#include "view/picture.h"
#include "window/chrome.h"

/* Goes on by `count` frames as playing does, and checks each picture. It presses no key, because a
 * key would redraw everything. */
static void watch_frames(Desk *desk, Monitor *monitor, int count) {
  for (int i = 0; i < count; i++) {
    transport_go_by_frame(&desk->session.transport, 1);
    session_update(&desk->session, desk->session.now, false);
    monitor_update(monitor, &desk->session);
    monitor_check(monitor, &desk->session);
  }
}

TEST(redrawing_what_changed_gives_the_pixels_of_a_full_redraw) {
  static const char *const views[] = {"N Left Left", "C", "V", "O"};
  Desk *desk = desk_open("thin-wall");
  Monitor monitor = {0};
  /* At this size, the last tile of each row and column is cut short. */
  session_resize(&desk->session, (PixelSize){801, 455}, 1);
  for (int scene = 0; scene < desk->session.navigator.library.scene_count; scene++) {
    desk_press(desk, "Home");
    for (int view = 0; view < COUNT_OF(views); view++) {
      desk_press(desk, views[view]);
      monitor_update(&monitor, &desk->session);
      watch_frames(desk, &monitor, 4);
      desk_press(desk, "Left Left Left Left");
    }
    desk_press(desk, "O T Tab");
  }
  monitor_free(&monitor);
  desk_close(desk);
}

TEST(saving_another_slide_redraws_the_count_of_slides) {
  const Folder folder = folder_make();
  Desk *desk = desk_open(folder_write(&folder, "a.lecture", "[slide]\ntext = One\n").text);
  Monitor monitor = {0};
  desk_wait(desk, 2);
  monitor_update(&monitor, &desk->session);
  folder_write(&folder, "a.lecture", "[slide]\ntext = One\n[slide]\ntext = Two\n");
  desk_wait(desk, 20);
  assert_true(desk_shows(desk, "Slide 1 of 2"));
  monitor_update(&monitor, &desk->session);
  monitor_check(&monitor, &desk->session);
  monitor_free(&monitor);
  desk_close(desk);
  folder_remove(&folder);
}

/* The bar has other buttons while a step is shown. Here the step comes late because its frame is
 * far off. A student's slow function would make it late too. */
TEST(a_step_that_comes_later_than_its_key_redraws_the_bar) {
  Desk *desk = desk_open("bounce --frame 1");
  Session *session = &desk->session;
  Monitor monitor = {0};
  session_resize(session, (PixelSize){801, 455}, 1);
  transport_go(&session->transport, (Playhead){.frame = 50000, .step_number = 1});
  session_count_input(session);
  for (bool working = true; working;) {
    monitor_update(&monitor, session);
    working = session_update(session, session->now, false) == 0;
  }
  assert_int_equal(desk_snapshot(desk)->step_number, 1);
  monitor_update(&monitor, session);
  monitor_check(&monitor, session);
  monitor_free(&monitor);
  desk_close(desk);
}

TEST(a_frame_sends_less_than_half_of_the_picture) {
  Desk *desk = desk_open("thin-wall --frame 0 --hide closeup");
  Monitor monitor = {0};
  monitor_update(&monitor, &desk->session);
  assert_near(monitor.sent, 1);
  for (int frame = 1; frame <= 10; frame++) {
    watch_frames(desk, &monitor, 1);
    check(monitor.sent > 0 && monitor.sent < 0.5, "frame %d sent %g", frame, monitor.sent);
  }
  monitor_free(&monitor);
  desk_close(desk);
}

static bool timeline_has(Desk *desk, Colour colour) {
  const Session *session = &desk->session;
  const Rect box = chrome_regions(session).bar.timeline;
  cairo_surface_t *surface = raster_new(session->size);
  chrome_paint(session, PART_STILL, surface, NULL);
  chrome_paint(session, PART_MOVING, surface, NULL);
  bool found = false;
  for (int y = (int)box.y; y < box.y + box.h; y++) {
    for (int x = (int)box.x; x < box.x + box.w; x++) {
      found = found || (raster_row(surface, y)[x] & 0xFFFFFF) == colour;
    }
  }
  cairo_surface_destroy(surface);
  return found;
}

TEST(the_timeline_tells_a_hit_from_tunneling_only_once_it_is_shown) {
  for (int tunnels = 0; tunnels <= 1; tunnels++) {
    Desk *desk = desk_open(tunnels ? "thin-wall --speed 48" : "thin-wall --speed 60");
    const Theme *theme = picture_theme(desk_snapshot(desk));
    desk_press(desk, "Home N");
    assert_int_equal(timeline_has(desk, theme->danger), tunnels);
    assert_int_equal(timeline_has(desk, theme->depth), !tunnels);
    desk_press(desk, "Left");
    assert_false(timeline_has(desk, theme->danger) || timeline_has(desk, theme->depth));
    desk_close(desk);
  }
}
