/* Giving a lecture in the window. */
#pragma once

#include "app/session/session.h"

/* Takes the source over, and shows the last stop up to `place`. After an error, nothing has
 * changed. */
Status presenter_open(Session *session, Source *source, Stop place, Error *error);

/* The next or previous stop: `way` is 1 or -1. */
void presenter_step(Session *session, int way);

void presenter_close(Session *session);
