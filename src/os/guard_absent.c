/* For a system with no POSIX shell to outlive the program. */
#include "os/guard.h"

#include <stddef.h>

FileGuard *guard_file(const char *path) {
  (void)path;
  return NULL;
}

void guard_dismiss(FileGuard *guard) {
  (void)guard;
}
