/* UTF-16 as text, by the converter that each system has. */
#pragma once

#include "base/text.h"

/* Adds it to `utf8`, up to the first fault. Returns whether there was none. */
bool utf16_decode(const char *bytes, size_t count, bool little_endian, Text *utf8);
