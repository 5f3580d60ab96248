/* What the window shows, in words for a screen reader. */
#pragma once

#include "session/session.h"

void speech_describe(const Session *session, Text *text);
