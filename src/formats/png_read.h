/* The bookmark in a PNG that hitstep saved. */
#pragma once

#include "base/text.h"

/* The name of the text chunk that holds it. */
#define PNG_BOOKMARK_KEY "hitstep"

/* A scene file and a lecture of 1 MB each, written out in full, make a bookmark of under 5 MB. */
enum { MAX_PNG_SIZE = 64 << 20, MAX_BOOKMARK_SIZE = 5 << 20 };

bool png_recognise(const char *bytes, size_t count);

/* Checks the whole file, and gives the text of its first bookmark. No other text is unpacked. */
bool png_read_bookmark(const char *file_name, const char *bytes, size_t count, Text *bookmark,
                       Error *error);
