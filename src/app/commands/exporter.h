/* What the commands that write files share: fonts, progress on a terminal, and Ctrl+C. */
#pragma once

#include "app/status.h"
#include "export/formats.h"

typedef struct {
  Fonts *fonts;
  double started;
  int percent_shown;
} Exporter;

/* Fills an output. Returns false if it was cancelled. */
typedef bool FileWriter(Output *output, Exporter *exporter, const void *job);

bool exporter_start(Exporter *exporter, Error *error);
void exporter_stop(Exporter *exporter);

Progress exporter_progress(Exporter *exporter);

/* Works the player to its moment. Returns false if it was cancelled. */
bool exporter_reach(Exporter *exporter, Player *player, Error *error);

/* The file appears whole, or not at all. */
Status exporter_write(Exporter *exporter, const char *path, FileWriter *writer, const void *job,
                      Error *error);
Status exporter_write_picture(Exporter *exporter, const char *path, const Format *format,
                              const Player *player, Error *error);
