/* A worker is the process in which a student's code runs. Its signal handlers find out why a call
 * has failed. */
#include "student/host/host.h"

#include "student/host/variables.h"

#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum {
  /* A call is checked for an empty loop each time that it has computed for this long. */
  LOOK_MILLISECONDS = 100,
  LARGEST_ADDRESS_CODE = 0x7F, /* A fault with a larger si_code comes with no address. */
  /* With more bytes of variables than this, a fresh start takes a new worker. */
  MOST_BYTES_PUT_BACK = 1 << 20,
  /* A fault up to this far below the top of the stack is an overflow. A huge local array can reach
   * well past the stack's end. */
  OVERFLOW_REACH_BYTES = 8 * STACK_BYTES,
  SIGNAL_STACK_BYTES = 1 << 17,
};

/* A Watch holds what the signal handlers need to know. They find it through the stack on which they
 * run, which is its first member. */
typedef struct {
  char signal_stack[SIGNAL_STACK_BYTES];
  uintptr_t stack_top;       /* The ordinary stack grows down from about this address. */
  mcontext_t registers_seen; /* The last look for an empty loop found these registers. */
  int64_t work_left_seen; /* That look found this much work left. It is -1 before the first look. */
} Watch;

/* Returns NULL in a thread that the student's code has started. */
static Watch *find_watch(void) {
  stack_t stack;
  sigaltstack(NULL, &stack);
  return stack.ss_sp;
}

void host_leave(void) {
  _exit(0);
}

static _Noreturn void give_up_loading(void) {
  host_get()->shared->state = WORKER_UNFIT;
  _exit(0);
}

/* Returns the cause of a fault, as far as its address tells. */
static CallEnd cause_at(uintptr_t address) {
  const Watch *watch = find_watch();
  if (address < GUARD_BYTES) {
    return CALL_USED_NULL;
  }
  if (address - (uintptr_t)host_get()->walls_end < GUARD_BYTES) {
    return CALL_PASSED_LAST_WALL;
  }
  if (watch != NULL && watch->stack_top - address < OVERFLOW_REACH_BYTES) {
    return CALL_OVERFLOWED_STACK;
  }
  return CALL_CRASHED;
}

static void explain_fault(int number, siginfo_t *info, void *context) {
  (void)context;
  const bool has_address = info->si_code <= LARGEST_ADDRESS_CODE;
  runtime_end_call(has_address ? cause_at((uintptr_t)info->si_addr) : CALL_CRASHED, number);
}

/* Handles abort(). Its signal arrives as SIGSYS where the filter of system calls is in force. */
static void explain_abort(int number, siginfo_t *info, void *context) {
  (void)number;
  (void)info;
  (void)context;
  runtime_end_call(CALL_CRASHED, SIGABRT);
}

/* Charges the call for a write that the kernel has refused, because the file would be too large. */
static void charge_refusal(int number, siginfo_t *info, void *context) {
  (void)number;
  (void)info;
  (void)context;
  const int error = errno;
  runtime_charge(host_runtime(),
                 output_is_full() ? WORK_PER_REFUSED_PRINT : WORK_PER_REFUSED_WRITE);
  errno = error;
}

/* Ends a call that is stuck in a loop with nothing in it, such as `while (1);`, in which gcc counts
 * no work. Code that has computed for a while, and has neither changed a register nor done any
 * work, is in such a loop however slow the machine is. */
static void look_for_empty_loop(int number, siginfo_t *info, void *context) {
  (void)number;
  (void)info;
  Watch *watch = find_watch();
  const mcontext_t *registers = &((ucontext_t *)context)->uc_mcontext;
  const int64_t work_left = host_runtime()->counters.work_left;
  if (watch == NULL) {
    return; /* The signal has reached a thread that the student's code has started. */
  }
  /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the fields differ from system to system
   */
  if (memcmp(registers, &watch->registers_seen, sizeof *registers) == 0 &&
      work_left == watch->work_left_seen) {
    runtime_end_call(CALL_LOOPED, 0);
  }
  watch->registers_seen = *registers;
  watch->work_left_seen = work_left;
}

