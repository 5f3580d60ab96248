#include "files/scene_read.h"

#include "base/utf8.h"
#include "files/scene_keys.h"
#include "files/steers.h"
#include "files/values.h"
#include "files/words.h"

typedef struct {
  const char *name;
  bool (*read)(const Ini *ini, int section, Scene *scene, Error *error);
  bool named, repeats;
} Section;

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
    if (utf8_equal_folded(name, other->text)) {
      return fail(error, "the name '%s' is given twice: a %s already has it", name,
                  is_wall ? "wall" : "body");
    }
  }
  return value_read_label(name, "the name", label, error);
}

static bool read_body(const Ini *ini, int section, Scene *scene, Error *error) {
  const IniItem *header = &ini->items[section];
  const char *name = header->value[0] != '\0' ? header->value : "body";
  if (scene->body_count == MAX_BODIES) {
    fail(error, "too many bodies; the limit is %d", MAX_BODIES);
    return ini_blame(ini, header->line, error);
  }
  if (!read_name(scene, name, &scene->bodies[scene->body_count].name, error)) {
    return ini_blame(ini, header->line, error);
  }
  return scene_keys_read_body(ini, section, scene, error);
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
  scene->walls = memory_append(scene->walls, scene->wall_count, sizeof wall);
  scene->walls[scene->wall_count++] = wall;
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
    {"drive", steers_read_section, false, false},
};

static bool check_header(const IniItem *header, int *first_lines, Error *error) {
  int kind = 0;
  if (!words_choose(WORDS_OF(SECTIONS), header->key, "a section of a scene", &kind, error)) {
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
      if (words_find(WORDS_OF(SECTIONS), ini->items[i].key) == kind &&
          !SECTIONS[kind].read(ini, i, scene, error)) {
        return false;
      }
    }
  }
  if (scene->body_count == 0) {
    fail(error, "the scene has no body; add a [body player] section with 'rect = x, y, w, h'");
    return ini_blame(ini, 1, error);
  }
  return true;
}

Scene *scene_from_ini(const Ini *ini, int first, Error *error) {
  Scene *scene = scene_new();
  if (!read_sections(ini, first, scene, error)) {
    scene_free(scene);
    return NULL;
  }
  return scene;
}

Scene *scene_from_text(const char *file_name, const char *bytes, size_t count, Error *error) {
  Ini ini;
  const bool parsed = ini_parse(&ini, file_name, bytes, count, error);
  Scene *scene = parsed ? scene_from_ini(&ini, 0, error) : NULL;
  ini_free(&ini);
  return scene;
}
