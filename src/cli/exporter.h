/* An Exporter holds what the commands that write files share: the fonts, a line of progress on the
 * terminal, and the handling of Ctrl+C, which cancels without leaving half a file behind. Every
 * function that returns false has set `error`. A Player simulates a scene, and holds the frame that
 * a picture shows. */
#pragma once

#include "export/export.h"

typedef struct {
  Fonts *fonts;      /* The exporter owns the fonts. They are NULL if they could not be opened. */
  double started;    /* The exporter was started at this time, in seconds by clock_now. */
  int percent_shown; /* The progress line shows this number, or is not shown yet if it is -1. */
} Exporter;

/* Fills in the exporter, opens the fonts and starts to catch Ctrl+C. Returns false if the fonts
 * cannot be opened. Call exporter_stop afterwards, whatever this returns. */
bool exporter_start(Exporter *exporter, Error *error);

/* Erases the progress line, prints any warning from the fonts, closes them and shuts SDL down. */
void exporter_stop(Exporter *exporter);

/* Shows that the share `done`, from 0 to 1, of the job is done. It prints only if standard error is
 * a terminal and the job has taken more than 0.3 seconds. Returns false if the user has
 * cancelled. */
bool exporter_show_progress(Exporter *exporter, double done, Error *error);

/* Lets the player simulate until it has the frame that it was asked for, and shows the progress.
 * Returns false if the user cancels before that. */
bool exporter_reach(Exporter *exporter, Player *player, Error *error);

/* Closes an output. An ordinary file has so far been written under a temporary name. If `whole` is
 * true and the user has not cancelled, the file gets its real name. Otherwise it is removed, and
 * `error` is overwritten with "cancelled; PATH was not written". Returns whether the file was
 * saved, so a failed write gives false too. */
bool exporter_finish(Output *output, bool whole, Error *error);

/* Closes two outputs that have been written to their ends. Either both files get their real names,
 * or both paths are left as they were, as when the user has cancelled. Both must have been opened
 * with OUTPUT_REPLACE. Returns whether they were saved. */
bool exporter_finish_both(Output *first, Output *second, Error *error);

/* Saves what the player shows as a picture at `path`, in place of any file there. Call
 * exporter_reach first, so that the player shows the right frame, and then picture_check. For
 * PICTURE_GIF, it shows the progress while it saves an animation: of the run, or of the steps or
 * the speeds if the player shows a step or the speed chart. Returns false if the user cancels or
 * the file cannot be written. */
bool exporter_write_picture(Exporter *exporter, const char *path, PictureType format,
                            PictureForm form, const Player *player, Error *error);
