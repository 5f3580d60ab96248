/* unit-tests [PATTERN [COUNT_FILE]] */
#include "tests/unit/support.h"

#include <fnmatch.h>
#include <locale.h>
#include <stdio.h>

extern const Suite CASES, LAWS, RULES, READING, PLAYBACK, PICTURES, SESSION, METHODS, STEPS,
    LECTURES, WRITING, EDITING, MONKEY, MANUAL;

int main(int argc, char **argv) {
  const Suite *const suites[] = {&CASES,    &LAWS,    &RULES,   &READING, &PLAYBACK,
                                 &PICTURES, &SESSION, &METHODS, &STEPS,   &LECTURES,
                                 &WRITING,  &EDITING, &MONKEY,  &MANUAL};
  setlocale(LC_ALL, "");
  int run = 0;
  int failed = 0;
  for (int i = 0; i < COUNT_OF(suites); i++) {
    for (const struct CMUnitTest *test = suites[i]->tests;
         test < suites[i]->tests + suites[i]->count; test++) {
      if (argc < 2 || fnmatch(argv[1], test->name, 0) == 0) {
        run++;
        failed += _cmocka_run_group_tests(test->name, test, 1, NULL, NULL);
      }
    }
  }
  FILE *count = argc > 2 ? fopen(argv[2], "w") : NULL;
  if (count != NULL) {
    fprintf(count, "%d %d\n", run - failed, failed);
    fclose(count);
  }
  return failed > 0;
}
