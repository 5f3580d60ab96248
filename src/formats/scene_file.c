#include "formats/scene_file.h"

#include "base/excerpt.h"
#include "base/number.h"
#include "base/vocabulary.h"
#include "formats/settings.h"
#include "formats/syntax/decode.h"
#include "formats/values.h"
#include "os/disk.h"
#include "sim/method_table.h"
#include "sim/run.h"

#include <string.h>

/* A Section describes one kind of section in a scene file. */
typedef struct {
  const char *name;
  /* `read` is NULL for [map], whose rows scene_map_read takes. */
  bool (*read)(const Ini *ini, int section, Scene *scene, Error *error);
  bool named;   /* The header may give a name, as in [body player]. */
  bool repeats; /* A file may have several sections of this kind. */
} Section;

enum { LAST_LATIN_1 = 0xFF };

const char *scene_section_of_key(const char *key) {
  if (setting_find(IN_SCENE, key) != NULL) {
    return "[scene]";
  }
  return setting_find(IN_BODY, key) != NULL ? "[body]" : NULL;
}

/* Returns the key that was meant by one written as in C, such as "SDL_FRect box", "float gravity"
 * or "ball.velocity". Returns NULL if it means none of `names`. */
static const char *key_meant_by_c(const char *key, Vocabulary names) {
  const char *last = key + strlen(key);
  while (last > key && strchr(" .>*", last[-1]) == NULL) {
    last--;
  }
  const bool of_rect = last > key && strstr(key, "Rect ") != NULL;
  const int index = last > key ? vocabulary_find(names, of_rect ? "rect" : last) : -1;
  return index >= 0 ? vocabulary_at(names, index) : NULL;
}

/* Returns the pane's own setting that a key such as "left.fps" or "right_on_hit" means, or NULL. */
static const Setting *pane_setting_meant(const char *key) {
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const int length = (int)strlen(pane_name(pane));
    if (utf8_equal_folded(user_text_cut(key, length).text, pane_name(pane))) {
      return setting_find(pane_scope(pane), key + length + strspn(key + length, " ._->"));
    }
  }
  return NULL;
}

/* Improves the error about an unknown key, if the key belongs in another section or is written as
 * in C. */
static void suggest_section(const IniItem *item, Vocabulary names, const char *what, Error *error) {
  const UserText key = user_text_cut(item->key, LONG_EXCERPT);
  const Setting *of_pane = pane_setting_meant(item->key);
  const char *meant = key_meant_by_c(item->key, names);
  const char *section = scene_section_of_key(item->key);
  if (section == NULL && vocabulary_nearest(names, item->key) == NULL &&
      value_is_rect(item->value)) {
    section = "[walls]";
  }
  if (of_pane != NULL) {
    fail(error, "'%s' is not %s; write '%s = ...' under [%s]", key.text, what, of_pane->pane_key,
         pane_name(of_pane->pane));
  } else if (meant != NULL) {
    fail(error, "'%s' is not %s; write the key alone: '%s = %s'", key.text, what, meant,
         string_equal(meant, "rect") ? "x, y, w, h" : "...");
  } else if (section != NULL) {
    fail(error, "'%s' is not %s; it belongs under %s", key.text, what, section);
  }
}

/* Reads a section's settings. They are read in the table's order and not the file's, because a
 * speed in px/s needs the fps. */
static bool read_keys(const Ini *ini, int section, Scope scope, const char *what, Scene *scene,
                      Error *error) {
  SettingList keys = settings_in(scope);
  const int setting_count = keys.count;
  /* scene_map_read reads the map's keys, so here they are only checked for repeats. */
  for (int i = 0; scope == IN_SCENE && i < scene_map_keys().count; i++) {
    keys.names[keys.count++] = vocabulary_at(scene_map_keys(), i);
  }
  const IniItem *given[MOST_SETTINGS] = {0};
  const int end = ini_section_end(ini, section);
  for (const IniItem *item = &ini->items[section + 1]; item < ini->items + end; item++) {
    const int key = vocabulary_choose(setting_names(&keys), item->key, what, error);
    if (key < 0) {
      suggest_section(item, setting_names(&keys), what, error);
      return ini_blame(ini, item->line, error);
    }
    if (given[key] != NULL) {
      fail(error, "'%s' is given twice; the first is on line %d", item->key, given[key]->line);
      return ini_blame(ini, item->line, error);
    }
    given[key] = item;
  }
  for (int key = 0; key < setting_count; key++) {
    if (given[key] != NULL &&
        !setting_read(keys.rows[key], given[key]->value, scene, NULL, error)) {
      return ini_blame(ini, given[key]->line, error);
    }
  }
  return true;
}

