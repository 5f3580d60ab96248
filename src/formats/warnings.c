#include "formats/warnings.h"

#include "base/excerpt.h"
#include "base/number.h"
#include "base/vocabulary.h"
#include "formats/scene_file.h"
#include "formats/settings.h"
#include "formats/syntax/decode.h"
#include "formats/values.h"

#include <string.h>

enum {
  MOST_WARNINGS = 10,
  LONGEST_WORD = 20,     /* A word is compared in pieces of at most this many letters. */
  EXAMINED_LENGTH = 100, /* Only this many characters of a value or a comment are examined. */
  FIRST_NON_ASCII = 0x80,
};

typedef struct {
  const char *file_name;
  Text *text;
  int count;
} WarningList;

static void warn(WarningList *warnings, int line, const char *cause) {
  if (warnings->count++ < MOST_WARNINGS) {
    text_addf(warnings->text, "%s:%d: warning: %s\n", warnings->file_name, line, cause);
  }
}

/* Returns whether every word in the text is one of `words`. Digits and signs are ignored. */
static bool has_only_words_of(const char *text, Vocabulary words) {
  while (*text != '\0') {
    int length = 0;
    while (length < LONGEST_WORD && is_letter(text[length])) {
      length++;
    }
    if (length > 0 && vocabulary_find(words, phrase("%.*s", length, text).text) < 0) {
      return false;
    }
    text += int_max(1, length);
  }
  return true;
}

/* Returns whether `rest`, the text of the item's comment, looks like more of the item's value.
 * `of_drive` says that the item is under [drive]. */
static bool continues_list(const IniItem *item, const char *rest, bool of_drive) {
  static const char *const units[] = {"px",    "s",  "sec", "ms", "frame", "frames",
                                      "steps", "to", "f",   "e",  "x"};
  static const char *const hits[] = {"keep", "stop", "bounce"};
  static const char *const overlays[] = {"trail",       "closeup", "close", "up",
                                         "annotations", "heading", "rate"};
  static const char *const arrows[] = {"left", "right", "up", "down", "none"};
  const Setting *option = setting_find(AS_OPTION, item->key);
  const ValueKind *kind = option != NULL ? option->kind : NULL;
  if (*rest == '\0' || (unsigned char)*rest >= FIRST_NON_ASCII) {
    return false;
  }
  if (kind == &VALUE_ON_HIT || kind == &VALUE_EVERY_ON_HIT) {
    return is_letter(*rest) && has_only_words_of(rest, VOCABULARY_OF(hits));
  }
  if (kind == &VALUE_OVERLAYS) {
    return is_letter(*rest) && has_only_words_of(rest, VOCABULARY_OF(overlays));
  }
  if (of_drive || kind == &VALUE_DRIVE) {
    return has_only_words_of(rest, VOCABULARY_OF(arrows));
  }
  return strpbrk(item->value, "0123456789") != NULL && strpbrk(rest, "0123456789") != NULL &&
         has_only_words_of(rest, VOCABULARY_OF(units));
}

/* Returns whether the text reads as "key = value", or as a name with a rect. */
static bool is_another_entry(const char *text) {
  const size_t length = strcspn(text, "=:");
  const Phrase key = phrase("%.*s", (int)strcspn(text, " =:"), text);
  const bool is_key =
      scene_section_of_key(key.text) != NULL || setting_find(AS_OPTION, key.text) != NULL;
  return (text[length] == '=' && is_key) ||
         (text[length] != '\0' && value_is_rect(text + length + 1));
}

/* Warns of a ';' that was probably meant to separate two things, but starts a comment. */
static void warn_of_semicolon(WarningList *warnings, const IniItem *item, bool of_drive) {
  Phrase first =
      phrase("%s", user_text_cut(item->comment + strspn(item->comment, " "), EXAMINED_LENGTH).text);
  char *c_comment = strstr(first.text, " /");
  if (c_comment != NULL) {
    *c_comment = '\0';
  }
  first.text[strcspn(first.text, "#;")] = '\0';
  const char *advice = NULL;
  if (continues_list(item, first.text, of_drive)) {
    advice = "part the items of a list by commas";
  } else if (is_another_entry(first.text)) {
    advice = "give each key a line of its own";
  }
  if (advice != NULL) {
    warn(warnings, item->line,
         phrase("' ;%s' is a comment, so it is left out; %s",
                user_text_cut(item->comment, SHORT_EXCERPT).text, advice)
             .text);
  }
}

/* Warns where it is unclear what is comment and what is text, in a title, a caption or a line of
 * text that has no quotes. */
