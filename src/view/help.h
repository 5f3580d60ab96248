/* The help screen: every key, and the scenes. */
#pragma once

#include "canvas/lettering.h"

enum { MAX_HELP_ROWS = 48 };

typedef struct {
  const char *keys, *does;
} HelpRow;

typedef struct {
  HelpRow rows[MAX_HELP_ROWS];
  int count;
  const char *scenes;
} Help;

void help_draw(Canvas *canvas, Rect page, const Help *help);
