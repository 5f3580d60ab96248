#include "files/steers.h"

#include "files/values.h"
#include "files/words.h"

#include <string.h>

/* Two for each axis, the minus direction first. */
static const char *const KEYS[] = {"left", "right", "up", "down", "none"};

static bool read_keys(const char *text, Steer *steer, Error *error) {
  int count = 0;
  for (Phrase word; value_next_word(&text, &word); count++) {
    int key = 0;
    if (!words_choose(WORDS_OF(KEYS), word.text, "an arrow key", &key, error)) {
      return false;
    }
    if (key < 2 * AXIS_COUNT) {
      if (steer->held[key / 2] != DIRECTION_NONE) {
        return fail(error, "frame %d has two keys on one axis", steer->frame);
      }
      steer->held[key / 2] = key % 2 == 0 ? DIRECTION_MINUS : DIRECTION_PLUS;
    }
  }
  return count > 0 ||
         fail(error, "frame %d needs its keys, such as 'right up' or 'none'", steer->frame);
}

static bool add_steer(Scene *scene, const char *frame, const char *keys, Error *error) {
  Steer steer = {0};
  if (!value_read_frame(frame, "a driven frame", 1, &steer.frame, error) ||
      !read_keys(keys, &steer, error)) {
    return false;
  }
  const Steer *before = scene_steer_at(scene, steer.frame);
  if (before != NULL && before->frame == steer.frame) {
    return fail(error, "the keys of frame %d are given twice", steer.frame);
  }
  const int place = before != NULL ? (int)(before - scene->steers) + 1 : 0;
  scene->steers = memory_append(scene->steers, scene->steer_count, sizeof steer);
  memmove(&scene->steers[place + 1], &scene->steers[place],
          (size_t)(scene->steer_count++ - place) * sizeof steer);
  scene->steers[place] = steer;
  return true;
}

bool steers_read_section(const Ini *ini, int section, Scene *scene, Error *error) {
  for (int i = section + 1; i < ini->count && !ini->items[i].is_section; i++) {
    if (!add_steer(scene, ini->items[i].key, ini->items[i].value, error)) {
      return ini_blame(ini, ini->items[i].line, error);
    }
  }
  return true;
}

void steers_write_section(const Scene *scene, Text *text) {
  for (int i = 0; i < scene->steer_count; i++) {
    const Steer *steer = &scene->steers[i];
    text_addf(text, "%s%d =", i == 0 ? "\n[drive]\n" : "", steer->frame);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      if (steer->held[axis] != DIRECTION_NONE) {
        text_addf(text, " %s", KEYS[2 * (int)axis + (steer->held[axis] == DIRECTION_PLUS)]);
      }
    }
    text_add(text, steer->held[AXIS_X] == DIRECTION_NONE && steer->held[AXIS_Y] == DIRECTION_NONE
                       ? " none\n"
                       : "\n");
  }
}

bool steers_read_line(const char *line, Scene *scene, Error *error) {
  scene->steer_count = 0;
  while (*line != '\0') {
    const size_t length = strcspn(line, ",;");
    Phrase change = phrase("%.*s", (int)length, line);
    char *colon = strchr(change.text, ':');
    if (colon == NULL) {
      return fail(error, "drive takes frames with their keys, such as '1: right up, 20: none'");
    }
    *colon = '\0';
    if (!add_steer(scene, change.text, colon + 1, error)) {
      return false;
    }
    line += length + strspn(line + length, ",; ");
  }
  return true;
}
