#include "files/bookmark.h"

#include "files/assignments.h"
#include "files/scene_read.h"
#include "files/scene_write.h"
#include "files/values.h"

void bookmark_write(const Player *player, Text *text) {
  Moment shown = player->moment;
  shown.frame = player->snapshot.frame;
  shown.phase = player->snapshot.phase;
  shown.predict = player->snapshot.predict;
  text_addf(text, "[moment]\nformat = %d\nname = %s\n", BOOKMARK_FORMAT,
            ini_quoted(shown.name.text).text);
  settings_write(&shown, text);
  text_add(text, "\n");
  scene_write(shown.scene, text);
}

/* The format and the name come first, in that order, so that a newer file is known as one before
 * anything in it can be misread. */
static bool read_head(const Ini *ini, Label *name, Error *error) {
  int format = 0;
  if (ini->count < 3 || ini_find_section(ini, "moment") != 0 || ini_section_end(ini, 0) < 3 ||
      !string_equal(ini->items[1].key, "format") ||
      !value_read_frame(ini->items[1].value, "format", 1, &format, error)) {
    return fail(error, "%s: its saved moment is damaged: it names no format", ini->file_name);
  }
  if (format > BOOKMARK_FORMAT) {
    return fail(error,
                "%s was saved by a newer hitstep, in format %d; this one reads up to format %d",
                ini->file_name, format, BOOKMARK_FORMAT);
  }
  return (string_equal(ini->items[2].key, "name") &&
          value_read_label(ini->items[2].value, "the name", name, error)) ||
         fail(error, "%s: its saved moment is damaged: it names no scene", ini->file_name);
}

static bool read_settings(const Ini *ini, Moment *moment, Error *error) {
  Assignments list = {0};
  bool read = true;
  for (int i = 3; read && i < ini_section_end(ini, 0); i++) {
    read = assignments_add_item(&list, &ini->items[i], WORDS_OF((const char *const[]){"format"}),
                                "a setting", error);
  }
  const Assignment *failed = NULL;
  read = read && assignments_apply(&list, moment, &failed, error);
  assignments_free(&list);
  return read;
}

static bool read_moment(const Ini *ini, Moment *moment, Error *error) {
  Label name;
  if (!read_head(ini, &name, error)) {
    return false;
  }
  Scene *scene = scene_from_ini(ini, ini_section_end(ini, 0), error);
  if (scene != NULL) {
    *moment = moment_of_scene(scene, name.text);
    if (read_settings(ini, moment, error)) {
      return true;
    }
    moment_free(moment);
  }
  return fail(error, "%s: its saved moment is damaged: %s", ini->file_name, error->text);
}

bool bookmark_read(const char *file_name, const char *bytes, size_t count, Moment *moment,
                   Error *error) {
  Ini ini;
  const bool read =
      ini_parse(&ini, file_name, bytes, count, error)
          ? read_moment(&ini, moment, error)
          : fail(error, "%s: its saved moment is damaged: %s", file_name, error->text);
  ini_free(&ini);
  return read;
}
