/* TODO */
#pragma once

#include "session/session.h"

/* In speech.c, for a screen reader: a line for each thing, so that it can say only those that have
 * changed. */
void speech_describe(const Session *session, Text *text);
