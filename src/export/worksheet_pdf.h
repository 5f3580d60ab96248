/* A set of exercises as a PDF to print. */
#pragma once

#include "canvas/fonts.h"
#include "os/output.h"
#include "playback/exercise.h"

typedef enum { PAPER_A4, PAPER_LETTER } Paper;

typedef enum { PAGES_SHEETS = 1, PAGES_KEYS = 2, PAGES_ALL = 3 } WorksheetPages;

/* A Paper, or -1 after an error. */
int paper_named(const char *name, Error *error);

/* Every sheet comes before the first key. A failed write is left in the output. */
void worksheet_pdf_write(Output *output, const ExerciseSet *set, WorksheetPages pages, Paper paper,
                         Fonts *fonts);
