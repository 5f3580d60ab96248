/* TODO */
#pragma once

#include "canvas/canvas.h"
#include "playback/exercise.h"

/* In worksheet.c: an exercise's page. The answer key is the same page with the tables filled in. */
void worksheet_draw(Canvas *canvas, const Exercise *exercise, bool with_answers);
