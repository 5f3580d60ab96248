#include "app/session/pointer.h"

#include "app/session/dragging.h"
#include "app/session/speed.h"
#include "app/session/transport.h"
#include "view/chart_view.h"
#include "view/controls.h"

#include <math.h>

/* A mouse that was left over a pane must not leave its marks in front of the class. */
#define GRIP_SECONDS 2.5

static Vec mouse_point(const Session *session, const Layout *layout) {
  return vec_times(session->mouse, 1 / layout->scale);
}

static void scrub(Session *session, const Layout *layout, Vec point) {
  transport_go(session, controls_frame_at(layout, session_timeline_end(session), point.x));
}

static int speed_button_at(const Layout *layout, Vec point) {
  for (int i = 0; i < MAX_SPEEDS; i++) {
    if (layout->speed_buttons[i].w > 0 && rect_has_point(layout->speed_buttons[i], point)) {
      return i;
    }
  }
  return -1;
}

static bool is_on_timeline(const Layout *layout, Vec point) {
  const Rect bar = layout->timeline;
  return rect_has_point(rect(bar.x - 14, bar.y, bar.w + 28, bar.h), point);
}

static const PaneLayout *pane_at(const Layout *layout, Vec point) {
  for (int i = 0; i < layout->pane_count; i++) {
    if (rect_has_point(layout->panes[i].stage, point)) {
      return &layout->panes[i];
    }
  }
  return NULL;
}

Grip pointer_grip(const Session *session, const Layout *layout) {
  if (session->blank || session->help) {
    return (Grip){.kind = GRIP_NONE};
  }
  return session->drag.grip.kind != GRIP_NONE
             ? session->drag.grip
             : grip_at(&session->player->snapshot, layout, mouse_point(session, layout));
}

static void press_at(Session *session, const Layout *layout, Vec point) {
  const ChartData *chart = session->player->snapshot.chart;
  const Grip grip = pointer_grip(session, layout);
  if (session->blank || session->help) {
    session->blank = session->help = false;
  } else if (speed_button_at(layout, point) >= 0) {
    speed_choose(session, speed_button_at(layout, point));
  } else if (grip.kind != GRIP_NONE) {
    dragging_begin(session, grip, layout, point);
  } else if (chart != NULL && pane_at(layout, point) != NULL) {
    speed_set(session, chart_view_speed_at(pane_at(layout, point), chart, point.x));
  } else if (is_on_timeline(layout, point) && !session->predicting) {
    session->scrubbing = true;
    scrub(session, layout, point);
  }
}

void pointer_press(Session *session, Vec pixel) {
  session_let_go(session);
  session->mouse = pixel;
  session->quit_asked = session->typing = false;
  const Layout layout = session_layout(session);
  press_at(session, &layout, mouse_point(session, &layout));
  session_settle(session);
  session_redraw(session, REDRAW_ALL);
}

void pointer_move(Session *session, Vec pixel) {
  const Layout layout = session_layout(session);
  session->mouse = pixel;
  if (session->scrubbing) {
    scrub(session, &layout, mouse_point(session, &layout));
  } else if (session->drag.grip.kind != GRIP_NONE) {
    dragging_move(session, mouse_point(session, &layout));
  }
  const bool was_shown = session->grips_until > 0;
  session->grips_until =
      pointer_grip(session, &layout).kind != GRIP_NONE ? session->now + GRIP_SECONDS : 0;
  if (was_shown || session->grips_until > 0) {
    session_redraw(session, REDRAW_MOVING);
  }
}

void pointer_release(Session *session) {
  session->scrubbing = false;
  dragging_end(session);
}

void pointer_scroll(Session *session, double notches) {
  const Layout layout = session_layout(session);
  const Grip grip = pointer_grip(session, &layout);
  if (grip.kind != GRIP_NONE && session->drag.grip.kind == GRIP_NONE) {
    dragging_zoom(session, &layout.panes[grip.pane], mouse_point(session, &layout), notches);
    session_settle(session);
  }
}

double pointer_update(Session *session) {
  if (session->grips_until == 0 || session->drag.grip.kind != GRIP_NONE) {
    return INFINITY;
  }
  if (session->now < session->grips_until) {
    return session->grips_until - session->now;
  }
  session->grips_until = 0;
  session_redraw(session, REDRAW_MOVING);
  return INFINITY;
}
