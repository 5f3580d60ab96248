/* The screen is split into two panes, 0 on the left and 1 on the right. Each simulates the same
 * scene with its own collision method, and that simulation is called a run. This module works out
 * what stays the same in all the frames of a run, how long each frame lasts, how the arrow keys
 * drive a body, and when the run ends.
 *
 * The scene's `fps` is the common frame rate, but a pane may have a rate of its own. The timeline
 * keeps two rates together: it counts the frames of the faster pane. Each function says whether it
 * takes a frame of the timeline or a pane's own frame. Lengths are in px, and y points down. A lag
 * is a frame to which the scene gives a length of its own, as when a game stutters.
 *
 * The world is the scene's rectangular area, and its four edges may be solid like walls. The user
 * can drive the first body with the arrow keys. The scene records which of them are held in each
 * frame, and those are its driving keys. */
#pragma once

#include "sim/scene.h"

/* Returns a copy of the scene with the `max_dt`, `on_hit` and `numbers` that apply in the pane. The
 * Run's fields of those names explain them. The pane's own settings override the scene's, and its
 * method may override both, as one that works in ints does. If `numbers` is NUMBERS_INT, the bodies
 * and the world are cut toward zero to whole px, but `walls` is not. `fps` stays the common rate,
 * and the driving keys are left out. The copy shares the original's walls and lags, so do not free
 * it or keep it longer than the original. */
Scene pane_scene(const Scene *scene, int pane);

/* Returns the pane's own frame rate if it has one, or else the common rate. */
double pane_fps(const Scene *scene, int pane);

bool panes_differ_in_rate(const Scene *scene);

/* Returns the frame rate of the timeline, which is that of the faster pane. */
double timeline_fps(const Scene *scene);

/* Returns the pane's own frame that is shown at a frame of the timeline. If the panes run at 30 and
 * 60 fps, the slower one shows its frame 2 at the timeline's frames 4 and 5. */
int pane_frame_at(const Scene *scene, int pane, int timeline_frame);

/* Returns the first frame of the timeline, from `timeline_frame` on, in which both panes make a
 * frame of their own. `timeline_frame` must be 1 or more. */
int panes_next_common_frame(const Scene *scene, int timeline_frame);

/* Returns false, and sets *error, if the scene has both a lag and two different frame rates. A lag
 * names its frame by number, and two rates would not agree on which frame that is. */
bool panes_check_lag(const Scene *scene, Error *error);

/* A run with no set length counts as endless if it goes on for more than this many frames of the
 * timeline. They are counted from the last change of the driving keys, or else from the start. */
enum { ENDLESS_AFTER = 600 };

/* A Motion holds the numbers that set a body moving, for frames of one particular rate. */
typedef struct {
  Vec velocity;   /* The body starts with this velocity, in px per frame. */
  double gravity; /* A frame that lasts 1 / fps adds this much to velocity.y. */
  /* The Up key gives this speed, in px per frame. With 0, a body with gravity jumps three times its
   * height, and one without goes up at its driving speed. */
  double jump;
} Motion;

/* A Run holds the scene's settings as they apply to one pane. run_prepare fills it in, and it owns
 * no memory. If you add a field that changes how a body moves, add it to run_fingerprint too. */
struct Run {
  const Scene *scene; /* The scene is borrowed, and must outlive the Run. */
  int pane;
  const Method *method;
  double fps;    /* The pane runs this many frames a second. */
  double max_dt; /* No frame counts as longer than this many seconds. 0 means no limit. */
  /* `numbers` says whether positions keep their fractions. With NUMBERS_INT they do not, and the
   * rectangles below are already cut to whole px. */
  Numbers numbers;
  double speed;            /* scene_speed gives this value, in px per frame at the common rate. */
  Rect starts[MAX_BODIES]; /* Each body is in this rectangle in frame 0. */
  Motion motions[MAX_BODIES]; /* The motions are for frames of the pane's own rate. */
  /* on_hit says what a hit does to the velocity of each body on each axis. */
  OnHit on_hit[MAX_BODIES][AXIS_COUNT];
  /* This is what pane_scene gives. Take the walls from here, because it cuts them to whole px if
   * the pane does. */
  Scene own;
  /* No wall's width or height is less than this. The edges do not count, and with no walls it is
   * MAX_SIDE. */
  double shortest_side;
  Rect occupied; /* The world and all walls but the edges have this bounding box. */
  Rect extent;   /* The world and the starts of all bodies have this bounding box. */
};

/* A FrameTime says how long one frame lasts. */
typedef struct {
  double asked; /* The frame takes this many seconds: 1 / fps, or the length of its lag. */
  double used;  /* The simulation counts this many seconds: `asked`, limited to max_dt. */
  bool lagged;  /* The scene gives this frame a lag. */
} FrameTime;

/* Fills in the motion of each body for frames of the common rate. If the user has chosen a speed
 * (scene->speed is above 0), all velocities are scaled so that the first body has that speed. If
 * the first body is at rest, it alone gets the speed: downward if it has gravity, and otherwise to
 * the right. */
