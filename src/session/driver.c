#include "session/driver.h"

#include <math.h>
#include <string.h>

/* A frame that is late by up to this many seconds does not delay the frames after it. */
#define LONGEST_CATCH_UP 0.01

void driver_start(Driver *driver, int frame) {
  transport_ready_to_drive(driver->editor->transport, frame);
  *driver = (Driver){.editor = driver->editor, .on = true};
}

static int next_frame(const Driver *driver) {
  return player_playhead(driver->editor->transport->player).frame + 1;
}

void driver_stop(Driver *driver) {
  /* The scene must record that the keys are released, or the body would drive on for ever. */
  if (driver->started && next_frame(driver) <= MAX_FRAMES) {
    transport_hold_keys(driver->editor->transport, (HeldKeys){.frame = next_frame(driver)}, false);
  }
  if (driver->started) {
    navigator_record_edit(driver->editor->navigator);
  }
  transport_stop_driving(driver->editor->transport);
  *driver = (Driver){.editor = driver->editor};
}

bool driver_key(Driver *driver, const char *key, bool down) {
  static const char *const arrows[] = {"Left", "Right", "Up", "Down"};
  const char *plus = strrchr(key, '+');
  const int arrow = vocabulary_find(VOCABULARY_OF(arrows), plus != NULL ? plus + 1 : key);
  if (!driver->on || arrow < 0) {
    return false;
  }
  driver->held[arrow] = down;
  if (down) {
    driver->tapped[arrow] = true;
  }
  return true;
}

/* Returns the keys to record for that frame. A tap that is already over counts for one frame, and
 * opposite keys cancel out. */
static HeldKeys keys_for(const Driver *driver, int frame) {
  HeldKeys keys = {.frame = frame};
  for (int axis = 0; axis < AXIS_COUNT; axis++) {
    const bool minus = driver->held[2 * axis] || driver->tapped[2 * axis];
    const bool plus = driver->held[2 * axis + 1] || driver->tapped[2 * axis + 1];
    keys.held[axis] = (Direction)(plus - minus);
  }
  return keys;
}

static bool holds_any(const HeldKeys *keys) {
  return keys != NULL &&
         (keys->held[AXIS_X] != DIRECTION_NONE || keys->held[AXIS_Y] != DIRECTION_NONE);
}

/* Returns whether to run a frame with these keys. Time stands still while nothing is pressed and
 * nothing moves, so that a pause to talk adds no frames. */
static bool needs_frame(const Driver *driver, const HeldKeys *keys) {
  const Snapshot *shown = player_snapshot(driver->editor->transport->player);
  bool moving = holds_any(scene_keys_held(shown->scene, shown->frame));
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    for (int body = 0; body < shown->scene->body_count; body++) {
      moving = moving || !frame_is_settled(&shown->panes[pane].bodies[body].now);
    }
  }
  return keys->frame <= MAX_FRAMES && (holds_any(keys) || (driver->started && moving));
}

static void start_recording(Driver *driver) {
  Transport *transport = driver->editor->transport;
  driver->started = true;
  /* A run of a fixed length would end while the user is still driving. */
  if (transport_scene(transport)->frames != NO_FRAME) {
    Scene *endless = scene_copy(transport_scene(transport));
    endless->frames = NO_FRAME;
    transport_change(transport, endless, CHANGE_IN_PLACE);
  }
}

double driver_update(Driver *driver, double now) {
  Transport *transport = driver->editor->transport;
  if (!driver->on || player_is_busy(transport->player)) {
    return INFINITY;
  }
  const HeldKeys keys = keys_for(driver, next_frame(driver));
  const bool moves = needs_frame(driver, &keys);
  if (moves && now < driver->next_frame_at) {
    return driver->next_frame_at - now;
  }
  memset(driver->tapped, 0, sizeof driver->tapped);
  if (!moves) {
    return INFINITY;
  }
  if (!driver->started) {
    start_recording(driver);
  }
  transport_hold_keys(transport, keys, true);
  driver->next_frame_at = fmax(driver->next_frame_at, now - LONGEST_CATCH_UP) + 1.0 / DRIVE_FPS;
  return driver->next_frame_at - now;
}
