/* The "what if?" keys. */
#pragma once

#include "app/session/session.h"

/* The next of the usual frame rates, lower for a `way` of 1. Speeds per second stay. */
void asking_step_fps(Session *session, int way);
void asking_switch_dt_limit(Session *session);
void asking_next_on_hit(Session *session);
