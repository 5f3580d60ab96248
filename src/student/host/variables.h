/* Finds the static variables of a library that is loaded. The Makefile picks variables_linux.c, or
 * for another system variables_absent.c. */
#pragma once

#include <stddef.h>

typedef struct {
  char *start;
  size_t size;
} Variables;

/* `path` is the one that dlopen was given. The result has a size of 0 if the variables cannot be
 * found, or do not lie in one piece. */
Variables variables_of(const char *path);
