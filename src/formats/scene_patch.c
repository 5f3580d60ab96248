/* The text's own scene and the wanted one are both written as hitstep would write them. Each key in
 * which those two texts differ is then changed in the user's. */
#include "formats/scene_patch.h"

#include "base/number.h"
#include "formats/settings.h"
#include "formats/syntax/line_edits.h"

#include <string.h>

/* One change may call for another, as when a new tile takes the place of the map's P. */
enum { MOST_PASSES = 3 };

typedef struct {
  Ini own;           /* This is the user's text. */
  Ini before, after; /* These are its scene and the wanted one, as hitstep writes them. */
  LineEdits edits;
} Patch;

static bool is_named(const IniItem *header, const char *name) {
  return header->is_section && utf8_equal_folded(header->key, name);
}

/* Returns the index of the header in `ini` that stands for the one at index `section` in `other`,
 * or -1. That is the one with as many of its kind before it. */
static int twin_section(const Ini *ini, const Ini *other, int section) {
  const char *name = other->items[section].key;
  int rank = 0;
  for (int i = 0; i < section; i++) {
    rank += is_named(&other->items[i], name);
  }
  for (int i = 0; i < ini->count; i++) {
    if (is_named(&ini->items[i], name) && rank-- == 0) {
      return i;
    }
  }
  return -1;
}

/* Returns the item with this key under the header at index `section`, which may be -1. A wall's
 * name must match exactly, and may be in a later [walls] too. */
static const IniItem *find_item(const Ini *ini, int section, const char *key) {
  if (section < 0 || !is_named(&ini->items[section], "walls")) {
    return ini_find_item(ini, section, key);
  }
  bool in_walls = true;
  for (const IniItem *item = &ini->items[section]; item < ini->items + ini->count; item++) {
    if (item->is_section) {
      in_walls = is_named(item, "walls");
    } else if (in_walls && string_equal(item->key, key)) {
      return item;
    }
  }
  return NULL;
}

/* Returns whether the item at this index of `after` has the same value in `before`, whose twin
 * section has the index `old`. */
static bool is_unchanged(const Patch *patch, int old, int index) {
  const IniItem *item = &patch->after.items[index];
  const IniItem *was = find_item(&patch->before, old, item->key);
  return was != NULL && string_equal(was->value, item->value);
}

static bool has_changed_item(const Patch *patch, int section) {
  const int old = twin_section(&patch->before, &patch->after, section);
  bool has_one = false;
  for (int i = ini_section_end(&patch->after, section) - 1; i > section; i--) {
    has_one = has_one || !is_unchanged(patch, old, i);
  }
  return has_one;
}

static void add_entry(Text *text, const IniItem *item) {
  text_addf(text, "%s = %s\n", ini_quoted(item->key).text,
            item->is_quoted ? ini_quoted(item->value).text : item->value);
}

/* Appends a section that the user's text lacks. A body's section gets all its keys, and any other
 * only those that have changed. */
static void append_section(Patch *patch, int section) {
  const IniItem *header = &patch->after.items[section];
  const int old = twin_section(&patch->before, &patch->after, section);
  const bool is_body = is_named(header, "body");
  text_addf(&patch->edits.ending, "\n[%s%s%s]\n", header->key, is_body ? " " : "",
            is_body ? ini_quoted(header->value).text : "");
  for (int i = section + 1, end = ini_section_end(&patch->after, section); i < end; i++) {
    if (is_body || !is_unchanged(patch, old, i)) {
      add_entry(&patch->edits.ending, &patch->after.items[i]);
    }
  }
}

/* Changes or adds the keys of a section that the user's text has at the index `own`. A new key goes
 * after the one that hitstep would write before it, so that the walls keep their order. */
static void update_section(Patch *patch, int section, int own) {
  const int old = twin_section(&patch->before, &patch->after, section);
  int line = patch->own.items[own].line;
  for (int i = section + 1, end = ini_section_end(&patch->after, section); i < end; i++) {
    const IniItem *item = &patch->after.items[i];
    const IniItem *written = find_item(&patch->own, own, item->key);
    const bool has_changed = !is_unchanged(patch, old, i);
    if (written != NULL) {
      line = written->line;
    }
    if (has_changed && written != NULL) {
      line_edits_set_value(&patch->edits, written,
                           item->is_quoted ? ini_quoted(item->value).text : item->value);
    } else if (has_changed) {
      Text entry = {0};
      add_entry(&entry, item);
      line_edits_add_after(&patch->edits, line, entry.data);
      text_free(&entry);
    }
  }
}

static void write_new_values(Patch *patch) {
  const Ini *after = &patch->after;
  /* The map starts its own bodies only if the text has none, so it gets all of them or none. */
  bool has_changed_body = false;
  for (int i = 0; i < after->count; i = ini_section_end(after, i)) {
    has_changed_body =
        has_changed_body || (is_named(&after->items[i], "body") && has_changed_item(patch, i));
  }
  for (int i = 0; i < after->count; i = ini_section_end(after, i)) {
    const int own = twin_section(&patch->own, after, i);
    if (own >= 0) {
      update_section(patch, i, own);
    } else if (is_named(&after->items[i], "body") ? has_changed_body : has_changed_item(patch, i)) {
      append_section(patch, i);
    }
  }
}

