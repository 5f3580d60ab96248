/* Runs the desktop window's main loop, which gives SDL's events to a session (the state of one
 * running hitstep) and draws what the session shows. */
#pragma once

#include "session/session.h"

/* Opens the window, and runs the session in it until the user quits. The caller starts the session
 * before, and stops it afterwards. `has_arguments` says that the command line named something to
 * open or gave settings. macOS sends such arguments again as dropped files, so there the drops that
 * are waiting when the window opens are ignored. Returns false and sets *error if the window cannot
 * be opened or drawn in. */
bool window_run(Session *session, bool has_arguments, Error *error);
