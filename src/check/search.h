/* A search calls a collision function, the candidate, on thousands of trials from one trial set. A
 * trial is a small scene with a box, a move and some walls. For each law that it sees broken, the
 * search keeps a finding: a trial that breaks the law, usually made simpler. A call that comes back
 * counts only if its trial also breaks the law when it starts with fresh static variables. */
#pragma once

#include "check/finding.h"
#include "check/progress.h"

/* A search remembers up to this many failing trials for each law. */
enum { MOST_FAILING_SEEDS = 12 };

/* A seed is the number of a trial. Seeds below this one stand for random trials. Seeds from this
 * one on stand for the set's extreme trials, such as the thinnest box at the thinnest wall. */
enum { FIRST_EXTREME_SEED = 1000000 };

/* The arrays of a Search are indexed by LawId. */
typedef struct {
  TrialSet set; /* The trials come from this set. */
  LawSet laws;  /* These laws are tested. LAW_RUNS must be among them. */
  /* A law's finding is not `found` if no trial broke the law, or if it is not tested. */
  Finding findings[LAW_ID_COUNT];
  /* These seeds give the first one-frame trials that seemed to break each law, not always with
   * fresh static variables. A hint, which suggests the student's mistake, is tested against them. A
   * law that broke only in a trial of several frames has a finding but no seeds. */
  int failing_seeds[LAW_ID_COUNT][MOST_FAILING_SEEDS];
  int failing_seed_counts[LAW_ID_COUNT];
  Progress progress; /* The trials of one frame have shown this much to work. */
  /* `cut_short` says that the search ended early, because too many calls failed or the judge gave
   * up on the candidate. A law with no finding is then not known to hold. */
  bool cut_short;
} Search;

/* Runs the search and fills it in. `search` must be all zeros except for its `set` and its `laws`.
 * The same candidate gives the same result each time, unless the machine fails or is so busy that
 * the search is cut short. */
void search_run(Candidate *candidate, Search *search);

/* Returns the trial that the seed stands for, which is the same on every machine. The seed is 0 or
 * more, and below FIRST_EXTREME_SEED + extremes_count(set). The trial has one frame. Its box starts
 * outside every wall, except in a user's scene where hardly any start is free. A random trial takes
 * the place of an extreme one that does not fit into the set. */
Trial search_trial(const TrialSet *set, int seed);
