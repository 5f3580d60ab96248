#include "session/editor.h"

#include "base/number.h"
#include "sim/method_table.h"

#include <math.h>
#include <string.h>

/* A scene that was written with no limit on dt gets this one, in seconds. */
#define USUAL_MAX_DT 0.05

/* A typed speed is cut off after this many characters. */
enum { MOST_SPEED_CHARACTERS = 40 };

void editor_choose_speed(Editor *editor, double speed) {
  Scene *scene = scene_copy(transport_scene(editor->transport));
  scene->speed = speed;
  navigator_run_edit(editor->navigator, scene);
}

void editor_choose_listed_speed(Editor *editor, int index) {
  const Speeds speeds = scene_speeds(transport_scene(editor->transport));
  if (index < speeds.count) {
    editor_choose_speed(editor, speeds.values[index]);
  } else {
    notice_tell(editor->notice, phrase("This scene has %d speeds.", speeds.count).text);
  }
}

void editor_cycle_method(Editor *editor, int pane, int way) {
  const Method *own = navigator_own_method(editor->navigator, pane);
  const Method *shown = transport_scene(editor->transport)->methods[pane];
  const int count = own != NULL ? METHOD_COUNT + 1 : METHOD_COUNT;
  const int index = shown->student != NULL ? METHOD_COUNT : (int)(shown - METHODS);
  const int next = (index + way + count) % count;
  navigator_choose_method(editor->navigator, pane, next < METHOD_COUNT ? &METHODS[next] : own);
}

/* Returns the index of the speed after (`way` is 1) or before (-1) this one in the list. For a
 * speed that is not listed, it returns the nearest faster or slower one. Returns -1 if there is
 * none. */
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

/* Drops the chosen speed if the scene's first body starts at rest. The list of speeds has no 0, so
 * going below the slowest is the way back to such a start. */
static void go_below_slowest(Editor *editor) {
  const Scene *scene = transport_scene(editor->transport);
  if (scene->speed > 0 && !exceeds(vec_larger_component(scene->bodies[0].velocity), 0)) {
    editor_choose_speed(editor, 0);
  }
}

void editor_shift_speed(Editor *editor, int way) {
  const Speeds speeds = scene_speeds(transport_scene(editor->transport));
  const int index = neighbour(&speeds, player_snapshot(editor->transport->player)->speed, way);
  if (index >= 0) {
    editor_choose_speed(editor, speeds.values[index]);
  } else if (way < 0) {
    go_below_slowest(editor);
  }
}

void editor_nudge_speed(Editor *editor, int way) {
  const double speed = fmin(player_snapshot(editor->transport->player)->speed + way, MAX_MOVE);
  if (exceeds(speed, 0)) {
    editor_choose_speed(editor, speed);
  } else {
    go_below_slowest(editor);
  }
}

void editor_enter_speed(Editor *editor, const char *text) {
  UserText copy = user_text_cut(text, MOST_SPEED_CHARACTERS);
  char *typed = copy.text;
  /* Many keypads have a comma where the point would be, so a comma is read as a point. But a comma
   * before exactly three digits, as in 1,000, may mark thousands. */
  char *comma = strchr(typed, ',');
  if (comma != NULL && comma > typed && typed[0] != '0' && strspn(comma + 1, "0123456789") == 3) {
    notice_warn(
        editor->notice,
        phrase("'%s' is ambiguous; write 1.5 with a point and 1000 with no mark", typed).text);
    return;
  }
  if (comma != NULL) {
    *comma = '.';
  }
  double speed = 0;
  Error error;
  const double fps = transport_scene(editor->transport)->fps;
  if (quantity_read(&QUANTITY_SPEED, typed, fps, &speed, &error) > 0) {
    editor_choose_speed(editor, speed);
  } else if (typed[0] != '\0') {
    notice_warn(editor->notice, error.text);
  }
}

void editor_set_typing(Editor *editor, bool typing) {
  editor->typing = typing;
  memset(editor->typed, 0, sizeof editor->typed);
}