static bool read_scene_keys(const Ini *ini, int section, Scene *scene, Error *error) {
  return read_keys(ini, section, IN_SCENE, "a key of [scene]", scene, error);
}

static bool read_pane(const Ini *ini, int section, Scene *scene, Error *error) {
  const int pane = utf8_equal_folded(ini->items[section].key, "right") ? 1 : 0;
  return read_keys(ini, section, pane_scope(pane), phrase("a key of [%s]", pane_name(pane)).text,
                   scene, error);
}

static bool read_drive(const Ini *ini, int section, Scene *scene, Error *error) {
  for (int i = section + 1; i < ini->count && !ini->items[i].is_section; i++) {
    if (!value_read_held_keys(ini->items[i].key, ini->items[i].value, scene, error)) {
      return ini_blame(ini, ini->items[i].line, error);
    }
  }
  const int repeated = value_sort_drive(scene, error);
  if (repeated < scene->drive_count) {
    return ini_blame(ini, ini->items[section + 1 + repeated].line, error);
  }
  return true;
}

/* Compares names, and ignores the case only of letters in Latin-1. Files of format 1 may tell two
 * names apart by the case of another letter, such as Ș and ș. */
static bool is_same_name(const char *a, const char *b) {
  bool same = utf8_equal_folded(a, b);
  while (same && *a != '\0') {
    const uint32_t first = utf8_next(&a);
    const uint32_t second = utf8_next(&b);
    same = first == second || (first | second) <= LAST_LATIN_1;
  }
  return same;
}

/* Reads the name of a new body or wall. No two of them, and no edge, may have the same name, so
 * that a name in a sentence or an option means one thing. */
static bool read_name(const Scene *scene, const char *name, UserText *result, Error *error) {
  for (int edge = 0; edge < EDGE_COUNT; edge++) {
    if (utf8_equal_folded(name, scene_wall_name(scene, scene_inner_count(scene) + edge).text)) {
      return fail(error, "the name '%s' is given twice: an edge of the world has it", name);
    }
  }
  for (int i = 0; i < scene->wall_count + scene->body_count; i++) {
    const bool is_wall = i < scene->wall_count;
    const UserText *other =
        is_wall ? &scene->wall_names[i] : &scene->bodies[i - scene->wall_count].name;
    if (is_same_name(name, other->text)) {
      return fail(error, "the name '%s' is given twice: a %s already has it", name,
                  is_wall ? "wall" : "body");
    }
  }
  return value_read_user_text(name, "the name", result, error);
}

static bool read_body(const Ini *ini, int section, Scene *scene, Error *error) {
  const IniItem *header = &ini->items[section];
  const char *name = header->value[0] != '\0' ? header->value : "body";
  if (scene->body_count >= MAX_BODIES) {
    fail(error, "too many bodies; the limit is %d", MAX_BODIES);
    return ini_blame(ini, header->line, error);
  }
  Body *body = &scene->bodies[scene->body_count];
  if (!read_name(scene, name, &body->name, error)) {
    return ini_blame(ini, header->line, error);
  }
  scene->body_count++;
  if (!read_keys(ini, section, IN_BODY, "a key of [body]", scene, error)) {
    return false;
  }
  if (body->rect.w <= 0 && !scene_has_map(scene)) {
    fail(error, "the body '%s' needs 'rect = x, y, w, h'", body->name.text);
    return ini_blame(ini, header->line, error);
  }
  return true;
}

