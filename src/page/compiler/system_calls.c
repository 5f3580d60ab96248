/* This file is the operating system beneath the C library of a student's module. It supplies an
 * empty input, an output, a clock and random numbers. Its functions are those of WASI, which is
 * WebAssembly's set of system calls, and flags.js makes the linker send them here. Every other
 * function of WASI fails. */
#include "student/host/runtime.h"

#include <stddef.h>

/* WASI fixes these numbers and layouts. */
enum { WASI_SUCCESS = 0, WASI_BAD_DESCRIPTOR = 8, WASI_FILE_TOO_LARGE = 22 };
enum { WASI_STDOUT = 1, WASI_STDERR = 2 };

typedef struct {
  const char *bytes;
  size_t count;
} WasiPiece;

typedef struct {
  uint64_t name, kind, clock, nanoseconds;
} WasiSleep;

typedef struct {
  uint64_t name, error_and_kind, bytes, flags;
} WasiEvent;

enum { NANOSECONDS_PER_MICROSECOND = 1000 };

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chose these names */
uint16_t __wrap___wasi_fd_write(int file, const WasiPiece *pieces, size_t count, size_t *written) {
  Runtime *runtime = host_runtime();
  if (file != WASI_STDOUT && file != WASI_STDERR) {
    return WASI_BAD_DESCRIPTOR;
  }
  if (runtime->counters.printed >= MOST_PRINTED_BYTES) {
    runtime_charge(runtime, WORK_PER_REFUSED_PRINT);
    return WASI_FILE_TOO_LARGE;
  }
  *written = 0;
  for (size_t i = 0; i < count; i++) {
    runtime_add_printed(pieces[i].bytes, (int)pieces[i].count);
    *written += pieces[i].count;
  }
  return WASI_SUCCESS;
}

uint16_t __wrap___wasi_fd_read(int file, const WasiPiece *pieces, size_t count, size_t *read) {
  (void)file;
  (void)pieces;
  (void)count;
  *read = 0;
  return WASI_SUCCESS;
}

/* The C library asks which folders it may use. This reply means none, and any other error would
 * make it exit. */
uint16_t __wrap___wasi_fd_prestat_get(int file, void *about) {
  (void)file;
  (void)about;
  return WASI_BAD_DESCRIPTOR;
}

uint16_t __wrap___wasi_environ_sizes_get(size_t *count, size_t *bytes) {
  *count = *bytes = 0;
  return WASI_SUCCESS;
}

uint16_t __wrap___wasi_clock_time_get(uint32_t clock, uint64_t precision, uint64_t *nanoseconds) {
  (void)clock;
  (void)precision;
  *nanoseconds = (uint64_t)runtime_read_clock() * NANOSECONDS_PER_MICROSECOND;
  return WASI_SUCCESS;
}

/* This call can wait for many things, but here it is always taken for a sleep. */
uint16_t __wrap___wasi_poll_oneoff(const WasiSleep *sleep, WasiEvent *event, size_t count,
                                   size_t *event_count) {
  (void)count;
  runtime_sleep((double)sleep->nanoseconds / NANOSECONDS_PER_MICROSECOND);
  *event = (WasiEvent){.name = sleep->name};
  *event_count = 1;
  return WASI_SUCCESS;
}

uint16_t __wrap___wasi_random_get(uint8_t *bytes, size_t count) {
  uint32_t bits = 0;
  for (size_t i = 0; i < count; i++) {
    if (i % sizeof bits == 0) {
      bits = runtime_random(&host_runtime()->counters.device_state);
    }
    bytes[i] = (uint8_t)bits;
    bits >>= 8;
  }
  return WASI_SUCCESS;
}

_Noreturn void __wrap___wasi_proc_exit(uint32_t status) {
  /* Linux keeps only the lowest byte of an exit status. */
  runtime_end_call(CALL_EXITED, (int)(status & 0xFF));
}
/* NOLINTEND(bugprone-reserved-identifier) */
