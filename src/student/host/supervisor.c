/* Forks the workers, reports how one has died, and keeps their scratch folder small. */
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
  WALL_BYTES = 1 << 16,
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

/* Returns 0 in the worker. The supervisor ends if there can be none. */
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

/* Returns the worker's status as waitpid gives it. hitstep keeps the clock, and ends the whole host
 * if it has to wait for too long. */
static int await_end(pid_t worker) {
  sigset_t none;
  sigemptyset(&none);
  int status = 0;
  while (waitpid(worker, &status, WNOHANG) == 0) {
    const struct timespec pause = {0, SCRATCH_CHECK_MILLISECONDS * 1000000L};
    if (pselect(0, NULL, NULL, NULL, &pause, &none) == 0) {
      scratch_keep_small();
    }
  }
  return status;
}

/* The student's code could write over the shared memory, so what is read from there is bounded. */
static void report_death(int status) {
  Runtime *runtime = &the_host.shared->runtime;
  Reply *reply = &runtime->reply;
  if (reply->end == CALL_RETURNED) {
    reply->end = WIFEXITED(status) ? CALL_EXITED : CALL_CRASHED;
    reply->number = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
  }
  reply->kept = 0;
  if (runtime->request.head.most_kept <= MOST_KEPT_BYTES) {
    host_collect_printed();
  }
  channel_send(the_host.channel, reply);
}

/* A worker that was killed from outside, as when memory is short, says nothing about the function.
 * The host then ends, and hitstep gives no level. */
static bool was_killed(int status) {
  return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

void supervisor_serve(void) {
  for (bool has_request = false;; has_request = the_host.shared->state == WORKER_HANDED_ON) {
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
  }
}

Built supervisor_find_form(void) {
  const pid_t worker = fork_worker();
  if (worker == 0) {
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
