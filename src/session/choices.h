/* Choosing the speed and the methods. These are ways to look at a scene, not changes to it. */
#pragma once

#include "session/notice.h"
#include "session/transport.h"

/* Starts out zeroed. */
typedef struct {
  bool open;
  char typed[10];
} SpeedEntry;

/* 0 is the scene's own. */
void choose_speed(Transport *transport, double speed);
/* The scene's Nth speed, from 0. */
void choose_listed_speed(Transport *transport, Notice *notice, int index);
/* A `way` is 1 or -1: to the next or previous of the scene's speeds, or by 1 px. */
void choose_next_speed(Transport *transport, int way);
void choose_nudged_speed(Transport *transport, int way);
/* `own` comes after the built-in methods, unless it is NULL. */
void choose_next_method(Transport *transport, int pane, int way, const Method *own);
void choose_method(Transport *transport, int pane, const Method *method);

/* While it is open, keys go here. One that has no use in it closes it, and returns false. */
bool speed_entry_key(SpeedEntry *entry, Transport *transport, Notice *notice, const char *key);
