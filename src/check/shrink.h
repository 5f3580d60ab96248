/* Makes a trial that breaks a law as simple as it can be: few walls, whole numbers, short lengths.
 */
#pragma once

#include "check/tester.h"

/* The result is of the same world, and was seen to fail. Only if it `restarts`, which is slower,
 * was that with fresh static variables. */
Trial shrink(Tester *tester, const World *world, const Trial *trial, LawId law, bool restarts);
