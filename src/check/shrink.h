/* A trial is a small scene on which the judge tries a collision function, the candidate. A random
 * trial that breaks a law is usually cluttered. Shrinking makes it as simple as it can be while it
 * still fails, with few walls, whole numbers and short lengths, so that a student can follow it. */
#pragma once

#include "check/finding.h"

/* Returns the simplest trial found that belongs to the set and still breaks the law. That is
 * `trial` itself if no simpler one fails. The number of tries is limited, and the candidate's count
 * of effort is left as it was.
 *
 * With `restarts`, each try starts with fresh static variables, which is slower. Without it, a try
 * of one frame sees what earlier calls left there, so the result may pass from a fresh start. */
Trial shrink_trial(Candidate *candidate, const TrialSet *set, const Trial *trial, LawId law,
                   bool restarts);
