#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Returns the result of an allocation, or exits if the allocation failed. */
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
  if (count > SIZE_MAX / size) {
    return checked(NULL);
  }
  /* realloc may return NULL for 0 bytes, which would look like a failure. */
  return checked(realloc(items, (count > 0 ? count : 1) * size));
}

void *memory_copy(const void *items, size_t count, size_t size) {
  void *copy = memory_resize(NULL, count, size);
  if (count > 0) {
    memcpy(copy, items, count * size);
  }
  return copy;
}

char *memory_copy_string(const char *string) {
  return memory_copy(string, strlen(string) + 1, 1);
}

char *memory_copy_part(const char *string, int count) {
  return memcpy(memory_alloc((size_t)count + 1, 1), string, (size_t)count);
}

void *memory_append(void *items, int count, size_t size) {
  const size_t used = (size_t)count;
  /* The array is full when `used` is 0 or a power of two, which is what this bit trick tests. */
  if ((used & (used - 1)) == 0) {
    return memory_resize(items, used * 2, size);
  }
  return items;
}
