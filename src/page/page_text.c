#include "page/page_text.h"

#include "formats/scene_file.h"
#include "page/json.h"
#include "session/input.h"

#include <stdlib.h>
#include <string.h>

void page_text_write(const Session *session, Text *json) {
  ShownText shown = navigator_text(&session->navigator);
  text_add(json, "{");
  put_string(json, "name", shown.name.text);
  put_string(json, "text", shown.text.data);
  put_string(json, "version", phrase("%llx", (unsigned long long)shown.version).text);
  put_flag(json, "isLecture", shown.is_lecture);
  put_number(json, "line", shown.line);
  put_flag(json, "lacksChange", shown.lacks_change);
  text_add(json, "}");
  text_free(&shown.text);
}

/* Adds a message such as "room.ini:3: cause" as a Remark. One that is about another file than
 * `name`, or about no line, is kept whole and gets the line 0. */
static void put_remark(Text *json, const char *name, const char *message, const char *severity) {
  const size_t length = strlen(name);
  char *rest = NULL;
  const long line = string_starts_with(message, name) && message[length] == ':'
                        ? strtol(message + length + 1, &rest, 10)
                        : 0;
  const char *cause = line > 0 ? rest + strspn(rest, ": ") : message;
  put_raw(json, NULL, "{");
  put_number(json, "line", (double)line);
  put_string(json, "severity", severity);
  put_string(json, "message",
             cause + (string_starts_with(cause, "warning: ") ? strlen("warning: ") : 0));
  text_add(json, "}");
}

void page_text_take(Session *session, TypedText typed, Text *json) {
  Text warnings = {0};
  Error error;
  input_interrupt(session);
  notice_clear(&session->notice);
  text_add(json, "[");
  if (!navigator_take_text(&session->navigator, typed, &warnings, &error)) {
    put_remark(json, typed.name, error.text, "error");
  }
  text_add(&warnings, "");
  for (const char *line = strtok(warnings.data, "\n"); line != NULL; line = strtok(NULL, "\n")) {
    put_remark(json, typed.name, line, "warning");
  }
  text_add(json, "]");
  text_free(&warnings);
  transport_work(&session->transport);
}

/* Opens a text as a new file of this name. A bare grid at once gets the sections that "Edit scene"
 * shows around it, so that a warning names the line that the user finds there. */
static bool open_as_file(Navigator *navigator, const char *name, const char *text, Text *warnings,
                         Error *error) {
  const bool is_grid = scene_is_grid(&(Text){(char *)text, .length = strlen(text)});
  if (!is_grid && !ini_has_section(text)) {
    return fail(error,
                "This text is no grid of tiles, no scene and no link, so nothing was opened.");
  }
  bool opened = navigator_take_text(navigator, (TypedText){.name = name, text}, warnings, error);
  if (opened && is_grid) {
    ShownText shown = navigator_text(navigator);
    text_free(warnings);
    opened =
        navigator_take_text(navigator, (TypedText){.name = name, shown.text.data}, warnings, error);
    text_free(&shown.text);
  }
  return opened;
}

bool page_text_open_pasted(Session *session, const char *text) {
  const bool is_lecture = lecture_recognise(text, strlen(text));
  const FilePath name = library_new_name(
      &session->navigator.library, is_lecture ? "slides" : "level", is_lecture ? "lecture" : "ini");
  Text warnings = {0};
  Error error;
  input_interrupt(session);
  session_open_menu(session, MENU_NONE, 0);
  notice_clear(&session->notice);
  const bool opened = map_check_not_foreign("This text", text, &error) &&
                      open_as_file(&session->navigator, name.text, text, &warnings, &error);
  Text news = {0};
  text_addf(&news, "Opened as %s. “Edit %s” under More shows its text.", name.text,
            is_lecture ? "lecture" : "scene");
  if (!opened) {
    notice_caution(&session->notice, error.text);
  } else if (warnings.length > 0) {
    text_addf(&news, "\n%.*s", (int)strcspn(warnings.data, "\n"), warnings.data);
    notice_caution(&session->notice, news.data);
  } else {
    notice_tell(&session->notice, news.data);
  }
  text_free(&news);
  text_free(&warnings);
  transport_work(&session->transport);
  return opened;
}
