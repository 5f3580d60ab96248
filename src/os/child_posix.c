/* Linux, macOS and their like. */
#include "os/child.h"

#include "base/memory.h"
#include "os/path.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* NOLINTNEXTLINE(cppcoreguidelines-*,readability-redundant-*): POSIX has the program declare it */
extern char **environ;

enum { CHANNEL = 3, FIRST_FREE_DESCRIPTOR = 10 };

/* A shell, and our end of the channel to it. In a process group of its own, it is spared the
 * signals that a terminal sends to ours. */
struct Shell {
  pid_t id;
  int channel;
};

struct Child {
  FilePath folder;
  Shell *guard, *script;
};

/* The channel closes however the program ends, even by a crash or SIGKILL. Then the guard kills
 * the process group that it was told of, if any, and removes its path. */
static const char GUARD[] = "trap '' HUP INT TERM; exec <&3 >/dev/null 2>&1\n"
                            "PATH=/bin:/usr/bin:$PATH\n"
                            "read -r group && { read -r _; kill -s KILL -- \"-$group\"; }\n"
                            "rm -rf -- \"$1\" || { sleep 1; rm -rf -- \"$1\"; }";

/* Another thread may start a shell before set_aside has run. */
#ifndef SOCK_CLOEXEC
#define SOCK_CLOEXEC 0
#endif

/* Moves a descriptor clear of those that a child is given, and keeps it from other programs. */
static int set_aside(int descriptor) {
  const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, FIRST_FREE_DESCRIPTOR);
  close(descriptor);
  return moved;
}

/* Returns 0 or an errno. */
static int spawn(pid_t *id, int channel, const char *const *arguments) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDWR, 0);
  const int messages = fcntl(STDERR_FILENO, F_GETFD) >= 0 ? STDERR_FILENO : STDIN_FILENO;
  posix_spawn_file_actions_adddup2(&files, messages, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
  posix_spawn_file_actions_adddup2(&files, channel, CHANNEL);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int cause =
      posix_spawn(id, "/bin/sh", &files, &attributes, (char *const *)arguments, environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return cause;
}

/* The script gets `path` as $1 and `argument`, which may be NULL, as $2. NULL after an error. */
static Shell *shell_start(const char *script, const char *path, const char *argument,
                          Error *error) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
    fail(error, "cannot start a process: %s", strerror(errno));
    return NULL;
  }
  Shell shell = {.channel = set_aside(ends[0])};
  const int theirs = set_aside(ends[1]);
  Text code = {0};
  /* Or a terminal may stop the script's group for writing to it. */
  text_addf(&code, "trap '' TTOU\n%s", script);
  const char *const arguments[] = {"sh", "-c", code.data, "hitstep", path, argument, NULL};
  const int cause =
      shell.channel >= 0 && theirs >= 0 ? spawn(&shell.id, theirs, arguments) : EMFILE;
  text_free(&code);
  close(theirs);
  if (cause != 0) {
    close(shell.channel);
    fail(error, "cannot start a process: %s", strerror(cause));
    return NULL;
  }
  return memory_copy(&shell, 1, sizeof shell);
}

/* Closes the channel, and waits for the shell to end. */
static void shell_finish(Shell *shell) {
  if (shell != NULL) {
    close(shell->channel);
    while (waitpid(shell->id, NULL, 0) < 0 && errno == EINTR) {
    }
    free(shell);
  }
}

static void shell_kill(const Shell *shell) {
  if (shell != NULL) {
    kill(-shell->id, SIGKILL);
  }
}

Shell *guard_start(const char *path) {
  Error error;
  return shell_start(GUARD, path, NULL, &error);
}

void guard_dismiss(Shell *guard) {
  shell_kill(guard);
  shell_finish(guard);
}

/* Explains errno, after something could not be made in the temporary folder. */
static bool refuse_folder(const char *folder, Error *error) {
  if (errno == ENOSPC || errno == EDQUOT) {
    return fail(error, DISK_FULL_ADVICE, folder);
  }
  return fail(error, "cannot write in %s: %s", folder, strerror(errno));
}

static bool make_folder(Child *child, Error *error) {
  const char *chosen = getenv("TMPDIR");
  const char *parent = chosen != NULL && chosen[0] != '\0' ? chosen : "/tmp";
  child->folder = path_of("%s%s/hitstep-XXXXXX", parent[0] == '/' ? "" : "./", parent);
  return mkdtemp(child->folder.text) != NULL || refuse_folder(parent, error);
}

static bool add_file(const Child *child, ChildFile contents, Error *error) {
  const FilePath path = path_join(child->folder.text, contents.name);
  FILE *file = fopen(path.text, "wb");
  const bool written =
      file != NULL && fwrite(contents.bytes, 1, contents.size, file) == contents.size;
  return (file != NULL && fclose(file) == 0 && written) ||
         refuse_folder(path_folder(child->folder.text).text, error);
}

Child *child_start(const char *script, const char *argument, const ChildFile *files, int file_count,
                   Error *error) {
  Child *child = memory_alloc(1, sizeof *child);
  const char *folder = child->folder.text;
  child->guard = make_folder(child, error) ? shell_start(GUARD, folder, NULL, error) : NULL;
  bool ready = child->guard != NULL;
  for (int i = 0; ready && i < file_count; i++) {
    ready = add_file(child, files[i], error);
  }
  child->script = ready ? shell_start(script, folder, argument, error) : NULL;
  if (child->script != NULL &&
      (dprintf(child->guard->channel, "%ld\n", (long)child->script->id) > 0 ||
       fail(error, "cannot start a process: %s", strerror(errno)))) {
    return child;
  }
  child_free(child);
  return NULL;
}

void child_free(Child *child) {
  if (child == NULL) {
    return;
  }
  shell_kill(child->script);
  if (child->guard == NULL) {
    rmdir(child->folder.text);
  }
  shell_finish(child->guard);
  shell_finish(child->script);
  free(child);
}

const char *child_folder(const Child *child) {
  return child->folder.text;
}

void child_send(Child *child, const void *bytes, size_t count) {
  for (size_t done = 0; done < count;) {
    const ssize_t sent = write(child->script->channel, (const char *)bytes + done, count - done);
    if (sent < 0 && errno != EINTR) {
      return;
    }
    done += sent > 0 ? (size_t)sent : 0;
  }
}

ChildAnswer child_await(Child *child, Text *answer, size_t size, double seconds) {
  struct pollfd channel = {.fd = child->script->channel, .events = POLLIN};
  while (answer->length < size) {
    const int ready = poll(&channel, 1, (int)ceil(fmax(0, seconds) * 1000));
    if (ready == 0) {
      return CHILD_SILENT;
    }
    char bytes[8192];
    const size_t missing = size - answer->length;
    const ssize_t got =
        ready > 0 ? read(channel.fd, bytes, missing < sizeof bytes ? missing : sizeof bytes) : -1;
    if (got == 0 || (got < 0 && errno != EINTR)) {
      return CHILD_ENDED;
    }
    text_add_bytes(answer, bytes, got > 0 ? (size_t)got : 0);
  }
  return CHILD_ANSWERED;
}
