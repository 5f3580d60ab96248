#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *memory) {
  if (memory == NULL) {
    fputs("hitstep: out of memory\n", stderr);
    exit(EXIT_FAILURE);
  }
  return memory;
}

void *memory_alloc(size_t count, size_t size) {
  return checked(calloc(count > 0 ? count : 1, size));
}

void *memory_resize(void *items, size_t count, size_t size) {
  return checked(count > SIZE_MAX / size ? NULL : realloc(items, (count > 0 ? count : 1) * size));
}

void *memory_copy(const void *items, size_t count, size_t size) {
  void *copy = memory_resize(NULL, count, size);
  return count > 0 ? memcpy(copy, items, count * size) : copy;
}

char *memory_copy_string(const char *string) {
  return memory_copy(string, strlen(string) + 1, 1);
}

char *memory_copy_part(const char *string, int count) {
  return memcpy(memory_alloc((size_t)count + 1, 1), string, (size_t)count);
}

void *memory_append(void *items, int count, size_t size) {
  const size_t used = (size_t)count;
  const int full = (used & (used - 1)) == 0;
  return full ? memory_resize(items, used * 2, size) : items;
}
