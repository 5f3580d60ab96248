/* A grip is something in a pane that a mouse or a finger can take hold of and drag, such as a wall.
 * A pane is one half of the split screen. This module finds the grip at a point, and draws the
 * marks that show what can be dragged. It changes nothing in the scene.
 *
 * A snapshot is all that is drawn for one frame, and a layout says where each part goes. Canvas
 * units are the pixels of a 1920x1080 picture. The overlap view explains the test of one box
 * against one wall. */
#pragma once

#include "view/stage/pane_drawing.h"

/* The order matters: each kind after GRIP_SPACE belongs to a wall or a body. */
typedef enum {
  GRIP_NONE,     /* There is nothing to take hold of. */
  GRIP_CHART,    /* A click on the speed chart chooses a speed. */
  GRIP_SPACE,    /* A drag in the world's empty space can pan the camera. */
  GRIP_WALL,     /* A drag moves or resizes a wall. */
  GRIP_START,    /* A drag moves or resizes a body at its starting position. */
  GRIP_VELOCITY, /* A drag at the tip of a body's arrow changes its starting velocity. */
  GRIP_PROBE,    /* A drag moves the box that the overlap view tests against a wall. */
} GripKind;

/* A Grip says what is taken hold of, and by which part. */
typedef struct {
  GripKind kind;
  /* `index` is the wall's index in the scene for GRIP_WALL, and the body's for GRIP_START and
   * GRIP_VELOCITY. Other kinds do not use it. */
  int index;
  /* `pane` is an index into the layout's panes, which are only those on screen. So it is 0 for a
   * right pane that is shown alone. */
  int pane;
  /* On each axis, a drag moves this edge: DIRECTION_MINUS is the left or top one, and
   * DIRECTION_PLUS the right or bottom one. With DIRECTION_NONE on both, it moves the whole box. */
  Direction sides[AXIS_COUNT];
} Grip;

/* A Hand says whether the user points with a mouse or a finger. A mouse resizes a box by its edges.
 * A finger is too blunt for that, so it moves whatever is nearest within its reach. A wall or a
 * body's start that it has touched then gets a handle for each axis, which is a dot by which a
 * finger can resize it. */
typedef struct {
  /* A finger takes hold from this far away, in canvas units. 0 means that the hand is a mouse,
   * whose reach is fixed. */
  double reach;
  /* A finger has selected this wall, start or arrow by touching it. The kind is GRIP_NONE if
   * nothing is selected. */
  Grip touched;
  int wall; /* Delete would remove the wall with this number. It may be NO_WALL. */
} Hand;

/* Returns the grip at `point`, which is in canvas units. Its kind is GRIP_NONE if the point is on
 * neither a pane's world nor its chart. Outside the overlap view, a body is gripped at its starting
 * position, and not where it is now. A mouse prefers a body's grips to a wall, and gets GRIP_SPACE
 * on the small overview of a close-up, whatever that covers. */
Grip grip_at(const Snapshot *snapshot, const Layout *layout, Hand hand, Vec point);

/* Returns the rectangle, in world px, of the wall or body that the grip belongs to. GRIP_START and
 * GRIP_VELOCITY both give the body at its starting position, and GRIP_PROBE gives the overlap
 * view's box. The grip's kind must come after GRIP_SPACE. */
Rect grip_box(const Snapshot *snapshot, const PaneLayout *pane, Grip grip);

/* Draws the marks for editing over a finished picture. Outside the overlap view, every pane shows
 * the bodies' starting positions and the arrows of their velocities.
 * What a finger has touched gets its handles, and a tile that Delete would remove gets a rim.
 * `grip` is what the pointer is on. If that belongs to a wall or a body, it gets a rim, and while
 * it is `held` also a label with its numbers. While a finger holds nothing, the rim goes around
 * `hand.touched` instead. */
void grips_draw(Canvas *canvas, const Snapshot *snapshot, const Layout *layout, Hand hand,
                Grip grip, bool held);

/* Draws a small triangle after a title, to show that a click on the title opens a menu. The title
 * itself is only measured: it stands at the left of `box`, in bold text of that `size`. Both are in
 * canvas units. Nothing is drawn if `box` has no width. */
void caret_draw(Canvas *canvas, Rect box, double size, const char *title);
