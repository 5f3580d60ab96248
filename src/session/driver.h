/* Lets the user drive: steer the scene's first body with the arrow keys, as in a game. The keys of
 * each frame are recorded in the scene, so the drive can afterwards be played, stepped through and
 * saved. Times are in seconds. */
#pragma once

#include "session/editor.h"

/* A Driver starts out zeroed, except for `editor`. */
typedef struct {
  Editor *editor; /* The driver reaches the scene on screen through this borrowed editor. */
  bool on;        /* The arrow keys steer now. */
  bool started;   /* A frame has been driven. Time stands still until the first arrow key. */
  /* `held` says which arrow keys are down, in the order left, right, up, down. */
  bool held[2 * AXIS_COUNT];
  /* `tapped` says which keys went down since the last frame, even if they are up again. */
  bool tapped[2 * AXIS_COUNT];
  double next_frame_at; /* The next frame is due at this time. */
} Driver;

/* Turns driving on, and pauses at `frame`. Once the user presses an arrow, the new keys replace any
 * that the scene had recorded after that frame. */
void driver_start(Driver *driver, int frame);

/* Turns driving off. If any frame was driven, the scene records that the keys were released, and
 * the whole drive becomes one change that can be undone. It is safe to call when driving is off. */
void driver_stop(Driver *driver);

/* Notes that a key went down or up. `key` is a name such as "Left", and a prefix such as "Shift+"
 * is ignored. Returns true if driving is on and the key is an arrow, in which case the caller must
 * not act on the key too. */
bool driver_key(Driver *driver, const char *key, bool down);

/* Records the keys and asks for the next frame, if that is due at the time `now`. Returns the
 * seconds until a frame is due. Returns INFINITY if driving is off, if the previous frame is still
 * being simulated, or if the run has reached MAX_FRAMES. It also does so before the first arrow
 * key, and while no key is down and nothing moves. */
double driver_update(Driver *driver, double now);
