/* This file implements child.h for Linux, macOS and other POSIX systems. */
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

enum {
  CHANNEL = 3,                /* A script finds its channel at this file descriptor. */
  FIRST_FREE_DESCRIPTOR = 10, /* The program keeps its own descriptors at or above this one. */
};

/* Each shell runs in a process group of its own, so it does not get the signals that a terminal
 * sends to the program's group. */
struct Shell {
  pid_t id;
  int channel; /* This descriptor is the program's end of the channel to the shell. */
};

struct Child {
  FilePath folder;
  Shell *guard, *script;
};

/* A guard runs this script, which waits for its channel to close. That happens however the program
 * ends, even by a crash or SIGKILL. The guard then kills the process group whose number it was
 * sent, if any, and removes its path. */
static const char GUARD[] = "trap '' HUP INT TERM; exec <&3 >/dev/null 2>&1\n"
                            "PATH=/bin:/usr/bin:$PATH\n"
                            "read -r group && { read -r _; kill -s KILL -- \"-$group\"; }\n"
                            "rm -rf -- \"$1\" || { sleep 1; rm -rf -- \"$1\"; }";

/* SOCK_CLOEXEC keeps a new channel from a shell that another thread starts before set_aside has
 * run. Some systems lack the flag. */
#ifndef SOCK_CLOEXEC
#define SOCK_CLOEXEC 0
#endif

/* Moves a descriptor to a number above those that a child is given, and keeps other programs from
 * inheriting it. Returns the new descriptor, or -1. */
static int set_aside(int descriptor) {
  const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, FIRST_FREE_DESCRIPTOR);
  close(descriptor);
  return moved;
}

/* Starts /bin/sh with these arguments and this channel, and sets *id. Returns 0 or an errno. */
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

/* Starts a shell whose script gets `path` as $1 and `argument`, which may be NULL, as $2. Returns
 * NULL after an error. */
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
  /* Without this trap, a terminal may stop the script's process group for writing to it. */
  text_addf(&code, "trap '' TTOU\n%s", script);
  const char *const arguments[] = {"sh", "-c", code.data, "hitstep", path, argument, NULL};
  int cause = EMFILE;
  if (shell.channel >= 0 && theirs >= 0) {
    cause = spawn(&shell.id, theirs, arguments);
  }
  text_free(&code);
  close(theirs);
  if (cause != 0) {
    close(shell.channel);
    fail(error, "cannot start a process: %s", strerror(cause));
    return NULL;
  }
  return memory_copy(&shell, 1, sizeof shell);
}

/* Closes the channel, waits for the shell to end, and frees it. NULL is allowed. */
static void shell_finish(Shell *shell) {
  if (shell != NULL) {
    close(shell->channel);
    while (waitpid(shell->id, NULL, 0) < 0 && errno == EINTR) {
    }
    free(shell);
  }
}

/* Kills the shell's whole process group. NULL is allowed. */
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

/* Sets *error from errno, after a failure to write in the temporary folder. Returns false. */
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
  if (mkdtemp(child->folder.text) == NULL) {
    return refuse_folder(parent, error);
  }
  return true;
}

static bool add_file(const Child *child, ChildFile contents, Error *error) {
  const FilePath path = path_join(child->folder.text, contents.name);
  FILE *file = fopen(path.text, "wb");
  const bool written =
      file != NULL && fwrite(contents.bytes, 1, contents.size, file) == contents.size;
  const bool closed = file != NULL && fclose(file) == 0;
  if (!written || !closed) {
    return refuse_folder(path_folder(child->folder.text).text, error);
  }
  return true;
}

/* Fills in a zeroed Child. After a failure, child_free undoes whatever has been done. */
static bool set_up(Child *child, const char *script, const char *argument, const ChildFile *files,
                   int file_count, Error *error) {
  if (!make_folder(child, error)) {
    return false;
  }
  child->guard = shell_start(GUARD, child->folder.text, NULL, error);
  if (child->guard == NULL) {
    return false;
  }
  for (int i = 0; i < file_count; i++) {
    if (!add_file(child, files[i], error)) {
      return false;
    }
  }
  child->script = shell_start(script, child->folder.text, argument, error);
  if (child->script == NULL) {
    return false;
  }
  /* This tells the guard which process group to kill. */
  if (dprintf(child->guard->channel, "%ld\n", (long)child->script->id) <= 0) {
    return fail(error, "cannot start a process: %s", strerror(errno));
  }
  return true;
}

Child *child_start(const char *script, const char *argument, const ChildFile *files, int file_count,
                   Error *error) {
  Child *child = memory_alloc(1, sizeof *child);
  if (!set_up(child, script, argument, files, file_count, error)) {
    child_free(child);
    return NULL;
  }
  return child;
}

void child_free(Child *child) {
  if (child == NULL) {
    return;
  }
  shell_kill(child->script);
  if (child->guard == NULL) {
    rmdir(child->folder.text);
  }
  /* Closing the guard's channel makes the guard remove the folder. */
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
    if (sent > 0) {
      done += (size_t)sent;
    }
  }
}

ChildWait child_await(Child *child, Text *received, size_t size, double seconds) {
  enum { MS_PER_SECOND = 1000 };
  struct pollfd channel = {.fd = child->script->channel, .events = POLLIN};
  while (received->length < size) {
    const int ready = poll(&channel, 1, (int)ceil(fmax(0, seconds) * MS_PER_SECOND));
    if (ready == 0) {
      return CHILD_SILENT;
    }
    char bytes[8192];
    const size_t missing = size - received->length;
    /* If poll has failed, that is handled as a failed read. */
    ssize_t got = -1;
    if (ready > 0) {
      got = read(channel.fd, bytes, missing < sizeof bytes ? missing : sizeof bytes);
    }
    if (got == 0 || (got < 0 && errno != EINTR)) {
      return CHILD_ENDED;
    }
    text_add_bytes(received, bytes, got > 0 ? (size_t)got : 0);
  }
  return CHILD_REPLIED;
}