static bool read_wall(const IniItem *item, Scene *scene, Error *error) {
  if (scene->wall_count == MAX_WALLS) {
    return fail(error, "too many walls; the limit is %d", MAX_WALLS);
  }
  UserText name;
  Rect wall;
  if (!read_name(scene, item->key, &name, error)) {
    return false;
  }
  if (!value_read_rect(item->value, &wall, error)) {
    const char *section = scene_section_of_key(item->key);
    if (section != NULL) {
      fail(error, "%s; if '%s' is no wall, it belongs under %s", error->text, item->key, section);
    }
    return false;
  }
  scene_add_wall(scene, name.text, wall);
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

/* The sections are read in this order, because each may depend on those before it. The two panes
 * must come last. */
static const Section SECTIONS[] = {
    {"scene", read_scene_keys, false, false}, {"map", NULL, false, false},
    {"body", read_body, true, true},          {"walls", read_walls, false, true},
    {"drive", read_drive, false, false},      {"left", read_pane, false, false},
    {"right", read_pane, false, false},
};

/* Checks a section's header. `first_lines` holds the line of each kind's header so far, or 0. */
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

/* Reads every section of one kind. */
static bool read_kind(const Ini *ini, int first, int kind, Scene *scene, Error *error) {
  for (int i = first; i < ini->count; i = ini_section_end(ini, i)) {
    if (vocabulary_find(VOCABULARY_OF(SECTIONS), ini->items[i].key) == kind &&
        !SECTIONS[kind].read(ini, i, scene, error)) {
      return false;
    }
  }
  return true;
}

/* Checks what is known only once all sections are read, and starts the bodies that the map starts.
 */
static bool complete(const Ini *ini, const MapReading *map, Scene *scene, Error *error) {
  if (ini->stray_rows > 0 && scene->wall_count == 0 && !scene_has_map(scene)) {
    fail(error, "these lines look like rows of tiles, but under [walls] they are only comments; "
                "write [map] in place of [walls]");
    return ini_blame(ini, ini->stray_rows, error);
  }
  if (scene_has_map(scene) && !scene_map_start_bodies(scene, map, error)) {
    const int section = ini_find_section(ini, "map");
    return ini_blame(ini, section >= 0 ? ini->items[section].line : 1, error);
  }
  if (scene->body_count == 0) {
    fail(error, "the scene has no body; add a [body player] section with 'rect = x, y, w, h'");
    return ini_blame(ini, 1, error);
  }
  return true;
}

static bool read_sections(const Ini *ini, int first, const MapSupply *supply, Scene *scene,
                          Error *error) {
  int first_lines[COUNT_OF(SECTIONS)] = {0};
  MapReading map = {0};
  for (int i = first; i < ini->count; i = ini_section_end(ini, i)) {
    if (!check_header(&ini->items[i], first_lines, error)) {
      return ini_blame(ini, ini->items[i].line, error);
    }
  }
  for (int kind = 0; kind < COUNT_OF(SECTIONS); kind++) {
    const bool read = SECTIONS[kind].read != NULL ? read_kind(ini, first, kind, scene, error)
                                                  : scene_map_read(ini, supply, scene, &map, error);
    if (!read) {
      return false;
    }
  }
  const int last_pane =
      int_max(first_lines[COUNT_OF(SECTIONS) - 2], first_lines[COUNT_OF(SECTIONS) - 1]);
  return complete(ini, &map, scene, error) &&
         (panes_check_lag(scene, error) || ini_blame(ini, last_pane, error));
}

static Scene *begin_scene(void) {
  Scene *scene = scene_new();
  scene->methods[0] = &METHODS[METHOD_UNDO];
  scene->methods[1] = &METHODS[METHOD_PUSH];
  return scene;
}

/* Returns the scene if it `is_read`. Otherwise it frees the scene and returns NULL. */
static Scene *end_scene(Scene *scene, bool is_read) {
  if (!is_read) {
    scene_free(scene);
    return NULL;
  }
  scene->highlighted_run = run_fingerprint(scene);
  return scene;
}

Scene *scene_from_ini(const Ini *ini, int first, Error *error) {
  Scene *scene = begin_scene();
  return end_scene(scene, read_sections(ini, first, &(MapSupply){0}, scene, error));
}

/* Returns whether the bytes are a bare grid. The caller frees *rows, which gets their plain text.
 */
static bool decode_grid(const Text *bytes, Text *rows) {
  return decode_text(text_string(bytes), bytes->length, rows) &&
         !ini_has_section(text_string(rows)) && map_recognise(text_string(rows));
}

bool scene_is_grid(const Text *bytes) {
  Text rows = {0};
  const bool is_grid = decode_grid(bytes, &rows);
  text_free(&rows);
  return is_grid;
}

Scene *scene_from_file(const char *file_name, const Text *bytes, const MapSupply *supply,
                       Error *error) {
  Scene *scene = begin_scene();
  Text rows = {0};
  Ini ini = {0};
  MapReading map;
  bool read = map_check_not_foreign(file_name, text_string(bytes), error);
  if (read && decode_grid(bytes, &rows)) {
    read = scene_map_read_grid(file_name, rows.data, supply, scene, &map, error) &&
           (scene_map_start_bodies(scene, &map, error) || blame_line(error, file_name, 1));
  } else if (read) {
    read = ini_parse(&ini, file_name, text_string(bytes), bytes->length, error) &&
           read_sections(&ini, 0, supply, scene, error);
  }
  ini_free(&ini);
  text_free(&rows);
  return end_scene(scene, read);
}

Scene *scene_from_text(const char *file_name, const char *bytes, size_t count, Error *error) {
  return scene_from_file(file_name, &(Text){(char *)bytes, .length = count}, &(MapSupply){0},
                         error);
}

UserText scene_map_file_named(const Text *bytes, int *line) {
  Ini ini;
  Error error;
  ini_parse(&ini, "", text_string(bytes), bytes->length, &error);
  const IniItem *item = ini_find_item(&ini, ini_find_section(&ini, "scene"), "map");
  const UserText name = user_text_of(item != NULL ? item->value : "");
  *line = item != NULL ? item->line : 0;
  ini_free(&ini);
  return name;
}

Scene scene_as_written(const Scene *scene) {
  Scene written = *scene;
  written.fps = scene->written_fps;
  written.speed = 0;
  written.highlight = scene_highlight(scene);
  /* A scene with a lag may have only one frame rate. A pane's own rate that only repeated the
   * chosen one would now be a second rate, so it is dropped. */
  if (written.lag_count > 0 && panes_differ_in_rate(&written)) {
    written.panes[0].has_fps = written.panes[1].has_fps = false;
  }
  return written;
}

static void write_pane(const Scene *scene, int pane, Text *text) {
  Text keys = {0};
  settings_write_keys(pane_scope(pane), scene, 0, &keys);
  if (keys.length > 0) {
    text_addf(text, "\n[%s]\n%s", pane_name(pane), keys.data);
  }
  text_free(&keys);
}

void scene_write(const Scene *scene, Text *text) {
  const Scene written = scene_as_written(scene);
  text_add(text, "[scene]\n");
  settings_write_keys(IN_SCENE, &written, 0, text);
  if (scene_has_map(scene)) {
    text_addf(text, "tile = %s\n", scene_map_tile_text(scene->map.cell_size).text);
  }
  for (int i = 0; i < scene->body_count; i++) {
    text_addf(text, "\n[body %s]\n", ini_quoted(scene->bodies[i].name.text).text);
    settings_write_keys(IN_BODY, &written, i, text);
  }
  for (int i = 0; i < scene->wall_count; i++) {
    text_addf(text, "%s%s = %s\n", i == 0 ? "\n[walls]\n" : "",
              ini_quoted(scene->wall_names[i].text).text, value_rect_text(scene->walls[i]).text);
  }
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    write_pane(&written, pane, text);
  }
  for (int i = 0; i < scene->drive_count; i++) {
    text_addf(text, "%s%d = %s\n", i == 0 ? "\n[drive]\n" : "", scene->drive[i].frame,
              value_held_keys_text(&scene->drive[i]).text);
  }
  if (scene_has_map(scene)) {
    text_add(text, "\n[map]\n");
    map_write(&scene->map, text);
  }
}

