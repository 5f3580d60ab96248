#include "formats/scene_keys.h"

#include "base/number.h"
#include "base/utf8.h"
#include "formats/pane_keys.h"
#include "formats/syntax/vocabulary.h"
#include "formats/values.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_KEYS = 16 };

/* Keys are read in this order, not the file's: px/s needs the fps. */
typedef enum {
  KEY_TITLE,
  KEY_CAPTION,
  KEY_SIZE,
  KEY_EDGES,
  KEY_FPS,
  KEY_SPEEDS,
  KEY_FRAMES,
  KEY_MAX_DT,
  KEY_LAG,
  KEY_LEFT,
  KEY_RIGHT,
  KEY_CAMERA,
  KEY_HIGHLIGHT,
  KEY_NUMBERS,
  KEY_VIEW
} SceneKey;
static const char *const SCENE_KEYS[] = {"title",  "caption", "size",      "edges",   "fps",
                                         "speeds", "frames",  "max_dt",    "lag",     "left",
                                         "right",  "camera",  "highlight", "numbers", "view"};

typedef enum { KEY_RECT, KEY_VELOCITY, KEY_GRAVITY, KEY_ON_HIT } BodyKey;
static const char *const BODY_KEYS[] = {"rect", "velocity", "gravity", "on_hit"};

typedef bool KeyReader(Scene *scene, const char *key, const char *value, Error *error);

static bool read_speeds(Scene *scene, const char *value, Error *error) {
  static const Quantity list = {"speeds", NULL, MEASURE_SPEED, 1, MAX_SPEEDS, 0, MAX_MOVE, true};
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
    APPEND(scene->lags, scene->lag_count, lag);
  } while (*value != '\0');
  qsort(scene->lags, (size_t)scene->lag_count, sizeof(Lag), compare_lags);
  for (int i = 1; i < scene->lag_count; i++) {
    if (scene->lags[i].frame == scene->lags[i - 1].frame) {
      return fail(error, "the lag of frame %d is given twice", scene->lags[i].frame);
    }
  }
  return true;
}

bool scene_check_start(const Scene *scene, const char *name, Rect place, Error *error) {
  for (int edge = scene->wall_count; edge < scene_solid_count(scene); edge++) {
    if (rect_overlaps(place, scene_wall_rect(scene, edge))) {
      return fail(error,
                  "'%s' starts partly outside the world of %s by %s, whose edges are solid; "
                  "move it, or set 'edges = open'",
                  name, EXACT(scene->size.x), EXACT(scene->size.y));
    }
  }
  return true;
}

bool scene_keys_set(Scene *scene, const char *key, const char *value, Error *error) {
  static const Quantity size = {"size", "width, height", MEASURE_LENGTH, 2, 2, 1, MAX_SIDE, false};
  static const char *const edges[] = {"solid", "open"};
  switch ((SceneKey)vocabulary_find(VOCABULARY_OF(SCENE_KEYS), key)) {
  case KEY_TITLE: return value_read_label(value, "the title", &scene->title, error);
  case KEY_CAPTION: return value_read_label(value, "the caption", &scene->caption, error);
  case KEY_SIZE: return quantity_read(&size, value, 1, scene->size.on, error) > 0;
  case KEY_EDGES:
    scene->solid_edges = vocabulary_find(VOCABULARY_OF(edges), value) == 0;
    return vocabulary_choose(VOCABULARY_OF(edges), value, "a kind of edges", error) >= 0;
  case KEY_FPS:
    return value_read_fps(value, &scene->fps, error) &&
           value_read_fps(value, &scene->written_fps, error);
  case KEY_SPEEDS: return read_speeds(scene, value, error);
  case KEY_FRAMES: return value_read_frame(value, "frames", 0, &scene->frames, error);
  case KEY_MAX_DT: return value_read_max_dt(value, &scene->max_dt, error);
  case KEY_LAG: return read_lag(scene, value, error);
  case KEY_LEFT: return value_read_method(value, scene, 0, error);
  case KEY_RIGHT: return value_read_method(value, scene, 1, error);
  case KEY_CAMERA: return value_read_camera(value, &scene->camera, error);
  case KEY_HIGHLIGHT: return value_read_frame(value, "the highlight", 1, &scene->highlight, error);
  case KEY_NUMBERS: return value_read_numbers(value, &scene->numbers, error);
  default: return value_read_view(value, &scene->view, error);
  }
}

