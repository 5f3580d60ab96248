#include "os/bidi.h"

#include "base/memory.h"
#include "base/text.h"

#include <fribidi.h>
#include <stdlib.h>

void bidi_order(const char *line, int count, int *places, signed char *levels) {
  FriBidiChar *characters = memory_alloc((size_t)count, sizeof *characters);
  for (int i = 0; i < count; i++) {
    characters[i] = utf8_next(&line);
  }
  /* With this value, FriBiDi takes the main direction from the text. */
  FriBidiParType direction = FRIBIDI_PAR_ON;
  fribidi_log2vis(characters, count, &direction, NULL, places, NULL, levels);
  free(characters);
}
