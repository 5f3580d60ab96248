/* A start from the desktop has no terminal for errors, and no working folder that the user chose.
 */
#pragma once

#include "base/text.h"

/* "hitstep" in the user's folder for pictures. */
Phrase desktop_pictures_folder(void);

void desktop_show_error(const char *message);
