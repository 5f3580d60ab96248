/* TODO */
#pragma once

#include "export/export.h"

/* In exporter.c: what the commands that write files share. */

typedef struct {
  Fonts *fonts;
  double started;
  int percent_shown;
} Exporter;

/* Call exporter_stop whatever this returns. */
bool exporter_start(Exporter *exporter, Error *error);
void exporter_stop(Exporter *exporter);

/* Shows how much is done, from 0 to 1. Fails if the user has cancelled. */
bool exporter_show_progress(Exporter *exporter, double done, Error *error);

/* Works the player to its moment. Returns false if it was cancelled. */
bool exporter_reach(Exporter *exporter, Player *player, Error *error);

/* Gives the file its name if it is `whole` and the user has not cancelled; else removes it. */
bool exporter_finish(Output *output, bool whole, Error *error);
/* The same for two whole files, of which both appear or neither. */
bool exporter_finish_both(Output *first, Output *second, Error *error);
bool exporter_write_picture(Exporter *exporter, const char *path, PictureType format,
                            const Player *player, Error *error);
