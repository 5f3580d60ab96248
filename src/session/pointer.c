#include "session/pointer.h"

#include "base/number.h"
#include "session/choices.h"
#include "view/panels/panels.h"

#include <math.h>

/* A mouse that was left somewhere must not leave its marks in front of the class. */
#define REST_SECONDS 2.5
#define FADE_SECONDS 0.4
#define FADE_STEPS 8
/* A title is not quite as high as a finger needs. */
#define TITLE_REACH 5.0

static Transport *transport_of(const Pointer *pointer) {
  return pointer->drag.editor->transport;
}

static Vec point_in(const Pointer *pointer, double scale) {
  return vec_times(pointer->pixel, 1 / scale);
}

static void scrub(Pointer *pointer, const Bar *bar) {
  const int last = transport_timeline_end(transport_of(pointer), false);
  transport_go(transport_of(pointer),
               (Place){.frame = bar_frame_at(bar, last, point_in(pointer, bar->scale).x)});
}

Grip pointer_grip(const Pointer *pointer, const Layout *layout) {
  return pointer->drag.grip.kind != GRIP_NONE
             ? pointer->drag.grip
             : grip_at(player_snapshot(transport_of(pointer)->player), layout,
                       point_in(pointer, layout->scale));
}

static bool is_on_title(Rect title, Vec point) {
  return title.w > 0 && rect_has_point(rect_grown(title, TITLE_REACH), point);
}

const char *pointer_key(const Pointer *pointer, const Regions *regions) {
  const Layout *layout = &regions->layout;
  const Vec point = point_in(pointer, layout->scale);
  for (int i = 0; i < layout->pane_count; i++) {
    if (is_on_title(layout->panes[i].title, point)) {
      return layout->panes[i].index == 0 ? "Y" : "Shift+Y";
    }
  }
  return is_on_title(layout->title, point) ? "J"
                                           : button_key_at(regions->bar.buttons, regions->bar.count,
                                                           point_in(pointer, regions->bar.scale));
}

const char *pointer_press(Pointer *pointer, const Regions *regions, Vec pixel) {
  Transport *transport = transport_of(pointer);
  const Layout *layout = &regions->layout;
  const Snapshot *shown = player_snapshot(transport->player);
  pointer->pixel = pixel;
  pointer->moved_at = 0;
  const Vec point = point_in(pointer, layout->scale);
  const Grip grip = pointer_grip(pointer, layout);
  if (grip.kind != GRIP_NONE) {
    drag_begin(&pointer->drag, grip, layout, point);
    return NULL;
  }
  for (int i = 0; i < layout->pane_count && shown->chart != NULL; i++) {
    if (rect_has_point(layout->panes[i].stage, point)) {
      choose_speed(transport, chart_view_speed_at(&layout->panes[i], shown->chart, point.x));
      return NULL;
    }
  }
  pointer->scrubbing =
      rect_has_point(regions->bar.timeline, point_in(pointer, regions->bar.scale)) &&
      !transport->predicting && shown->look.line_count == 0;
  if (pointer->scrubbing) {
    scrub(pointer, &regions->bar);
  }
  return pointer->scrubbing ? NULL : pointer_key(pointer, regions);
}

void pointer_move(Pointer *pointer, const Regions *regions, Vec pixel, double now) {
  pointer->pixel = pixel;
  pointer->moved_at = now;
  if (pointer->scrubbing) {
    scrub(pointer, &regions->bar);
  } else if (pointer->drag.grip.kind != GRIP_NONE) {
    drag_move(&pointer->drag, point_in(pointer, regions->layout.scale));
  }
  pointer->over_pane = pointer_grip(pointer, &regions->layout).kind != GRIP_NONE;
}

void pointer_release(Pointer *pointer) {
  pointer->scrubbing = false;
  drag_end(&pointer->drag);
}

void pointer_scroll(Pointer *pointer, const Regions *regions, double notches) {
  const Layout *layout = &regions->layout;
  const Grip grip = pointer_grip(pointer, layout);
  if (grip.kind != GRIP_NONE && pointer->drag.grip.kind == GRIP_NONE) {
    camera_zoom(transport_of(pointer), &layout->panes[grip.pane], point_in(pointer, layout->scale),
                notches);
  }
}

double pointer_update(Pointer *pointer, double now, bool fade) {
  const bool holds = pointer->drag.grip.kind != GRIP_NONE || pointer->scrubbing;
  pointer->moved_at = holds || pointer->moved_at == 0 ? now : pointer->moved_at;
  const double rested = now - pointer->moved_at - REST_SECONDS;
  pointer->over_pane = pointer->over_pane && rested < 0;
  pointer->faded =
      fade ? number_clamp(ceil(rested / FADE_SECONDS * FADE_STEPS) / FADE_STEPS, 0, 1) : 0;
  if (rested < 0) {
    return (fade || pointer->over_pane) && !holds ? -rested : INFINITY;
  }
  return fade && pointer->faded < 1 ? FADE_SECONDS / FADE_STEPS : INFINITY;
}
