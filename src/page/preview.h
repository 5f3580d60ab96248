/* The preview is the picture that the page's dialog "Save" shows and saves. It has its own copy of
 * the moment that was on screen when the dialog opened. So a choice in the dialog changes nothing
 * on screen, and a run that goes on playing changes nothing in the dialog. */
#pragma once

#include "session/saver.h"

/* A zeroed Preview is closed. Every function but preview_open and preview_close needs an open
 * one. */
typedef struct {
  Player *player; /* The preview owns this player, which is NULL while the preview is closed. */
  PictureForm form;
} Preview;

/* Opens the preview on a copy of the moment that `shown` has, as a slide. An open preview is closed
 * first. */
void preview_open(Preview *preview, const Player *shown);

/* Frees the copy, if there is one. */
void preview_close(Preview *preview);

/* Chooses between a slide and a figure, the panes, and the theme. */
void preview_choose(Preview *preview, PictureForm form, ShownPanes panes, bool dark);

/* Simulates for a few milliseconds at most. Returns true if the picture is ready. */
bool preview_work(Preview *preview);

/* Appends a JSON object, a PreviewState, which page/program.js declares and explains. */
void preview_write_state(const Preview *preview, Text *json);

/* Writes the picture as a PNG into the current folder, and tells the user nothing. The picture must
 * be ready. Writes no file if the moment has no such picture. */
void preview_write_png(const Preview *preview, Fonts *fonts);

/* Has the saver save the picture, which must be ready. A GIF is always a slide, and plays at
 * 1/slowdown of real time. */
void preview_save(const Preview *preview, Saver *saver, PictureType type, int slowdown);