bool editor_type(Editor *editor, const char *key) {
  const size_t length = strlen(editor->typed);
  if (key[1] == '\0' && strchr("0123456789.,", key[0]) != NULL) {
    if (length + 1 < sizeof editor->typed) {
      editor->typed[length] = key[0];
    }
    return true;
  }
  if (string_equal(key, "Backspace")) {
    editor->typed[length > 0 ? length - 1 : 0] = '\0';
    return true;
  }
  editor->typing = false;
  if (string_equal(key, "Enter")) {
    editor_enter_speed(editor, editor->typed);
  }
  return string_equal(key, "Enter") || string_equal(key, "Esc");
}

/* Runs the changed scene and shows `message`, unless the scene would have both a lag and two frame
 * rates. Takes ownership of `scene` either way. */
static void change_setting(Editor *editor, Scene *scene, const char *message) {
  Error error;
  if (!panes_check_lag(scene, &error)) {
    fail(&error, "Not changed: %s", error.text);
    notice_warn(editor->notice, error.text);
    scene_free(scene);
    return;
  }
  navigator_run_edit(editor->navigator, scene);
  notice_tell(editor->notice, message);
}

/* Returns the next usual frame rate below `fps` if `way` is 1, or above it if `way` is -1. Returns
 * `fps` itself if there is none. */
static double next_fps(double fps, int way) {
  static const double rates[] = {240, 144, 120, 60, 30, 20, 15, 10};
  const int count = COUNT_OF(rates);
  for (int i = 0; i < count; i++) {
    const double rate = rates[way > 0 ? i : count - 1 - i];
    if ((fps - rate) * way > 0) {
      return rate;
    }
  }
  return fps;
}

void editor_shift_fps(Editor *editor, int way) {
  const Scene *shown = transport_scene(editor->transport);
  const double fps = next_fps(shown->fps, way);
  if (fps == shown->fps) {
    notice_tell(
        editor->notice,
        phrase("%s fps: no %s rate by key.", SHOWN(fps), way > 0 ? "lower" : "higher").text);
    return;
  }
  const double speed = player_snapshot(editor->transport->player)->speed * (shown->fps / fps);
  Error error;
  if (!quantity_check(&QUANTITY_VELOCITY, speed, &error)) {
    fail(&error, "Not at %s fps: %s", SHOWN(fps), error.text);
    notice_warn(editor->notice, error.text);
    return;
  }
  Scene *scene = scene_copy(shown);
  scene_set_fps(scene, fps);
  change_setting(editor, scene, phrase("%s fps", SHOWN(fps)).text);
}

void editor_switch_dt_limit(Editor *editor) {
  const double written = document_written_scene(navigator_document(editor->navigator))->max_dt;
  Scene *scene = scene_copy(transport_scene(editor->transport));
  if (scene->max_dt > 0) {
    scene->max_dt = 0;
  } else {
    scene->max_dt = written > 0 ? written : USUAL_MAX_DT;
  }
  change_setting(editor, scene,
                 scene->max_dt > 0 ? phrase("dt is limited to %s s", EXACT(scene->max_dt)).text
                                   : "No limit on dt");
}

void editor_next_on_hit(Editor *editor) {
  Scene *scene = scene_copy(transport_scene(editor->transport));
  const OnHit now = scene->bodies[0].on_hit[AXIS_X];
  const OnHit next = now == ON_HIT_BOUNCE ? ON_HIT_KEEP : (OnHit)(now + 1);
  scene_set_on_hit(scene, (const OnHit[]){next, next});
  change_setting(editor, scene,
                 phrase("On a hit: %s", value_on_hit_text(scene->bodies[0].on_hit).text).text);
}

void editor_set_for_pane(Editor *editor, const Setting *setting, const char *value) {
  Scene *scene = scene_copy(transport_scene(editor->transport));
  Error error;
  setting_read(setting, value, scene, NULL, &error);
  change_setting(
      editor, scene,
      phrase("%s pane: %s = %s", setting->pane == 0 ? "Left" : "Right", setting->pane_key, value)
          .text);
}