/* Of the body that is being added. */
static bool set_body_key(Scene *scene, const char *key, const char *value, Error *error) {
  Body *body = &scene->bodies[scene->body_count];
  switch ((BodyKey)vocabulary_find(VOCABULARY_OF(BODY_KEYS), key)) {
  case KEY_RECT:
    return value_read_rect(value, &body->rect, error) &&
           scene_check_start(scene, body->name.text, body->rect, error);
  case KEY_VELOCITY:
    return quantity_read(&QUANTITY_VELOCITY, value, scene->fps, body->velocity.on, error) > 0;
  case KEY_GRAVITY:
    return quantity_read(&QUANTITY_GRAVITY, value, scene->fps, &body->gravity, error) > 0;
  default: return value_read_on_hit(value, body->on_hit, error);
  }
}

const char *scene_keys_section_of(const char *key) {
  return vocabulary_find(VOCABULARY_OF(SCENE_KEYS), key) >= 0  ? "[scene]"
         : vocabulary_find(VOCABULARY_OF(BODY_KEYS), key) >= 0 ? "[body]"
                                                               : NULL;
}

/* The key that a line of C means, as in "SDL_FRect box", "float gravity" or "ball.velocity". */
static const char *key_meant_by_c(const char *key, Vocabulary names) {
  const char *last = key + strlen(key);
  while (last > key && strchr(" .>*", last[-1]) == NULL) {
    last--;
  }
  const bool of_rect = last > key && strstr(key, "Rect ") != NULL;
  const int index = last > key ? vocabulary_find(names, of_rect ? "rect" : last) : -1;
  return index >= 0 ? vocabulary_at(names, index) : NULL;
}

/* For a key that this section does not have: if another section would take it, the error says so.
 */
static void suggest_section(const IniItem *item, Vocabulary names, const char *what, Error *error) {
  const char *meant = key_meant_by_c(item->key, names);
  if (meant != NULL) {
    fail(error, "'%s' is not %s; write the key alone: '%s = %s'", label_cut(item->key, 60).text,
         what, meant, string_equal(meant, "rect") ? "x, y, w, h" : "...");
    return;
  }
  const char *section = scene_keys_section_of(item->key);
  if (section == NULL && vocabulary_nearest(names, item->key) == NULL &&
      value_is_rect(item->value)) {
    section = "[walls]";
  }
  if (section != NULL) {
    fail(error, "'%s' is not %s; it belongs under %s", label_cut(item->key, 60).text, what,
         section);
  }
}

static bool read_keys(const Ini *ini, int section, Vocabulary names, const char *what,
                      KeyReader *read, Scene *scene, Error *error) {
  const IniItem *given[MOST_KEYS] = {0};
  const int end = ini_section_end(ini, section);
  for (const IniItem *item = &ini->items[section + 1]; item < ini->items + end; item++) {
    const int key = vocabulary_choose(names, item->key, what, error);
    if (key < 0) {
      suggest_section(item, names, what, error);
      return ini_blame(ini, item->line, error);
    }
    if (given[key] != NULL) {
      fail(error, "'%s' is given twice; the first is on line %d", item->key, given[key]->line);
      return ini_blame(ini, item->line, error);
    }
    given[key] = item;
  }

  for (int key = 0; key < names.count; key++) {
    if (given[key] != NULL && !read(scene, given[key]->key, given[key]->value, error)) {
      return ini_blame(ini, given[key]->line, error);
    }
  }
  return true;
}

bool scene_keys_read_scene(const Ini *ini, int section, Scene *scene, Error *error) {
  return read_keys(ini, section, VOCABULARY_OF(SCENE_KEYS), "a key of [scene]", scene_keys_set,
                   scene, error);
}

static bool set_left_key(Scene *scene, const char *key, const char *value, Error *error) {
  return pane_keys_set(&scene->panes[0], key, value, error);
}

static bool set_right_key(Scene *scene, const char *key, const char *value, Error *error) {
  return pane_keys_set(&scene->panes[1], key, value, error);
}

bool scene_keys_read_pane(const Ini *ini, int section, Scene *scene, Error *error) {
  const bool left = utf8_equal_folded(ini->items[section].key, "left");
  return read_keys(ini, section, PANE_KEY_NAMES, left ? "a key of [left]" : "a key of [right]",
                   left ? set_left_key : set_right_key, scene, error);
}

bool scene_keys_read_body(const Ini *ini, int section, Scene *scene, Error *error) {
  if (!read_keys(ini, section, VOCABULARY_OF(BODY_KEYS), "a key of [body]", set_body_key, scene,
                 error)) {
    return false;
  }
  const Body *body = &scene->bodies[scene->body_count++];
  if (body->rect.w == 0) {
    fail(error, "the body '%s' needs 'rect = x, y, w, h'", body->name.text);
    return ini_blame(ini, ini->items[section].line, error);
  }
  return true;
}
