/* unit-tests [PATTERN] runs the tests whose names match, with * and ? as wildcards.
 * unit-tests --list prints the names. */
#include "tests/unit/support.h"

#include <stdio.h>
#include <string.h>

#define LISTED(name) void name(void **state);
#include "test_list.inc"
#undef LISTED

int main(int argc, char **argv) {
#define LISTED(name) cmocka_unit_test(name),
  const struct CMUnitTest tests[] = {
#include "test_list.inc"
  };
  if (argc > 1 && strcmp(argv[1], "--list") == 0) {
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
      puts(tests[i].name);
    }
    return 0;
  }
  cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
  return cmocka_run_group_tests(tests, NULL, NULL) > 0;
}
