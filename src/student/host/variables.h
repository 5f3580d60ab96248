/* Finds the memory in which a loaded shared library keeps its static and global variables. By
 * saving that memory and copying it back, a student's code can be reset without a new process.
 * Memory that the code has allocated is not included. */
#pragma once

#include <stddef.h>

/* Variables is a range of the library's own memory, not a copy. */
typedef struct {
  char *start;
  size_t size; /* The size is in bytes. If it is 0, `start` means nothing. */
} Variables;

/* Returns the variables of the library that dlopen has loaded by exactly this path. The size is 0
 * if there is no such library, if its variables do not lie in one piece, or if some are
 * thread-local. On a system other than Linux it is always 0. */
Variables variables_of(const char *path);
