/* The small pieces that sentences and labels are made of. */
#pragma once

#include "base/number.h"
#include "base/text.h"
#include "sim/scene.h"

/* As SHOWN, but a gap or depth too small for two decimals does not pass for 0. */
#define LENGTH(value) (wording_length(value).text)
Numeral wording_length(double length);

const char *wording_axis(Axis axis);

/* "left", "right", "up" or "down". */
const char *wording_way(Axis axis, double sign);

/* A long name, shortened. */
Phrase wording_name(const char *name);

/* "the floor", but "tile 3". */
Phrase wording_wall(const Scene *scene, int wall);

/* "x = 12" for a move on one axis, else "(12, 30)". */
Phrase wording_position(Rect box, Vec move);

/* "12 px" for a move on one axis, else "(12, 3) px". */
Phrase wording_move(Vec move);

Phrase wording_capital(const char *sentence);

/* In a scene with several bodies "ball: tried...", else "Tried...". */
Phrase wording_about(const Scene *scene, int body, const char *sentence);

/* The overlap test's first or second comparison on an axis: in letters, and in numbers. */
const char *wording_comparison(Axis axis, int which);
Phrase wording_compared(double own, double walls, int which);
