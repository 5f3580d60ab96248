#include "tests/unit/desk.h"

#include "app/session/actions.h"
#include "app/session/scenery.h"
#include "tests/unit/support.h"

static void finish_work(Desk *desk) {
  do {
    session_update(&desk->session, desk->session.now);
  } while (desk->session.player->goal != GOAL_NONE);
}

Desk *desk_open(const char *arguments) {
  Desk *desk = memory_alloc(1, sizeof *desk);
  desk->line = phrase("%s", arguments);
  char *words[32];
  int count = 0;
  for (char *word = strtok(desk->line.text, " "); word != NULL; word = strtok(NULL, " ")) {
    words[count++] = word;
  }
  Error error;
  check(options_parse(&desk->options, count, words, "the test", ~0U, &error) &&
            session_start(&desk->session, &desk->options, &error) == STATUS_OK,
        "%s", error.text);
  desk->session.now = 1;
  finish_work(desk);
  return desk;
}

void desk_close(Desk *desk) {
  session_stop(&desk->session);
  options_free(&desk->options);
  free(desk);
}

void desk_press(Desk *desk, const char *keys) {
  while (*keys != '\0') {
    const size_t length = strcspn(keys, " ");
    actions_press(&desk->session, phrase("%.*s", (int)length, keys).text, false);
    finish_work(desk);
    keys += length + (keys[length] == ' ');
  }
}

void desk_wait(Desk *desk, double seconds) {
  Session *session = &desk->session;
  const double end = session->now + seconds;
  double wait = 0;
  while (session->now < end) {
    wait = session_update(session, wait < 0 ? end : fmin(end, session->now + wait + 1e-4));
  }
}

const Snapshot *desk_snapshot(const Desk *desk) {
  return &desk->session.player->snapshot;
}

TextLog desk_text(Desk *desk) {
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 4, 4);
  TextLog log = {0};
  scenery_draw_still(&desk->session, surface, &log);
  scenery_draw_moving(&desk->session, surface, &log);
  cairo_surface_destroy(surface);
  return log;
}
