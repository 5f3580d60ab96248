#include "session/pointer.h"

#include "base/number.h"
#include "formats/scene_file.h"
#include "view/framing.h"
#include "view/panels/panels.h"
#include "view/stage/stage.h"

#include <math.h>

/* A hand that clicks moves the mouse by less than this many canvas units. */
#define CLICK_SLACK 5.0
/* A mouse drags nothing nearer to the side of its pane than this many canvas units. */
#define DRAG_INSET 12.0
/* Each notch of the wheel enlarges the picture by this factor. */
#define ZOOM_PER_NOTCH 1.25
/* The grips disappear when the mouse has been idle this long, so that they do not stay in front of
 * the class. */
#define REST_SECONDS 2.5
/* The buttons take this long to fade out, and go through this many shades. */
#define FADE_SECONDS 0.4
#define FADE_SHADES 8
/* A finger may miss what it grabs by this many of an ordinary display's pixels. */
#define FINGER_REACH 22.0
/* A tap may roll by this many of an ordinary display's pixels before it becomes a drag. */
#define FINGER_SLACK 10.0
/* A finger's handles stay for long enough to be found. */
#define HANDLE_SECONDS 6.0
/* The two presses of a double click are less than this far apart in time. */
#define DOUBLE_CLICK_SECONDS 0.5
/* They are less than this many times a click's slack apart. */
#define DOUBLE_CLICK_SLACKS 2.0
/* A drag of less than this many world px on an axis changes nothing on that axis. */
#define LEAST_SHIFT 0.5

/* Zooms both panes about `point`, which is in canvas units in `pane`. Positive notches zoom in. */
static void zoom(Transport *transport, const PaneLayout *pane, Vec point, double notches) {
  const Rect camera = pane->camera;
  const Vec fixed = to_world(pane->transform, point);
  const double factor =
      number_clamp(pow(ZOOM_PER_NOTCH, -notches), 2 * MIN_CAMERA / fmin(camera.w, camera.h),
                   MAX_CAMERA / 2 / fmax(camera.w, camera.h));
  transport_set_camera(transport, rect(fixed.x + (camera.x - fixed.x) * factor,
                                       fixed.y + (camera.y - fixed.y) * factor, camera.w * factor,
                                       camera.h * factor));
}

/* Returns whether dragging the grip edits the scene: a wall, a body's start or its velocity. */
static bool changes_scene(Grip grip) {
  return grip.kind > GRIP_SPACE && grip.kind != GRIP_PROBE;
}

/* Begins a drag at `point`, which is in canvas units. */
static void drag_begin(Drag *drag, Grip grip, const Layout *layout, Hand hand, Vec point) {
  Transport *transport = drag->editor->transport;
  const Snapshot *shown = player_snapshot(transport->player);
  const PaneLayout *pane = &layout->panes[grip.pane];
  const Rect original = grip.kind <= GRIP_SPACE ? pane->camera : grip_box(shown, pane, grip);
  *drag = (Drag){drag->editor,         grip,         .from = point,
                 .slack = CLICK_SLACK, .pans = true, .original = original,
                 .pressed = *layout};
  /* A mouse may pull an arrow out of the pane, because a high speed needs a long one. */
  if (grip.kind > GRIP_SPACE && (grip.kind != GRIP_VELOCITY || hand.reach > 0)) {
    drag->bounds = rect_union(rect_grown(pane->field, -fmax(hand.reach, DRAG_INSET)),
                              rect_around(point, 0, 0));
  }
  if (grip.kind == GRIP_CHART) {
    drag->speed = chart_view_speed_at(pane, shown->chart, point.x);
  }
}

/* Returns how the pane that the drag began in maps world px to canvas units. */
static Transform drag_transform(const Drag *drag) {
  return drag->pressed.panes[drag->grip.pane].transform;
}

/* Returns the shifted coordinate, rounded to a whole px. A coordinate that has hardly been shifted
 * keeps its fraction. */
static double snapped(double coordinate, double shift) {
  return fabs(shift) < LEAST_SHIFT ? coordinate : round(coordinate + shift);
}

/* Returns the rectangle after a drag by `shift` world px. It stays inside `bounds` and within a
 * scene file's limits. */
