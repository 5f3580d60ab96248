/* Changing the scene, undoing that, and saving it. */
#pragma once

#include "app/session/session.h"

/* Between these two, the player's scene may be changed any number of times. Together the changes
 * are one step for undo. */
void editing_begin(Session *session);
void editing_end(Session *session);

/* Call after each change. Paused, the panes go to the changed run's first event. */
void editing_show(Session *session);

/* Takes the scene over as the player's. Call editing_show or player_rerun next. */
void editing_replace_scene(Session *session, Scene *scene);

void editing_undo(Session *session);
void editing_save(Session *session);

/* Quits, unless there are unsaved changes and this is the first request. */
void editing_request_quit(Session *session);
