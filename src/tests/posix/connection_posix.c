/* These tests of a connection to a student's function need a compiler, which Windows lacks. */
#include "tests/unit/support.h"

#include "student/connection.h"

#include <math.h>

enum { CALL_COUNT = 5 };

/* Each function puts the number of its call into box->x. The host resets the one with a static int
 * by putting its variables back. The one that uses the heap needs a new process for each fresh
 * start. */
static const char *const COUNTERS[] = {
    "static int calls; box->x = ++calls;",
    "static int *calls; if (!calls) calls = calloc(1, sizeof *calls); box->x = ++*calls;"};

/* Makes CALL_COUNT calls, in as many requests as that takes. Call i must leave `first + i *
 * increase` in box->x. */
static void assert_counts(Connection *connection, Freshness fresh, int first, int increase) {
  const Call calls[CALL_COUNT] = {0};
  for (int done = 0; done < CALL_COUNT;) {
    connection_send(connection, (CallLimits){fresh, MOST_WORK, 0}, calls, CALL_COUNT - done);
    const int made = connection_await(connection, INFINITY);
    for (int i = 0; i < made; i++) {
      assert_int_equal(connection_result(connection, i).ending, ENDING_RETURNED);
      assert_near(connection_result(connection, i).box.x, first + (done + i) * increase);
    }
    done += made;
  }
}

TEST(a_request_gives_a_fresh_start_to_no_call_or_the_first_or_each) {
  const Folder folder = folder_make();
  for (int i = 0; i < COUNT_OF(COUNTERS); i++) {
    const Phrase code =
        phrase("#include <SDL.h>\n#include <stdlib.h>\nvoid move_box(SDL_FRect *box, "
               "float dx, float dy, const SDL_FRect *walls, int n) { %s }\n",
               COUNTERS[i]);
    Build *build = build_start(folder_write(&folder, "mine.c", code.text).text, true);
    build_await(build, INFINITY);
    check(build->state == BUILD_RUNS, "%s", build->problem.text);
    Connection *connection = connection_new(build);
    assert_counts(connection, FRESH_FOR_FIRST_CALL, 1, 1);
    assert_counts(connection, FRESH_FOR_NO_CALL, CALL_COUNT + 1, 1);
    assert_counts(connection, FRESH_FOR_EACH_CALL, 1, 0);
    assert_counts(connection, FRESH_FOR_NO_CALL, 2, 1);
    assert_counts(connection, FRESH_FOR_FIRST_CALL, 1, 1);
    connection_free(connection);
    build_free(build);
  }
  folder_remove(&folder);
}
