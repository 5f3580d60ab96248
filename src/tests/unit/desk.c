#include "tests/unit/desk.h"

#include "session/navigator_text.h"
#include "session/update.h"
#include "tests/unit/support.h"
#include "view/controls/bar.h"

/* Updates the session until nothing is being simulated or compiled. The clock stands still. */
static void finish_work(Desk *desk) {
  do {
    session_update(&desk->session, desk->session.now, false);
  } while (player_is_busy(desk->session.transport.player) ||
           method_files_compiling(&desk->session.navigator.library.method_files) != NULL);
}

Desk *desk_open(const char *arguments) {
  Desk *desk = memory_alloc(1, sizeof *desk);
  desk->line = path_of("%s", arguments);
  char *words[32];
  int count = 0;
  for (char *word = strtok(desk->line.text, " "); word != NULL; word = strtok(NULL, " ")) {
    words[count++] = word;
  }
  Error error;
  SessionOptions chosen;
  check(options_parse(&desk->options, count, words, "the test", ~TAKES_FILES, &error) &&
            options_for_session(&desk->options, &chosen, &error) &&
            session_start(&desk->session, &chosen, &error),
        "%s", error.text);
  desk->session.now = 1;
  desk->input.session = &desk->session;
  finish_work(desk);
  return desk;
}

void desk_close(Desk *desk) {
  Error error;
  check(session_stop(&desk->session, &error), "%s", error.text);
  options_free(&desk->options);
  free(desk);
}

void desk_press(Desk *desk, const char *keys) {
  while (*keys != '\0') {
    const size_t length = strcspn(keys, " ");
    chrome_key(&desk->input, phrase("%.*s", (int)length, keys).text, false);
    finish_work(desk);
    keys += length;
    if (*keys == ' ') {
      keys++;
    }
  }
}

void desk_wait(Desk *desk, double seconds) {
  Session *session = &desk->session;
  const double end = session->now + seconds;
  double wait = 0;
  while (session->now < end) {
    /* The extra 0.1 ms keeps the clock moving when the session asks for no wait at all. */
    wait = session_update(session, fmin(end, session->now + wait + 1e-4), false);
  }
}

const Snapshot *desk_snapshot(const Desk *desk) {
  return session_snapshot(&desk->session);
}

TextLog desk_text(Desk *desk) {
  /* Text is laid out for the session's size, so a tiny surface will do, and is quick. */
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 4, 4);
  TextLog log = {0};
  chrome_paint(&desk->session, PART_STILL, surface, &log);
  chrome_paint(&desk->session, PART_MOVING, surface, &log);
  cairo_surface_destroy(surface);
  return log;
}

Vec desk_pixel(const Desk *desk, double x, double y) {
  return to_screen(chrome_regions(&desk->session).layout.panes[1].transform, vec(x, y));
}

void desk_drag(Desk *desk, Vec from, Vec to) {
  chrome_press(&desk->input, from, false, desk->session.now);
  chrome_move(&desk->input, vec((from.x + to.x) / 2, (from.y + to.y) / 2), desk->session.now);
  desk_wait(desk, 0.01);
  chrome_move(&desk->input, to, desk->session.now);
  chrome_release(&desk->input);
  desk_wait(desk, 0.01);
}

bool desk_shows(Desk *desk, const char *text) {
  TextLog log = desk_text(desk);
  bool shows = false;
  for (int i = 0; i < log.count; i++) {
    shows = shows || strstr(log.items[i].text, text) != NULL;
  }
  free(log.items);
  return shows;
}

void desk_click(Desk *desk, Vec pixel) {
  chrome_move(&desk->input, pixel, desk->session.now);
  chrome_press(&desk->input, pixel, false, desk->session.now);
  chrome_release(&desk->input);
  finish_work(desk);
}

void desk_type_at_random(Session *session, int seed) {
  static const char typed[] = "0123456789#. \n";
  Random random = {(uint64_t)seed};
  input_interrupt(session);
  ShownText shown = navigator_text(&session->navigator);
  char *at = shown.text.data + random_int(&random, 0, (int)shown.text.length - 1);
  at += strcspn(at, typed);
  if (*at != '\0') {
    *at = typed[random_int(&random, 0, (int)strlen(typed) - 1)];
  }
  Text warnings = {0};
  Error error;
  const TypedText text = {shown.name.text, shown.text.data, random_int(&random, 1, 60), true};
  navigator_take_text(&session->navigator, text, &warnings, &error);
  text_free(&warnings);
  text_free(&shown.text);
}

void desk_click_text(Desk *desk, const char *text) {
  TextLog log = desk_text(desk);
  int i = 0;
  while (i < log.count && strstr(log.items[i].text, text) == NULL) {
    i++;
  }
  check(i < log.count, "no '%s' to click", text);
  desk_click(desk, vec_times(rect_centre(log.items[i].box), log.items[i].scale));
  free(log.items);
}

void desk_click_button(Desk *desk, const char *key) {
  const Bar bar = chrome_regions(&desk->session).bar;
  int i = 0;
  while (i < bar.buttons.count && !string_equal(bar.buttons.items[i].key, key)) {
    i++;
  }
  check(i < bar.buttons.count, "no button for %s", key);
  /* A finger seldom hits the middle, so the click is near a corner. Neighbouring buttons get
   * different corners. */
  const Rect box = bar.buttons.items[i].box;
  const Vec point =
      vec(box.x + box.w * (i % 2 == 0 ? 0.05 : 0.95), box.y + box.h * (i % 4 < 2 ? 0.05 : 0.95));
  desk_click(desk, vec_times(point, bar.scale));
}
