/* A moment says what one picture shows. It has three parts. The scene is what gets simulated, the
 * playhead says which frame of the simulation to show, and the look says how to show it.
 *
 * A picture shows one or both of two panes, left and right. Each runs the same scene with its own
 * collision method. An event is a frame worth stopping at, as when a body newly hits a wall or
 * passes through one. */
#pragma once

#include "sim/scene.h"

/* Each Overlay is a bit of Look.hidden, and leaves something out of the picture. */
typedef enum {
  HIDE_TRAIL = 1,   /* The trail marks where a body was in earlier frames. */
  HIDE_CLOSEUP = 2, /* Without the close-up, a pane never moves in on an event. */
  /* This bit hides the measurements and sentences about the bodies, and also the trail, the close
   * view and the heading. */
  HIDE_ANNOTATIONS = 4,
  HIDE_HEADING = 8, /* The heading has the title, caption, speed and frame number. */
  HIDE_RATE = 16,   /* The rate is the note under the speed, such as "720 px/s at 60 fps". */
} Overlay;

enum {
  MAX_TEXT_LINES = 8,  /* A slide of text has at most this many lines. */
  SLOWEST_PACE = 2000, /* Look.slowdown may be at most this. */
};

typedef enum { PANES_BOTH, PANES_LEFT, PANES_RIGHT } ShownPanes;

/* A Look says how the simulation is shown. Nothing in it changes how a body moves. */
typedef struct {
  View view;
  bool dark;       /* The picture has the dark theme instead of the light one. */
  unsigned hidden; /* The picture leaves out the things whose Overlay bits are set here. */
  ShownPanes panes;
  bool merges; /* The two panes may be shown as one while they would look the same. */
  bool axes;   /* The picture shows the x and y axes, and marks the body's x, y, w and h. */
  /* A pane shows this part of the world, in px. With a width of 0, the pane chooses for
   * itself. */
  Rect camera;
  PixelSize size; /* The picture or window has this size. Zero means its default size. */
  /* The code view scrolls a student's file to this line, counting from 1. With 0, it scrolls to the
   * compiler's error, or else to the function move_box. */
  int line;
  /* The window and a GIF play this many times slower than real time. With 0, the program picks a
   * pace that suits the scene. */
  int slowdown;
  bool has_title, has_caption; /* Each flag makes the text below override the scene's own. */
  UserText title, caption;
  /* If there are any lines, the picture is a slide of text, and shows no simulation. */
  UserText lines[MAX_TEXT_LINES];
  int line_count;
} Look;

/* Returns whether look->panes includes this pane, which is 0 for the left or 1 for the right. */
static inline bool look_shows_pane(const Look *look, int pane) {
  return look->panes != (pane == 0 ? PANES_RIGHT : PANES_LEFT);
}

/* Returns whether the user wants the close-up, and has neither hidden it nor set a camera. */
static inline bool look_wants_closeup(const Look *look) {
  return !(look->hidden & HIDE_CLOSEUP) && look->camera.w == 0;
}

/* Returns whether a pane may move in on an event that is too small to read. Only the scene view
 * does, and not with the axes, which need the origin in view. */
static inline bool look_moves_in(const Look *look) {
  return look_wants_closeup(look) && look->view == VIEW_SCENE && !look->axes &&
         !(look->hidden & HIDE_ANNOTATIONS);
}

/* A Playhead says which point of the simulation is shown. */
typedef struct {
  /* The picture shows this frame, where frame 0 is the start. Two values ask for a search:
   *   NO_FRAME         finds the first event, or else the first frame with a body at rest on a
   * wall. HIGHLIGHT_FRAME  finds the frame that the scene highlights, or else searches as NO_FRAME
   * does. A search that finds nothing gives the last frame that it looked at. */
  int frame;
  /* A method works through a frame in steps, such as move, test and push. The picture shows this
   * step, counting from 1. A number past the last step gives the last. With 0, the picture shows
   * the whole frame. */
  int step_number;
  /* The picture asks what will happen in the next frame, and hides the answer. Opening such a
   * moment moves the playhead to the frame before an event. */
  bool predict;
  bool has_probe; /* `probe` counts only if this is true. */
  /* The view of the overlap test puts the body's top-left corner here, in px of the world, instead
   * of where the simulation has it. */
  Vec probe;
} Playhead;

typedef struct {
  const Scene *scene; /* The moment owns its scene. To change the scene, replace it. */
  /* The scene goes by this name, such as its file's name without the folder or the ending. */
  UserText name;
  Look look;
  Playhead playhead;
} Moment;

/* Returns a moment that shows the scene in the scene's own view, with a playhead at NO_FRAME. The
 * moment copies `name` as it is, and takes ownership of the scene. Release it with moment_free. */
Moment moment_of_scene(const Scene *scene, const char *name);

/* Frees the moment's scene, if it has one, and takes ownership of `scene` instead. */
void moment_replace_scene(Moment *moment, const Scene *scene);

/* Returns the moment's scene, which the caller then owns and may change. The moment has no scene
 * until moment_replace_scene gives it one. */
Scene *moment_take_scene(Moment *moment);

/* Returns a copy that owns a copy of the scene. Release it with moment_free. */
Moment moment_copy(const Moment *moment);

/* Frees the moment's scene, but not the Moment itself. */
void moment_free(Moment *moment);

/* Returns the number of the playhead's frame. HIGHLIGHT_FRAME gives the frame that the scene
 * highlights, if it has one and no setting that decides how a body moves differs from the scene's
 * file. Returns NO_FRAME if the frame can be found only by simulating. */
int moment_frame(const Moment *moment);

/* Returns whether the picture is the chart of the gap that each speed leaves. That is so if the
 * view is VIEW_CHART and `predict` is not set. */
bool moment_shows_chart(const Moment *moment);

/* Returns the picture's title. That is the look's title if it has one or is a slide of text, else
 * the scene's title, else the moment's name. The string is valid until the moment changes. */
const char *moment_title(const Moment *moment);

/* Returns the picture's caption, which may be "". That is the look's caption if it has one or is a
 * slide of text, else a fixed caption if the chart is shown, else the scene's caption. The string
 * is valid until the moment changes. */
const char *moment_caption(const Moment *moment);
