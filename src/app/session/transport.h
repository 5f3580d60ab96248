/* Playing, pausing and stepping. */
#pragma once

#include "app/session/session.h"

/* Shows the frames that are due. Returns the seconds until the next, or INFINITY. */
double transport_update(Session *session);

void transport_play(Session *session);
void transport_toggle(Session *session);

/* Each of these pauses. */
void transport_go(Session *session, int frame);
void transport_step(Session *session, int distance);
void transport_step_phase(Session *session, int way);
void transport_next_event(Session *session);
void transport_previous_event(Session *session);

void transport_toggle_predict(Session *session);

/* Back to frame 0, playing on if it was. */
void transport_rewind(Session *session);

/* After a change to the run. A run that was playing or had ended plays again. A paused one goes
 * to `paused_goal`, but frame 0 stays frame 0, so that the class can guess. */
void transport_rerun(Session *session, Goal paused_goal);
