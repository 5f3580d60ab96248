/* Follows the shown scene's file and the lecture's as they are saved in an editor. */
#pragma once

#include "app/session/session.h"

/* Returns the seconds until it should look again, or INFINITY if nothing is from a file. */
double reloading_update(Session *session);
