/* These functions allocate memory, and never return NULL: when memory runs out, the program prints
 * a message and exits. The caller releases each result with free(). `size` is always the size of
 * one item in bytes, and a `count` of 0 is allowed. */
#pragma once

#include <stddef.h>

/* COUNT_OF gives the number of items in an array, as an int. It does not work on a pointer. */
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Returns a new array of `count` items, filled with zeros. */
void *memory_alloc(size_t count, size_t size);

/* Resizes an array to `count` items, as realloc does, and returns its new address. `items` may be
 * NULL. Items that are added are not initialised. */
void *memory_resize(void *items, size_t count, size_t size);

/* Returns a new array that holds a copy of the first `count` items. */
void *memory_copy(const void *items, size_t count, size_t size);

char *memory_copy_string(const char *string);

/* Returns a new string that holds the first `count` bytes of `string`, followed by a zero byte.
 * `string` must have at least that many. */
char *memory_copy_part(const char *string, int count);

/* Makes room for one more item in an array that now holds `count` items, and returns the array's
 * new address. The array must have started as NULL, and only this function may have grown it. The
 * room doubles whenever `count` is a power of two, so the caller need not keep a capacity. The
 * caller may lower `count` between calls. */
void *memory_append(void *items, int count, size_t size);

/* APPEND adds its last argument to the end of an array that memory_append manages, and updates the
 * variables `items` and `count`. The last argument must not use `count`. For example:
 * APPEND(points, point_count, (Vec){.x = 1}); */
#define APPEND(items, count, ...)                                                                  \
  do {                                                                                             \
    (items) = memory_append((items), (count), sizeof *(items));                                    \
    (items)[(count)++] = (__VA_ARGS__);                                                            \
  } while (0)
