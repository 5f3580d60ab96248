/* Follows the mouse or a finger over the panes, the two halves of the split screen. A drag moves or
 * resizes a wall or a body, changes a velocity, or pans the view. In the view that explains the
 * overlap test, it can also move the box that is tested. A pane may show a chart of results against
 * speed, on which a click chooses a speed. A grip is anything that can be dragged or clicked in
 * these ways. A finger is too blunt to grab a side, so the wall or body that it touches gets
 * handles to resize it by. A double click or a double tap adds a wall, or sets or clears a tile.
 *
 * Each `pixel` is in device pixels. Dividing it by layout->scale gives canvas units, in which the
 * picture is laid out. World px are the scene's own unit of length. Times are in seconds. */
#pragma once

#include "session/wall_editor.h"
#include "view/controls/grips.h"

/* A Drag lasts from a press in a pane to the release. Only `moving` changes in between. When the
 * drag ends, every field but `editor` is zeroed. */
typedef struct {
  /* The drag reaches the scene through this borrowed editor, which is always set. */
  Editor *editor;
  Grip grip;    /* The pointer holds this. Its kind is GRIP_NONE if there is no drag. */
  bool moving;  /* The pointer has gone too far for this to be a click. */
  Vec from;     /* The press was at this point, in canvas units. */
  double slack; /* A click moves by less than this many canvas units. */
  /* Dragging empty space pans the view. A mouse always pans, but a finger only pans a zoomed scene
   * that is not a lecture's slide. */
  bool pans;
  /* The pointer counts as staying inside this box, which is in canvas units. So nothing is dragged
   * out of sight. The box is empty for a pan, and for a mouse that drags a velocity's arrow. */
  Rect bounds;
  double speed; /* A click on the chart chooses this speed, in world px per frame. */
  /* The wall or body had this rectangle, in world px. For a pan, it is what the pane showed. */
  Rect original;
  /* The lesson had this layout at the press. While the drag edits the scene, the panes keep their
   * framing from it, so that nothing slides away under the pointer. */
  Layout pressed;
} Drag;

/* A Pointer starts out zeroed, except for drag.editor and walls.editor. */
typedef struct {
  Vec pixel; /* The pointer was last seen here. */
  /* `finger` is 0 for a mouse. For a finger it is the display's density, such as 2 on a screen with
   * two device pixels to an ordinary one. */
  double finger;
  Drag drag;
  WallEditor walls;
  double pressed_at; /* The latest press came at this time. */
  /* The latest click could be the first half of a double click. It began at this time and at this
   * point, in canvas units. The time is 0 if there is no such click. */
  double clicked_at;
  Vec clicked;
  /* A finger has just touched this wall, body or arrow. A wall or a body then has handles. The kind
   * is GRIP_NONE if there is no such thing. */
  Grip touched;
  /* The grips are drawn while this is true. A mouse sets it by moving over a pane's world, and a
   * finger by touching a wall, a body or an arrow. It is cleared when the pointer has been idle. */
  bool over_pane;
  double moved_at; /* The pointer last moved at this time. With 0, the next update sets it. */
  /* The buttons under the picture have faded this far while the pointer is idle, from 0 (not at
   * all) to 1 (gone). */
  double faded;
} Pointer;

/* Handles a mouse button or finger that goes down. It ends any earlier drag, and begins one if
 * there is a grip at `pixel`. `finger` is 0 for a mouse, and the display's density for a finger.
 * Returns whether there is a grip. The empty space of a pane's world counts as one, and so does the
 * chart. */
bool pointer_press(Pointer *pointer, const Layout *layout, Vec pixel, double finger, double now);

/* Handles a movement to `pixel` at the time `now`. During a drag, the scene or the view follows.
 * Without a drag, the pointer is taken to be a mouse, and a finger's handles disappear. */
void pointer_move(Pointer *pointer, const Layout *layout, Vec pixel, double now);

/* Handles a mouse button or finger that goes up. A click on the chart chooses its speed, and a
 * double click places a wall. A drag that edited the scene becomes one change that can be undone.
 */
void pointer_lift(Pointer *pointer);

/* Interrupts the pointer, for example because a key was pressed. A drag ends where it is and keeps
 * its edit, a click is dropped, a finger's handles disappear, and no click is awaited for a new
 * wall. */
void pointer_let_go(Pointer *pointer);

/* Zooms both panes about `pixel`, if that is on a pane's world, and returns whether it is. Positive
 * `notches` of the wheel zoom in. During a drag it zooms nothing, and returns whether the drag
 * began on a pane's world. */
bool pointer_zoom(Pointer *pointer, const Layout *layout, Vec pixel, double notches);

/* Hides the grips once the pointer has been idle for a few seconds. With `fade`, it then also fades
 * the buttons out, and without it they are fully shown. Returns the seconds until it should be
 * called again, or INFINITY if nothing will change before the next input. */
double pointer_update(Pointer *pointer, double now, bool fade);

/* While a drag edits the scene, gives the panes of `layout` the framing that they had at the
 * press. */
void pointer_hold_framing(const Pointer *pointer, Layout *layout);

/* Returns what finding and drawing grips needs to know of the pointer: how far a finger reaches,
 * and what has its handles. */
Hand pointer_hand(const Pointer *pointer, const Layout *layout);

/* Returns the grip that the pointer holds, or else the one that it is over. The kind is GRIP_NONE
 * if there is neither. */
Grip pointer_grip(const Pointer *pointer, const Layout *layout);
