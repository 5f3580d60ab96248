/* The picture formats. Each has a file of its own and a row in formats.c. */
#pragma once

#include "canvas/fonts.h"
#include "files/output.h"
#include "playback/player.h"

/* Is told how much is done, from 0 to 1. Returns false to cancel. */
typedef struct {
  bool (*report)(void *context, double done);
  void *context;
} Progress;

typedef struct {
  const char *ending;
  PixelSize default_size;
  /* Returns false if it was cancelled. A failed write is left in the output. */
  bool (*write)(Output *output, const Player *player, PixelSize size, Fonts *fonts,
                Progress progress);
} Format;

const Format *format_named(const char *ending, Error *error);

/* For an ending that is in the table. */
const Format *format_known(const char *ending);

PixelSize format_size(const Format *format, const Moment *moment);

/* A file name from the scene, the methods, the speed and the frame. */
Phrase format_file_name(const Format *format, const Player *player);
