#include "base/vocabulary.h"

#include "base/excerpt.h"
#include "base/number.h"

#include <string.h>

enum {
  LONGEST_WORD = 48,    /* Only this many bytes of a word are compared for a suggestion. */
  LETTERS_PER_SLIP = 4, /* A word may have one slip, and one more for each this many letters. */
};

const char *vocabulary_at(Vocabulary words, int index) {
  const char *name = NULL;
  memcpy(&name, (const char *)words.rows + (size_t)index * words.row_size, sizeof name);
  return name;
}

/* Returns the character in lower case, with '-' for '_' and ' '. */
static char plain(char character) {
  if (character == '_' || character == ' ') {
    return '-';
  }
  return (char)(character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character);
}

static bool same_word(const char *a, const char *b) {
  for (; *a != '\0' && plain(*a) == plain(*b); a++) {
    b++;
  }
  return *a == *b;
}

int vocabulary_find(Vocabulary words, const char *word) {
  for (int i = 0; i < words.count; i++) {
    if (same_word(vocabulary_at(words, i), word)) {
      return i;
    }
  }
  return -1;
}

/* Returns how many letters must be added, dropped, changed or swapped to turn `a` into `b`. */
static int typing_distance(const char *a, const char *b) {
  const int rows = int_min((int)strlen(a), LONGEST_WORD);
  const int columns = int_min((int)strlen(b), LONGEST_WORD);
  int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
  for (int i = 0; i <= rows; i++) {
    for (int j = 0; j <= columns; j++) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      const int changed = cost[i - 1][j - 1] + (plain(a[i - 1]) == plain(b[j - 1]) ? 0 : 1);
      cost[i][j] = int_min(changed, int_min(cost[i - 1][j], cost[i][j - 1]) + 1);
      if (i > 1 && j > 1 && plain(a[i - 1]) == plain(b[j - 2]) &&
          plain(a[i - 2]) == plain(b[j - 1])) {
        cost[i][j] = int_min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[rows][columns];
}

const char *vocabulary_nearest(Vocabulary words, const char *word) {
  const char *nearest = NULL;
  int least = 2 + int_min((int)strlen(word), LONGEST_WORD) / LETTERS_PER_SLIP;
  for (int i = 0; i < words.count; i++) {
    const int distance = typing_distance(word, vocabulary_at(words, i));
    if (distance < least) {
      nearest = vocabulary_at(words, i);
      least = distance;
    }
  }
  return nearest;
}

Phrase vocabulary_advice(Vocabulary words, const char *word, const char *otherwise) {
  const char *nearest = vocabulary_nearest(words, word);
  if (nearest != NULL) {
    return phrase("did you mean '%s'?", nearest);
  }
  if (otherwise != NULL) {
    return phrase("%s", otherwise);
  }
  Phrase advice = phrase("use ");
  for (int i = 0; i < words.count; i++) {
    if (i > 0) {
      phrase_add(&advice, "%s", i + 1 < words.count ? ", " : " or ");
    }
    phrase_add(&advice, "%s", vocabulary_at(words, i));
  }
  return advice;
}

int vocabulary_choose(Vocabulary words, const char *word, const char *what, Error *error) {
  const int index = vocabulary_find(words, word);
  if (index < 0) {
    fail(error, "'%s' is not %s; %s", user_text_cut(word, LONG_EXCERPT).text, what,
         vocabulary_advice(words, word, NULL).text);
  }
  return index;
}
