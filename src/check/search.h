/* Searches for a trial that breaks each law. The same subject always gets the same verdict. */
#pragma once

#include "check/laws.h"
#include "check/subject.h"

typedef struct {
  bool found;
  Trial trial;
  Rect start, end; /* Of its last frame. */
  bool came_back;
  int earlier_calls; /* If it fails only after so many calls on other trials. Otherwise 0. */
  Phrase how;
} Finding;

typedef struct {
  Finding findings[LAW_AND_NOTE_COUNT];
  bool cut_short; /* By crashes or hangs, so a law with no finding is not known to hold. */
} Verdict;

void search_for_failures(const Subject *subject, Verdict *verdict);

bool verdict_passes(const Verdict *verdict);
