/* The window's loop. */
#pragma once

#include "session/session.h"

/* Opens the window, and runs the session in it until that wishes to quit. */
bool window_run(Session *session, bool has_arguments, Error *error);
