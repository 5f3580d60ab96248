/* This module draws a worksheet, on which students work out a few frames of a collision by hand. A
 * sheet has a picture of the scene with its measurements, the facts that are given, and a table to
 * fill in for each of two collision methods. */
#pragma once

#include "canvas/canvas.h"
#include "playback/exercise.h"

/* Draws one sheet for the exercise, which holds the scene and the numbers of each table row. The
 * canvas's clip is taken as the whole paper, at 150 canvas units to the inch. No background is
 * painted. With `with_answers`, the tables are filled in and the sheet is headed "Answer key". */
void worksheet_draw(Canvas *canvas, const Exercise *exercise, bool with_answers);
