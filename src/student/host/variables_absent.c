/* On a system other than Linux, a library's variables are not looked for. */
#include "student/host/variables.h"

Variables variables_of(const char *path) {
  (void)path;
  return (Variables){0};
}
