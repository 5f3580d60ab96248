/* What a drag in a pane does, and the wheel. Points are in canvas units. */
#pragma once

#include "app/session/session.h"

void dragging_begin(Session *session, Grip grip, const Layout *layout, Vec point);
void dragging_move(Session *session, Vec point);

/* Does nothing unless there is a drag. */
void dragging_end(Session *session);

/* Both panes zoom about the point. More notches zoom further in. */
void dragging_zoom(Session *session, const PaneLayout *pane, Vec point, double notches);
