/* What only the window shows: speed buttons, the timeline, key hints and messages. */
#pragma once

#include "canvas/lettering.h"
#include "playback/timeline.h"
#include "view/layout.h"

typedef struct {
  Events events;
  int last_frame; /* At the timeline's right end. 0: the timeline is left blank. */
  const char *status;
  const char *message; /* NULL for none. */
  bool message_is_error;
  double progress; /* Of the work that the message tells of, or below 0. */
} Controls;

void controls_draw_still(Canvas *canvas, const Snapshot *snapshot, const Layout *layout,
                         const char *hints);
void controls_draw_moving(Canvas *canvas, const Snapshot *snapshot, const Layout *layout,
                          const Controls *controls);
void controls_draw_message(Canvas *canvas, const Layout *layout, const Controls *controls);

/* The frame under a point of the timeline. */
int controls_frame_at(const Layout *layout, int last_frame, double x);
