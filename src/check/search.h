/* Searches one world for the simplest trial that breaks each law. */
#pragma once

#include "check/tester.h"

enum { MOST_SAMPLES = 12 };

/* The seeds of the first trials that broke a law. */
typedef struct {
  int seeds[MOST_SAMPLES];
  int count;
} Samples;

typedef struct {
  World world;
  Finding findings[RULE_COUNT];
  Samples samples[RULE_COUNT];
  /* By crashes, hangs or slow calls, so a law with no finding is not known to hold. */
  bool cut_short;
} Search;

/* `search` is zeroed but for its world. The same candidate always gives the same result. */
void search_world(Tester *tester, Search *search);
