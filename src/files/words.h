/* Matching a typed word against the words that are allowed. */
#pragma once

#include "base/memory.h"
#include "base/text.h"

/* A list of names: strings in an array, or the first member of each row of a table. */
typedef struct {
  const void *rows;
  size_t row_size;
  int count;
} Words;

#define WORDS_OF(table) ((Words){(table), sizeof(table)[0], COUNT_OF(table)})

const char *words_at(Words words, int index);

/* Ignores letter case, and takes '-', '_' and ' ' as the same. Returns -1 if there is no match. */
int words_find(Words words, const char *word);

/* "did you mean 'x'?" if one is near, else "use a, b or c". */
Phrase words_advice(Words words, const char *word);

/* As words_find. The error reads "'word' is not <what>; <advice>". */
bool words_choose(Words words, const char *word, const char *what, int *index, Error *error);
