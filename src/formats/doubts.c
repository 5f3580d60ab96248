#include "formats/doubts.h"

#include "base/number.h"
#include "base/utf8.h"
#include "formats/scene_keys.h"
#include "formats/syntax/decode.h"
#include "formats/syntax/vocabulary.h"

#include <string.h>

enum { MOST_WARNINGS = 10 };

typedef struct {
  const char *file_name;
  Text *text;
  int count;
} Warnings;

static void warn(Warnings *warnings, int line, const char *cause) {
  if (warnings->count++ < MOST_WARNINGS) {
    text_addf(warnings->text, "%s:%d: warning: %s\n", warnings->file_name, line, cause);
  }
}

static bool has_only_words_of(const char *text, Vocabulary words) {
  while (*text != '\0') {
    int length = 0;
    while (length < 20 && is_letter(text[length])) {
      length++;
    }
    if (length > 0 && vocabulary_find(words, phrase("%.*s", length, text).text) < 0) {
      return false;
    }
    text += int_max(1, length);
  }
  return true;
}

/* Whether the comment holds only what the value could go on with. */
static bool continues_list(const IniItem *item, bool of_drive) {
  static const char *const units[] = {"px", "s", "sec", "ms", "frame", "f", "e", "x"};
  static const char *const hits[] = {"keep", "stop", "bounce"};
  static const char *const overlays[] = {"trail", "closeup",     "close",
                                         "up",    "annotations", "heading"};
  static const char *const arrows[] = {"left", "right", "up", "down", "none"};
  static const char *const keys[] = {"on_hit", "left-on-hit", "right-on-hit"};
  const char *rest = item->comment + strspn(item->comment, " ");
  if (*rest == '\0' || (unsigned char)*rest >= 0x80) {
    return false;
  }
  if (vocabulary_find(VOCABULARY_OF(keys), item->key) >= 0) {
    return is_letter(*rest) && has_only_words_of(rest, VOCABULARY_OF(hits));
  }
  if (utf8_equal_folded(item->key, "hide")) {
    return is_letter(*rest) && has_only_words_of(rest, VOCABULARY_OF(overlays));
  }
  if (of_drive || utf8_equal_folded(item->key, "drive")) {
    return has_only_words_of(rest, VOCABULARY_OF(arrows));
  }
  return strpbrk(item->value, "0123456789") != NULL && strpbrk(rest, "0123456789") != NULL &&
         has_only_words_of(rest, VOCABULARY_OF(units));
}

/* The sides of a room are often called left and right, and no method looks like a rect. */
static const char *section_of_namesake(const char *wall) {
  return utf8_equal_folded(wall, "left") || utf8_equal_folded(wall, "right")
             ? NULL
             : scene_keys_section_of(wall);
}

static void doubt_item(Warnings *warnings, const IniItem *item, const char *section) {
  const Label key = label_cut(item->key, 40);
  if (!item->is_prose && continues_list(item, utf8_equal_folded(section, "drive"))) {
    warn(warnings, item->line,
         phrase("' ;%s' is a comment, so it is left out; part the items of a list by commas",
                label_cut(item->comment, 40).text)
             .text);
  }
  if (item->is_prose && !item->is_quoted &&
      (strstr(item->value, " // ") || strstr(item->value, " /* "))) {
    warn(warnings, item->line,
         phrase("what looks like a C comment is part of the %s; start a comment with ' # ', or put "
                "the text in quotes",
                key.text)
             .text);
  }
  if (utf8_equal_folded(section, "walls") && section_of_namesake(item->key) != NULL) {
    warn(warnings, item->line,
         phrase("under [walls], '%s' is a wall; move the line under %s, or rename the wall",
                key.text, section_of_namesake(item->key))
             .text);
  }
}

void doubts_list(const char *file_name, const char *bytes, size_t count, Text *warnings) {
  Warnings found = {file_name, warnings, 0};
  Ini ini;
  Error error;
  const bool parsed = ini_parse(&ini, file_name, bytes, count, &error);
  const int stray = parsed ? decode_line_of_stray_byte(bytes, count) : 0;
  if (stray > 0) {
    warn(&found, stray,
         "this line is not UTF-8, so the file is read as Windows-1252; save it as UTF-8");
  }
  if (parsed && ini.unclosed_comment > 0) {
    warn(&found, ini.unclosed_comment, "this '/*' has no '*/', so the comment ends with its line");
  }
  const char *section = "";
  for (int i = 0; parsed && i < ini.count; i++) {
    if (ini.items[i].is_section) {
      section = ini.items[i].key;
    } else {
      doubt_item(&found, &ini.items[i], section);
    }
  }
  ini_free(&ini);
}