static void handle(int number, void (*handler)(int, siginfo_t *, void *)) {
  struct sigaction action = {.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART};
  action.sa_sigaction = handler;
  sigfillset(&action.sa_mask);
  sigaction(number, &action, NULL);
}

/* Installs the signal handlers, on a stack of their own so that they work after a stack overflow.
 */
static void start_watching(void) {
  Watch *watch = malloc(sizeof *watch);
  sigset_t none;
  if (watch == NULL) {
    give_up_loading();
  }
  watch->stack_top = (uintptr_t)&none;
  sigaltstack(&(stack_t){.ss_sp = watch, .ss_size = sizeof watch->signal_stack}, NULL);
  handle(SIGSEGV, explain_fault);
  handle(SIGBUS, explain_fault);
  handle(SIGABRT, explain_abort);
  handle(SIGSYS, explain_abort);
  handle(SIGXFSZ, charge_refusal);
  handle(SIGVTALRM, look_for_empty_loop);
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
}

/* Starts the timer for look_for_empty_loop, which runs on the processor's time. Each request
 * restarts it, so two requests that happen to be alike are not taken for one loop. */
static void start_looking(void) {
  const struct timeval interval = {0, (long)LOOK_MILLISECONDS * MICROSECONDS_PER_MILLISECOND};
  find_watch()->work_left_seen = -1;
  setitimer(ITIMER_VIRTUAL, &(struct itimerval){interval, interval}, NULL);
}

StudentCode worker_start(void) {
  const HostSetup *host = host_get();
  runtime_begin_constructors();
  start_watching();
  start_looking();
  const bool is_filtered = host->filter != NULL && confine_calls(host->filter);
  if (!is_filtered && !host->is_trusted) {
    give_up_loading();
  }
  /* The constructors of the student's globals run here. */
  void *library = dlopen(host->library, RTLD_NOW);
  if (library == NULL) {
    give_up_loading();
  }
  const char *const *form = dlsym(library, "hitstep_form");
  void (*const *function)(void) = dlsym(library, "hitstep_move_box");
  if (form == NULL || function == NULL) {
    give_up_loading();
  }
  output_clear();
  host->shared->state = WORKER_IDLE;
  return (StudentCode){*function, built_from_word(*form)};
}

/* Copies the variables of the student's code, for later fresh starts. Returns false if only a new
 * process can give the code a fresh start. */
static bool save_initial_state(InitialState *initial) {
  const Variables variables = variables_of(host_get()->library);
  if (!host_get()->is_self_contained || variables.size == 0 ||
      variables.size > MOST_BYTES_PUT_BACK) {
    return false;
  }
  char *bytes = malloc(variables.size);
  if (bytes == NULL) {
    return false;
  }
  memcpy(bytes, variables.start, variables.size);
  *initial = (InitialState){variables.start, bytes, variables.size, host_runtime()->counters};
  return true;
}

/* Gives the code a fresh start. If `initial` is NULL, the worker ends and leaves the request to the
 * next worker. */
static void start_afresh(const InitialState *initial) {
  if (initial == NULL) {
    host_get()->shared->state = WORKER_HANDED_ON;
    _exit(0);
  }
  runtime_restore(initial);
}

void worker_serve(StudentCode code, bool has_request) {
  const HostSetup *host = host_get();
  Runtime *runtime = host_runtime();
  const pid_t self = getpid();
  InitialState kept;
  const InitialState *initial = save_initial_state(&kept) ? &kept : NULL;
  bool is_used = false;
  for (;;) {
    if (!has_request && !channel_receive(host->channel, &runtime->request)) {
      _exit(0);
    }
    if (runtime->request.head.fresh != FRESH_FOR_NO_CALL && is_used) {
      start_afresh(initial);
    }
    start_looking();
    host->shared->state = WORKER_CALLING;
    runtime_make_calls(code.move_box, code.form, host->walls_end, initial);
    if (getpid() != self) {
      _exit(0); /* Unconfined code may fork. Only the original process replies. */
    }
    host->shared->state = WORKER_IDLE;
    channel_send(host->channel, &runtime->reply);
    is_used = true;
    has_request = false;
  }
}
