/* Linux, macOS and their like. */
#include "os/system.h"

#include "base/memory.h"
#include "os/path.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

const char SYSTEM_SEPARATORS[] = "/";

void system_start(void) {
  /* These would end the program in silence, in the middle of a file. */
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);
}

/* fopen would wait for ever on a named pipe that nobody writes to. */
FILE *system_open_to_read(const char *path) {
  const int descriptor = open(path, O_RDONLY | O_NONBLOCK);
  return descriptor >= 0 && fcntl(descriptor, F_SETFL, 0) == 0 ? fdopen(descriptor, "rb") : NULL;
}

FILE *system_create_file(const char *path) {
  return fopen(path, "wbx");
}

void system_copy_permissions(const char *path, FILE *file) {
  struct stat old;
  if (stat(path, &old) != 0) {
    return;
  }
  const int descriptor = fileno(file);
  const bool same_group = fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
                          fchown(descriptor, (uid_t)-1, old.st_gid) == 0;
  /* Another group gets only what everyone had. */
  const mode_t group = same_group ? S_IRWXG : (mode_t)((old.st_mode & S_IRWXO) << 3);
  fchmod(descriptor, old.st_mode & (S_IRWXU | group | S_IRWXO));
}

bool system_flush_to_disk(FILE *file) {
  return fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool system_make_folder(const char *path) {
  return mkdir(path, 0777) == 0;
}

bool system_rename_over(const char *from, const char *to) {
  return rename(from, to) == 0;
}

bool system_rename_if_free(const char *from, const char *to) {
  if (link(from, to) == 0) {
    unlink(from);
    return true;
  }
  /* A USB stick has no hard links: claim the name first, then replace the claim. */
  const int claim = errno == EEXIST ? -1 : open(to, O_WRONLY | O_CREAT | O_EXCL, 0666);
  if (claim < 0) {
    return false;
  }
  close(claim);
  if (!system_rename_over(from, to)) {
    const int cause = errno;
    unlink(to);
    errno = cause;
    return false;
  }
  return true;
}

char *system_follow_links(const char *path) {
  return realpath(path, NULL);
}

char *system_read_link(const char *path) {
  FilePath target;
  const ssize_t length = readlink(path, target.text, sizeof target.text);
  return length > 0 ? memory_copy_part(target.text, (int)length) : NULL;
}

/* The folder's name depends on the user's language. A free desktop lists it in user-dirs.dirs. */
char *system_pictures_folder(void) {
  const char *home = getenv("HOME");
  const char *config = getenv("XDG_CONFIG_HOME");
  const bool has_config = config != NULL && config[0] != '\0';
  if (home == NULL) {
    return NULL;
  }
  Text text = {0};
  text_addf(&text, "%s/user-dirs.dirs", has_config ? config : phrase("%s/.config", home).text);
  FILE *list = system_open_to_read(text.data);
  char folder[1024] = "$HOME/Pictures";
  for (char line[1024]; list != NULL && fgets(line, sizeof line, list) != NULL;) {
    sscanf(line, "XDG_PICTURES_DIR=\"%1023[^\"\n]", folder);
  }
  if (list != NULL) {
    fclose(list);
  }
  const bool at_home = string_starts_with(folder, "$HOME");
  text.length = 0;
  text_addf(&text, "%s%s", at_home ? home : "", folder + (at_home ? strlen("$HOME") : 0));
  return text.data;
}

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

FileGuard *system_guard_file(const char *path) {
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

void system_dismiss_guard(FileGuard *guard) {
  if (guard == NULL) {
    return;
  }
  kill(guard->shell, SIGKILL);
  while (waitpid(guard->shell, NULL, 0) < 0 && errno == EINTR) {
  }
  close(guard->pipe_end);
  free(guard);
}

void system_file_written(const char *path) {
  (void)path;
}
