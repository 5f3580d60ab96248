/* This file stands in for FriBiDi in the web page, which has no font for a right-to-left script. */
#include "os/bidi.h"

void bidi_order(const char *line, int count, int *places, signed char *levels) {
  (void)line;
  for (int i = 0; i < count; i++) {
    places[i] = i;
    levels[i] = 0;
  }
}
