#include "app/session/dragging.h"

#include "app/session/editing.h"
#include "app/session/transport.h"
#include "base/number.h"
#include "files/scene_edits.h"
#include "view/bodies.h"

#include <math.h>

/* A hand that clicks moves the mouse by less than this. */
#define CLICK_SLACK 5.0
#define ZOOM_PER_NOTCH 1.25

/* What a wall or start grip holds. */
static Rect *held_rect(Scene *scene, Grip grip) {
  return grip.kind == GRIP_WALL ? &scene->walls[grip.index].rect : &scene->bodies[grip.index].rect;
}

void dragging_begin(Session *session, Grip grip, const Layout *layout, Vec point) {
  const Snapshot *shown = &session->player->snapshot;
  const PaneLayout *pane = &layout->panes[grip.pane];
  session->drag = (Drag){
      .grip = grip, .from = point, .transform = pane->transform, .camera = shown->look.camera};
  session->drag.original = grip.kind == GRIP_SPACE ? layout_camera(shown)
                           : grip.kind == GRIP_PROBE
                               ? shown->panes[pane->index].overlap.box
                               : *held_rect(session->player->moment.scene, grip);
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

static Rect anywhere(void) {
  return rect(-MAX_COORDINATE, -MAX_COORDINATE, 2 * MAX_COORDINATE + MAX_SIDE,
              2 * MAX_COORDINATE + MAX_SIDE);
}

static void drag_rect(Session *session, Vec shift) {
  const Drag *drag = &session->drag;
  Scene *scene = session->player->moment.scene;
  const bool fenced = drag->grip.kind == GRIP_START && scene->solid_edges;
  const Rect box =
      dragged_rect(drag, shift, fenced ? rect(0, 0, scene->size.x, scene->size.y) : anywhere());
  if (!rect_equal(box, *held_rect(scene, drag->grip))) {
    *held_rect(scene, drag->grip) = box;
    editing_show(session);
  }
}

static void drag_velocity(Session *session, Vec point) {
  const Drag *drag = &session->drag;
  Body *body = &session->player->moment.scene->bodies[drag->grip.index];
  Vec velocity = bodies_arrow_velocity(drag->transform, body->rect, point);
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    velocity.on[axis] = number_clamp(round(velocity.on[axis]), -MAX_STEP, MAX_STEP) + 0.0;
  }
  if (velocity.x != body->velocity.x || velocity.y != body->velocity.y) {
    body->velocity = velocity;
    editing_show(session);
  }
}

/* The arrow shows the velocity at the chosen speed and frame rate, so those move into the scene. */
static bool adopt_speed(Session *session) {
  Moment *moment = &session->player->moment;
  Error error;
  Scene *scene = scene_with_settings(
      moment->scene, &(RunSettings){.speed = moment->run.speed, .fps = moment->run.fps}, &error);
  if (scene == NULL) {
    session_warn(session, error.text);
    return false;
  }
  editing_replace_scene(session, scene);
  moment->run.speed = moment->run.fps = 0;
  editing_show(session);
  return true;
}

static void set_camera(Session *session, Rect camera) {
  camera.x = number_clamp(camera.x, -MAX_CAMERA, MAX_CAMERA);
  camera.y = number_clamp(camera.y, -MAX_CAMERA, MAX_CAMERA);
  session->player->moment.look.camera = camera;
  player_refresh(session->player);
}

static void start_moving(Session *session) {
  Drag *drag = &session->drag;
  drag->moving = true;
  if (drag->grip.kind == GRIP_PROBE) {
    session->play = PLAY_PAUSED;
  } else if (drag->grip.kind != GRIP_SPACE) {
    /* The view follows where bodies start. It must not slide away under the mouse. */
    session->player->moment.look.camera = layout_camera(&session->player->snapshot);
    editing_begin(session);
  }
  if (drag->grip.kind == GRIP_VELOCITY && !adopt_speed(session)) {
    dragging_end(session);
  }
}

void dragging_move(Session *session, Vec point) {
  const Drag *drag = &session->drag;
  Moment *moment = &session->player->moment;
  const Vec reach = vec_between(drag->from, point);
  if (!drag->moving && vec_length(reach) >= CLICK_SLACK) {
    start_moving(session);
  }
  if (!drag->moving) {
    return;
  }
  const Vec shift = vec_times(reach, 1 / drag->transform.scale.x);
  if (drag->grip.kind == GRIP_SPACE) {
    set_camera(session, rect_moved(drag->original, vec_times(shift, -1)));
  } else if (drag->grip.kind == GRIP_PROBE) {
    moment->has_probe = true;
    moment->probe =
        vec(number_clamp(round(drag->original.x + shift.x), -MAX_COORDINATE, MAX_COORDINATE),
            number_clamp(round(drag->original.y + shift.y), -MAX_COORDINATE, MAX_COORDINATE));
    player_refresh(session->player);
  } else if (drag->grip.kind == GRIP_VELOCITY) {
    drag_velocity(session, point);
  } else {
    drag_rect(session, shift);
  }
}

void dragging_end(Session *session) {
  const Drag drag = session->drag;
  session->drag = (Drag){0};
  if (drag.moving && drag.grip.kind != GRIP_SPACE && drag.grip.kind != GRIP_PROBE) {
    editing_end(session);
    set_camera(session, drag.camera);
  }
}

void dragging_zoom(Session *session, const PaneLayout *pane, Vec point, double notches) {
  const Rect camera = layout_camera(&session->player->snapshot);
  const Vec fixed = to_world(pane->transform, point);
  const double factor =
      number_clamp(pow(ZOOM_PER_NOTCH, -notches), 2 * MIN_CAMERA / fmin(camera.w, camera.h),
                   MAX_CAMERA / 2 / fmax(camera.w, camera.h));
  set_camera(session,
             rect(fixed.x + (camera.x - fixed.x) * factor, fixed.y + (camera.y - fixed.y) * factor,
                  camera.w * factor, camera.h * factor));
}
