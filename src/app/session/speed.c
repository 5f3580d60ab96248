#include "app/session/speed.h"

#include "app/session/transport.h"
#include "files/values.h"

#include <math.h>
#include <string.h>

static double current_speed(const Session *session) {
  return timeline_run(session->player->timeline)->speed;
}

void speed_set(Session *session, double speed) {
  Moment *moment = &session->player->moment;
  moment->run.speed = speed;
  moment->phase = 0;
  moment->has_probe = false;
  transport_rerun(session, GOAL_FIRST_EVENT);
}

void speed_choose(Session *session, int index) {
  const Speeds speeds = scene_speeds(session->player->moment.scene);
  if (index < speeds.count) {
    speed_set(session, speeds.values[index]);
  } else {
    session_tell(session, phrase("This scene has %d speeds.", speeds.count).text);
  }
}

/* The index of the neighbour in the list, or for a speed that is not listed, of the nearest one on
 * that side. -1 if there is none. */
static int neighbour(const Speeds *speeds, double speed, int way) {
  int nearest = -1;
  for (int i = 0; i < speeds->count; i++) {
    const double distance = (speeds->values[i] - speed) * way;
    if (fabs(distance) < EPSILON) {
      return i + way < speeds->count ? i + way : -1;
    }
    if (distance > 0 && (nearest < 0 || distance < (speeds->values[nearest] - speed) * way)) {
      nearest = i;
    }
  }
  return nearest;
}

/* No speed is 0, so going below the slowest is the only way back to a start at rest. */
static void go_below_slowest(Session *session) {
  const Moment *moment = &session->player->moment;
  if (moment->run.speed > 0 &&
      !exceeds(vec_larger_component(moment->scene->bodies[0].velocity), 0)) {
    speed_set(session, 0);
  }
}

void speed_step(Session *session, int way) {
  const Speeds speeds = scene_speeds(session->player->moment.scene);
  const int index = neighbour(&speeds, current_speed(session), way);
  if (index >= 0) {
    speed_set(session, speeds.values[index]);
  } else if (way < 0) {
    go_below_slowest(session);
  }
}

void speed_nudge(Session *session, int way) {
  const double speed = fmin(current_speed(session) + way, MAX_STEP);
  if (exceeds(speed, 0)) {
    speed_set(session, speed);
  } else {
    go_below_slowest(session);
  }
}

void speed_begin_typing(Session *session) {
  session->typing = true;
  memset(session->typed, 0, sizeof session->typed);
}

static void take_typed_speed(Session *session) {
  double speed = 0;
  Error error;
  if (quantity_read(&QUANTITY_SPEED, session->typed, 1, &speed, &error) > 0) {
    speed_set(session, speed);
  } else if (session->typed[0] != '\0') {
    session_warn(session, error.text);
  }
}

bool speed_type(Session *session, const char *key) {
  const size_t length = strlen(session->typed);
  if (key[1] == '\0' && strchr("0123456789.,", key[0]) != NULL) {
    /* Many keypads have a comma where the point would be. */
    if (length + 1 < sizeof session->typed) {
      session->typed[length] = (char)(key[0] == ',' ? '.' : key[0]);
    }
    return true;
  }
  if (string_equal(key, "Backspace")) {
    session->typed[length > 0 ? length - 1 : 0] = '\0';
    return true;
  }
  session->typing = false;
  if (string_equal(key, "Enter")) {
    take_typed_speed(session);
  }
  return string_equal(key, "Enter") || string_equal(key, "Esc");
}
