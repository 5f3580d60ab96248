/* A bookmark is a moment written as text. A moment is all that a picture depends on: a scene, how
 * it is shown, and the frame that is shown. Every PNG that hitstep saves carries its bookmark, so
 * that it can be opened again. The text is a [moment] section with the format's number, the scene's
 * name and the options, followed by the scene as a scene file would have it. */
#pragma once

#include "base/text.h"
#include "sim/moment.h"

/* Every new bookmark states this format number. Raise it when an older hitstep would misread the
 * text, and keep reading every earlier format. */
enum { BOOKMARK_FORMAT = 4 };

/* Appends the moment's whole bookmark to `text`. */
void bookmark_write(const Moment *moment, Text *text);

/* Appends only the bookmark's options, as "key = value" lines with no section header. They hold
 * what a scene file cannot, such as the frame, the theme and a speed that the user has picked in
 * place of the scene's own. */
void bookmark_write_options(const Moment *moment, Text *text);

/* Returns whether the two moments have the same bookmark. */
bool bookmark_equal(const Moment *a, const Moment *b);

/* Reads a bookmark of `count` bytes, which must be followed by a '\0'. On success the caller frees
 * `moment` with moment_free. Returns false and sets `error`, which names `file_name`, if the text
 * is damaged or of a newer format. There is then nothing to free. A student's C file that the
 * bookmark names is not loaded. */
bool bookmark_read(const char *file_name, const char *bytes, size_t count, Moment *moment,
                   Error *error);
