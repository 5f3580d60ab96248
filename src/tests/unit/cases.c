/* The worked scenes in cases/, against their exact traces. */
#include "tests/unit/support.h"

#include "files/csv.h"
#include "files/disk.h"

#include <glob.h>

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
    check(equal && actual[actual_length] == expected[length], "%s:%d: got '%.*s', expected '%.*s'",
          path, line, (int)actual_length, actual, (int)length, expected);
    line += expected[length] == '\n';
    actual += actual_length + 1;
    expected += length + 1;
  }
}

static void compare_trace(const char *scene, const char *path, const Text *expected) {
  Moment written = moment_of(phrase("%.*s.ini", (int)strlen(path) - 4, path).text, "");
  Moment moment = moment_of(scene, phrase("frames=%d", written.scene->frames).text);
  Run run;
  run_prepare(&run, moment.scene, &moment.run);
  char *actual = NULL;
  size_t size = 0;
  FILE *file = open_memstream(&actual, &size);
  csv_write_trace(file, &run, 0);
  fclose(file);
  compare_fields(path, actual, expected->data);
  free(actual);
  moment_free(&moment);
  moment_free(&written);
}

/* Returns how many it compared. */
static int compare_all(bool builtin) {
  glob_t found;
  assert_int_equal(glob("src/tests/cases/*.csv", 0, NULL, &found), 0);
  int compared = 0;
  for (size_t i = 0; i < found.gl_pathc; i++) {
    const char *path = found.gl_pathv[i];
    const Phrase name = path_stem(path);
    Text expected = {0};
    Error error;
    assert_true(disk_read(path, 1 << 20, &expected, &error));
    if (!builtin || disk_exists(phrase("assets/scenes/%s.ini", name.text).text)) {
      compare_trace(builtin ? name.text : phrase("src/tests/cases/%s.ini", name.text).text, path,
                    &expected);
      compared++;
    }
    text_free(&expected);
  }
  globfree(&found);
  return compared;
}

TEST(every_case_gives_its_trace) {
  assert_int_equal(compare_all(false), 17);
}

TEST(built_in_scenes_have_the_numbers_of_their_cases) {
  assert_int_equal(compare_all(true), 16);
}

SUITE(CASES, CASE(every_case_gives_its_trace),
      CASE(built_in_scenes_have_the_numbers_of_their_cases));
