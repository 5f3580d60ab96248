/* The picture formats. */
#pragma once

#include "canvas/fonts.h"
#include "os/output.h"
#include "playback/player.h"

typedef enum { FORMAT_PNG, FORMAT_PDF, FORMAT_SVG, FORMAT_GIF } Format;

/* A Format, or -1 after an error. */
int format_named(const char *ending, Error *error);

PixelSize format_size(Format format, const Moment *moment);

/* For all but a GIF, which is an Animation. A failed write is left in the output. */
void format_write(Format format, Output *output, const Player *player, Fonts *fonts);

/* A file name from the scene, the methods, the speed and the frame. */
Phrase format_file_name(Format format, const Player *player);
