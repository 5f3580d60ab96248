/* A test preloads this library into hitstep. SDL chooses its clock at the first reading, by trying
 * the monotonic one. The library makes that try slow, as a busy machine can. A thread that reads
 * the clock meanwhile gets the time of day instead, and the library then ends the program. */
#define _GNU_SOURCE /* NOLINT: the C library's own switch for syscall() */
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum { DELAY_MICROSECONDS = 500000 };

/* `is_choosing` is true while the first reading of the monotonic clock is being held up. */
/* NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): two hooks share it */
static atomic_bool is_choosing;

/* The compiler that hitstep starts must not get this library. */
__attribute__((constructor)) static void spare_other_programs(void) {
  unsetenv("LD_PRELOAD");
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int clock_gettime(clockid_t which, struct timespec *now) {
  static atomic_flag was_read = ATOMIC_FLAG_INIT;
  if (which == CLOCK_MONOTONIC_RAW && !atomic_flag_test_and_set(&was_read)) {
    is_choosing = true;
    usleep(DELAY_MICROSECONDS);
    is_choosing = false;
  }
  return (int)syscall(SYS_clock_gettime, which, now);
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int gettimeofday(struct timeval *restrict now, void *restrict zone) {
  if (is_choosing) {
    fputs("hitstep read the time of day in place of the monotonic clock\n", stderr);
    _exit(EXIT_FAILURE);
  }
  return (int)syscall(SYS_gettimeofday, now, zone);
}