static void warn_of_prose(WarningList *warnings, const IniItem *item) {
  const UserText key = user_text_cut(item->key, SHORT_EXCERPT);
  if (strstr(item->value, " // ") || strstr(item->value, " /* ")) {
    warn(warnings, item->line,
         phrase("what looks like a C comment is part of the %s; start a comment with ' # ', or put "
                "the text in quotes",
                key.text)
             .text);
  }
  /* The "comment" may well be quoted code if it is on a slide's line of text, or has an '='. */
  if (item->comment_mark != '\0' &&
      (utf8_equal_folded(item->key, "text") || strchr(item->comment, '=') != NULL)) {
    warn(warnings, item->line,
         phrase(
             "' %c%s' is a comment, so it is left out; put the %s in quotes to show where it ends",
             item->comment_mark, user_text_cut(item->comment, SHORT_EXCERPT).text, key.text)
             .text);
  }
}

/* Returns whether a speed seems to have a mark for thousands, as in "1.800 px/s^2" or "1 200 px/s".
 * Nobody means just a few px a second. */
static bool has_thousands_mark(const char *value) {
  for (const char *at = value; *at != '\0' && strstr(at, "/s") != NULL; at++) {
    const bool starts_number = at == value || strchr(" ,(-", at[-1]) != NULL;
    if (starts_number && *at >= '1' && *at <= '9' && (at[1] == '.' || at[1] == ' ') &&
        strspn(at + 2, "0123456789") == 3) {
      return true;
    }
  }
  return false;
}

/* Returns whether the name starts as a comment does in some other language. */
static bool starts_like_comment(const char *name) {
  static const char *const marks[] = {"--", "%",    "'",    "/",    "\\", "*",
                                      "!",  "<!--", "REM ", "rem ", "＃", "；"};
  for (int i = 0; i < COUNT_OF(marks); i++) {
    if (string_starts_with(name, marks[i])) {
      return true;
    }
  }
  return false;
}

/* Warns of a line under [walls] that makes a wall, but was probably meant as a setting or a
 * comment. */
static void warn_of_wall(WarningList *warnings, const IniItem *item) {
  const UserText name = user_text_cut(item->key, SHORT_EXCERPT);
  /* `left` and `right` are keys of [scene], but the sides of a room often have those names too. No
   * method looks like a rect, so they need no warning. */
  const bool is_side =
      utf8_equal_folded(item->key, "left") || utf8_equal_folded(item->key, "right");
  const char *section = utf8_equal_folded(item->key, "speed") ? "[scene] as 'speeds'"
                                                              : scene_section_of_key(item->key);
  if (section != NULL && !is_side) {
    warn(warnings, item->line,
         phrase("under [walls], '%s' is a wall; move the line under %s, or rename the wall",
                name.text, section)
             .text);
  }
  if (starts_like_comment(item->key)) {
    warn(warnings, item->line,
         phrase("'%s' is a wall; start a comment with '#', or rename the wall", name.text).text);
  }
}

static void warn_of_item(WarningList *warnings, const IniItem *item, const char *section) {
  if (item->is_prose && !item->is_quoted) {
    warn_of_prose(warnings, item);
  }
  if (!item->is_prose && item->comment_mark == ';') {
    warn_of_semicolon(warnings, item, utf8_equal_folded(section, "drive"));
  }
  if (!item->is_prose && has_thousands_mark(user_text_cut(item->value, EXAMINED_LENGTH).text)) {
    warn(warnings, item->line,
         "a point or a space does not mark thousands; write 1000 with no mark");
  }
  if (utf8_equal_folded(section, "walls")) {
    warn_of_wall(warnings, item);
  }
}

/* Returns whether the scene has a named wall or a map. Without either, rows under [walls] are a
 * mistake, and need no warning. */
static bool has_walls(const Ini *ini) {
  bool has_one = ini_find_section(ini, "map") >= 0 ||
                 ini_find_item(ini, ini_find_section(ini, "scene"), "map") != NULL;
  for (int i = 0; i < ini->count; i = ini_section_end(ini, i)) {
    has_one = has_one ||
              (utf8_equal_folded(ini->items[i].key, "walls") && ini_section_end(ini, i) > i + 1);
  }
  return has_one;
}

void warnings_list(const char *file_name, const char *bytes, size_t count, Text *warnings) {
  WarningList found = {file_name, warnings, 0};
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
  if (parsed && ini.if_zero > 0) {
    warn(&found, ini.if_zero,
         "'#if 0' is only a comment, so the lines below it count; put them between /* and */");
  }
  if (parsed && ini.stray_rows > 0 && has_walls(&ini)) {
    warn(&found, ini.stray_rows,
         "under [walls] these lines are only comments; if they are rows of tiles, put them under "
         "[map]");
  }
  const char *section = "";
  for (int i = 0; parsed && i < ini.count; i++) {
    if (ini.items[i].is_section) {
      section = ini.items[i].key;
    } else {
      warn_of_item(&found, &ini.items[i], section);
    }
  }
  ini_free(&ini);
}
