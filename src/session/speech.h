/* What the lesson shows, in words for a screen reader. */
#pragma once

#include "session/session.h"

/* A line for each thing, so that a reader can say only those that have changed. */
void speech_describe(const Session *session, Text *text);
