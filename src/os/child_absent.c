/* For a system with no POSIX shell. child_new says so, and the rest is never reached. */
#include "os/child.h"

Shell *guard_start(const char *path) {
  (void)path;
  return NULL;
}

void guard_dismiss(Shell *guard) {
  (void)guard;
}

static bool refuse(Error *error) {
  return fail(error,
              "running a C file needs hitstep for Linux or macOS, with a C compiler and SDL2; "
              "a browser cannot compile it, and on Windows WSL can");
}

Child *child_new(Error *error) {
  refuse(error);
  return NULL;
}

void child_free(Child *child) {
  (void)child;
}

bool child_add_file(const Child *child, const char *name, const char *text, Error *error) {
  (void)child, (void)name, (void)text;
  return refuse(error);
}

void child_remove_folder(const Child *child) {
  (void)child;
}

bool child_start(Child *child, const char *script, const char *argument, Error *error) {
  (void)child, (void)script, (void)argument;
  return refuse(error);
}

bool child_send(const Child *child, const void *bytes, size_t count) {
  (void)child, (void)bytes, (void)count;
  return false;
}

ChildAnswer child_receive(const Child *child, void *bytes, size_t count, int seconds) {
  (void)child, (void)bytes, (void)count, (void)seconds;
  return CHILD_ENDED;
}
