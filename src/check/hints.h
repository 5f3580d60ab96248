/* A hint is a few sentences that lead a student to the mistake in their collision function, the
 * candidate. It is never a guess from the function's text. It tells what an experiment has shown:
 * the failing scene was changed in one way, and then worked. If no change helps, the hint says in
 * which directions the function fails, or gives a formula for where the box ends, such as "wall.x -
 * box.h". */
#pragma once

#include "check/search.h"

/* Returns a hint on why the candidate breaks `law`, or an empty phrase if the experiments show
 * nothing. A law is something that every collision function must do, such as never leave the box
 * inside a wall. `search` has tried the candidate on many scenes, and must have found one that
 * breaks that law. A changed scene counts as working only if it breaks none of `laws`. This makes
 * more calls of the candidate. */
Phrase hint_for(Candidate *candidate, const Search *search, LawId law, LawSet laws);
