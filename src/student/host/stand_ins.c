/* On Linux and in the page, a student's code gets these versions of some functions of the C library
 * and of SDL. The real ones would wait, open a dialog, or give other numbers on another system.
 * Each is a weak symbol, so a student's own function of the same name overrides it. */
#include "student/host/runtime.h"

#include <SDL_assert.h>
#include <SDL_log.h>
#include <SDL_timer.h>
#include <stdio.h>
#include <stdlib.h>

#define STAND_IN __attribute__((weak))

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): each C library has its own */
STAND_IN int rand(void) {
  return (int)(runtime_random(&host_runtime()->counters.rand_state) >> 1);
}

/* C says that a program starts as if it had called srand(1). */
STAND_IN void srand(unsigned seed) {
  host_runtime()->counters.rand_state = seed - 1;
}

STAND_IN long random(void) {
  return rand();
}

STAND_IN void srandom(unsigned seed) {
  srand(seed);
}

/* With NULL, a caller asks whether there is a shell. */
STAND_IN int system(const char *command) {
  return command == NULL ? 0 : -1;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static _Noreturn void fail_assertion(const char *condition, const char *file, int line) {
  Reply *reply = &host_runtime()->reply;
  snprintf(reply->detail, sizeof reply->detail, "%.60s:%d: %s", runtime_scratch_name(file), line,
           condition);
  runtime_end_call(CALL_FAILED_ASSERTION, 0);
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the assert macro calls it by this name */
_Noreturn void __assert_fail(const char *condition, const char *file, int line,
                             const char *function);
void __assert_fail(const char *condition, const char *file, int line, const char *function) {
  (void)function;
  fail_assertion(condition, file, line);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): SDL gives no names */
STAND_IN SDL_AssertState SDL_ReportAssertion(SDL_AssertData *data, const char *function,
                                             const char *file, int line) {
  (void)function;
  fail_assertion(data->condition, file, line);
}

STAND_IN void SDL_Delay(Uint32 ms) {
  runtime_sleep((double)ms * MICROSECONDS_PER_MILLISECOND);
}

STAND_IN Uint32 SDL_GetTicks(void) {
  return (Uint32)(runtime_read_clock() / MICROSECONDS_PER_MILLISECOND);
}

STAND_IN Uint64 SDL_GetTicks64(void) {
  return (Uint64)runtime_read_clock() / MICROSECONDS_PER_MILLISECOND;
}

STAND_IN Uint64 SDL_GetPerformanceCounter(void) {
  return (Uint64)runtime_read_clock();
}

STAND_IN Uint64 SDL_GetPerformanceFrequency(void) {
  return MICROSECONDS_PER_SECOND;
}

STAND_IN void SDL_Log(const char *fmt, ...) {
  va_list values;
  va_start(values, fmt);
  fputs("INFO: ", stderr);
  vfprintf(stderr, fmt, values);
  fputs("\n", stderr);
  va_end(values);
}
