/* Carries out what keys, buttons and menus do to the scene on screen, and runs the scene again. An
 * edit is of one of two kinds. A choice (the speed, or a pane's collision method) is only a way to
 * look at the scene, and undo leaves it alone. A change (any other setting) can be undone. An edit
 * that is refused leaves the scene as it was, and a message tells the user why.
 *
 * A pane is one half of the split screen: 0 is the left and 1 the right. A pane that has its own
 * frame rate, limit on dt or rule for hits keeps it when the scene's is changed.
 *
 * A speed is in world px per frame, and becomes the larger component of the first body's starting
 * velocity. The other bodies' velocities are scaled in proportion. If the scene starts its first
 * body at rest, only that body gets the speed: downward if it has gravity, and otherwise to the
 * right. */
#pragma once

#include "session/navigator.h"

/* An Editor starts out zeroed, except for its three pointers, which are borrowed. */
typedef struct {
  Navigator *navigator; /* The navigator remembers each scene's choices and changes. */
  Transport *transport; /* The transport plays the scene on screen. */
  Notice *notice;       /* Messages for the user go here. */
  bool typing;          /* The user is typing a speed. */
  char typed[10];       /* This string holds what has been typed so far. */
} Editor;

/* Chooses a speed, which must be from 0 to MAX_MOVE and is not checked. 0 goes back to the
 * velocities that the scene itself gives. */
void editor_choose_speed(Editor *editor, double speed);

/* Chooses a speed from the scene's list, which the speed buttons show. `index` counts from 0. An
 * index beyond the list is refused. */
void editor_choose_listed_speed(Editor *editor, int index);

/* Chooses the next speed in the scene's list if `way` is 1, or the previous if it is -1. From a
 * speed that is not listed, it takes the nearest faster or slower one. It stops at the ends of the
 * list, with one exception: if the scene starts its first body at rest, going below the slowest
 * speed chooses 0, so that the body starts at rest again. */
void editor_shift_speed(Editor *editor, int way);

/* Adds `way`, which is 1 or -1, to the speed, up to the limit of MAX_MOVE. If the result would be 0
 * or less, the speed stays as it is, unless the scene starts its first body at rest. Then 0 is
 * chosen. */
void editor_nudge_speed(Editor *editor, int way);

/* Gives the pane the next method if `way` is 1, or the previous if it is -1, wrapping round. The
 * pane's C file, if the user or the scene gave it one, comes after the built-in methods. */
void editor_cycle_method(Editor *editor, int pane, int way);

/* Chooses the speed that the user wrote in `text`. The speed must be above 0 and at most MAX_MOVE.
 * It is in px per frame, unless the text says "px/s". A decimal comma is allowed, but
 * "1,000" is refused as ambiguous. Empty text does nothing. */
void editor_enter_speed(Editor *editor, const char *text);

/* Begins or abandons the typing of a speed. Either way, it empties `typed`. */
void editor_set_typing(Editor *editor, bool typing);

/* Handles a key, by its name, while a speed is being typed. Digits, ".", "," and "Backspace" edit
 * the text, "Enter" chooses the speed, and "Esc" cancels. These keys return true. Any other key
 * cancels too, but returns false, so that the caller can give it its usual meaning. */
bool editor_type(Editor *editor, const char *key);

/* Changes the scene's frame rate to the next of the usual rates from 10 to 240 fps: a LOWER one if
 * `way` is 1, and a higher one if it is -1. The bodies keep their px per second. The edit is
 * refused if there is no such rate, if the speed would exceed MAX_MOVE, or if a scene with a lag (a
 * frame that lasts longer than usual) would get two frame rates. */
void editor_shift_fps(Editor *editor, int way);

/* Removes the scene's limit on dt (the seconds that one frame may simulate), or adds one if it has
 * none. The added limit is the one that the scene was written with, or else 0.05 s. */
void editor_switch_dt_limit(Editor *editor);

/* Changes what a hit does to every body's velocity. It cycles through keep, stop and bounce. */
void editor_next_on_hit(Editor *editor);

/* Changes a setting that one pane has for itself, such as the left pane's frame rate. `setting`
 * must belong to one pane, and so have a `pane_key`. `value` must be one of its `offers`, the
 * values that the pane's menu lists. */
void editor_set_for_pane(Editor *editor, const Setting *setting, const char *value);
