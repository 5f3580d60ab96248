/* A search calls a collision function, the candidate, on thousands of trials from one trial set. A
 * trial is a small scene with a box, a move and some walls. For each law that the candidate breaks,
 * the search keeps a finding: the first trial that broke it, made as simple as it can be. */
#pragma once

#include "check/finding.h"

/* A search remembers this many failing trials for each law. */
enum { MOST_FAILING_SEEDS = 12 };

/* A seed is the number of a trial. Seeds below this one stand for random trials. Seeds from this
 * one on stand for the set's extreme trials, such as the thinnest box at the thinnest wall. */
enum { FIRST_EXTREME_SEED = 1000000 };

/* The arrays of a Search are indexed by LawId. */
typedef struct {
  TrialSet set; /* The trials come from this set. */
  /* A law's finding is not `found` if no trial broke the law, or if this set does not test it. */
  Finding findings[LAW_ID_COUNT];
  /* These seeds give the first trials that broke each law. A hint is tested against them. */
  int failing_seeds[LAW_ID_COUNT][MOST_FAILING_SEEDS];
  int failing_seed_counts[LAW_ID_COUNT];
  /* `cut_short` says that crashes, hangs or slow calls ended the search early. A law with no
   * finding is then not known to hold. */
  bool cut_short;
} Search;

/* Runs the search and fills it in. `search` must be all zeros except for its `set`. The same
 * candidate always gives the same result. */
void search_run(Candidate *candidate, Search *search);

/* Returns the trial that the seed stands for, which is the same on every machine. It has one frame,
 * and its box starts outside every wall. A random trial takes the place of an extreme one that does
 * not fit into the set. */
Trial search_trial(const TrialSet *set, int seed);
