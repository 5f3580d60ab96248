/* Which scene the window shows. */
#pragma once

#include "app/session/session.h"

/* Opens what the command line names. */
Status scenes_open_first(Session *session, Error *error);

/* The next or previous scene: `way` is 1 or -1. */
void scenes_step(Session *session, int way);

/* Shows a moment of the current document, and takes it over. If `playing`, it plays from the
 * moment's frame, or from the start if that has none. */
void scenes_show(Session *session, Moment moment, bool playing);
