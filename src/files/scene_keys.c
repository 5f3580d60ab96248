#include "files/scene_keys.h"

#include "base/number.h"
#include "base/utf8.h"
#include "files/values.h"
#include "files/words.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_KEYS = 16 };

typedef struct {
  const char *name;
  bool (*read)(Scene *scene, const char *value, Error *error);
} Key;

static bool read_title(Scene *scene, const char *value, Error *error) {
  return value_read_label(value, "the title", &scene->title, error);
}

static bool read_caption(Scene *scene, const char *value, Error *error) {
  return value_read_label(value, "the caption", &scene->caption, error);
}

static bool read_size(Scene *scene, const char *value, Error *error) {
  static const Quantity size = {"size", "width, height", MEASURE_LENGTH, 2, 2, 1, MAX_SIDE, false};
  return quantity_read(&size, value, scene->fps, scene->size.on, error) > 0;
}

static bool read_edges(Scene *scene, const char *value, Error *error) {
  static const char *const kinds[] = {"solid", "open"};
  int index = 0;
  const bool read = words_choose(WORDS_OF(kinds), value, "a kind of edges", &index, error);
  scene->solid_edges = index == 0;
  return read;
}

static bool read_speeds(Scene *scene, const char *value, Error *error) {
  static const Quantity list = {"speeds", NULL, MEASURE_SPEED, 1, MAX_SPEEDS, 0, MAX_STEP, true};
  Speeds *speeds = &scene->speeds;
  speeds->count = quantity_read(&list, value, scene->fps, speeds->values, error);
  for (int i = 0; i < speeds->count; i++) {
    for (int j = 0; j < i; j++) {
      if (speeds->values[i] == speeds->values[j]) {
        return fail(error, "the speed %s is given twice", EXACT(speeds->values[i]));
      }
    }
  }
  return speeds->count > 0;
}

static bool read_frames(Scene *scene, const char *value, Error *error) {
  return value_read_frame(value, "frames", 0, &scene->frames, error);
}

static bool read_fps(Scene *scene, const char *value, Error *error) {
  return value_read_fps(value, &scene->fps, error);
}

static bool read_max_dt(Scene *scene, const char *value, Error *error) {
  return value_read_max_dt(value, &scene->max_dt, error);
}

/* Reads "12: 0.25" at *list. Its seconds end where the next entry's frame begins. */
static bool read_one_lag(const char **list, Lag *lag, Error *error) {
  static const Quantity seconds = {"a lag", NULL, MEASURE_SECONDS, 1, 1, 0, MAX_SECONDS, true};
  const char *colon = strchr(*list, ':');
  if (colon == NULL || colon - *list > 100) {
    return fail(error, "lag takes frames with their seconds, such as '12: 0.25, 30: 0.1'");
  }
  const char *end = strchr(colon + 1, ':');
  if (end == NULL) {
    end = colon + 1 + strcspn(colon + 1, ")]}");
  } else {
    while (end[-1] == ' ') {
      end--;
    }
    while (strchr(" ,;:", end[-1]) == NULL) {
      end--;
    }
  }
  if (end - colon > 100) {
    return fail(error, "a lag takes 1 number of seconds");
  }
  const Phrase frame = phrase("%.*s", (int)(colon - *list), *list);
  const Phrase length = phrase("%.*s", (int)(end - colon - 1), colon + 1);
  *list = end + strspn(end, ")]} ");
  return value_read_frame(frame.text, "a lag's frame", 1, &lag->frame, error) &&
         quantity_read(&seconds, length.text, 1, &lag->seconds, error) > 0;
}

static int compare_lags(const void *a, const void *b) {
  return ((const Lag *)a)->frame - ((const Lag *)b)->frame;
}

static bool read_lag(Scene *scene, const char *value, Error *error) {
  value += strspn(value, "([{ ");
  do {
    Lag lag = {0};
    if (!read_one_lag(&value, &lag, error)) {
      return false;
    }
    scene->lags = memory_append(scene->lags, scene->lag_count, sizeof lag);
    scene->lags[scene->lag_count++] = lag;
  } while (*value != '\0');
  qsort(scene->lags, (size_t)scene->lag_count, sizeof(Lag), compare_lags);
  for (int i = 1; i < scene->lag_count; i++) {
    if (scene->lags[i].frame == scene->lags[i - 1].frame) {
      return fail(error, "the lag of frame %d is given twice", scene->lags[i].frame);
    }
  }
  return true;
}

static bool read_left(Scene *scene, const char *value, Error *error) {
  return value_read_method(value, &scene->methods[0], error);
}

