/* This file implements child.h for systems with no POSIX shell: Windows and the browser. Nothing is
 * guarded, and no child ever starts. */
#include "os/child.h"

Shell *guard_start(const char *path) {
  (void)path;
  return NULL;
}

void guard_dismiss(Shell *guard) {
  (void)guard;
}

Child *child_start(const char *script, const char *argument, const ChildFile *files, int file_count,
                   Error *error) {
  (void)script;
  (void)argument;
  (void)files;
  (void)file_count;
  fail(error, "hitstep.exe cannot compile it. Open the page, hitstep.html, in a browser, drop the "
              "file on it and press Run");
  return NULL;
}

void child_free(Child *child) {
  (void)child;
}

const char *child_folder(const Child *child) {
  (void)child;
  return "";
}

void child_send(Child *child, const void *bytes, size_t count) {
  (void)child;
  (void)bytes;
  (void)count;
}

ChildWait child_await(Child *child, Text *received, size_t size, double seconds) {
  (void)child;
  (void)received;
  (void)size;
  (void)seconds;
  return CHILD_ENDED;
}
