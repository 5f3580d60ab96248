/* These tests check that the manual names exactly what the program has, and that its example files
 * can be read. */
#include "tests/unit/support.h"

#include "cli/commands.h"
#include "os/disk.h"
#include "session/keys.h"
#include "sim/method_table.h"

/* Returns the text of a Markdown file from `heading` to the next "## " heading. If `heading` opens
 * a block of code, the text ends with that block. */
static Text section_of(const char *path, const char *heading) {
  Text text = {0};
  Text section = {0};
  Error error;
  check(disk_read(path, 1 << 20, &text, &error), "%s", error.text);
  const char *start = strstr(text.data, heading);
  check(start != NULL, "no '%s' in %s", heading, path);
  start += strlen(heading);
  const char *end = strstr(start, string_starts_with(heading, "```") ? "```" : "\n## ");
  text_add_bytes(&section, start, end != NULL ? (size_t)(end - start) : strlen(start));
  text_free(&text);
  return section;
}

/* Fails unless each word of `list` is in `others` too. Both have a space before and after each
 * word, as in " a b c ". */
static void assert_all_among(const char *list, const char *others, const char *complaint) {
  for (const char *word = list + 1; *word != '\0'; word += strcspn(word, " ") + 1) {
    const Phrase spaced = phrase(" %.*s ", (int)strcspn(word, " "), word);
    check(strstr(others, spaced.text) != NULL, "%s:%s", complaint, spaced.text);
  }
}

/* Fails unless the tables under that heading name exactly the expected words, in any order. Each
 * `code span` in a table's first column names one word, which is the first after `prefix`. */
static void assert_documented(const char *path, const char *heading, const char *prefix,
                              const char *expected) {
  Text section = section_of(path, heading);
  Phrase words = phrase(" ");
  for (const char *at = strstr(section.data, "\n| `"); at != NULL; at = strstr(at, "\n| `")) {
    for (at += strlen("\n| "); *at == '`'; at = strchr(at + 1, '`') + strlen("` ")) {
      const char *word = at + 1 + strlen(prefix);
      phrase_add(&words, "%.*s ", (int)strcspn(word, " `"), word);
    }
  }
  check(strlen(words.text) + 1 < sizeof words.text, "the list of words has been cut short");
  assert_all_among(expected, words.text, "the manual lacks");
  assert_all_among(words.text, expected, "the program lacks");
  text_free(&section);
}

TEST(the_manual_has_every_key) {
  Phrase keys = phrase(" ");
  for (int i = 0; key_row_at(i) != NULL; i++) {
    for (const Key *key = key_row_at(i)->keys; key->name != NULL; key++) {
      phrase_add(&keys, "%s ", key->name);
    }
  }
  assert_documented("docs/commands.md", "\n## Keys\n", "", keys.text);
}

static void add_words(Phrase *list, Vocabulary words, int first) {
  for (int i = first; i < words.count; i++) {
    phrase_add(list, "%s ", vocabulary_at(words, i));
  }
}

TEST(the_manual_has_every_option_command_and_method) {
  Phrase options = phrase(" ");
  const SettingList settings = settings_in(AS_OPTION);
  add_words(&options, setting_names(&settings), 0);
  add_words(&options, (Vocabulary){&OPTIONS[OPTION_OUTPUT], sizeof(OptionInfo), OPTION_COUNT}, 0);
  assert_documented("docs/commands.md", "\n## Options\n", "--", options.text);
  Phrase commands = phrase(" [SCENE] ");
  add_words(&commands, COMMAND_NAMES, 1);
  assert_documented("docs/commands.md", "\n## Commands\n", "hitstep ", commands.text);
  Phrase methods = phrase(" ");
  add_words(&methods, (Vocabulary){METHODS, sizeof(Method), METHOD_COUNT}, 0);
  assert_documented("docs/rules.md", "\n## Methods\n", "", methods.text);
}

TEST(the_manuals_example_files_are_read) {
  Text example = section_of("docs/scenes.md", "```ini\n");
  Scene *scene = scene_of(example.data);
  assert_int_equal(scene->drive_count, 2);
  scene_free(scene);
  text_free(&example);

  Library library;
  Error error;
  example = section_of("docs/lectures.md", "```ini\n");
  const Deck *deck = lecture_of(&library, example.data, &error);
  check(deck != NULL, "%s", error.text);
  assert_int_equal(deck->stop_count, 6);
  library_free(&library);
  text_free(&example);
}
