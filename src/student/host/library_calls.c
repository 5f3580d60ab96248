/* On Linux, a student's code gets these versions of some functions of the system's libraries. The
 * host exports their names, so the loader finds them before the real ones. The page gets the same
 * behaviour from the C files in page/compiler/. stand_ins.c has the functions that both share. */
#include "student/host/host.h"

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum { NANOSECONDS_PER_MICROSECOND = 1000 };

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved */

int nanosleep(const struct timespec *length, struct timespec *left) {
  (void)left;
  runtime_sleep((double)length->tv_sec * MICROSECONDS_PER_SECOND +
                (double)length->tv_nsec / NANOSECONDS_PER_MICROSECOND);
  return 0;
}

int usleep(useconds_t microseconds) {
  runtime_sleep(microseconds);
  return 0;
}

unsigned sleep(unsigned seconds) {
  runtime_sleep((double)seconds * MICROSECONDS_PER_SECOND);
  return 0;
}

int clock_gettime(clockid_t which, struct timespec *now) {
  (void)which;
  const int64_t microseconds = runtime_read_clock();
  *now = (struct timespec){microseconds / MICROSECONDS_PER_SECOND,
                           microseconds % MICROSECONDS_PER_SECOND * NANOSECONDS_PER_MICROSECOND};
  return 0;
}

int gettimeofday(struct timeval *now, void *zone) {
  (void)zone;
  const int64_t microseconds = runtime_read_clock();
  *now = (struct timeval){microseconds / MICROSECONDS_PER_SECOND,
                          (suseconds_t)(microseconds % MICROSECONDS_PER_SECOND)};
  return 0;
}

time_t time(time_t *copy) {
  const time_t now = runtime_read_clock() / MICROSECONDS_PER_SECOND;
  if (copy != NULL) {
    *copy = now;
  }
  return now;
}

clock_t clock(void) {
  return (clock_t)(runtime_read_clock() * (CLOCKS_PER_SEC / MICROSECONDS_PER_SECOND));
}

typedef void *MemsetFunction(void *, int, size_t);
typedef void *MemmoveFunction(void *, const void *, size_t);
typedef FILE *FopenFunction(const char *, const char *);

/* These are the C library's own functions, which ours hide. */
typedef struct {
  MemsetFunction *memset;
  MemmoveFunction *memmove;
  FopenFunction *fopen;
} RealFunctions;

/* Looks the real functions up at their first use, which may come before main(). */
static const RealFunctions *real(void) {
  static RealFunctions found;
  if (found.fopen == NULL) {
    found.memset = (MemsetFunction *)dlsym(RTLD_NEXT, "memset");
    found.memmove = (MemmoveFunction *)dlsym(RTLD_NEXT, "memmove");
    found.fopen = (FopenFunction *)dlsym(RTLD_NEXT, "fopen");
  }
  return &found;
}

/* The host's own code uses these functions too, before it has a runtime. */
static bool has_runtime(void) {
  return host_get()->shared != NULL;
}

/* Counts the work of a copy. The host itself may be the one that copies, so this never ends the
 * call. The student's next block does that if too much work has been done. */
static void charge_copy(size_t size) {
  if (has_runtime()) {
    host_runtime()->counters.work_left -= (int64_t)(size / BYTES_COPIED_PER_WORK);
  }
}

void *memset(void *to, int byte, size_t size) {
  charge_copy(size);
  return real()->memset(to, byte, size);
}

void *memmove(void *to, const void *from, size_t size) {
  charge_copy(size);
  return real()->memmove(to, from, size);
}

void *memcpy(void *to, const void *from, size_t size) {
  return memmove(to, from, size);
}

/* A file that is written goes to the scratch folder, whatever folder its path names. A file that is
 * read comes from there too, or else from the student's folder. */
FILE *fopen(const char *path, const char *mode) {
  if (!has_runtime()) {
    return real()->fopen(path, mode);
  }
  runtime_charge(host_runtime(), WORK_PER_OPENED_FILE);
  FILE *file = real()->fopen(runtime_scratch_name(path), mode);
  if (file == NULL && (errno == ENOSPC || errno == EDQUOT)) {
    runtime_end_call(CALL_FOUND_DISK_FULL, 0);
  }
  if (file != NULL || errno != ENOENT || strpbrk(mode, "wa+") != NULL) {
    return file;
  }
  char beside_source[PATH_MAX];
  snprintf(beside_source, sizeof beside_source, "%s/%s", host_get()->student_folder, path);
  return real()->fopen(path[0] == '/' ? path : beside_source, mode);
}

/* C++'s streams open their files by this name. */
FILE *fopen_large(const char *path, const char *mode) __asm__("fopen64");
FILE *fopen_large(const char *path, const char *mode) {
  return fopen(path, mode);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

/* std::random_device takes its numbers from this function of GCC's C++ library. */
unsigned device_number(void *device) __asm__("_ZNSt13random_device9_M_getvalEv");
unsigned device_number(void *device) {
  (void)device;
  return runtime_random(&host_runtime()->counters.device_state);
}

/* build.sh has the compiler call this at a division by zero. Without it, gcc would let dx / abs(dx)
 * pass, and some processors any such division, while the page always stops at it. */
/* NOLINTBEGIN(bugprone-reserved-identifier): the compiler chose this name */
void __ubsan_handle_divrem_overflow(void *location, void *dividend, void *divisor);
void __ubsan_handle_divrem_overflow(void *location, void *dividend, void *divisor) {
  (void)location;
  (void)dividend;
  (void)divisor;
  runtime_end_call(CALL_CRASHED, SIGFPE);
}
/* NOLINTEND(bugprone-reserved-identifier) */
