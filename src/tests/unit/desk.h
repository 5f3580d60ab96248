/* A session with no window, for tests that press keys. */
#pragma once

#include "app/session/session.h"
#include "canvas/lettering.h"

typedef struct {
  Phrase line;
  Options options;
  Session session;
} Desk;

/* `arguments` are parted by single spaces. */
Desk *desk_open(const char *arguments);
void desk_close(Desk *desk);

/* Presses keys, parted by single spaces, and lets each finish its work. */
void desk_press(Desk *desk, const char *keys);

/* Lets time pass, in the steps that the session asks for. */
void desk_wait(Desk *desk, double seconds);

const Snapshot *desk_snapshot(const Desk *desk);

/* All text in the window. Release `items` with free(). */
TextLog desk_text(Desk *desk);
