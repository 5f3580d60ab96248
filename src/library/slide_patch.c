#include "library/slide_patch.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

/* Returns whether two assignments set the same thing. Those of `rect` and `velocity` do so only if
 * they name the same wall or body. */
static bool is_same_key(const Assignment *a, const Assignment *b) {
  const char *colon = strrchr(b->value, ':');
  const bool is_named =
      b->setting->kind == &VALUE_NAMED_RECT || b->setting->kind == &VALUE_NAMED_VELOCITY;
  if (a->setting != b->setting || !is_named) {
    return a->setting == b->setting;
  }
  return colon != NULL && strncmp(a->value, b->value, (size_t)(colon - b->value) + 1) == 0;
}

/* Puts a key into a slide's list, in place of the last that sets the same thing. A key that is new
 * has the line 0. With an empty value, the key is only taken out. */
static void set_key(Assignments *keys, const char *name, const char *value) {
  Assignment fresh = {setting_find(AS_OPTION, name), memory_copy_string(value), 0};
  int index = keys->count - 1;
  while (index >= 0 && !is_same_key(&keys->items[index], &fresh)) {
    index--;
  }
  if (index >= 0) {
    fresh.line = keys->items[index].line;
    free(keys->items[index].value);
    memmove(keys->items + index, keys->items + index + 1,
            (size_t)(--keys->count - index) * sizeof(Assignment));
  }
  if (value[0] != '\0') {
    APPEND(keys->items, keys->count, fresh);
  } else {
    free(fresh.value);
  }
}

static void set_named_key(Assignments *keys, const char *key, const UserText *name,
                          Phrase numbers) {
  set_key(keys, key, path_of("%s: %s", name->text, numbers.text).text);
}

/* Sets the keys for the settings in which the scenes differ, such as the frame rate. */
static void set_settings(Assignments *keys, const Scene *changed, const Scene *written) {
  Text lines = {0};
  Ini ini;
  Error error;
  text_add(&lines, "[slide]\n");
  settings_write_options(&(Moment){.scene = changed}, &(Moment){.scene = written}, &lines);
  ini_parse_stored(&ini, "", lines.data, lines.length, &error);
  for (int i = 1; i < ini.count; i++) {
    const bool drops_speed = string_equal(ini.items[i].key, "speed") && changed->speed == 0;
    set_key(keys, ini.items[i].key, drops_speed ? "" : ini.items[i].value);
  }
  if (changed->frames == NO_FRAME && written->frames != NO_FRAME) {
    set_key(keys, "frames", "");
  }
  ini_free(&ini);
  text_free(&lines);
}

static void set_drive(Assignments *keys, const Scene *changed, const Scene *written) {
  const size_t size = (size_t)changed->drive_count * sizeof(HeldKeys);
  if (changed->drive_count == written->drive_count &&
      (size == 0 || memcmp(changed->drive, written->drive, size) == 0)) {
    return;
  }
  Text list = {0};
  for (const HeldKeys *held = changed->drive; held < changed->drive + changed->drive_count;
       held++) {
    text_addf(&list, "%s%d: %s", list.length > 0 ? ", " : "", held->frame,
              value_held_keys_text(held).text);
  }
  set_key(keys, "drive", text_string(&list));
  text_free(&list);
}

static void set_walls_and_bodies(Assignments *keys, const Scene *changed, const Scene *written) {
  for (int i = 0; i < int_min(changed->wall_count, written->wall_count); i++) {
    if (!rect_equal(changed->walls[i], written->walls[i])) {
      set_named_key(keys, "rect", &changed->wall_names[i], value_rect_text(changed->walls[i]));
    }
  }
  for (int i = 0; i < changed->body_count; i++) {
    const Body *body = &changed->bodies[i];
    if (!rect_equal(body->rect, written->bodies[i].rect)) {
      set_named_key(keys, "rect", &body->name, value_rect_text(body->rect));
    }
    if (vec_length(vec_between(body->velocity, written->bodies[i].velocity)) > 0) {
      set_named_key(keys, "velocity", &body->name,
                    phrase("%s, %s", EXACT(body->velocity.x), EXACT(body->velocity.y)));
    }
  }
}

