/* This file is the host in the web page. It is linked into a student's module, together with the
 * runtime of student/host/. WebAssembly has no signals and no unreadable memory, so the compiler
 * adds calls of the checks below to the student's code. lab/sandbox.js has the other side. */
#include "student/host/runtime.h"

#include <SDL.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define IMPORTED(name) __attribute__((import_module("page"), import_name(name)))
#define EXPORTED(name) __attribute__((export_name(name)))

enum {
  WASM_PAGE_BYTES = 1 << 16, /* A module's memory grows by multiples of this. */
  /* The checks forbid this much memory at NULL, and as much after the walls. */
  GUARD_BYTES = 1 << 16,
  ABORT_SIGNAL = 6, /* SIGABRT has this number on Linux. */
};

/* Abandons the call. sandbox.js throws an exception, which the student's code cannot catch. */
IMPORTED("leave") _Noreturn void page_leave(void);

/* adapter.c defines these two. `hitstep_form` is the word for the signature of move_box. */
extern const char *const hitstep_form;
/* NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): it points to a function */
extern void (*const hitstep_move_box)(void);

/* The module's memory starts with a LowMemory, right after the guard at NULL. The stack lies above
 * it, and grows down towards it. The student's variables lie above the stack, so an index that is
 * too large cannot reach the LowMemory. */
typedef struct {
  Runtime runtime;
  intptr_t spare_bytes; /* The memory ends with this many, which malloc has not asked for yet. */
  WireRect walls[MOST_WIRE_WALLS + 1];
  char guard[GUARD_BYTES];
} LowMemory;

/* sandbox.js and pack.sh set the first megabyte aside. */
_Static_assert(GUARD_BYTES + sizeof(LowMemory) <= 1 << 20, "the LowMemory lies below the stack");

/* The LowMemory starts where the guard at NULL ends. */
static LowMemory *low(void) {
  return (LowMemory *)0x10000;
}

Runtime *host_runtime(void) {
  return &low()->runtime;
}

/* There is nothing to collect, because system_calls.c passes on what is printed at once. */
void host_collect_printed(void) {
}

void host_leave(void) {
  page_leave();
}

EXPORTED("form") const char *guard_form(void) {
  return hitstep_form;
}

EXPORTED("request") Request *guard_request(void) {
  return &low()->runtime.request;
}

EXPORTED("reply") Reply *guard_reply(void) {
  return &low()->runtime.reply;
}

EXPORTED("beginConstructors") void guard_begin_constructors(void) {
  runtime_begin_constructors();
  setvbuf(stdout, NULL, _IONBF, 0);
}

EXPORTED("makeCalls") void guard_make_calls(void) {
  runtime_make_calls(hitstep_move_box, built_from_word(hitstep_form), (WireRect *)low()->guard,
                     NULL);
}

/* sandbox.js calls this after the browser has stopped a call with a trap. If the call was refused
 * memory or a file, the reply gets that as the cause. */
EXPORTED("explainTrap") void guard_explain_trap(void) {
  low()->runtime.reply.end = (int32_t)runtime_cause(CALL_RETURNED, errno);
}

/* Ends the call if it is about to use memory in one of the two guards. */
static void check(uintptr_t address, size_t size) {
  if (address < GUARD_BYTES) {
    runtime_end_call(CALL_USED_NULL, 0);
  }
  if (address + size - 1 - (uintptr_t)low()->guard < GUARD_BYTES) {
    runtime_end_call(CALL_PASSED_LAST_WALL, 0);
  }
}

static void check_block(const void *start, size_t size) {
  if (size > 0) {
    check((uintptr_t)start, size);
  }
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*): the compiler and linker chose these names */
void __sanitizer_cov_trace_pc(void) {
  runtime_charge(&low()->runtime, 1);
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
  runtime_charge(&low()->runtime, (int64_t)(size / BYTES_COPIED_PER_WORK));
  return memmove(to, from, size);
}

void *__asan_memcpy(void *to, const void *from, size_t size) {
  return __asan_memmove(to, from, size);
}

void *__asan_memset(void *to, int byte, size_t size) {
  check_block(to, size);
  runtime_charge(&low()->runtime, (int64_t)(size / BYTES_COPIED_PER_WORK));
  return memset(to, byte, size);
}

void __asan_handle_no_return(void) {
}

/* malloc gets its memory here. WebKit may copy the whole memory each time that it grows, which
 * would make a leak look like an endless loop. So the memory doubles each time, or grows as much as
 * it still can. */
char *__real_sbrk(intptr_t wanted);
char *__wrap_sbrk(intptr_t wanted) {
  const int error_before = errno;
  const intptr_t size = (intptr_t)__real_sbrk(0);
  for (intptr_t extra = wanted < size ? size / WASM_PAGE_BYTES : 0; low()->spare_bytes < wanted;
       extra /= 2) {
    const intptr_t more = wanted + extra * WASM_PAGE_BYTES;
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

/* With the checks on, C++'s vector and deque call these to tell which of their memory is in use.
 * The checks have no use for that. */
void __sanitizer_annotate_contiguous_container(void *start, void *end, void *old_end,
                                               void *new_end) {
  (void)start;
  (void)end;
  (void)old_end;
  (void)new_end;
}

void __sanitizer_annotate_double_ended_contiguous_container(void *start, void *end, void *old_start,
                                                            void *old_end, void *new_start,
                                                            void *new_end) {
  (void)start;
  (void)end;
  (void)old_start;
  (void)old_end;
  (void)new_start;
  (void)new_end;
}

/* The C++ library cannot unwind the stack, so an exception ends the call as an uncaught one does.
 * If the file might have caught it, toolchain_page.c does not blame the file. */
void *__cxa_allocate_exception(size_t size) {
  return malloc(size);
}

void __cxa_throw(void *exception, void *type, void *(*destroy)(void *)) {
  (void)exception;
  (void)type;
  (void)destroy;
  abort();
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*) */

void abort(void) {
  runtime_end_call(CALL_CRASHED, ABORT_SIGNAL);
}

/* SDL's functions for rectangles call SDL_SetError, and the page lacks the part of SDL that defines
 * it. */
int SDL_SetError(const char *fmt, ...) {
  (void)fmt;
  return -1;
}
