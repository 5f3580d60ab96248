#include "formats/bookmark.h"

#include "formats/assignments.h"
#include "formats/scene_file.h"
#include "formats/values.h"

/* Every bookmark starts with these items, and its options follow them. */
enum { HEADER_ITEM, FORMAT_ITEM, NAME_ITEM, FIRST_OPTION_ITEM };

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

/* Checks the format and reads the scene's name. The format comes first, so that a newer file is
 * recognised before anything in it can be misread. */
static bool read_head(const Ini *ini, UserText *name, Error *error) {
  int format = 0;
  if (ini->count < FIRST_OPTION_ITEM || ini_find_section(ini, "moment") != HEADER_ITEM ||
      ini_section_end(ini, HEADER_ITEM) < FIRST_OPTION_ITEM ||
      !string_equal(ini->items[FORMAT_ITEM].key, "format") ||
      !value_read_whole_number(ini->items[FORMAT_ITEM].value, "format", 1, &format, error)) {
    return damaged(ini, "it names no format", error);
  }
  if (format > BOOKMARK_FORMAT) {
    return fail(error,
                "%s was saved by a newer hitstep, in format %d; this one reads up to format %d",
                ini->file_name, format, BOOKMARK_FORMAT);
  }
  return (string_equal(ini->items[NAME_ITEM].key, "name") &&
          value_read_user_text(ini->items[NAME_ITEM].value, "the name", name, error)) ||
         damaged(ini, "it names no scene", error);
}

/* Reads the scene, and then applies the options of the [moment] section to it. */
static bool read_moment(const Ini *ini, const char *name, Moment *moment, Error *error) {
  Scene *scene = scene_from_ini(ini, ini_section_end(ini, HEADER_ITEM), error);
  if (scene == NULL) {
    return false;
  }
  *moment = moment_of_scene(scene, name);
  Assignments list = {.file_name = ini->file_name};
  bool read = true;
  for (int i = FIRST_OPTION_ITEM; read && i < ini_section_end(ini, HEADER_ITEM); i++) {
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
