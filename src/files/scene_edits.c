#include "files/scene_edits.h"

#include "base/utf8.h"
#include "files/decode.h"
#include "files/scene_keys.h"
#include "files/values.h"

#include <string.h>

/* Returns the numbers, or NULL after an error. */
static const char *split_name(const char *value, Phrase *name, Error *error) {
  const char *colon = strrchr(value, ':');
  if (colon == NULL) {
    fail(error, "put the name first, as in 'wall: 140, 20, 30, 110' or 'player: 12, 0'");
    return NULL;
  }
  *name = decode_line(phrase("%.*s", (int)(colon - value), value).text);
  return colon + 1;
}

static Body *body_named(Scene *scene, const char *name) {
  for (int i = 0; i < scene->body_count; i++) {
    if (utf8_equal_folded(scene->bodies[i].name.text, name)) {
      return &scene->bodies[i];
    }
  }
  return NULL;
}

bool scene_edit_rect(Moment *moment, const char *value, Error *error) {
  Scene *scene = moment->scene;
  Phrase name;
  Rect box;
  const char *numbers = split_name(value, &name, error);
  if (numbers == NULL || !value_read_rect(numbers, &box, error)) {
    return false;
  }
  for (int i = 0; i < scene->wall_count; i++) {
    if (utf8_equal_folded(scene->walls[i].name.text, name.text)) {
      scene->walls[i].rect = box;
      return true;
    }
  }
  Body *body = body_named(scene, name.text);
  if (body == NULL) {
    return fail(error, "the scene has no wall or body called '%s'",
                utf8_prefix(name.text, 60).text);
  }
  if (!scene_check_start(scene, name.text, box, error)) {
    return false;
  }
  body->rect = box;
  return true;
}

bool scene_edit_velocity(Moment *moment, const char *value, Error *error) {
  Phrase name;
  const char *numbers = split_name(value, &name, error);
  if (numbers == NULL) {
    return false;
  }
  Body *body = body_named(moment->scene, name.text);
  return body != NULL
             ? value_read_velocity(numbers, moment->scene->fps, &body->velocity, error)
             : fail(error, "the scene has no body called '%s'", utf8_prefix(name.text, 60).text);
}

Scene *scene_with_settings(const Scene *scene, const RunSettings *settings, Error *error) {
  Run run;
  run_prepare(&run, scene, settings);
  for (int i = 0; i < scene->body_count; i++) {
    if (!quantity_check(&QUANTITY_VELOCITY, vec_larger_component(run.motions[i].velocity), error) ||
        !quantity_check(&QUANTITY_GRAVITY, run.motions[i].gravity, error)) {
      fail(error, "at this speed and frame rate, '%s' is past a limit: %s",
           scene->bodies[i].name.text, error->text);
      return NULL;
    }
  }
  Scene *result = scene_copy(scene);
  result->fps = run.fps;
  result->max_dt = run.max_dt;
  result->frames = run.frames;
  memcpy(result->methods, run.methods, sizeof run.methods);
  for (int i = 0; i < scene->body_count; i++) {
    result->bodies[i].velocity = run.motions[i].velocity;
    result->bodies[i].gravity = run.motions[i].gravity;
    memcpy(result->bodies[i].on_hit, run.motions[i].on_hit, sizeof run.motions[i].on_hit);
  }
  return result;
}
