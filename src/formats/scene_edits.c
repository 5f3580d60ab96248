
#include "base/number.h"
#include "base/utf8.h"
#include "formats/scene_keys.h"
#include "formats/values.h"
#include "sim/run.h"

#include <string.h>

/* Returns the numbers, or NULL after an error. */
static const char *split_name(const char *value, Label *name, Error *error) {
  const char *colon = strrchr(value, ':');
  if (colon == NULL) {
    fail(error, "put the name first, as in 'wall: 140, 20, 30, 110' or 'player: 12, 0'");
    return NULL;
  }
  *name = label_of(value);
  size_t length = (size_t)int_min((int)(colon - value), sizeof name->text - 1);
  while (length > 0 && value[length - 1] == ' ') {
    length--;
  }
  name->text[length] = '\0';
  return colon + 1;
}

/* A body's number, or MAX_BODIES more than a wall's, or -1. The very same spelling goes first. */
static int find_named(const Scene *scene, const char *name) {
  int found = -1;
  for (int i = 0; i < MAX_BODIES + scene->wall_count; i++) {
    const char *own =
        i < MAX_BODIES ? scene->bodies[i].name.text : scene->walls[i - MAX_BODIES].name.text;
    if (own[0] != '\0' && (found < 0 ? utf8_equal_folded : string_equal)(own, name)) {
      found = i;
    }
  }
  return found;
}

bool scene_edit_rect(Moment *moment, const char *value, Error *error) {
  Scene *scene = moment->scene;
  Label name;
  Rect box;
  const char *numbers = split_name(value, &name, error);
  if (numbers == NULL || !value_read_rect(numbers, &box, error)) {
    return false;
  }
  const int found = find_named(scene, name.text);
  if (found < 0) {
    return fail(error, "the scene has no wall or body called '%s'", label_cut(name.text, 60).text);
  }
  if (found < MAX_BODIES && !scene_check_start(scene, name.text, box, error)) {
    return false;
  }
  *(found < MAX_BODIES ? &scene->bodies[found].rect : &scene->walls[found - MAX_BODIES].rect) = box;
  return true;
}

bool scene_edit_velocity(Moment *moment, const char *value, Error *error) {
  Label name;
  const char *numbers = split_name(value, &name, error);
  if (numbers == NULL) {
    return false;
  }
  const int body = find_named(moment->scene, name.text);
  return body >= 0 && body < MAX_BODIES
             ? quantity_read(&QUANTITY_VELOCITY, numbers, moment->scene->written_fps,
                             moment->scene->bodies[body].velocity.on, error) > 0
             : fail(error, "the scene has no body called '%s'", label_cut(name.text, 60).text);
}

bool scene_adopt_speed(Scene *scene, Error *error) {
  Motion motions[MAX_BODIES];
  scene_motions(scene, motions);
  for (int i = 0; i < scene->body_count; i++) {
    if (!quantity_check(&QUANTITY_VELOCITY, vec_larger_component(motions[i].velocity), error) ||
        !quantity_check(&QUANTITY_GRAVITY, motions[i].gravity, error)) {
      return fail(error, "at this speed and frame rate, '%s' is past a limit: %s",
                  scene->bodies[i].name.text, error->text);
    }
  }
  for (int i = 0; i < scene->body_count; i++) {
    scene->bodies[i].velocity = motions[i].velocity;
    scene->bodies[i].gravity = motions[i].gravity;
  }
  scene->written_fps = scene->fps;
  scene->speed = 0;
  return true;
}
