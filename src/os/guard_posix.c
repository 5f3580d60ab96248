#include "os/guard.h"

#include "base/memory.h"
#include "os/path.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* A shell that waits for the end of a pipe, which closes even after a crash or SIGKILL. */
struct FileGuard {
  pid_t shell;
  int pipe_end;
};

/* In a process group of its own, it is spared the signals that a terminal sends to ours. */
static bool spawn_guard(pid_t *shell, int input, const char *path) {
  char name[] = "sh";
  char option[] = "-c";
  char script[] = "trap '' HUP INT TERM; read -r _; rm -f -- \"$1\"";
  const char *folders = getenv("PATH");
  FilePath search = path_of("PATH=/bin:/usr/bin:%s", folders != NULL ? folders : "/bin");
  FilePath file = path_of("%s", path);
  char *const arguments[] = {name, option, script, name, file.text, NULL};
  char *const environment[] = {search.text, NULL};
  posix_spawn_file_actions_t actions;
  posix_spawnattr_t attributes;
  posix_spawn_file_actions_init(&actions);
  posix_spawnattr_init(&attributes);
  const bool spawned =
      posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO) == 0 &&
      posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP) == 0 &&
      posix_spawn(shell, "/bin/sh", &actions, &attributes, arguments, environment) == 0;
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return spawned;
}

FileGuard *guard_file(const char *path) {
  int ends[2];
  if (pipe(ends) != 0) {
    return NULL;
  }
  FileGuard guard = {.pipe_end = ends[1]};
  const bool spawned =
      fcntl(guard.pipe_end, F_SETFD, FD_CLOEXEC) == 0 && spawn_guard(&guard.shell, ends[0], path);
  close(ends[0]);
  if (!spawned) {
    close(guard.pipe_end);
    return NULL;
  }
  return memory_copy(&guard, 1, sizeof guard);
}

void guard_dismiss(FileGuard *guard) {
  if (guard == NULL) {
    return;
  }
  kill(guard->shell, SIGKILL);
  while (waitpid(guard->shell, NULL, 0) < 0 && errno == EINTR) {
  }
  close(guard->pipe_end);
  free(guard);
}
