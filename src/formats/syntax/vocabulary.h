/* Matching a typed word against the words that are allowed. */
#pragma once

#include "base/memory.h"
#include "base/text.h"

/* A list of names: strings in an array, or the first member of each row of a table. */
typedef struct {
  const void *rows;
  size_t row_size;
  int count;
} Vocabulary;

#define VOCABULARY_OF(table) ((Vocabulary){(table), sizeof(table)[0], COUNT_OF(table)})

const char *vocabulary_at(Vocabulary words, int index);

/* Ignores letter case, and takes '-', '_' and ' ' as the same. Returns -1 if there is no match. */
int vocabulary_find(Vocabulary words, const char *word);

/* The word that `word` may be a slip for, or NULL. */
const char *vocabulary_nearest(Vocabulary words, const char *word);

/* "did you mean 'x'?" if one is near, else `otherwise`, or if that is NULL "use a, b or c". */
Phrase vocabulary_advice(Vocabulary words, const char *word, const char *otherwise);

/* As vocabulary_find, but with -1 comes the error "'word' is not <what>; <advice>". */
int vocabulary_choose(Vocabulary words, const char *word, const char *what, Error *error);
