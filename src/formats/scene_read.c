#include "formats/scene_file.h"

#include "base/number.h"
#include "base/utf8.h"
#include "formats/scene_keys.h"
#include "formats/syntax/vocabulary.h"
#include "formats/values.h"
#include "sim/method_table.h"
#include "sim/run.h"

typedef struct {
  const char *name;
  bool (*read)(const Ini *ini, int section, Scene *scene, Error *error);
  bool named, repeats;
} Section;

/* Format 1 files may tell names apart by the case of a letter past Latin-1, such as Ș and ș. */
static bool is_same_name(const char *a, const char *b) {
  bool same = utf8_equal_folded(a, b);
  while (same && *a != '\0') {
    const uint32_t first = utf8_next(&a);
    const uint32_t second = utf8_next(&b);
    same = first == second || (first | second) <= 0xFF;
  }
  return same;
}

/* Bodies and walls share their names, so that a name in a sentence or an option means one thing. */
static bool read_name(const Scene *scene, const char *name, Label *label, Error *error) {
  for (int edge = 0; edge < EDGE_COUNT; edge++) {
    if (utf8_equal_folded(name, scene_wall_name(scene, scene->wall_count + edge))) {
      return fail(error, "the name '%s' is given twice: an edge of the world has it", name);
    }
  }
  for (int i = 0; i < scene->wall_count + scene->body_count; i++) {
    const bool is_wall = i < scene->wall_count;
    const Label *other =
        is_wall ? &scene->walls[i].name : &scene->bodies[i - scene->wall_count].name;
    if (is_same_name(name, other->text)) {
      return fail(error, "the name '%s' is given twice: a %s already has it", name,
                  is_wall ? "wall" : "body");
    }
  }
  return value_read_label(name, "the name", label, error);
}

static bool read_body(const Ini *ini, int section, Scene *scene, Error *error) {
  const IniItem *header = &ini->items[section];
  const char *name = header->value[0] != '\0' ? header->value : "body";
  const bool named = scene->body_count < MAX_BODIES
                         ? read_name(scene, name, &scene->bodies[scene->body_count].name, error)
                         : fail(error, "too many bodies; the limit is %d", MAX_BODIES);
  return named ? scene_keys_read_body(ini, section, scene, error)
               : ini_blame(ini, header->line, error);
}

static bool read_wall(const IniItem *item, Scene *scene, Error *error) {
  if (scene->wall_count == MAX_WALLS) {
    return fail(error, "too many walls; the limit is %d", MAX_WALLS);
  }
  Wall wall;
  if (!read_name(scene, item->key, &wall.name, error)) {
    return false;
  }
  if (!value_read_rect(item->value, &wall.rect, error)) {
    const char *section = scene_keys_section_of(item->key);
    return section != NULL && fail(error, "%s; if '%s' is no wall, it belongs under %s",
                                   error->text, item->key, section);
  }
  APPEND(scene->walls, scene->wall_count, wall);
  return true;
}

static bool read_walls(const Ini *ini, int section, Scene *scene, Error *error) {
  for (int i = section + 1; i < ini->count && !ini->items[i].is_section; i++) {
    if (!read_wall(&ini->items[i], scene, error)) {
      return ini_blame(ini, ini->items[i].line, error);
    }
  }
  return true;
}

/* In the order in which they are read: each may lean on those before it. */
static const Section SECTIONS[] = {
    {"scene", scene_keys_read_scene, false, false},
    {"body", read_body, true, true},
    {"walls", read_walls, false, true},
    {"drive", held_keys_read_section, false, false},
    {"left", scene_keys_read_pane, false, false},
    {"right", scene_keys_read_pane, false, false},
};

static bool check_header(const IniItem *header, int *first_lines, Error *error) {
  const int kind =
      vocabulary_choose(VOCABULARY_OF(SECTIONS), header->key, "a section of a scene", error);
  if (kind < 0) {
    return false;
  }
  if (!SECTIONS[kind].named && header->value[0] != '\0') {
    return fail(error, "[%s] takes no name", SECTIONS[kind].name);
  }
  if (!SECTIONS[kind].repeats && first_lines[kind] > 0) {
    return fail(error, "[%s] is given twice; the first is on line %d", SECTIONS[kind].name,
                first_lines[kind]);
  }
  first_lines[kind] = header->line;
  return true;
}

static bool read_sections(const Ini *ini, int first, Scene *scene, Error *error) {
  int first_lines[COUNT_OF(SECTIONS)] = {0};
  for (int i = first; i < ini->count; i = ini_section_end(ini, i)) {
    if (!check_header(&ini->items[i], first_lines, error)) {
      return ini_blame(ini, ini->items[i].line, error);
    }
  }
  for (int kind = 0; kind < COUNT_OF(SECTIONS); kind++) {
    for (int i = first; i < ini->count; i = ini_section_end(ini, i)) {
      if (vocabulary_find(VOCABULARY_OF(SECTIONS), ini->items[i].key) == kind &&
          !SECTIONS[kind].read(ini, i, scene, error)) {
        return false;
      }
    }
  }
  if (scene->body_count == 0) {
    fail(error, "the scene has no body; add a [body player] section with 'rect = x, y, w, h'");
    return ini_blame(ini, 1, error);
  }
  const int last_pane =
      int_max(first_lines[COUNT_OF(SECTIONS) - 2], first_lines[COUNT_OF(SECTIONS) - 1]);
  return panes_check_lag(scene, error) || ini_blame(ini, last_pane, error);
}

Scene *scene_from_ini(const Ini *ini, int first, Error *error) {
  Scene *scene = scene_new();
  scene->methods[0] = &METHODS[0];
  scene->methods[1] = &METHODS[1];
  if (!read_sections(ini, first, scene, error)) {
    scene_free(scene);
    return NULL;
  }
  scene->highlighted_run = run_fingerprint(scene);
  return scene;
}

Scene *scene_from_text(const char *file_name, const char *bytes, size_t count, Error *error) {
  Ini ini;
  const bool parsed = ini_parse(&ini, file_name, bytes, count, error);
  Scene *scene = parsed ? scene_from_ini(&ini, 0, error) : NULL;
  ini_free(&ini);
  return scene;
}
