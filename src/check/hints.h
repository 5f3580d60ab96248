/* A hint is what an experiment on the function has shown, never a guess from its text: the failing
 * scene is changed in one way, and then works. */
#pragma once

#include "check/search.h"

/* For the search's finding on that law. A changed scene works if it breaks none of `laws`. Empty if
 * no experiment has a result. */
Phrase hint_for(Tester *tester, const Search *search, LawId law, LawSet laws);
