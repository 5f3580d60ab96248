/* A moment as text, which every saved PNG carries: a [moment] section, then the scene. */
#pragma once

#include "base/text.h"
#include "playback/player.h"

/* Raise it when an older hitstep would misread the text, and keep reading every earlier one. */
enum { BOOKMARK_FORMAT = 1 };

/* The moment that the player's snapshot shows. */
void bookmark_write(const Player *player, Text *text);

/* `bytes` must be terminated. */
bool bookmark_read(const char *file_name, const char *bytes, size_t count, Moment *moment,
                   Error *error);
