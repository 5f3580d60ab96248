/* The small pieces that sentences and labels are made of. */
#pragma once

#include "base/number.h"
#include "base/text.h"
#include "playback/pane_shot.h"

/* As SHOWN, but a gap or depth too small for two decimals does not pass for 0. */
#define LENGTH(value) (term_length(value).text)
Numeral term_length(double length);

const char *term_axis(Axis axis);

/* "left", "right", "up" or "down". */
const char *term_way(Axis axis, double sign);

/* A long name, shortened. */
Phrase term_name(const char *name);

/* "the floor", but "tile 3". */
Phrase term_wall(const Scene *scene, int wall);

/* "x = 12" for a move on one axis, else "(12, 30)". */
Phrase term_position(Rect box, Vec move);

/* "12 px" for a move on one axis, else "(12, 3) px". */
Phrase term_move(Vec move);

Phrase term_capital(const char *sentence);

/* In a scene with several bodies "ball: tried...", else "Tried...". */
Phrase term_about(const Scene *scene, int body, const char *sentence);

/* The overlap test's first or second comparison on an axis: in letters, and in numbers. */
const char *term_comparison(Axis axis, int which);
Phrase term_compared(const Comparison *comparison, int which);

/* "step 2, not 2.5", or nothing if no fraction was cut off the move. */
Phrase term_cut(Vec move, Vec cut_off);