bool scene_adopt_speed(Scene *scene, Error *error) {
  Motion motions[MAX_BODIES];
  scene_motions(scene, motions);
  for (int i = 0; i < scene->body_count; i++) {
    if (!quantity_check(&QUANTITY_VELOCITY, vec_larger_component(motions[i].velocity), error) ||
        !quantity_check(&QUANTITY_GRAVITY, motions[i].gravity, error) ||
        !quantity_check(&QUANTITY_JUMP, motions[i].jump, error)) {
      return fail(error, "at this speed and frame rate, '%s' is past a limit: %s",
                  scene->bodies[i].name.text, error->text);
    }
  }
  for (int i = 0; i < scene->body_count; i++) {
    scene->bodies[i].velocity = motions[i].velocity;
    scene->bodies[i].gravity = motions[i].gravity;
    scene->bodies[i].jump = motions[i].jump;
  }
  scene->written_fps = scene->fps;
  scene->speed = 0;
  return true;
}

Scene *scene_of_run(const Moment *moment, Error *error) {
  Scene *scene = scene_copy(moment->scene);
  if (!scene_adopt_speed(scene, error)) {
    scene_free(scene);
    return NULL;
  }
  scene->title = user_text_of(moment_title(moment));
  if (moment->look.has_caption) {
    scene->caption = moment->look.caption;
  }
  scene->view = moment->look.view;
  if (moment->look.camera.w > 0) {
    scene->camera = moment->look.camera;
  }
  return scene;
}

bool scene_name_files_from(Scene *scene, const char *folder, Error *error) {
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    if (scene->methods[pane]->student == NULL) {
      continue;
    }
    const FilePath path = disk_relative_path(method_as_written(scene, pane), folder);
    if (utf8_length(path.text) > MAX_USER_TEXT) {
      return fail(error, "the path to %s has more than the %d characters that a scene can hold",
                  path_file_name(path.text), MAX_USER_TEXT);
    }
    scene->named_files[pane] = user_text_of(path.text);
    scene_swap_method(scene, pane, &METHOD_NAMED_FILE);
  }
  return true;
}
