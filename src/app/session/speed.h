/* Choosing the speed. */
#pragma once

#include "app/session/session.h"

/* 0 is the scene's own. */
void speed_set(Session *session, double speed);

/* The scene's Nth speed, from 0. */
void speed_choose(Session *session, int index);

/* The next or previous of the scene's speeds: `way` is 1 or -1. */
void speed_step(Session *session, int way);

/* By 1 px. */
void speed_nudge(Session *session, int way);

/* While a speed is being typed, keys go here. Returns false for one that has no use in it. */
void speed_begin_typing(Session *session);
bool speed_type(Session *session, const char *key);
