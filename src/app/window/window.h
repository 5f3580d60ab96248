/* The window's loop: wait for an event or for the next thing that is due, act, draw. */
#pragma once

#include "app/session/session.h"

/* Runs until the session quits. */
bool window_run(Session *session, Error *error);