static bool read_right(Scene *scene, const char *value, Error *error) {
  return value_read_method(value, &scene->methods[1], error);
}

static bool read_view(Scene *scene, const char *value, Error *error) {
  return value_read_view(value, &scene->view, error);
}

static Body *new_body(Scene *scene) {
  return &scene->bodies[scene->body_count];
}

bool scene_check_start(const Scene *scene, const char *name, Rect place, Error *error) {
  return scene_allows_start(scene, place) ||
         fail(error,
              "'%s' starts partly outside the world of %s by %s, whose edges are solid; move "
              "it, or set 'edges = open'",
              name, EXACT(scene->size.x), EXACT(scene->size.y));
}

static bool read_rect(Scene *scene, const char *value, Error *error) {
  Body *body = new_body(scene);
  return value_read_rect(value, &body->rect, error) &&
         scene_check_start(scene, body->name.text, body->rect, error);
}

static bool read_velocity(Scene *scene, const char *value, Error *error) {
  return value_read_velocity(value, scene->fps, &new_body(scene)->velocity, error);
}

static bool read_gravity(Scene *scene, const char *value, Error *error) {
  return quantity_read(&QUANTITY_GRAVITY, value, scene->fps, &new_body(scene)->gravity, error) > 0;
}

static bool read_on_hit(Scene *scene, const char *value, Error *error) {
  return value_read_on_hit(value, new_body(scene)->on_hit, error);
}

static const Key SCENE_KEYS[] = {
    {"title", read_title},   {"caption", read_caption}, {"size", read_size},
    {"edges", read_edges},   {"fps", read_fps},         {"speeds", read_speeds},
    {"frames", read_frames}, {"max_dt", read_max_dt},   {"lag", read_lag},
    {"left", read_left},     {"right", read_right},     {"view", read_view},
};

static const Key BODY_KEYS[] = {{"rect", read_rect},
                                {"velocity", read_velocity},
                                {"gravity", read_gravity},
                                {"on_hit", read_on_hit}};

const char *scene_keys_section_of(const char *key) {
  return words_find(WORDS_OF(SCENE_KEYS), key) >= 0  ? "[scene]"
         : words_find(WORDS_OF(BODY_KEYS), key) >= 0 ? "[body]"
                                                     : NULL;
}

static bool choose_key(const IniItem *item, Words names, const char *what, int *key, Error *error) {
  if (words_choose(names, item->key, what, key, error)) {
    return true;
  }
  Rect box;
  Error unused;
  const char *section = scene_keys_section_of(item->key);
  if (section == NULL && strstr(error->text, "did you mean") == NULL &&
      value_read_rect(item->value, &box, &unused)) {
    section = "[walls]";
  }
  return section != NULL && fail(error, "'%s' is not %s; it belongs under %s",
                                 utf8_prefix(item->key, 60).text, what, section);
}

/* Keys are read in the table's order, not the file's: px/s needs the fps. */
static bool read_keys(const Ini *ini, int section, Words names, const char *what, Scene *scene,
                      Error *error) {
  const IniItem *given[MOST_KEYS] = {0};
  const int end = ini_section_end(ini, section);
  for (const IniItem *item = &ini->items[section + 1]; item < ini->items + end; item++) {
    int key = 0;
    if (!choose_key(item, names, what, &key, error)) {
      return ini_blame(ini, item->line, error);
    }
    if (given[key] != NULL) {
      fail(error, "'%s' is given twice; the first is on line %d", item->key, given[key]->line);
      return ini_blame(ini, item->line, error);
    }
    given[key] = item;
  }
  const Key *keys = names.rows;
  for (int key = 0; key < names.count; key++) {
    if (given[key] != NULL && !keys[key].read(scene, given[key]->value, error)) {
      return ini_blame(ini, given[key]->line, error);
    }
  }
  return true;
}

bool scene_keys_read_scene(const Ini *ini, int section, Scene *scene, Error *error) {
  return read_keys(ini, section, WORDS_OF(SCENE_KEYS), "a key of [scene]", scene, error);
}

bool scene_keys_read_body(const Ini *ini, int section, Scene *scene, Error *error) {
  if (!read_keys(ini, section, WORDS_OF(BODY_KEYS), "a key of [body]", scene, error)) {
    return false;
  }
  if (new_body(scene)->rect.w == 0) {
    fail(error, "the body '%s' needs 'rect = x, y, w, h'", new_body(scene)->name.text);
    return ini_blame(ini, ini->items[section].line, error);
  }
  scene->body_count++;
  return true;
}
