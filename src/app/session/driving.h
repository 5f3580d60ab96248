/* Steering the first body with the arrow keys. What is pressed goes into the scene. */
#pragma once

#include "app/session/session.h"

void driving_start(Session *session, int frame);

/* Does nothing unless it is on. */
void driving_stop(Session *session);

/* Returns whether the key steers. */
bool driving_key(Session *session, const char *key, bool down);

/* Runs the next frame if it is due. Returns the seconds until then, or INFINITY. */
double driving_update(Session *session);
