/* Runs the desktop window's main loop, which gives SDL's events to a session (the state of one
 * running hitstep) and draws what the session shows. */
#pragma once

#include "session/session.h"

/* Starts SDL's video, opens the window, and runs the session in it until the user quits. The caller
 * starts the session before, and stops it afterwards. `has_arguments` says that the command line
 * named something to open or gave settings. macOS sends such arguments a second time, as if they
 * were files dropped on the window. So on macOS, `has_arguments` discards the drops that are
 * waiting when the window opens. Returns false and sets *error if the window cannot be opened or
 * drawn in. */
bool window_run(Session *session, bool has_arguments, Error *error);
