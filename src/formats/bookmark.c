#include "formats/bookmark.h"

#include "formats/assignments.h"
#include "formats/scene_file.h"
#include "formats/values.h"

void bookmark_write_options(const Moment *moment, Text *text) {
  const Scene written = scene_as_written(moment->scene);
  const Moment base = moment_of_scene(&written, "");
  settings_write_options(moment, &base, text);
}

void bookmark_write(const Moment *moment, Text *text) {
  text_addf(text, "[moment]\nformat = %d\nname = %s\n", BOOKMARK_FORMAT,
            ini_quoted(moment->name.text).text);
  bookmark_write_options(moment, text);
  text_add(text, "\n");
  scene_write(moment->scene, text);
}

bool bookmark_equal(const Moment *a, const Moment *b) {
  Text texts[2] = {0};
  bookmark_write(a, &texts[0]);
  bookmark_write(b, &texts[1]);
  const bool equal = text_equal(&texts[0], &texts[1]);
  text_free(&texts[0]);
  text_free(&texts[1]);
  return equal;
}

static bool damaged(const Ini *ini, const char *cause, Error *error) {
  return fail(error, "%s: its saved moment is damaged: %s", ini->file_name, cause);
}

/* The format and the name come first, in that order, so that a newer file is known as one before
 * anything in it can be misread. */
static bool read_head(const Ini *ini, UserText *name, Error *error) {
  int format = 0;
  if (ini->count < 3 || ini_find_section(ini, "moment") != 0 || ini_section_end(ini, 0) < 3 ||
      !string_equal(ini->items[1].key, "format") ||
      !value_read_frame(ini->items[1].value, "format", 1, &format, error)) {
    return damaged(ini, "it names no format", error);
  }
  if (format > BOOKMARK_FORMAT) {
    return fail(error,
                "%s was saved by a newer hitstep, in format %d; this one reads up to format %d",
                ini->file_name, format, BOOKMARK_FORMAT);
  }
  return (string_equal(ini->items[2].key, "name") &&
          value_read_user_text(ini->items[2].value, "the name", name, error)) ||
         damaged(ini, "it names no scene", error);
}

/* All that follows the head. */
static bool read_moment(const Ini *ini, const char *name, Moment *moment, Error *error) {
  Scene *scene = scene_from_ini(ini, ini_section_end(ini, 0), error);
  if (scene == NULL) {
    return false;
  }
  *moment = moment_of_scene(scene, name);
  Assignments list = {.file_name = ini->file_name};
  bool read = true;
  for (int i = 3; read && i < ini_section_end(ini, 0); i++) {
    read = assignments_add_item(&list, &ini->items[i],
                                VOCABULARY_OF((const char *const[]){"format"}), "a setting", error);
  }
  read = read && assignments_apply(&list, moment, error);
  assignments_free(&list);
  if (!read) {
    moment_free(moment);
  }
  return read;
}

bool bookmark_read(const char *file_name, const char *bytes, size_t count, Moment *moment,
                   Error *error) {
  Ini ini;
  UserText name;
  const bool read =
      (ini_parse_stored(&ini, file_name, bytes, count, error) ||
       damaged(&ini, error->text, error)) &&
      read_head(&ini, &name, error) &&
      (read_moment(&ini, name.text, moment, error) || damaged(&ini, error->text, error));
  ini_free(&ini);
  return read;
}