static Rect dragged_rect(const Drag *drag, Vec shift, Rect bounds) {
  const Direction *sides = drag->grip.sides;
  const bool moves = sides[AXIS_X] == DIRECTION_NONE && sides[AXIS_Y] == DIRECTION_NONE;
  Rect box = drag->original;
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double start = box.pos[axis];
    const double end = rect_end(box, axis);
    const double lowest = bounds.pos[axis];
    if (moves) {
      const double highest = fmax(lowest, floor(rect_end(bounds, axis) - box.size[axis]));
      if (fabs(shift.on[axis]) >= LEAST_SHIFT) {
        box.pos[axis] =
            number_clamp(snapped(start, shift.on[axis]), lowest, fmin(highest, MAX_COORDINATE));
      }
    } else if (sides[axis] == DIRECTION_PLUS) {
      box.size[axis] = number_clamp(
          fmin(snapped(box.size[axis], shift.on[axis]), rect_end(bounds, axis) - start), 1,
          MAX_SIDE);
    } else if (sides[axis] == DIRECTION_MINUS) {
      box.pos[axis] = number_clamp(snapped(start, shift.on[axis]), fmax(lowest, end - MAX_SIDE),
                                   fmin(end - 1, MAX_COORDINATE));
      box.size[axis] = number_clamp(end - box.pos[axis], 1, MAX_SIDE);
    }
  }
  return box;
}

/* Returns the nearest whole number from -limit to limit. */
static double whole_within(double value, double limit) {
  /* Adding 0 turns -0 into 0. */
  return number_clamp(round(value), -limit, limit) + 0.0;
}

/* Applies the drag to `scene`. The pointer is at `point`, in canvas units, and has gone `shift`
 * world px since the press. */
static void change_scene(const Drag *drag, Scene *scene, Vec point, Vec shift) {
  const Rect anywhere = rect(-MAX_COORDINATE, -MAX_COORDINATE, 2 * MAX_COORDINATE + MAX_SIDE,
                             2 * MAX_COORDINATE + MAX_SIDE);
  if (drag->grip.kind == GRIP_WALL) {
    scene->walls[drag->grip.index] = dragged_rect(drag, shift, anywhere);
    return;
  }
  Body *body = &scene->bodies[drag->grip.index];
  if (drag->grip.kind == GRIP_START) {
    body->rect = dragged_rect(drag, shift, scene->solid_edges ? scene_world(scene) : anywhere);
  } else {
    const Vec velocity = bodies_arrow_velocity(drag_transform(drag), body->rect, point);
    body->velocity = vec(whole_within(velocity.x, MAX_MOVE), whole_within(velocity.y, MAX_MOVE));
  }
}

/* Ends any drag. An edit is kept as one change. */
static void drag_end(Drag *drag) {
  if (drag->moving && changes_scene(drag->grip)) {
    navigator_record_edit(drag->editor->navigator);
    transport_hold_panes(drag->editor->transport, false);
  }
  *drag = (Drag){.editor = drag->editor};
}

/* Runs the scene as the drag has now made it. Ends the drag with an error if that is impossible. */
static void drag_scene(Drag *drag, Vec point, Vec shift) {
  Transport *transport = drag->editor->transport;
  Scene *scene = scene_copy(transport_scene(transport));
  Error error;
  /* The arrow shows the velocity at the chosen speed and frame rate, so those must become the
   * scene's own before the arrow is edited. */
  const bool possible = drag->grip.kind != GRIP_VELOCITY || scene_adopt_speed(scene, &error);
  change_scene(drag, scene, point, shift);
  if (possible && !scene_equal(scene, transport_scene(transport))) {
    transport_change(transport, scene, CHANGE_BY_HAND);
    return;
  }
  scene_free(scene);
  if (!possible) {
    notice_warn(drag->editor->notice, error.text);
    drag_end(drag);
  }
}

/* Continues the drag to `point`, which is in canvas units. */
static void drag_move(Drag *drag, Vec point) {
  Transport *transport = drag->editor->transport;
  if (drag->bounds.w > 0) {
    point = rect_nearest_point(drag->bounds, point);
  }
  const Vec reach = vec_between(drag->from, point);
  const Vec shift = vec_times(reach, 1 / drag_transform(drag).scale);
  if (!drag->moving && vec_length(reach) < drag->slack) {
    return;
  }
  if (!drag->moving && changes_scene(drag->grip)) {
    transport_hold_panes(transport, true);
  }
  drag->moving = true;
  if (drag->grip.kind == GRIP_SPACE && drag->pans) {
    transport_set_camera(transport, rect_moved(drag->original, vec_times(shift, -1)));
  } else if (drag->grip.kind == GRIP_PROBE) {
    Playhead playhead = player_playhead(transport->player);
    playhead.has_probe = true;
    playhead.probe = vec(whole_within(drag->original.x + shift.x, MAX_COORDINATE),
                         whole_within(drag->original.y + shift.y, MAX_COORDINATE));
    transport_go(transport, playhead);
  } else if (changes_scene(drag->grip)) {
    drag_scene(drag, point, shift);
  }
}

