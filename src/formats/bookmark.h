/* A moment as text, which every saved PNG carries: a [moment] section, then the scene. */
#pragma once

#include "base/text.h"
#include "sim/moment.h"

/* Every new bookmark states this format number. Raise it when an older hitstep would misread the
 * text, and keep reading every earlier format. */
enum { BOOKMARK_FORMAT = 3 };

void bookmark_write(const Moment *moment, Text *text);
/* Only the lines for what the scene's own text leaves out. */
void bookmark_write_options(const Moment *moment, Text *text);

/* Whether both would be written the same. */
bool bookmark_equal(const Moment *a, const Moment *b);

/* `bytes` must be terminated. */
bool bookmark_read(const char *file_name, const char *bytes, size_t count, Moment *moment,
                   Error *error);
