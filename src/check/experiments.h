/* Each of these experiments changes a failing trial in one way, as clue.h explains. If the trial
 * then works, the change points to the mistake. */
#pragma once

#include "check/clue.h"

/* An Experiment is given a trial that fails in a single call, and tries one or more changed copies
 * of it. The clue may be used only if it returns EXPERIMENT_WORKS. */
typedef ExperimentResult Experiment(const ExperimentSetup *setup, const Trial *trial, Clue *clue);

/* EXPERIMENTS lists every experiment. Those with the most specific clues come first. A NULL ends
 * the list. */
extern Experiment *const EXPERIMENTS[];
