/* These tests compare the worked scenes in src/tests/cases/ with their exact traces. */
#include "tests/unit/support.h"

#include "export/export.h"
#include "os/disk.h"

#include <dirent.h>

/* Compares two CSV texts field by field. Two numbers may differ by less than 0.00001. */
static void compare_fields(const char *path, const char *actual, const char *expected) {
  for (int line = 1; *actual != '\0' || *expected != '\0';) {
    const size_t actual_length = strcspn(actual, ",\n");
    const size_t length = strcspn(expected, ",\n");
    char *actual_end = NULL;
    char *end = NULL;
    const double difference = strtod(actual, &actual_end) - strtod(expected, &end);
    const bool numbers = length > 0 && actual_length > 0 && end == expected + length &&
                         actual_end == actual + actual_length;
    const bool equal = numbers ? fabs(difference) < 1e-5
                               : length == actual_length && strncmp(actual, expected, length) == 0;
    check(equal, "%s:%d: got '%.*s', expected '%.*s'", path, line, (int)actual_length, actual,
          (int)length, expected);
    check(actual[actual_length] == expected[length], "%s:%d: the row has another length", path,
          line);
    if (expected[length] == '\n') {
      line++;
    }
    actual += actual_length + 1;
    expected += length + 1;
  }
}

/* Traces the scene, and compares that with `expected`, which was read from `path`. The .ini file
 * beside `path` says how many frames to trace. */
static void compare_trace(const char *scene, const char *path, const Text *expected) {
  Moment written = moment_of(phrase("%.*s.ini", (int)strlen(path) - 4, path).text, "");
  Moment moment = moment_of(scene, phrase("frames=%d", written.scene->frames).text);

  const Folder folder = folder_make();
  const Phrase trace = folder_write(&folder, "trace.csv", "");
  FILE *file = fopen(trace.text, "wb");
  check(file != NULL, "cannot write %s", trace.text);
  csv_write_trace(file, moment.scene, 0);
  fclose(file);
  Text actual = {0};
  Error error;
  assert_true(disk_read(trace.text, 1 << 20, &actual, &error));
  folder_remove(&folder);
  compare_fields(path, actual.data, expected->data);
  text_free(&actual);
  moment_free(&moment);
  moment_free(&written);
}

/* Compares each case's trace, and returns how many it compared. With `builtin`, it runs the
 * built-in scene of the case's name, and skips a case that has none. */
static int compare_all(bool builtin) {
  DIR *cases = opendir("src/tests/cases");
  check(cases != NULL, "cannot list the cases");
  int compared = 0;
  for (const struct dirent *entry; (entry = readdir(cases)) != NULL;) {
    if (!string_equal(path_ending(entry->d_name), "csv")) {
      continue;
    }
    const FilePath found = path_join("src/tests/cases", entry->d_name);
    const char *path = found.text;
    const FilePath name = path_stem(path);
    Text expected = {0};
    Error error;
    assert_true(disk_read(path, 1 << 20, &expected, &error));
    if (!builtin || disk_kind(phrase("assets/scenes/%s.ini", name.text).text) != DISK_NOTHING) {
      compare_trace(builtin ? name.text : phrase("src/tests/cases/%s.ini", name.text).text, path,
                    &expected);
      compared++;
    }
    text_free(&expected);
  }
  closedir(cases);
  return compared;
}

TEST(every_case_gives_its_trace) {
  assert_int_equal(compare_all(false), 19);
}

TEST(built_in_scenes_have_the_numbers_of_their_cases) {
  assert_int_equal(compare_all(true), 18);
}
