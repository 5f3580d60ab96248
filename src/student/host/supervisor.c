/* The supervisor forks the workers, reports how one has died, and keeps their scratch folder small.
 */
#include "student/host/host.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
  SCRATCH_CHECK_MILLISECONDS = 20,
  NANOSECONDS_PER_MILLISECOND = 1000000,
  WALL_BYTES = 6 << 16, /* The walls of a call are copied into this much memory. */
  /* A worker holds standard input, output and error, the channel and the output's file. */
  HOST_DESCRIPTORS = 5,
};
_Static_assert((MOST_WIRE_WALLS + 1) * sizeof(WireRect) <= WALL_BYTES, "the walls have room");

/* NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): see host_runtime */
static HostSetup the_host;

const HostSetup *host_get(void) {
  return &the_host;
}

Runtime *host_runtime(void) {
  return &the_host.shared->runtime;
}

/* The compiler puts a call of this into each block of the student's code. */
/* NOLINTBEGIN(bugprone-reserved-identifier): the compiler chose this name */
void __sanitizer_cov_trace_pc(void);
void __sanitizer_cov_trace_pc(void) {
  runtime_charge(&the_host.shared->runtime, 1);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* This handler does nothing, but its being there makes SIGCHLD interrupt pselect. */
static void wake(int signal_number) {
  (void)signal_number;
}

/* SIGCHLD gets through only while the supervisor waits, so that it cannot be missed. */
static void prepare_signals(void) {
  sigset_t child;
  sigemptyset(&child);
  sigaddset(&child, SIGCHLD);
  sigprocmask(SIG_BLOCK, &child, NULL);
  sigaction(SIGCHLD, &(struct sigaction){.sa_handler = wake}, NULL);
}

static void set_limits(void) {
  const rlim_t memory = (rlim_t)MEMORY_MEGABYTES << 20;
  const rlim_t descriptors = HOST_DESCRIPTORS + MOST_OPEN_FILES;
  setrlimit(RLIMIT_DATA, &(struct rlimit){memory, memory});
  setrlimit(RLIMIT_STACK, &(struct rlimit){STACK_BYTES, STACK_BYTES});
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){MOST_FILE_BYTES, MOST_FILE_BYTES});
  setrlimit(RLIMIT_NOFILE, &(struct rlimit){descriptors, descriptors});
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

bool supervisor_prepare(HostSetup host) {
  SharedMemory *shared =
      mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
  char *walls = mmap(NULL, WALL_BYTES + GUARD_BYTES, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
  const int output = open("output", O_RDWR | O_CREAT | O_EXCL, 0600);
  if (shared == MAP_FAILED || walls == MAP_FAILED || output < 0 || unlink("output") != 0 ||
      mprotect(walls, WALL_BYTES, PROT_READ | PROT_WRITE) != 0) {
    return false;
  }
  the_host = host;
  the_host.shared = shared;
  the_host.output = output;
  the_host.walls_end = (WireRect *)(walls + WALL_BYTES);
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  setvbuf(stdout, NULL, _IONBF, 0);
  prepare_signals();
  set_limits();
  return true;
}

/* Returns the worker's process id, or 0 in the worker itself. If the fork fails, the host ends. */
static pid_t fork_worker(void) {
  the_host.shared->state = WORKER_LOADING;
  scratch_empty();
  output_clear();
  const pid_t worker = fork();
  if (worker < 0) {
    _exit(1);
  }
  return worker;
}

/* Waits for the worker to end, and returns its status as waitpid gives it. There is no time limit
 * here: hitstep ends the whole host if it has to wait for too long. */
static int await_end(pid_t worker) {
  sigset_t none;
  sigemptyset(&none);
  int status = 0;
  while (waitpid(worker, &status, WNOHANG) == 0) {
    const struct timespec pause = {0,
                                   (long)SCRATCH_CHECK_MILLISECONDS * NANOSECONDS_PER_MILLISECOND};
    if (pselect(0, NULL, NULL, NULL, &pause, &none) == 0) {
      scratch_keep_small();
    }
  }
  return status;
}

/* Sends the reply for a worker that has died in a call. The student's code could have written over
 * the shared memory, so a size from there is checked before it is used. */
static void report_death(int status) {
  Runtime *runtime = &the_host.shared->runtime;
  Reply *reply = &runtime->reply;
  if (reply->end == CALL_RETURNED) {
    if (WIFEXITED(status)) {
      reply->end = CALL_EXITED;
      reply->number = WEXITSTATUS(status);
    } else {
      reply->end = CALL_CRASHED;
      reply->number = WTERMSIG(status);
    }
  }
  reply->kept = 0;
  if (runtime->request.head.most_kept <= MOST_KEPT_BYTES) {
    host_collect_printed();
  }
  channel_send(the_host.channel, reply);
}

/* Returns whether the worker was killed from outside, as when memory is short. That says nothing
 * about the function. So the host ends, and hitstep blames the machine. */
static bool was_killed(int status) {
  return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

void supervisor_serve(void) {
  bool has_request = false;
  for (;;) {
    const pid_t worker = fork_worker();
    if (worker == 0) {
      worker_serve(worker_start(), has_request);
    }
    const int status = await_end(worker);
    if (the_host.shared->state == WORKER_CALLING && !was_killed(status)) {
      report_death(status);
    } else if (the_host.shared->state != WORKER_HANDED_ON) {
      return;
    }
    has_request = the_host.shared->state == WORKER_HANDED_ON;
  }
}

Built supervisor_find_form(void) {
  const pid_t worker = fork_worker();
  if (worker == 0) {
    /* The exit status carries the form to the supervisor. */
    _exit((int)worker_start().form);
  }
  const int status = await_end(worker);
  if (the_host.shared->state == WORKER_UNFIT || was_killed(status)) {
    return BUILT_NOT_LOADABLE;
  }
  const bool has_loaded = the_host.shared->state == WORKER_IDLE && WIFEXITED(status) &&
                          WEXITSTATUS(status) < BUILT_COUNT;
  return has_loaded ? (Built)WEXITSTATUS(status) : BUILT_BUT_DIED;
}
