#include "session/input.h"

#include "session/keys.h"
#include "student/build.h"

/* Returns the name of the key to press for `name`. With a clicker that sends arrows, and on a slide
 * of text, Right and Left act as PageDown and PageUp. */
static const char *as_clicker_key(const Session *session, const char *name) {
  const bool turns_pages =
      session->options.arrows_turn_pages ||
      (session_snapshot(session)->look.line_count > 0 && session->navigator.on_slide);
  if (turns_pages && string_equal(name, "Right")) {
    return "PageDown";
  }
  if (turns_pages && string_equal(name, "Left")) {
    return "PageUp";
  }
  return name;
}

bool input_key(Session *session, const char *name, bool repeat) {
  if (driver_key(&session->driver, name, true)) {
    return true;
  }
  bool used = false;
  if (session->editor.typing && !repeat) {
    used = editor_type(&session->editor, name);
  }
  if (!used) {
    used = key_press(session, as_clicker_key(session, name), repeat);
  }
  if (used) {
    session_count_input(session);
  }
  transport_work(&session->transport);
  return used;
}

void input_key_up(Session *session, const char *name) {
  driver_key(&session->driver, name, false);
}

void input_interrupt(Session *session) {
  session_let_go(session);
  editor_set_typing(&session->editor, false);
  session_set_blank(session, false);
}

void input_button(Session *session, const char *key) {
  input_interrupt(session);
  key_press(session, key, false);
  transport_work(&session->transport);
}

void input_choose(Session *session, const MenuAction *action) {
  input_interrupt(session);
  controls_choose(session, action);
  transport_work(&session->transport);
}

bool input_press(Session *session, const Layout *layout, Vec pixel, bool by_finger, double now) {
  const bool was_blank = session->blank;
  driver_stop(&session->driver);
  editor_set_typing(&session->editor, false);
  session_set_blank(session, false);
  if (was_blank) {
    return true;
  }
  /* A press dismisses an error, because a touch screen has no Esc key. */
  notice_clear(&session->notice);
  return pointer_press(&session->pointer, layout, pixel, by_finger ? session->density : 0, now);
}

void input_release(Session *session) {
  pointer_lift(&session->pointer);
  session_count_input(session);
  transport_work(&session->transport);
}

void input_scrub(Session *session, int frame) {
  input_interrupt(session);
  transport_go(&session->transport, (Playhead){.frame = frame});
  transport_work(&session->transport);
}

/* Scrolls the student's code under `pixel`. Returns false if there is none. */
static bool scroll_code(Session *session, const Layout *layout, Vec pixel, double notches) {
  enum { LINES_PER_NOTCH = 3 };
  const int lines = (int)-copysign(ceil(fabs(notches) * LINES_PER_NOTCH), notches);
  for (const PaneLayout *pane = layout->panes; pane < layout->panes + layout->pane_count; pane++) {
    if (rect_has_point(pane->detail, vec_times(pixel, 1 / layout->scale))) {
      return transport_scroll_code(&session->transport, pane->index, lines);
    }
  }
  return false;
}

bool input_zoom(Session *session, const Layout *layout, Vec pixel, double notches) {
  const bool zooms = !session->blank && (scroll_code(session, layout, pixel, notches) ||
                                         pointer_zoom(&session->pointer, layout, pixel, notches));
  transport_work(&session->transport);
  return zooms;
}

Cursor input_cursor(const Session *session, const Layout *layout) {
  const Grip grip = pointer_grip(&session->pointer, layout);
  const Direction x = grip.sides[AXIS_X];
  const Direction y = grip.sides[AXIS_Y];
  if (session->pointer.faded == 1 || session->blank) {
    return CURSOR_NONE;
  }
  switch (grip.kind) {
  case GRIP_NONE: return CURSOR_ARROW;
  case GRIP_SPACE: return session->pointer.walls.is_armed ? CURSOR_HAND : CURSOR_ARROW;
  case GRIP_CHART:
  case GRIP_VELOCITY: return CURSOR_HAND;
  default: break;
  }
  if (x != DIRECTION_NONE && y != DIRECTION_NONE) {
    return x == y ? CURSOR_RESIZE_NWSE : CURSOR_RESIZE_NESW;
  }
  if (x != DIRECTION_NONE) {
    return CURSOR_RESIZE_WE;
  }
  return y != DIRECTION_NONE ? CURSOR_RESIZE_NS : CURSOR_MOVE;
}

bool input_open(Session *session, const char *path) {
  input_interrupt(session);
  session_open_menu(session, MENU_NONE, 0);
  notice_clear(&session->notice);
  bool opened = true;
  /* A link may end in ".c" too, but must never be run as code. */
  if (build_is_source_file(path) && !source_needs_no_file(path)) {
    navigator_open_code(&session->navigator, path);
  } else {
    opened = navigator_open(&session->navigator, path);
  }
  transport_work(&session->transport);
  return opened;
}
