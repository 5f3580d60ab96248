/* Allocation that never returns NULL: when memory runs out, the program says so and exits. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* `count` zeroed items. Release them with free(). */
void *memory_alloc(size_t count, size_t size);

void *memory_resize(void *items, size_t count, size_t size);

void *memory_copy(const void *items, size_t count, size_t size);

char *memory_copy_string(const char *string);

/* Makes room for item number `count` in an array that only this function has grown. It doubles
 * at each power of two, so the caller keeps no capacity. */
void *memory_append(void *items, int count, size_t size);
