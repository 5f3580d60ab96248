/* unit-tests [PATTERN] runs the tests whose names match, with * and ? as wildcards. */
#include "tests/unit/support.h"

#define LISTED(name) void name(void **state);
#include "test_list.inc"
#undef LISTED

int main(int argc, char **argv) {
#define LISTED(name) cmocka_unit_test(name),
  const struct CMUnitTest tests[] = {
#include "test_list.inc"
  };
  cmocka_set_test_filter(argc > 1 ? argv[1] : "*");
  return cmocka_run_group_tests(tests, NULL, NULL) > 0;
}
