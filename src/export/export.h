/* The files that are made of moments, exercises and runs. A failed write is left in the output. */
#pragma once

#include "canvas/fonts.h"
#include "os/output.h"
#include "playback/exercise.h"
#include "playback/player.h"

#include <stdio.h>

/* Pictures, in picture_file.c. */

typedef enum { PICTURE_PNG, PICTURE_PDF, PICTURE_SVG, PICTURE_GIF } PictureType;

/* A PictureType, or -1 after an error. */
int picture_type_named(const char *ending, Error *error);

PixelSize picture_size(PictureType type, const Moment *moment);

/* The text that a PNG of the player's picture carries. Free it. */
Text picture_bookmark(const Player *player);

/* For all but a GIF, which is an Animation. */
void picture_write(PictureType type, Output *output, const Player *player, Fonts *fonts);

/* A file name from the scene, the methods, the speed and the frame. */
Phrase picture_file_name(PictureType type, const Player *player);

/* In animation.c: a GIF of a moment's run, made a picture at a time so that it can be watched and
 * cancelled. A moment inside a frame animates that frame's steps, and a chart the scene's speeds.
 */

typedef struct Animation Animation;

/* Copies what it needs from the player. */
Animation *animation_begin(Output *output, const Player *player, int slowdown, Fonts *fonts);
/* A few milliseconds of work. Returns true when there is no more, or when a write has failed. */
bool animation_work(Animation *animation);
double animation_progress(const Animation *animation);
/* Frees it, finished or not. */
void animation_end(Animation *animation);

/* In worksheet_pdf.c: a set of exercises to print. */

typedef enum { PAPER_A4, PAPER_LETTER } Paper;

typedef enum { PAGES_SHEETS = 1, PAGES_KEYS = 2, PAGES_ALL = 3 } WorksheetPages;

/* A Paper, or -1 after an error. */
int paper_named(const char *name, Error *error);

/* Every sheet comes before the first key. */
void worksheet_pdf_write(Output *output, const ExerciseSet *set, WorksheetPages pages, Paper paper,
                         Fonts *fonts);

/* In csv.c: a run as CSV. */

/* One field, quoted if need be. A spreadsheet never takes it for a formula. */
void csv_put_text(FILE *file, const char *name);

/* A header, then a row for each frame, pane and body. It goes to the run's end, or on to frame
 * `at_least`. Needs no more memory for a longer run, and stops when a write fails. */
void csv_write_trace(FILE *file, const Scene *scene, int at_least);

typedef struct {
  double first, spacing;
  int count;
} SpeedRange;

/* A header, then the first body's outcome for each speed and pane. */
void csv_write_speeds(FILE *file, const Scene *scene, SpeedRange range);
