/* Makes a trial that breaks a law as simple as it can be: few walls, whole numbers, short lengths.
 */
#pragma once

#include "check/tester.h"

/* The result is of the same world. It was seen to fail, but not with fresh static variables. */
Trial shrink(const Tester *tester, const World *world, const Trial *trial, LawId law);
