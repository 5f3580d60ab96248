/* The mouse. Points are in the window's pixels. */
#pragma once

#include "app/session/session.h"

void pointer_press(Session *session, Vec pixel);
void pointer_move(Session *session, Vec pixel);
void pointer_release(Session *session);
