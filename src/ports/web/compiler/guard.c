/* Linked into a student's module in place of assets/student/host.c. WebAssembly has no signals and
 * no unreadable pages, so the compiler adds calls of the checks below to the student's code.
 * lab/sandbox.js has the other side. */
#include "student/protocol.h"

#include <SDL.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define IMPORTED(name) __attribute__((import_module("page"), import_name(name)))
#define EXPORTED(name) __attribute__((export_name(name)))

enum {
  WASM_PAGE = 1 << 16,
  GUARD_BYTES = 1 << 16,
  BRANCHES_IN_A_TICK = 512,
  BYTES_IN_A_BRANCH = 64
};

/* It ends the call if that has lasted too long. */
IMPORTED("tick") void page_tick(void);
IMPORTED("crash") _Noreturn void page_crash(CallEnd end);

extern const int hitstep_form;
/* NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): it points to a function */
extern void (*const hitstep_move_box)(void);

/* The module's memory, after a guard at NULL. The stack lies above it, and grows down towards it.
 */
typedef struct {
  int branches;         /* Since the last tick. */
  intptr_t spare_bytes; /* At the memory's end, which malloc has not asked for yet. */
  Request request;
  WireRect walls[MOST_WIRE_WALLS + 1]; /* The page puts them here, and a call at the end. */
  char guard[GUARD_BYTES];
} LowMemory;

/* The compiler's checks take no argument that could lead to it, so it has a fixed place. */
static LowMemory *low(void) {
  return (LowMemory *)0x10000;
}

EXPORTED("form") int guard_form(void) {
  return hitstep_form;
}

/* Where the page writes a request and its walls, and reads the box and the move afterwards. */
EXPORTED("request") Request *guard_request(void) {
  return &low()->request;
}

EXPORTED("call") void guard_call(void) {
  const size_t count = (size_t)low()->request.wall_count;
  WireRect *walls = low()->walls + MOST_WIRE_WALLS + 1 - count;
  memmove(walls, low()->walls, count * sizeof *walls);
  walls[-1] = (WireRect){0};
  setvbuf(stdout, NULL, _IONBF, 0);
  errno = 0;
  protocol_call(hitstep_move_box, hitstep_form, &low()->request, walls);
}

/* Whether the last call was refused memory, however it ended. */
EXPORTED("lackedMemory") int guard_lacked_memory(void) {
  return errno == ENOMEM;
}

static void count_branches(int count) {
  low()->branches += count;
  if (low()->branches >= BRANCHES_IN_A_TICK) {
    low()->branches = 0;
    page_tick();
  }
}

static void check(uintptr_t address, size_t size) {
  if (address < GUARD_BYTES) {
    page_crash(CALL_USED_NULL);
  }
  if (address + size - 1 - (uintptr_t)low()->guard < GUARD_BYTES) {
    page_crash(CALL_PASSED_LAST_WALL);
  }
}

static void check_block(const void *start, size_t size) {
  if (size > 0) {
    check((uintptr_t)start, size);
    count_branches((int)(size / BYTES_IN_A_BRANCH));
  }
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*): the compiler and linker chose these names */
void __sanitizer_cov_trace_pc(void) {
  count_branches(1);
}

#define CHECKS_OF(name, size, ...)                                                                 \
  void __asan_load##name##_noabort(__VA_ARGS__) {                                                  \
    check(address, size);                                                                          \
  }                                                                                                \
  void __asan_store##name##_noabort(__VA_ARGS__) {                                                 \
    check(address, size);                                                                          \
  }
CHECKS_OF(1, 1, uintptr_t address)
CHECKS_OF(2, 2, uintptr_t address)
CHECKS_OF(4, 4, uintptr_t address)
CHECKS_OF(8, 8, uintptr_t address)
CHECKS_OF(16, 16, uintptr_t address)
CHECKS_OF(N, size, uintptr_t address, size_t size)

void *__asan_memmove(void *to, const void *from, size_t size) {
  check_block(from, size);
  check_block(to, size);
  return memmove(to, from, size);
}

void *__asan_memcpy(void *to, const void *from, size_t size) {
  return __asan_memmove(to, from, size);
}

void *__asan_memset(void *to, int byte, size_t size) {
  check_block(to, size);
  return memset(to, byte, size);
}

void __asan_handle_no_return(void) {
}

/* malloc gets its memory here. WebKit may copy all of it each time that it grows, which makes a
 * leak look like an endless loop. So it doubles, or grows as much as it still can. */
char *__real_sbrk(intptr_t wanted);
char *__wrap_sbrk(intptr_t wanted) {
  const int error_before = errno;
  const intptr_t size = (intptr_t)__real_sbrk(0);
  for (intptr_t extra = wanted < size ? size / WASM_PAGE : 0; low()->spare_bytes < wanted;
       extra /= 2) {
    const intptr_t more = wanted + extra * WASM_PAGE;
    char *added = __real_sbrk(more - low()->spare_bytes);
    if ((intptr_t)added != -1) {
      low()->spare_bytes = more;
    } else if (extra == 0) {
      return added;
    }
  }
  errno = error_before;
  low()->spare_bytes -= wanted;
  return __real_sbrk(0) - low()->spare_bytes - wanted;
}

/* With the checks on, C++'s vector and deque tell which of their memory is in use. */
void __sanitizer_annotate_contiguous_container(void *start, void *end, void *old_end,
                                               void *new_end) {
  (void)start, (void)end, (void)old_end, (void)new_end;
}

void __sanitizer_annotate_double_ended_contiguous_container(void *start, void *end, void *old_start,
                                                            void *old_end, void *new_start,
                                                            void *new_end) {
  (void)start, (void)end, (void)old_start, (void)old_end, (void)new_start, (void)new_end;
}

/* The C++ library cannot unwind, so an exception ends the call as one that nothing catches does. */
void *__cxa_allocate_exception(size_t size) {
  return malloc(size);
}

void __cxa_throw(void *exception, void *type, void *(*destroy)(void *)) {
  (void)exception, (void)type, (void)destroy;
  abort();
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*) */

void abort(void) {
  page_crash(CALL_CRASHED);
}

/* What SDL would do through parts of it that the page lacks. */

void SDL_Delay(Uint32 ms) {
  nanosleep(&(struct timespec){ms / 1000, (long)(ms % 1000) * 1000000}, NULL);
}

void SDL_Log(const char *fmt, ...) {
  va_list values;
  va_start(values, fmt);
  fputs("INFO: ", stderr);
  vfprintf(stderr, fmt, values);
  fputs("\n", stderr);
  va_end(values);
}

int SDL_SetError(const char *fmt, ...) {
  (void)fmt;
  return -1;
}

SDL_AssertState SDL_ReportAssertion(SDL_AssertData *data, const char *function, const char *file,
                                    int line) {
  fprintf(stderr, "Assertion failure at %s (%s:%d): '%s'\n", function, file, line, data->condition);
  abort();
}
