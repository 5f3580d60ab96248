/* Turns a student's file into a running host: the process that calls its move_box. */
#pragma once

#include "os/child.h"

/* Reads the file as the compiler is to see it. Free the text whatever this returns. */
bool compiler_read(const char *path, Text *source, Error *error);

/* Returns the host, ready for requests, or NULL with the reason. */
Child *compiler_launch(const char *path, const Text *source, bool *uses_ints, Error *error);
