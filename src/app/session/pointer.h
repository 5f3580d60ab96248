/* The mouse. Points are in the window's pixels. */
#pragma once

#include "app/session/session.h"

void pointer_press(Session *session, Vec pixel);
void pointer_move(Session *session, Vec pixel);
void pointer_release(Session *session);

/* The wheel, turned where the mouse last was. */
void pointer_scroll(Session *session, double notches);

/* Hides the grips once the mouse has rested. Returns the seconds until then, or INFINITY. */
double pointer_update(Session *session);

/* What the mouse holds, or else what it is over. */
Grip pointer_grip(const Session *session, const Layout *layout);
