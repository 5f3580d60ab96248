/* Driven input as text: the frames at which the held arrow keys change. */
#include "formats/scene_keys.h"

#include "formats/syntax/vocabulary.h"
#include "formats/values.h"

#include <string.h>

/* Two for each axis, the minus direction first. */
static const char *const KEYS[] = {"left", "right", "up", "down", "none"};

static bool read_keys(const char *text, HeldKeys *keys, Error *error) {
  int count = 0;
  for (Phrase word; value_next_word(&text, &word); count++) {
    const int key = vocabulary_choose(VOCABULARY_OF(KEYS), word.text, "an arrow key", error);
    if (key < 0) {
      return false;
    }
    if (key < 2 * AXIS_COUNT) {
      if (keys->held[key / 2] != DIRECTION_NONE) {
        return fail(error, "frame %d has two keys on one axis", keys->frame);
      }
      keys->held[key / 2] = key % 2 == 0 ? DIRECTION_MINUS : DIRECTION_PLUS;
    }
  }
  return count > 0 ||
         fail(error, "frame %d needs its keys, such as 'right up' or 'none'", keys->frame);
}

static bool add_keys(Scene *scene, const char *frame, const char *names, Error *error) {
  HeldKeys keys = {0};
  if (!value_read_frame(frame, "a driven frame", 1, &keys.frame, error) ||
      !read_keys(names, &keys, error)) {
    return false;
  }
  const int place = count_up_to_frame(scene->drive, scene->drive_count, sizeof keys, keys.frame);
  if (place > 0 && scene->drive[place - 1].frame == keys.frame) {
    return fail(error, "the keys of frame %d are given twice", keys.frame);
  }
  scene->drive = memory_append(scene->drive, scene->drive_count, sizeof keys);
  memmove(&scene->drive[place + 1], &scene->drive[place],
          (size_t)(scene->drive_count++ - place) * sizeof keys);
  scene->drive[place] = keys;
  return true;
}

bool held_keys_read_section(const Ini *ini, int section, Scene *scene, Error *error) {
  for (int i = section + 1; i < ini->count && !ini->items[i].is_section; i++) {
    if (!add_keys(scene, ini->items[i].key, ini->items[i].value, error)) {
      return ini_blame(ini, ini->items[i].line, error);
    }
  }
  return true;
}

void held_keys_write_section(const Scene *scene, Text *text) {
  for (int i = 0; i < scene->drive_count; i++) {
    const HeldKeys *keys = &scene->drive[i];
    text_addf(text, "%s%d =", i == 0 ? "\n[drive]\n" : "", keys->frame);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
      if (keys->held[axis] != DIRECTION_NONE) {
        text_addf(text, " %s", KEYS[2 * (int)axis + (keys->held[axis] == DIRECTION_PLUS)]);
      }
    }
    text_add(text, keys->held[AXIS_X] == DIRECTION_NONE && keys->held[AXIS_Y] == DIRECTION_NONE
                       ? " none\n"
                       : "\n");
  }
}

bool held_keys_read_line(const char *line, Scene *scene, Error *error) {
  scene->drive_count = 0;
  while (*line != '\0') {
    const size_t length = strcspn(line, ",;");
    Phrase change = phrase("%.*s", (int)length, line);
    char *colon = strchr(change.text, ':');
    if (colon == NULL) {
      return fail(error, "drive takes frames with their keys, such as '1: right up, 20: none'");
    }
    *colon = '\0';
    if (!add_keys(scene, change.text, colon + 1, error)) {
      return false;
    }
    line += length + strspn(line + length, ",; ");
  }
  return true;
}
