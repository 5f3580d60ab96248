/* A worksheet's page: the scene with its measurements, the givens, and a table for each method. */
#pragma once

#include "canvas/canvas.h"
#include "playback/exercise.h"

/* The answer key is the same page with the tables filled in. */
void worksheet_draw(Canvas *canvas, const Exercise *exercise, bool with_answers);