void scene_motions(const Scene *scene, Motion motions[MAX_BODIES]);

/* Returns the first body's starting speed, in px per frame at the common rate. The speed is the
 * larger of |velocity.x| and |velocity.y|. */
double scene_speed(const Scene *scene);

/* Fills in *run for one pane of the scene. Call it again after the scene has changed. */
void run_prepare(Run *run, const Scene *scene, int pane);

/* Returns the rectangle of the wall with this number, as the run's numbers hold it. */
static inline Rect run_wall(const Run *run, int wall) {
  return scene_wall_rect(&run->own, wall);
}

/* A student's function gets each edge of the world as a wall about this many px thick. No move is
 * long enough to cross such a wall, and it is small enough for a float to place its inner side
 * exactly. */
enum { EDGE_THICKNESS = 2048 };

/* Returns a wall as it is passed to a student's function. An ordinary wall is unchanged.
 * An edge, which is all but endless in the Run, is cut off EDGE_THICKNESS px outside the world. */
Rect run_wall_as_passed(const Run *run, int wall);

/* Returns how long the pane's own frame number `frame` lasts. */
FrameTime run_frame_time(const Run *run, int frame);

/* Returns the last frame of the timeline at which the run can end. That is the scene's `frames` if
 * it is set, and otherwise the frame after which the run counts as endless, which is at most
 * MAX_FRAMES. */
int run_horizon(const Run *run);

/* Returns whether the run ends at this frame of the timeline. If the scene sets `frames`, the run
 * ends exactly there. Otherwise `all_settled` must be true, which says that every body in both
 * panes has stopped changing or has left the world. The frame must also come after the last lag,
 * and no later than run_horizon. Both panes must have simulated the last change of the driving
 * keys, which the slower one may do some frames late. */
bool run_ends_at(const Run *run, int frame, bool all_settled);

/* Returns whether a body that is in `box` with this velocity has left for good. It has if, on some
 * axis, it is beyond the world and every wall, and neither its velocity nor its gravity points
 * back. The arrow keys are not considered, although they could bring it back. No body leaves a
 * world with solid edges. */
bool run_has_left(const Run *run, int body, Rect box, Vec velocity);

/* While the user drives a body with the arrow keys, about this many frames play each second. */
enum { DRIVE_FPS = 20 };

/* Applies the held arrow keys to the first body's velocity, and returns the velocity with which it
 * begins the pane's own frame `frame`, before gravity acts. Left and Right set velocity.x to the
 * driving speed, which is the run's `speed` (or 4, if that is 0) converted from the common rate to
 * the pane's. With neither held, velocity.x is 0. Without gravity, Up and Down set velocity.y in
 * the same way, except that Up uses the body's `jump` if it has one. With gravity, a new press of
 * Up is a jump against gravity, even in mid-air. Until driving begins, `velocity` is returned
 * unchanged. Velocities are in px per frame of the pane. */
Vec drive_velocity(const Run *run, int frame, Vec velocity);

/* Records in the scene that these keys are held from the timeline's frame keys.frame on, and drops
 * whatever was recorded for that frame or later. Returns false if there was nothing to drop and
 * these keys were held already, so that the scene is unchanged. */
bool drive_record(Scene *scene, HeldKeys keys);

/* Returns the box as the run's numbers hold it. In a run of whole pixels, that cuts off the
 * fractions, as an SDL_Rect does. */
static inline Rect run_held(const Run *run, Rect box) {
  return run->numbers == NUMBERS_INT ? rect_as_ints(box) : box;
}

/* Returns a hash of the settings that decide how the bodies move in both panes. The driving keys
 * count. Titles, names, the camera and the run's length, `frames`, do not. The hash includes
 * addresses, so it must not be saved to a file.
 *
 * The hash has to cover every setting that changes how a body moves. A scene may name a highlight,
 * the frame that answers the question in its caption, and that frame is right only for the scene as
 * it was written. scene_highlight compares hashes to tell whether the user has changed the run
 * since. If a setting were left out, changing it would keep the old highlight, and the program
 * would stop at a frame in which the promised thing no longer happens.
 *
 * Two things change how a body moves, and yet are not in the hash. One is the code in a student's
 * file, which counts as the same method however it is edited. The other is the lags, which only the
 * scene's file can set. If you give the user another way to set a lag, add the lags to the hash. */
uint64_t run_fingerprint(const Scene *scene);

/* Returns the scene's highlight: the frame of the timeline that answers the question in its
 * caption. Returns NO_FRAME if the scene names none, or if a setting that decides how a body moves
 * differs from the scene's file. */
int scene_highlight(const Scene *scene);

/* Sets the pane's method without making the scene lose its highlight. Use it only where the new
 * method stands for the same thing as the old one, as when a student's file has been loaded and
 * replaces the placeholder that named it. */
void scene_swap_method(Scene *scene, int pane, const Method *method);
