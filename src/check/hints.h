/* A hint is a few sentences that lead a student to the mistake in their collision function, the
 * candidate. The function's text gives it only its names. It tells what an experiment on a failing
 * trial has shown. A trial is a small scene with a box, a move and some walls.
 *
 * Usually the trial was changed in one way and then worked, or it worked once no other call came
 * before it. Otherwise the hint may say in which directions the function fails, or how far it moves
 * the box. It may also give a formula for where the function wrongly leaves the box, such as
 * "wall->x - box->h". Where the evidence for a cause is thin, a hint says only what was measured.
 */
#pragma once

#include "check/search.h"

/* Returns a hint on why the candidate breaks `law`, or an empty phrase if the experiments show
 * nothing. A law is something that every collision function must do, such as never leave the box
 * inside a wall. `search` has tried the candidate on many trials, and must have found one that
 * breaks `law`. A changed copy of that trial counts as working only if the call comes back and
 * breaks none of `laws`. That set must include `law`, and usually adds the laws of the lower
 * levels, which the candidate already keeps. The experiments make more calls of the candidate. */
Phrase hint_for(Candidate *candidate, const Search *search, LawId law, LawSet laws);
