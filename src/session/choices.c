#include "session/choices.h"

#include "formats/values.h"
#include "sim/method_table.h"

#include <math.h>
#include <string.h>

void choose_speed(Transport *transport, double speed) {
  Scene *scene = scene_copy(transport_scene(transport));
  scene->speed = speed;
  transport_change(transport, scene, CHANGE_SETTING);
}

void choose_listed_speed(Transport *transport, Notice *notice, int index) {
  const Speeds speeds = scene_speeds(transport_scene(transport));
  if (index < speeds.count) {
    choose_speed(transport, speeds.values[index]);
  } else {
    notice_tell(notice, phrase("This scene has %d speeds.", speeds.count).text);
  }
}

void choose_method(Transport *transport, int pane, const Method *method) {
  Scene *scene = scene_copy(transport_scene(transport));
  scene->methods[pane] = method;
  transport_change(transport, scene, CHANGE_METHOD);
}

void choose_next_method(Transport *transport, int pane, int way, const Method *own) {
  const Method *shown = transport_scene(transport)->methods[pane];
  const int count = METHOD_COUNT + (own != NULL);
  const int index = shown->student != NULL ? METHOD_COUNT : (int)(shown - METHODS);
  const int next = (index + way + count) % count;
  choose_method(transport, pane, next < METHOD_COUNT ? &METHODS[next] : own);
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
static void go_below_slowest(Transport *transport) {
  const Scene *scene = transport_scene(transport);
  if (scene->speed > 0 && !exceeds(vec_larger_component(scene->bodies[0].velocity), 0)) {
    choose_speed(transport, 0);
  }
}

void choose_next_speed(Transport *transport, int way) {
  const Speeds speeds = scene_speeds(transport_scene(transport));
  const int index = neighbour(&speeds, player_snapshot(transport->player)->speed, way);
  if (index >= 0) {
    choose_speed(transport, speeds.values[index]);
  } else if (way < 0) {
    go_below_slowest(transport);
  }
}

void choose_nudged_speed(Transport *transport, int way) {
  const double speed = fmin(player_snapshot(transport->player)->speed + way, MAX_MOVE);
  if (exceeds(speed, 0)) {
    choose_speed(transport, speed);
  } else {
    go_below_slowest(transport);
  }
}

/* Many keypads have a comma where the point would be. But 1,000 may be a thousand. */
static void take_typed_speed(char *typed, Transport *transport, Notice *notice) {
  char *comma = strchr(typed, ',');
  if (comma != NULL && comma > typed && typed[0] != '0' && strspn(comma + 1, "0123456789") == 3) {
    notice_warn(
        notice,
        phrase("'%s' is ambiguous; write 1.5 with a point and 1000 with no mark", typed).text);
    return;
  }
  if (comma != NULL) {
    *comma = '.';
  }
  double speed = 0;
  Error error;
  if (quantity_read(&QUANTITY_SPEED, typed, 1, &speed, &error) > 0) {
    choose_speed(transport, speed);
  } else if (typed[0] != '\0') {
    notice_warn(notice, error.text);
  }
}

bool speed_entry_key(SpeedEntry *entry, Transport *transport, Notice *notice, const char *key) {
  const size_t length = strlen(entry->typed);
  if (key[1] == '\0' && strchr("0123456789.,", key[0]) != NULL) {
    if (length + 1 < sizeof entry->typed) {
      entry->typed[length] = key[0];
    }
    return true;
  }
  if (string_equal(key, "Backspace")) {
    entry->typed[length > 0 ? length - 1 : 0] = '\0';
    return true;
  }
  entry->open = false;
  if (string_equal(key, "Enter")) {
    take_typed_speed(entry->typed, transport, notice);
  }
  return string_equal(key, "Enter") || string_equal(key, "Esc");
}
