/* The bookmark in a PNG that hitstep saved. */
#pragma once

#include "base/text.h"

/* The name of the text chunk that holds it. */
#define PNG_BOOKMARK_KEY "hitstep"

enum { MAX_PNG_SIZE = 64 << 20 };

bool png_recognise(const char *bytes, size_t count);

/* Checks the whole file, and gives the text of its bookmark. */
bool png_read_bookmark(const char *file_name, const char *bytes, size_t count, Text *bookmark,
                       Error *error);
