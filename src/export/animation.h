/* A GIF of a moment's run, made a picture at a time so that it can be watched and cancelled. A
 * moment inside a frame animates that frame's steps, and a chart the scene's speeds. */
#pragma once

#include "canvas/fonts.h"
#include "os/output.h"
#include "playback/player.h"

typedef struct Animation Animation;

/* Copies what it needs from the player. */
Animation *animation_begin(Output *output, const Player *player, int slowdown, Fonts *fonts);

/* A few milliseconds of work. Returns true when there is no more, or when a write has failed. */
bool animation_step(Animation *animation);

double animation_progress(const Animation *animation);

/* Frees it, finished or not. */
void animation_end(Animation *animation);