static void remove_old_values(Patch *patch) {
  const Ini *before = &patch->before;
  for (int section = 0; section < before->count; section = ini_section_end(before, section)) {
    const int own = twin_section(&patch->own, before, section);
    const int fresh = twin_section(&patch->after, before, section);
    for (int i = ini_section_end(before, section) - 1; i > section; i--) {
      const char *key = before->items[i].key;
      const IniItem *written =
          find_item(&patch->after, fresh, key) == NULL ? find_item(&patch->own, own, key) : NULL;
      if (written != NULL) {
        line_edits_remove_item(&patch->edits, written);
      }
    }
  }
}

/* Replaces the rows by those that hitstep writes, and removes the keys that they do not need. */
static void write_map_afresh(Patch *patch, const MapText *text, const TileMap *map) {
  const char *const keys[] = {"solid", "map"};
  Text rows = {0};
  map_write(map, &rows);
  for (int i = 0; i < COUNT_OF(keys); i++) {
    const IniItem *item =
        ini_find_item(&patch->own, ini_find_section(&patch->own, "scene"), keys[i]);
    if (item != NULL) {
      line_edits_remove(&patch->edits, item->line);
    }
  }
  if (text->rows == NULL) {
    text_addf(&patch->edits.ending, "\n[map]\n%s", rows.data);
  } else {
    line_edits_add_after(&patch->edits, text->first_line - 1, rows.data);
    int line = text->first_line;
    for (const char *at = text->rows; at[strspn(at, " \n")] != '\0'; line++) {
      line_edits_remove(&patch->edits, line);
      at += strcspn(at, "\n");
      at += *at == '\n';
    }
  }
  text_free(&rows);
}

static void write_map(Patch *patch, const TileMap *map) {
  UserText solid;
  const MapText text = scene_map_text(&patch->own, &solid);
  Text rows = {0};
  if (text.rows == NULL || !map_respell(&text, map, &rows)) {
    write_map_afresh(patch, &text, map);
  }
  int line = text.first_line;
  for (char *at = rows.data; at != NULL && *at != '\0'; line++) {
    char *end = strchr(at, '\n');
    if (end != NULL) {
      *end++ = '\0';
    }
    line_edits_replace(&patch->edits, line, at);
    at = end;
  }
  text_free(&rows);
}

static void parse_as_written(Ini *ini, const Scene *scene) {
  Text text = {0};
  Error error;
  scene_write(scene, &text);
  ini_parse_stored(ini, "", text.data, text.length, &error);
  text_free(&text);
}

/* Returns the text with one pass of changes. It reads as `scene` so far. */
static Text patched(const Text *text, const Scene *scene, const Scene *wanted) {
  Patch patch = {.edits = line_edits_begin(text)};
  Error error;
  Scene target = *wanted;
  memcpy(target.methods, scene->methods, sizeof target.methods);
  memcpy(target.named_files, scene->named_files, sizeof target.named_files);
  ini_parse(&patch.own, "", text_string(text), text->length, &error);
  parse_as_written(&patch.before, scene);
  parse_as_written(&patch.after, &target);
  write_new_values(&patch);
  remove_old_values(&patch);
  if (!tile_map_equal(&scene->map, &wanted->map)) {
    write_map(&patch, &wanted->map);
  }
  ini_free(&patch.own);
  ini_free(&patch.before);
  ini_free(&patch.after);
  return line_edits_finish(&patch.edits);
}

bool scene_patch(Text *text, const Scene *wanted, const MapSupply *supply) {
  Text draft = {0};
  bool is_done = false;
  text_add(&draft, text_string(text));
  for (int pass = 0; pass <= MOST_PASSES && !is_done; pass++) {
    Error error;
    Scene *scene = scene_from_file("", &draft, supply, &error);
    if (scene == NULL) {
      break;
    }
    is_done = scene_equal_but_for_choices(scene, wanted);
    if (!is_done) {
      const Text next = patched(&draft, scene, wanted);
      text_free(&draft);
      draft = next;
    }
    scene_free(scene);
  }
  text_free(is_done ? text : &draft);
  if (is_done) {
    *text = draft;
  }
  return is_done;
}

void scene_patch_grid(Text *text, const Scene *scene, const char *solid) {
  Text whole = {0};
  text_addf(&whole, "[scene]\ntile = %s\n", scene_map_tile_text(scene->map.cell_size).text);
  if (solid != NULL) {
    text_addf(&whole, "solid = %s\n", solid);
  }
  for (const Body *body = scene->bodies; body < scene->bodies + scene->body_count; body++) {
    text_addf(&whole, "\n[body %s]\nvelocity = %s, 0\ngravity = 0\n", body->name.text,
              EXACT(body->velocity.x));
  }
  text_addf(&whole, "\n[map]\n%s", text_string(text));
  text_free(text);
  *text = whole;
}
