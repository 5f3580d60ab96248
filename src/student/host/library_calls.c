/* Functions of the system's libraries, as a student's code gets them on Linux. The host exports
 * these names, so the loader finds them before the real ones. The page gets the same behaviour from
 * guard.c and scratch_files.c. stand_ins.c has the functions that both share. */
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

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved */

int nanosleep(const struct timespec *length, struct timespec *left) {
  (void)left;
  runtime_sleep((double)length->tv_sec * 1e6 + (double)length->tv_nsec / 1e3);
  return 0;
}

int usleep(useconds_t microseconds) {
  runtime_sleep(microseconds);
  return 0;
}

unsigned sleep(unsigned seconds) {
  runtime_sleep(seconds * 1e6);
  return 0;
}

int clock_gettime(clockid_t which, struct timespec *now) {
  (void)which;
  const int64_t microseconds = runtime_read_clock();
  *now = (struct timespec){microseconds / 1000000, microseconds % 1000000 * 1000};
  return 0;
}

int gettimeofday(struct timeval *now, void *zone) {
  (void)zone;
  const int64_t microseconds = runtime_read_clock();
  *now = (struct timeval){microseconds / 1000000, (suseconds_t)(microseconds % 1000000)};
  return 0;
}

time_t time(time_t *copy) {
  const time_t now = runtime_read_clock() / 1000000;
  if (copy != NULL) {
    *copy = now;
  }
  return now;
}

clock_t clock(void) {
  return (clock_t)(runtime_read_clock() * (CLOCKS_PER_SEC / 1000000));
}

typedef void *SetBytes(void *, int, size_t);
typedef void *MoveBytes(void *, const void *, size_t);
typedef FILE *OpenFile(const char *, const char *);

/* These are the C library's own functions, which ours hide. */
typedef struct {
  SetBytes *memset;
  MoveBytes *memmove;
  OpenFile *fopen;
} Hidden;

/* They are looked for at the first use, which may come before main(). */
static const Hidden *hidden(void) {
  static Hidden found;
  if (found.fopen == NULL) {
    found.memset = (SetBytes *)dlsym(RTLD_NEXT, "memset");
    found.memmove = (MoveBytes *)dlsym(RTLD_NEXT, "memmove");
    found.fopen = (OpenFile *)dlsym(RTLD_NEXT, "fopen");
  }
  return &found;
}

/* The host's own code uses these functions too, before it has a runtime. */
static bool has_runtime(void) {
  return host_get()->shared != NULL;
}

/* The host may be the one that copies, so ending the call is left to the student's next block. */
static void charge_copy(size_t size) {
  if (has_runtime()) {
    host_runtime()->counters.work_left -= (int64_t)(size / BYTES_COPIED_PER_WORK);
  }
}

void *memset(void *to, int byte, size_t size) {
  charge_copy(size);
  return hidden()->memset(to, byte, size);
}

void *memmove(void *to, const void *from, size_t size) {
  charge_copy(size);
  return hidden()->memmove(to, from, size);
}

void *memcpy(void *to, const void *from, size_t size) {
  return memmove(to, from, size);
}

/* A file that is written goes to the scratch folder, whatever folder its path names. A file that is
 * read comes from there too, or else from the student's folder. */
FILE *fopen(const char *path, const char *mode) {
  if (!has_runtime()) {
    return hidden()->fopen(path, mode);
  }
  runtime_charge(host_runtime(), WORK_PER_OPENED_FILE);
  FILE *file = hidden()->fopen(runtime_scratch_name(path), mode);
  if (file == NULL && (errno == ENOSPC || errno == EDQUOT)) {
    runtime_end_call(CALL_FOUND_DISK_FULL, 0);
  }
  if (file != NULL || errno != ENOENT || strpbrk(mode, "wa+") != NULL) {
    return file;
  }
  char beside_source[PATH_MAX];
  snprintf(beside_source, sizeof beside_source, "%s/%s", host_get()->student_folder, path);
  return hidden()->fopen(path[0] == '/' ? path : beside_source, mode);
}

/* C++'s streams open their files by this name. */
FILE *fopen_large(const char *path, const char *mode) __asm__("fopen64");
FILE *fopen_large(const char *path, const char *mode) {
  return fopen(path, mode);
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

/* This is the function of GCC's C++ library from which std::random_device takes its numbers. */
unsigned device_number(void *device) __asm__("_ZNSt13random_device9_M_getvalEv");
unsigned device_number(void *device) {
  (void)device;
  return runtime_random(&host_runtime()->counters.device_state);
}

/* build.sh has the compiler call this at a division by zero. Without it, gcc would let dx / abs(dx)
 * pass, and some processors any such division, while the page always stops at it. */
/* NOLINTBEGIN(bugprone-reserved-identifier): the compiler chose this name */
void __ubsan_handle_divrem_overflow(void *place, void *dividend, void *divisor);
void __ubsan_handle_divrem_overflow(void *place, void *dividend, void *divisor) {
  (void)place, (void)dividend, (void)divisor;
  runtime_end_call(CALL_CRASHED, SIGFPE);
}
/* NOLINTEND(bugprone-reserved-identifier) */
