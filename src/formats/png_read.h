/* Reads the bookmark out of a PNG that hitstep saved. A bookmark is a text that holds the picture's
 * scene and settings, so that the picture can be opened again. No pixel is ever decoded. */
#pragma once

#include "base/text.h"

/* The PNG text chunk that holds the bookmark has this keyword. */
#define PNG_BOOKMARK_KEY "hitstep"

enum {
  /* A caller need not read more than this many bytes of a PNG file. */
  MAX_PNG_SIZE = 64 << 20,
  /* Once it is decompressed, a bookmark may have this many bytes. A scene file and a lecture of 1
   * MB each, written out in full, make a bookmark that is smaller. */
  MAX_BOOKMARK_SIZE = 5 << 20,
};

/* Returns whether the `count` bytes start as a PNG file does. */
bool png_recognise(const char *bytes, size_t count);

/* Checks the checksum of every chunk in the file's `count` bytes, and appends the text of the first
 * bookmark to `bookmark`. No other text is decompressed. Returns false and sets `error`, which
 * starts with `file_name`, if the file is damaged, has no bookmark or has one that is too large.
 * `bookmark` is then unchanged.
 *
 * If the bytes end before the PNG does, the error says that the file is cut short. If there are at
 * least MAX_PNG_SIZE of them, it says instead that the file is too large. */
bool png_read_bookmark(const char *file_name, const char *bytes, size_t count, Text *bookmark,
                       Error *error);
