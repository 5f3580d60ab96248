/* The process in which a student's move_box runs. A worker answers hitstep's requests. Its parent
 * never calls move_box: it reports how a worker ended, and forks the next with fresh variables. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include "hitstep-protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { GIVEN_CHANNEL = 3, FIRST_PRIVATE = 100, TICK_MILLISECONDS = 50 };
enum { STACK_BYTES = 8 << 20, GUARD_BYTES = 1 << 16, WALL_BYTES = 1 << 16 };
_Static_assert(MOST_WIRE_WALLS * sizeof(WireRect) <= WALL_BYTES, "the walls have room");

extern const int hitstep_form;
extern void (*const hitstep_move_box)(void);

typedef enum { IDLE, HANDED_ON, CALLING, CLOSED } Stage;

/* In memory that the parent shares with its workers. */
typedef struct {
  char signal_stack[1 << 16]; /* It comes first, so that a signal's handler can find the rest. */
  volatile Stage stage;
  volatile int ticks;     /* For which the call has lasted. */
  volatile CallEnd crash; /* What the handler made of a signal. */
  uintptr_t stack_top;
  char *guard; /* The walls end at memory that cannot be read, so that one too many crashes. */
  long long started_at;
  struct rusage used_before; /* By the worker, when the call started. */
  Request request;
} Shared;

typedef struct {
  int channel, errors;
  int printed; /* The pipe that move_box prints into. When full, it drops what is written. */
  Shared *shared;
} Host;

static bool receive(const Host *host, void *bytes, size_t count) {
  for (size_t done = 0; done < count;) {
    const ssize_t got = read(host->channel, (char *)bytes + done, count - done);
    if (got == 0 || (got < 0 && errno != EINTR)) {
      return false;
    }
    done += got > 0 ? (size_t)got : 0;
  }
  return true;
}

static int pass_on_printed(const Host *host) {
  enum { MOST_READ = 1 << 20 };
  const int most = host->shared->request.most_printed;
  char chunk[4096];
  int total = 0;
  for (int got; total < MOST_READ && (got = (int)read(host->printed, chunk, sizeof chunk)) > 0;
       total += got) {
    if (total < most) {
      write(host->errors, chunk, (size_t)(got < most - total ? got : most - total));
    }
  }
  if (most > 0 && total >= most) {
    dprintf(host->errors, "\nhitstep: move_box printed more, which is left out\n");
  }
  return total;
}

static void answer(const Host *host, Reply reply) {
  reply.printed = pass_on_printed(host);
  host->shared->stage = IDLE;
  write(host->channel, &reply, sizeof reply);
}

/* SIGPROF ends the worker when it has computed for this long, however busy the machine is. */
static void limit_cpu(int milliseconds) {
  const struct itimerval timer = {.it_value = {milliseconds / 1000, milliseconds % 1000 * 1000}};
  setitimer(ITIMER_PROF, &timer, NULL);
}

static long long microseconds_of(struct timeval time) {
  return time.tv_sec * 1000000LL + time.tv_usec;
}

static long long microseconds_now(void) {
  struct timeval now;
  gettimeofday(&now, NULL);
  return microseconds_of(now);
}

static long long microseconds_computed(const Shared *shared, const struct rusage *now) {
  const struct rusage *before = &shared->used_before;
  return microseconds_of(now->ru_utime) + microseconds_of(now->ru_stime) -
         microseconds_of(before->ru_utime) - microseconds_of(before->ru_stime);
}

/* Only a call that waited is timed by the clock, so a busy machine makes no function slow. */
static int32_t microseconds_taken(const Shared *shared) {
  struct rusage now;
  getrusage(RUSAGE_SELF, &now);
  return (int32_t)(now.ru_nvcsw != shared->used_before.ru_nvcsw
                       ? microseconds_now() - shared->started_at
                       : microseconds_computed(shared, &now));
}

static Reply call(Shared *shared, Request request, WireRect *walls) {
  const pid_t worker = getpid();
  getrusage(RUSAGE_SELF, &shared->used_before);
  limit_cpu(request.cpu_milliseconds);
  errno = 0;
  protocol_call(hitstep_move_box, hitstep_form, &request, walls);
  const CallEnd end = errno == ENOMEM ? CALL_EXHAUSTED_MEMORY : CALL_RETURNED;
  if (getpid() != worker) {
    _exit(0); /* move_box forked, and the copy came back too. */
  }
  limit_cpu(0);
  return (Reply){end, .microseconds = microseconds_taken(shared), .box = request.box,
                 .move = request.move};
}

static bool serve(const Host *host) {
  Shared *shared = host->shared;
  const Request request = shared->request;
  WireRect *walls = (WireRect *)shared->guard - request.wall_count;
  memset(walls - 1, 0, sizeof *walls);
  if (!receive(host, walls, (size_t)request.wall_count * sizeof *walls)) {
    return false;
  }
  shared->ticks = 0;
  shared->crash = CALL_CRASHED;
  shared->started_at = microseconds_now();
  shared->stage = CALLING;
  answer(host, call(shared, request, walls));
  return true;
}

/* Names the cause by the address. The signal then comes again, and ends the worker. */
static void explain_crash(int number, siginfo_t *info, void *context) {
  (void)context;
  const bool lacked_memory = errno == ENOMEM;
  stack_t stack;
  sigaltstack(NULL, &stack);
  Shared *shared = stack.ss_sp;
  const uintptr_t address = (uintptr_t)info->si_addr;
  shared->crash = lacked_memory                                      ? CALL_EXHAUSTED_MEMORY
                  : number == SIGABRT || info->si_code > 0x7F        ? CALL_CRASHED
                  : address < GUARD_BYTES                            ? CALL_USED_NULL
                  : address - (uintptr_t)shared->guard < GUARD_BYTES ? CALL_PASSED_LAST_WALL
                  : shared->stack_top - address < 8 * STACK_BYTES    ? CALL_OVERFLOWED_STACK
                                                                     : CALL_CRASHED;
  raise(number);
}

