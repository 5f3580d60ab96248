#include "app/session/pointer.h"

#include "app/session/speed.h"
#include "app/session/transport.h"
#include "view/chart_view.h"
#include "view/controls.h"

static Vec in_units(const Layout *layout, Vec pixel) {
  return vec(pixel.x / layout->scale, pixel.y / layout->scale);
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

void pointer_press(Session *session, Vec pixel) {
  const Layout layout = session_layout(session);
  const Vec point = in_units(&layout, pixel);
  if (session->blank || session->help) {
    session->blank = session->help = false;
  } else if (speed_button_at(&layout, point) >= 0) {
    speed_choose(session, speed_button_at(&layout, point));
  } else if (session->player->snapshot.chart != NULL && pane_at(&layout, point) != NULL) {
    speed_set(session, chart_view_speed_at(pane_at(&layout, point), session->player->snapshot.chart,
                                           point.x));
  } else if (is_on_timeline(&layout, point) && !session->predicting) {
    session->scrubbing = true;
    scrub(session, &layout, point);
  }
  session_settle(session);
  session_redraw(session, REDRAW_ALL);
}

void pointer_move(Session *session, Vec pixel) {
  const Layout layout = session_layout(session);
  if (session->scrubbing) {
    scrub(session, &layout, in_units(&layout, pixel));
  }
}

void pointer_release(Session *session) {
  session->scrubbing = false;
}
