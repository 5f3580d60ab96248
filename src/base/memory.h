/* Allocation that never returns NULL: when memory runs out, the program says so and exits. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* `count` zeroed items. Release them with free(). */
void *memory_alloc(size_t count, size_t size);

void *memory_resize(void *items, size_t count, size_t size);

void *memory_copy(const void *items, size_t count, size_t size);

char *memory_copy_string(const char *string);
/* The first `count` bytes of a string, terminated. */
char *memory_copy_part(const char *string, int count);

/* Makes room for item number `count` in an array that only this function has grown. It doubles
 * at each power of two, so the caller keeps no capacity. */
void *memory_append(void *items, int count, size_t size);
/* Adds an item at the end of such an array, and counts it. */
#define APPEND(items, count, ...)                                                                  \
  ((items) = memory_append((items), (count), sizeof *(items)), (items)[(count)++] = (__VA_ARGS__))
