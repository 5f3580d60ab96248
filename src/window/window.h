/* The window's loop, which gives SDL's events to a session. */
#pragma once

#include "session/session.h"

/* Opens the window, and runs the session in it until that quits. */
bool window_run(Session *session, bool has_arguments, Error *error);
