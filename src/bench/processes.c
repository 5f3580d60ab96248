/* Whole programs against each other. The arguments are two shell commands, the baseline last. */
#define _DEFAULT_SOURCE /* NOLINT: the C library's own switch for wait4 */
#include "bench/measure.h"
#include "os/clock.h"

#include <math.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
  Samples times;
  double megabytes;
} Cost;

static void run_once(const char *command, Cost *cost) {
  const double start = clock_now();
  const pid_t child = fork();
  if (child == 0) {
    execlp("sh", "sh", "-c", command, (char *)NULL);
    _exit(127);
  }
  int status = 0;
  struct rusage usage = {0};
  Error error;
  fail(&error, "this failed: %s", command);
  require(wait4(child, &status, 0, &usage) == child && status == 0, &error);
  samples_add(&cost->times, start);
  cost->megabytes = fmax(cost->megabytes, (double)usage.ru_maxrss / 1024);
}

/* Returns how much more memory the first took. */
static double compare(const char *what, char **commands, int rounds, double most) {
  Cost costs[2] = {0};
  for (int i = 0; i < 2 * rounds; i++) {
    run_once(commands[i % 2], &costs[i % 2]);
  }
  report_ratio(what, samples_percentile(&costs[0].times, 50),
               samples_percentile(&costs[1].times, 50), "ms", most);
  return costs[0].megabytes - costs[1].megabytes;
}

void bench_start(char **arguments) {
  compare("start to the first picture", arguments, 21, 2);
}

void bench_trace(char **arguments) {
  report_limit("  more memory", compare(arguments[0], arguments + 1, 5, 12), "MB", 1);
}

void bench_check(char **arguments) {
  compare(arguments[0], arguments + 1, 11, 5);
}
