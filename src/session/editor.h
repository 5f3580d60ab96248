/* What keys, buttons and menus do to the scene on screen. */
#pragma once

#include "session/navigator.h"

typedef struct {
  Navigator *navigator;
  Transport *transport;
  Notice *notice;
  bool typing; /* A speed is being typed. */
  char typed[10];
} Editor;

/* The speed and the methods are choices: ways to look at a scene. 0 is the scene's own speed. */
void editor_choose_speed(Editor *editor, double speed);
/* The scene's Nth speed, from 0. */
void editor_choose_listed_speed(Editor *editor, int index);
/* A `way` is 1 or -1: to the next or previous of the scene's speeds, or by 1 px. */
void editor_shift_speed(Editor *editor, int way);
void editor_nudge_speed(Editor *editor, int way);
/* The user's own comes after the built-in ones. */
void editor_cycle_method(Editor *editor, int pane, int way);

/* As a user types it. Empty text does nothing. */
void editor_enter_speed(Editor *editor, const char *text);
void editor_set_typing(Editor *editor, bool typing);
/* While a speed is typed, keys go here. One that has no use in it ends that, and returns false. */
bool editor_type(Editor *editor, const char *key);

/* The "what if?" keys make changes. A `way` of 1 takes the next lower of the usual frame rates. */
void editor_shift_fps(Editor *editor, int way);
void editor_switch_dt_limit(Editor *editor);
void editor_next_on_hit(Editor *editor);
/* For a setting with a `pane_key`, and one of its offers. */
void editor_set_for_pane(Editor *editor, const Setting *setting, const char *value);
