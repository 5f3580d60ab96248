/* Linux, macOS and their like. */
#include "os/child.h"

#include "base/memory.h"
#include "os/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHANNEL = 3, FIRST_FREE_DESCRIPTOR = 10 };

/* A shell in a process group of its own, and our end of the channel to it. */
typedef struct {
  pid_t id;
  int channel;
} Shell;

struct Child {
  FilePath folder;
  Shell guard, script;
};

/* The guard's channel closes however the program ends. Then it clears up. */
static const char GUARD[] = "trap '' HUP INT TERM; exec <&3 >/dev/null 2>&1\n"
                            "read -r group && { read -r _; kill -s KILL -- \"-$group\"; }\n"
                            "rm -rf -- \"$1\" || { sleep 1; rm -rf -- \"$1\"; }";

/* Moves a descriptor clear of those that a child is given, and keeps it from other programs. */
static int set_aside(int descriptor) {
  const int moved = fcntl(descriptor, F_DUPFD_CLOEXEC, FIRST_FREE_DESCRIPTOR);
  close(descriptor);
  return moved;
}

/* Runs between fork and exec, so it may only make system calls. */
static void become_shell(int channel, const char *script, const char *folder,
                         const char *argument) {
  setpgid(0, 0);
  signal(SIGTTOU, SIG_IGN);
  const int nothing = set_aside(open("/dev/null", O_RDWR));
  dup2(nothing, STDIN_FILENO);
  if (dup2(STDERR_FILENO, STDOUT_FILENO) < 0) {
    dup2(nothing, STDOUT_FILENO);
    dup2(nothing, STDERR_FILENO);
  }
  dup2(channel, CHANNEL);
  execl("/bin/sh", "sh", "-c", script, "hitstep", folder, argument, (char *)NULL);
  _exit(EXIT_FAILURE);
}

static bool shell_start(Shell *shell, const char *script, const char *folder, const char *argument,
                        Error *error) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
    return fail(error, "cannot start a process: %s", strerror(errno));
  }
  const int ours = set_aside(ends[0]);
  const int theirs = set_aside(ends[1]);
  const pid_t id = ours >= 0 && theirs >= 0 ? fork() : -1;
  if (id == 0) {
    become_shell(theirs, script, folder, argument);
  }
  if (id < 0) {
    fail(error, "cannot start a process: %s", strerror(errno));
    close(ours);
  } else {
    setpgid(id, id);
    *shell = (Shell){id, ours};
  }
  close(theirs);
  return id > 0;
}

static void shell_finish(Shell shell) {
  if (shell.id > 0) {
    close(shell.channel);
    while (waitpid(shell.id, NULL, 0) < 0 && errno == EINTR) {
    }
  }
}

Child *child_new(Error *error) {
  const char *chosen = getenv("TMPDIR");
  const char *parent = chosen != NULL && chosen[0] != '\0' ? chosen : "/tmp";
  Child *child = memory_alloc(1, sizeof *child);
  child->folder = path_of("%s%s/hitstep-XXXXXX", parent[0] == '/' ? "" : "./", parent);
  if (mkdtemp(child->folder.text) == NULL) {
    fail(error, "cannot make a folder in %s: %s", parent, strerror(errno));
  } else if (shell_start(&child->guard, GUARD, child->folder.text, "", error)) {
    return child;
  } else {
    child_remove_folder(child);
  }
  free(child);
  return NULL;
}

void child_free(Child *child) {
  if (child == NULL) {
    return;
  }
  if (child->script.id > 0) {
    kill(-child->script.id, SIGKILL);
  }
  shell_finish(child->guard);
  shell_finish(child->script);
  free(child);
}

bool child_add_file(const Child *child, const char *name, const char *text, Error *error) {
  const FilePath path = path_join(child->folder.text, name);
  FILE *file = fopen(path.text, "wb");
  const bool written = file != NULL && fputs(text, file) >= 0;
  return (file != NULL && fclose(file) == 0 && written) ||
         fail(error, "cannot write %s: %s", path.text, strerror(errno));
}

void child_remove_folder(const Child *child) {
  DIR *folder = opendir(child->folder.text);
  if (folder != NULL) {
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
      unlinkat(dirfd(folder), entry->d_name, 0);
    }
    closedir(folder);
  }
  rmdir(child->folder.text);
}

bool child_start(Child *child, const char *script, const char *argument, Error *error) {
  return shell_start(&child->script, script, child->folder.text, argument, error) &&
         (dprintf(child->guard.channel, "%ld\n", (long)child->script.id) > 0 ||
          fail(error, "cannot start a process: %s", strerror(errno)));
}

bool child_send(const Child *child, const void *bytes, size_t count) {
  for (size_t done = 0; done < count;) {
    const ssize_t sent = write(child->script.channel, (const char *)bytes + done, count - done);
    if (sent < 0 && errno != EINTR) {
      return false;
    }
    done += sent > 0 ? (size_t)sent : 0;
  }
  return true;
}

ChildAnswer child_receive(const Child *child, void *bytes, size_t count, int seconds) {
  struct pollfd channel = {.fd = child->script.channel, .events = POLLIN};
  for (size_t done = 0; done < count;) {
    const int ready = poll(&channel, 1, seconds * 1000);
    if (ready == 0) {
      return CHILD_SILENT;
    }
    const ssize_t got = ready > 0 ? read(channel.fd, (char *)bytes + done, count - done) : -1;
    if (got == 0 || (got < 0 && errno != EINTR)) {
      return CHILD_ENDED;
    }
    done += got > 0 ? (size_t)got : 0;
  }
  return CHILD_ANSWERED;
}
