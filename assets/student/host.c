/* The process in which a student's move_box runs. A worker answers hitstep's requests. Its parent
 * never calls move_box: it reports how a worker ended, and forks the next with fresh variables. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include "protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { GIVEN_CHANNEL = 3, FIRST_PRIVATE = 100, TICK_MILLISECONDS = 50 };

extern const int hitstep_uses_ints;
extern void (*const hitstep_move_box)(void);
typedef void WithFloats(WireRect *, float, float, WireRect *, int);
typedef void WithInts(WireRect *, int, int, WireRect *, int);

typedef enum { IDLE, HANDED_ON, CALLING, CLOSED } Stage;

/* In memory that the parent shares with its workers. */
typedef struct {
  volatile Stage stage;
  volatile int ticks; /* For which the call has lasted. */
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

static WireRect call(Request request, WireRect *walls) {
  const pid_t worker = getpid();
  limit_cpu(request.cpu_milliseconds);
  if (hitstep_uses_ints) {
    ((WithInts *)hitstep_move_box)(&request.box, request.move.ints[0], request.move.ints[1], walls,
                                   request.wall_count);
  } else {
    ((WithFloats *)hitstep_move_box)(&request.box, request.move.floats[0], request.move.floats[1],
                                     walls, request.wall_count);
  }
  if (getpid() != worker) {
    _exit(0); /* move_box forked, and the copy came back too. */
  }
  limit_cpu(0);
  return request.box;
}

/* The walls end at a page that cannot be read, so that reading one too many always crashes. */
static bool serve(const Host *host) {
  const Request request = host->shared->request;
  const size_t page = (size_t)sysconf(_SC_PAGESIZE);
  const size_t size = (size_t)request.wall_count * sizeof(WireRect);
  const size_t room = (size / page + 1) * page;
  char *memory = mmap(NULL, room + page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
  if (memory == MAP_FAILED || mprotect(memory + room, page, PROT_NONE) != 0 ||
      !receive(host, memory + room - size, size)) {
    return false;
  }
  host->shared->ticks = 0;
  host->shared->stage = CALLING;
  const WireRect box = call(request, (WireRect *)(memory + room - size));
  munmap(memory, room + page);
  answer(host, (Reply){.end = CALL_RETURNED, .box = box});
  return true;
}

static void work(const Host *host) {
  Shared *shared = host->shared;
  sigset_t none;
  sigemptyset(&none);
  signal(SIGUSR1, SIG_DFL);
  signal(SIGCHLD, SIG_DFL);
  sigprocmask(SIG_SETMASK, &none, NULL);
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
      waitpid(worker, NULL, 0);
      return (Reply){.end = CALL_WAITED};
    }
  }
  return WIFEXITED(status)             ? (Reply){.end = CALL_EXITED, .number = WEXITSTATUS(status)}
         : WTERMSIG(status) == SIGPROF ? (Reply){.end = CALL_LOOPED}
                                       : (Reply){.end = CALL_CRASHED, .number = WTERMSIG(status)};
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
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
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
  prepare_signals();
  return host->shared != MAP_FAILED;
}

int main(void) {
  Host host;
  const char greeting = hitstep_uses_ints ? GREETING_INTS : GREETING_FLOATS;
  if (!prepare(&host) || write(host.channel, &greeting, 1) != 1) {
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
    const Reply end = await_end(&host, worker);
    kill(0, SIGUSR1); /* Ends what the worker has forked. */
    if (host.shared->stage == CALLING) {
      answer(&host, end);
    }
  }
  return EXIT_SUCCESS;
}
