/* Driving the first body with the arrow keys. What is pressed goes into the scene. */
#pragma once

#include "session/editor.h"

typedef struct {
  Editor *editor;
  bool on;
  bool started;                                      /* Time begins with the first key. */
  bool held[2 * AXIS_COUNT], tapped[2 * AXIS_COUNT]; /* Left, right, up, down. */
  double next_frame_at;
} Driver;

void driver_start(Driver *driver, int frame);
/* Does nothing unless it is on. */
void driver_stop(Driver *driver);

/* Returns whether the key drives. */
bool driver_key(Driver *driver, const char *key, bool down);

/* Runs the next frame if it is due. Returns the seconds until then, or INFINITY. */
double driver_update(Driver *driver, double now);
