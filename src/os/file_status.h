/* stat(), but one that on Windows too knows devices, network shares and a file's number. */
#pragma once

#include <stdbool.h>
#include <sys/stat.h>

#ifdef _WIN32
bool file_status(const char *path, struct stat *status);
#else
static inline bool file_status(const char *path, struct stat *status) {
  return stat(path, status) == 0;
}
#endif
