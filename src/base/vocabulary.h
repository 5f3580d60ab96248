/* Matches a word that the user typed against the words that are allowed, and suggests a correction
 * when none matches. */
#pragma once

#include "base/memory.h"
#include "base/text.h"

/* A Vocabulary lists the allowed words. It borrows an array of strings, or an array of structs that
 * each have a string as their first member. */
typedef struct {
  const void *rows; /* The array starts here. */
  size_t row_size;  /* One element has this many bytes. */
  int count;        /* The array has this many elements. */
} Vocabulary;

/* Makes a Vocabulary of a whole array. `table` must be the array itself, not a pointer to it. */
#define VOCABULARY_OF(table) ((Vocabulary){(table), sizeof(table)[0], COUNT_OF(table)})

/* Returns the word at `index`, which must be from 0 to words.count - 1. */
const char *vocabulary_at(Vocabulary words, int index);

/* Returns the index of `word`, or -1 if it is not among the words. The case of ASCII letters is
 * ignored, and '-', '_' and ' ' count as the same character. */
int vocabulary_find(Vocabulary words, const char *word);

/* Returns the allowed word that `word` is most likely a typing mistake for, or NULL if none is
 * close enough. A slip is a letter that is added, dropped, changed or swapped with the next. `word`
 * may have one slip, and one more for every four of its bytes. */
const char *vocabulary_nearest(Vocabulary words, const char *word);

/* Returns advice for a user who typed the unknown `word`. If an allowed word is close, the advice
 * is "did you mean 'x'?". If none is, the advice is `otherwise`, or "use a, b or c" when
 * `otherwise` is NULL. */
Phrase vocabulary_advice(Vocabulary words, const char *word, const char *otherwise);

/* Returns the index of `word`, which is matched as vocabulary_find matches it. If there is no
 * match, returns -1 and sets `error` to "'<word>' is not <what>; <advice>". `what` is a noun with
 * its article, such as "a method". */
int vocabulary_choose(Vocabulary words, const char *word, const char *what, Error *error);
