/* Lets time pass in a session, which is the state of one running hitstep. The front end calls this
 * after each input and whenever something is due, and then draws. Times are in seconds, on any
 * clock that is not negative. */
#pragma once

#include "session/session.h"

/* Does what is due at the time `now`, such as playing a frame, gliding or reloading a saved file,
 * and a few milliseconds of any long job. A scene does not play on while the window is `minimised`,
 * the screen is black or a menu is open. Returns how many seconds may pass before the next call, or
 * INFINITY if nothing can change until the user does something. */
double session_update(Session *session, double now, bool minimised);