static Transport *transport_of(const Pointer *pointer) {
  return pointer->drag.editor->transport;
}

/* Returns the pointer's position in canvas units. */
static Vec point_in(const Pointer *pointer, double scale) {
  return vec_times(pointer->pixel, 1 / scale);
}

void pointer_hold_framing(const Pointer *pointer, Layout *layout) {
  const Drag *drag = &pointer->drag;
  if (changes_scene(drag->grip) && layout->pane_count == drag->pressed.pane_count) {
    for (int i = 0; i < layout->pane_count; i++) {
      framing_copy(&layout->panes[i], &drag->pressed.panes[i]);
    }
  }
}

Hand pointer_hand(const Pointer *pointer, const Layout *layout) {
  return (Hand){FINGER_REACH * pointer->finger / layout->scale, pointer->touched,
                wall_editor_touched(&pointer->walls)};
}

Grip pointer_grip(const Pointer *pointer, const Layout *layout) {
  if (pointer->drag.grip.kind != GRIP_NONE) {
    return pointer->drag.grip;
  }
  const Grip grip = grip_at(player_snapshot(transport_of(pointer)->player), layout,
                            pointer_hand(pointer, layout), point_in(pointer, layout->scale));
  /* A new wall may go anywhere, so while one is awaited nothing else is in the way. */
  return pointer->walls.is_armed && grip.kind > GRIP_SPACE ? (Grip){GRIP_SPACE, .pane = grip.pane}
                                                           : grip;
}

/* Sets *point to where the press was in the world. Returns false if it was not on a pane's world,
 * as on the chart or the overview. */
static bool pressed_point(const Drag *drag, Vec *point) {
  const Rect overview = drag->pressed.panes[drag->grip.pane].overview;
  if (drag->grip.kind < GRIP_SPACE || (overview.w > 0 && rect_has_point(overview, drag->from))) {
    return false;
  }
  *point = to_world(drag_transform(drag), drag->from);
  return true;
}

/* Notes which wall or tile the press has touched, if any. Returns whether that is a tile. */
static bool touch_wall(Pointer *pointer) {
  const Drag *drag = &pointer->drag;
  Vec point;
  if (drag->grip.kind == GRIP_WALL) {
    wall_editor_touch(&pointer->walls, drag->grip.index);
  } else if (drag->grip.kind == GRIP_SPACE && pressed_point(drag, &point) &&
             wall_editor_wall_at(&pointer->walls, point) != NO_WALL) {
    wall_editor_touch(&pointer->walls, wall_editor_wall_at(&pointer->walls, point));
    return true;
  }
  return false;
}

bool pointer_press(Pointer *pointer, const Layout *layout, Vec pixel, double finger, double now) {
  Drag *drag = &pointer->drag;
  drag_end(drag);
  pointer->pixel = pixel;
  pointer->finger = finger;
  pointer->moved_at = 0;
  pointer->pressed_at = now;
  const Grip grip = pointer_grip(pointer, layout);
  if (grip.kind != GRIP_NONE) {
    drag_begin(drag, grip, layout, pointer_hand(pointer, layout), point_in(pointer, layout->scale));
  }
  const bool is_on_tile = touch_wall(pointer);
  pointer->touched = finger > 0 && changes_scene(grip) ? grip : (Grip){.kind = GRIP_NONE};
  if (finger > 0) {
    drag->slack = FINGER_SLACK * finger / layout->scale;
    /* A stray swipe must not push the picture out of sight: only a zoomed scene follows it. */
    drag->pans = player_moment(transport_of(pointer)->player)->look.camera.w > 0 &&
                 !drag->editor->navigator->on_slide;
    pointer->over_pane = changes_scene(grip) || is_on_tile;
  }
  return grip.kind != GRIP_NONE;
}

void pointer_move(Pointer *pointer, const Layout *layout, Vec pixel, double now) {
  pointer->pixel = pixel;
  pointer->moved_at = now;
  if (pointer->drag.grip.kind != GRIP_NONE) {
    drag_move(&pointer->drag, point_in(pointer, layout->scale));
  } else {
    /* A pointer that moves with nothing held is taken to be a mouse. */
    pointer->finger = 0;
    pointer->touched.kind = GRIP_NONE;
  }
  if (pointer->finger == 0) {
    pointer->over_pane = pointer_grip(pointer, layout).kind >= GRIP_SPACE;
  }
}

