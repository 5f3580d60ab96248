#include "session/drag.h"
#include "formats/scene_keys.h"

#include "base/number.h"
#include "view/stage/layers.h"

#include <math.h>

/* A hand that clicks moves the mouse by less than this. */
#define CLICK_SLACK 5.0
#define ZOOM_PER_NOTCH 1.25

void camera_set(Transport *transport, Rect camera) {
  Look look = player_moment(transport->player)->look;
  look.camera = rect(number_clamp(camera.x, -MAX_CAMERA, MAX_CAMERA),
                     number_clamp(camera.y, -MAX_CAMERA, MAX_CAMERA), camera.w, camera.h);
  transport_set_look(transport, &look);
}

void camera_zoom(Transport *transport, const PaneLayout *pane, Vec point, double notches) {
  const Rect camera = pane->camera;
  const Vec fixed = to_world(pane->transform, point);
  const double factor =
      number_clamp(pow(ZOOM_PER_NOTCH, -notches), 2 * MIN_CAMERA / fmin(camera.w, camera.h),
                   MAX_CAMERA / 2 / fmax(camera.w, camera.h));
  camera_set(transport,
             rect(fixed.x + (camera.x - fixed.x) * factor, fixed.y + (camera.y - fixed.y) * factor,
                  camera.w * factor, camera.h * factor));
}

void drag_begin(Drag *drag, Grip grip, const Layout *layout, Vec point) {
  const Snapshot *shown = player_snapshot(drag->editor->transport->player);
  const PaneLayout *pane = &layout->panes[grip.pane];
  const Rect original = grip.kind == GRIP_SPACE   ? pane->camera
                        : grip.kind == GRIP_PROBE ? shown->panes[pane->index].overlap.box
                        : grip.kind == GRIP_WALL  ? shown->scene->walls[grip.index].rect
                                                  : shown->scene->bodies[grip.index].rect;
  *drag = (Drag){drag->editor,    grip,     false,        point,
                 pane->transform, original, pane->camera, shown->look.camera};
}

/* Only what the mouse has really shifted is snapped. */
static double snapped(double coordinate, double shift) {
  return fabs(shift) < 0.5 ? coordinate : round(coordinate + shift);
}

/* The rectangle after the drag, inside `bounds` and within a scene file's limits. */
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
      box.pos[axis] =
          fabs(shift.on[axis]) < 0.5
              ? start
              : number_clamp(snapped(start, shift.on[axis]), lowest, fmin(highest, MAX_COORDINATE));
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

static double whole_within(double value, double limit) {
  /* Adding 0 turns -0 into 0. */
  return number_clamp(round(value), -limit, limit) + 0.0;
}

static void change_scene(const Drag *drag, Scene *scene, Vec point, Vec shift) {
  const Rect anywhere = rect(-MAX_COORDINATE, -MAX_COORDINATE, 2 * MAX_COORDINATE + MAX_SIDE,
                             2 * MAX_COORDINATE + MAX_SIDE);
  if (drag->grip.kind == GRIP_WALL) {
    scene->walls[drag->grip.index].rect = dragged_rect(drag, shift, anywhere);
    return;
  }
  Body *body = &scene->bodies[drag->grip.index];
  if (drag->grip.kind == GRIP_START) {
    body->rect = dragged_rect(
        drag, shift, scene->solid_edges ? rect(0, 0, scene->size.x, scene->size.y) : anywhere);
  } else {
    const Vec velocity = bodies_arrow_velocity(drag->transform, body->rect, point);
    body->velocity = vec(whole_within(velocity.x, MAX_MOVE), whole_within(velocity.y, MAX_MOVE));
  }
}

static void drag_scene(Drag *drag, Vec point, Vec shift) {
  Transport *transport = drag->editor->transport;
  Scene *scene = scene_copy(transport_scene(transport));
  Error error;
  /* The arrow shows the velocity at the chosen speed and frame rate. */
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

static bool changes_scene(Grip grip) {
  return grip.kind != GRIP_SPACE && grip.kind != GRIP_PROBE;
}

void drag_move(Drag *drag, Vec point) {
  Transport *transport = drag->editor->transport;
  const Vec reach = vec_between(drag->from, point);
  const Vec shift = vec_times(reach, 1 / drag->transform.scale);
  if (!drag->moving && vec_length(reach) < CLICK_SLACK) {
    return;
  }
  if (!drag->moving && changes_scene(drag->grip)) {
    /* The view follows the scene. It must not slide away under the mouse. */
    camera_set(transport, drag->framing);
    editor_begin(drag->editor);
  }
  drag->moving = true;
  if (drag->grip.kind == GRIP_SPACE) {
    camera_set(transport, rect_moved(drag->original, vec_times(shift, -1)));
  } else if (drag->grip.kind == GRIP_PROBE) {
    Place place = player_place(transport->player);
    place.has_probe = true;
    place.probe = vec(whole_within(drag->original.x + shift.x, MAX_COORDINATE),
                      whole_within(drag->original.y + shift.y, MAX_COORDINATE));
    transport_go(transport, place);
  } else {
    drag_scene(drag, point, shift);
  }
}

void drag_end(Drag *drag) {
  if (drag->moving && changes_scene(drag->grip)) {
    editor_end(drag->editor);
    camera_set(drag->editor->transport, drag->camera);
  }
  *drag = (Drag){.editor = drag->editor};
}