/* Sets *keys to those that the slide needs in order to have its change as written. Returns false if
 * it has no change, or no keys give it. The caller frees *keys in either case. */
static bool keys_for_change(const Deck *deck, int slide, Assignments *keys) {
  const Assignments *own = &deck->lecture.slides[slide].settings;
  const Document *document = &deck->documents[slide];
  const Scene *changed = document_changed_scene(document);
  const Scene *written = document_written_scene(document);
  Error error;
  *keys = (Assignments){.file_name = own->file_name};
  if (changed == NULL || changed->wall_count != written->wall_count ||
      changed->body_count != written->body_count) {
    return false;
  }
  for (const Assignment *item = own->items; item < own->items + own->count; item++) {
    assignments_add(keys, item->setting, item->value, item->line, &error);
  }
  set_settings(keys, changed, written);
  set_walls_and_bodies(keys, changed, written);
  set_drive(keys, changed, written);
  Document trial = *document;
  Moment moment;
  for (int i = 0; i < MAX_LAYERS; i++) {
    trial.layers[i] = trial.layers[i] == own ? keys : trial.layers[i];
  }
  const bool gives_it = document_written(&trial, &moment, &error) &&
                        scene_equal_but_for_choices(moment.scene, changed) &&
                        equals(moment.scene->speed, changed->speed);
  moment_free(&moment);
  return gives_it;
}

bool slide_patch_is_possible(const Deck *deck, int slide) {
  Assignments keys;
  const bool is_possible = keys_for_change(deck, slide, &keys);
  assignments_free(&keys);
  return is_possible;
}

static const Assignment *key_on_line(const Assignments *keys, int line) {
  for (const Assignment *item = keys->items; item < keys->items + keys->count; item++) {
    if (item->line == line) {
      return item;
    }
  }
  return NULL;
}

/* Returns a value as it must be written. Only a user's name can hold the start of a comment. */
static FilePath written_value(const char *value) {
  const bool needs_quotes = strpbrk(value, "#;=\"'/") != NULL;
  return path_of("%s", needs_quotes ? ini_quoted(user_text_of(value).text).text : value);
}

/* Edits the section at index `section` of the lecture's text, so that it has these keys. */
static void write_keys(LineEdits *edits, const Ini *ini, int section, const Slide *slide,
                       const Assignments *keys) {
  const int end = ini_section_end(ini, section);
  for (const IniItem *item = &ini->items[section + 1]; item < ini->items + end; item++) {
    const Assignment *old = key_on_line(&slide->settings, item->line);
    const Assignment *fresh = key_on_line(keys, item->line);
    if (old != NULL && fresh == NULL) {
      line_edits_remove_item(edits, item);
    } else if (old != NULL && !string_equal(old->value, fresh->value)) {
      line_edits_set_value(edits, item, written_value(fresh->value).text);
    }
  }
  for (const Assignment *item = keys->items; item < keys->items + keys->count; item++) {
    if (item->line == 0) {
      line_edits_add_after(
          edits, ini->items[end - 1].line,
          path_of("%s = %s\n", item->setting->name, written_value(item->value).text).text);
    }
  }
}

Text slide_patch_lecture(const Deck *deck) {
  Text text = line_edits_text_of(&deck->source.bytes);
  LineEdits edits = line_edits_begin(&text);
  Ini ini;
  Error error;
  ini_parse(&ini, "", text.data, text.length, &error);
  for (int section = 0, slide = 0; section < ini.count && slide < deck->lecture.count;
       section = ini_section_end(&ini, section)) {
    if (ini.items[section].line == deck->lecture.slides[slide].line) {
      Assignments keys;
      if (keys_for_change(deck, slide, &keys)) {
        write_keys(&edits, &ini, section, &deck->lecture.slides[slide], &keys);
      }
      assignments_free(&keys);
      slide++;
    }
  }
  ini_free(&ini);
  text_free(&text);
  return line_edits_finish(&edits);
}