/* Ends the drag, if there is one, and works toward the picture that it asked for. */
static void end_drag_and_settle(Pointer *pointer) {
  const Grip grip = pointer->drag.grip;
  if (grip.kind != GRIP_NONE) {
    drag_end(&pointer->drag);
    if (grip.kind == GRIP_WALL) {
      wall_editor_touch(&pointer->walls, grip.index);
    }
    /* pointer_move only asks for a picture, and the next key or click may come before an update has
     * made it. */
    transport_work(transport_of(pointer));
  }
}

/* Returns whether a double click at this point of the world may place a wall. It may not on a named
 * wall or a body, nor on a handle or a ring. A finger takes hold of those from some way off, so for
 * it only the point itself counts. */
static bool is_open_ground(const Pointer *pointer, Vec point) {
  const Grip grip = pointer->drag.grip;
  const Snapshot *shown = player_snapshot(transport_of(pointer)->player);
  if (grip.kind == GRIP_SPACE) {
    return true;
  }
  const bool is_handle =
      grip.sides[AXIS_X] != DIRECTION_NONE || grip.sides[AXIS_Y] != DIRECTION_NONE;
  const Rect gripped = grip_box(shown, &pointer->drag.pressed.panes[grip.pane], grip);
  return pointer->finger > 0 && !is_handle && !rect_has_point(gripped, point);
}

/* Handles a press and release with no drag between them. Returns whether that places a wall, and
 * sets *point to where. */
static bool takes_click_for_wall(Pointer *pointer, Vec *point) {
  const Drag *drag = &pointer->drag;
  const double before = pointer->clicked_at;
  pointer->clicked_at = 0;
  if (drag->moving || !pressed_point(drag, point)) {
    return false;
  }
  const bool is_double =
      before > 0 && pointer->pressed_at - before < DOUBLE_CLICK_SECONDS &&
      vec_length(vec_between(pointer->clicked, drag->from)) < DOUBLE_CLICK_SLACKS * drag->slack;
  if (pointer->walls.is_armed || (is_double && is_open_ground(pointer, *point))) {
    return true;
  }
  pointer->clicked_at = pointer->pressed_at;
  pointer->clicked = drag->from;
  return false;
}

void pointer_lift(Pointer *pointer) {
  Vec point;
  if (pointer->drag.grip.kind == GRIP_CHART && !pointer->drag.moving) {
    editor_choose_speed(pointer->drag.editor, pointer->drag.speed);
  }
  const bool places_wall = takes_click_for_wall(pointer, &point);
  end_drag_and_settle(pointer);
  if (places_wall) {
    wall_editor_place(&pointer->walls, point);
    /* The finger's handles belong to a neighbour that it has only come near. */
    pointer->touched.kind = GRIP_NONE;
  }
}

void pointer_let_go(Pointer *pointer) {
  end_drag_and_settle(pointer);
  wall_editor_arm(&pointer->walls, false);
  pointer->clicked_at = 0;
  if (pointer->finger != 0) {
    pointer->over_pane = false;
  }
  pointer->touched.kind = GRIP_NONE;
}

bool pointer_zoom(Pointer *pointer, const Layout *layout, Vec pixel, double notches) {
  pointer->pixel = pixel;
  const Grip grip = pointer_grip(pointer, layout);
  if (grip.kind >= GRIP_SPACE && pointer->drag.grip.kind == GRIP_NONE) {
    zoom(transport_of(pointer), &layout->panes[grip.pane], point_in(pointer, layout->scale),
         notches);
  }
  return grip.kind >= GRIP_SPACE;
}

double pointer_update(Pointer *pointer, double now, bool fade) {
  const bool holds = pointer->drag.grip.kind != GRIP_NONE;
  if (holds || pointer->moved_at == 0) {
    pointer->moved_at = now;
  }
  /* The grips were due to disappear this many seconds ago. It is negative until they are. */
  const double overdue =
      now - pointer->moved_at - (pointer->finger > 0 ? HANDLE_SECONDS : REST_SECONDS);
  if (overdue >= 0) {
    pointer->over_pane = false;
  }
  if (!pointer->over_pane) {
    pointer->touched.kind = GRIP_NONE;
  }
  pointer->faded =
      fade ? number_clamp(ceil(overdue / FADE_SECONDS * FADE_SHADES) / FADE_SHADES, 0, 1) : 0;
  if (overdue < 0) {
    return (fade || pointer->over_pane) && !holds ? -overdue : INFINITY;
  }
  return fade && pointer->faded < 1 ? FADE_SECONDS / FADE_SHADES : INFINITY;
}