static void watch_for_crashes(Shared *shared) {
  struct sigaction action = {.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
  action.sa_sigaction = explain_crash;
  sigaltstack(&(stack_t){.ss_sp = shared, .ss_size = sizeof shared->signal_stack}, NULL);
  sigaction(SIGSEGV, &action, NULL);
  sigaction(SIGBUS, &action, NULL);
  sigaction(SIGABRT, &action, NULL);
  shared->stack_top = (uintptr_t)&action;
}

static void work(const Host *host) {
  Shared *shared = host->shared;
  sigset_t none;
  sigemptyset(&none);
  signal(SIGUSR1, SIG_DFL);
  signal(SIGCHLD, SIG_DFL);
  sigprocmask(SIG_SETMASK, &none, NULL);
  watch_for_crashes(shared);
  bool open = shared->stage != HANDED_ON || serve(host);
  while (open && receive(host, &shared->request, sizeof shared->request)) {
    if (shared->request.fresh) {
      shared->stage = HANDED_ON;
      _exit(0);
    }
    open = serve(host);
  }
  shared->stage = CLOSED;
  _exit(0);
}

/* Counts ticks and reads no clock, so a machine that stands still uses up no time. */
static Reply await_end(const Host *host, pid_t worker) {
  Shared *shared = host->shared;
  sigset_t none;
  sigemptyset(&none);
  int status = 0;
  while (waitpid(worker, &status, WNOHANG) == 0) {
    pselect(0, NULL, NULL, NULL, &(struct timespec){0, TICK_MILLISECONDS * 1000000L}, &none);
    if (shared->stage == CALLING &&
        shared->ticks++ * TICK_MILLISECONDS >= shared->request.wall_milliseconds) {
      kill(worker, SIGKILL);
      struct rusage used;
      wait4(worker, NULL, 0, &used);
      /* On a busy machine, a loop may have had only a twentieth of that time. */
      const bool loops =
          microseconds_computed(shared, &used) > shared->request.wall_milliseconds * 50;
      return (Reply){.end = loops ? CALL_LOOPED : CALL_WAITED};
    }
  }
  return WIFEXITED(status)             ? (Reply){.end = CALL_EXITED, .number = WEXITSTATUS(status)}
         : WTERMSIG(status) == SIGPROF ? (Reply){.end = CALL_LOOPED}
                                       : (Reply){.end = shared->crash, .number = WTERMSIG(status)};
}

static void wake(int signal_number) {
  (void)signal_number;
}

static void prepare_signals(void) {
  sigset_t child;
  sigemptyset(&child);
  sigaddset(&child, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child, NULL);
  sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
  signal(SIGUSR1, SIG_IGN);
  signal(SIGPROF, SIG_DFL);
}

static void set_limits(void) {
  const rlim_t memory = (rlim_t)MEMORY_MEGABYTES << 20;
  setrlimit(RLIMIT_DATA, &(struct rlimit){memory, memory});
  setrlimit(RLIMIT_STACK, &(struct rlimit){STACK_BYTES, STACK_BYTES});
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
#ifdef __linux__
  /* The limit does not stop a dump that is piped to a program. */
  prctl(PR_SET_DUMPABLE, 0);
#endif
}

static int set_aside(int descriptor) {
  const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, FIRST_PRIVATE);
  close(descriptor);
  return moved;
}

static bool prepare(Host *host) {
  int ends[2];
  if (pipe(ends) != 0) {
    return false;
  }
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  fcntl(ends[1], F_SETFL, O_NONBLOCK);
  *host = (Host){set_aside(GIVEN_CHANNEL), set_aside(STDERR_FILENO), set_aside(ends[0]),
                 mmap(NULL, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0)};
  dup2(ends[1], STDOUT_FILENO);
  dup2(ends[1], STDERR_FILENO);
  close(ends[1]);
  setvbuf(stdout, NULL, _IONBF, 0);
  char *walls = mmap(NULL, WALL_BYTES + GUARD_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
  if (host->shared == MAP_FAILED || walls == MAP_FAILED ||
      mprotect(walls, WALL_BYTES, PROT_READ | PROT_WRITE) != 0) {
    return false;
  }
  host->shared->guard = walls + WALL_BYTES;
  prepare_signals();
  set_limits();
  return true;
}

/* With an argument, it only tells the function's form. */
int main(int count, char **arguments) {
  (void)arguments;
  Host host;
  if (count > 1) {
    dprintf(GIVEN_CHANNEL, "%d", hitstep_form);
    _exit(EXIT_SUCCESS);
  }
  if (!prepare(&host)) {
    return EXIT_FAILURE;
  }
  while (host.shared->stage != CLOSED) {
    const pid_t worker = fork();
    if (worker < 0) {
      return EXIT_FAILURE;
    }
    if (worker == 0) {
      work(&host);
    }
    Reply end = await_end(&host, worker);
    kill(0, SIGUSR1); /* Ends what the worker has forked. */
    if (host.shared->stage == CALLING) {
      end.microseconds = (int32_t)(microseconds_now() - host.shared->started_at);
      answer(&host, end);
    }
  }
  return EXIT_SUCCESS;
}
