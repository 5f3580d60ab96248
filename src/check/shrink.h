/* A trial is a small scene on which the judge tries a collision function, the candidate. A law is
 * something that every such function must do. A random trial that breaks a law is usually
 * cluttered. Shrinking makes it simpler while it still fails, so that a student can follow it. It
 * aims for few walls, whole numbers and handy lengths. */
#pragma once

#include "check/finding.h"

/* Returns the simplest trial found that still breaks the law and is still of the kind that `set`
 * makes, such as a trial among tiles. That is `trial` itself if none of the tries fails. The number
 * of tries is limited, and the candidate's count of effort is left as it was.
 *
 * With `restarts`, each try starts with fresh static variables, which is slower. Without it, only a
 * trial of several frames gets fresh ones. A trial of one frame then sees what earlier calls left
 * there, so the result may not fail after a fresh start. */
Trial shrink_trial(Candidate *candidate, const TrialSet *set, const Trial *trial, LawId law,
                   bool restarts);
