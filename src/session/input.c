#include "session/input.h"

#include "formats/values.h"
#include "library/source.h"
#include "session/actions.h"

#include <math.h>

static bool has_menu(const Session *session) {
  return session->menu.kind != MENU_NONE;
}

/* Returns whether it did anything. */
static bool use_key(Session *session, const char *name, bool repeat) {
  if (has_menu(session) && menu_key(&session->menu, session_regions(session).bar.page, name)) {
    return true;
  }
  if (session->speed_entry.open && !repeat &&
      speed_entry_key(&session->speed_entry, &session->transport, &session->notice, name)) {
    return true;
  }
  Manner manner = MANNER_ONCE;
  const Key *key = key_find(name, &manner);
  if (key != NULL && (manner == MANNER_REPEATS || !repeat)) {
    action_do(session, key, manner);
  }
  return key != NULL;
}

bool input_key(Session *session, const char *name, bool repeat) {
  if (driver_key(&session->driver, name, true)) {
    return true;
  }
  const bool used = use_key(session, name, repeat);
  session->wishes.version += used;
  transport_settle(&session->transport);
  return used;
}

void input_key_up(Session *session, const char *name) {
  driver_key(&session->driver, name, false);
}

void input_wake(Session *session) {
  session->wishes.blank = false;
  session->wishes.version++;
}

void input_set_fullscreen(Session *session, bool fullscreen) {
  session->wishes.fullscreen = fullscreen;
}

void input_terminate(Session *session) {
  session->wishes.quit = true;
}

/* Before a click or a drop: ends what was going on. */
static void interrupt(Session *session) {
  session_let_go(session);
  session->speed_entry = (SpeedEntry){0};
  input_wake(session);
}

void input_press(Session *session, Vec pixel) {
  const bool was_blank = session->wishes.blank;
  const Regions regions = session_regions(session);
  const char *key = NULL;
  interrupt(session);
  /* A finger has no Esc to dismiss an error with. */
  if (!has_menu(session) && !was_blank) {
    notice_clear(&session->notice);
  }
  if (has_menu(session)) {
    key = menu_press(&session->menu, regions.bar.page, vec_times(pixel, 1 / regions.bar.scale));
  } else if (!was_blank) {
    key = pointer_press(&session->pointer, &regions, pixel);
  }
  if (key != NULL) {
    use_key(session, key, false);
  }
  transport_settle(&session->transport);
}

void input_move(Session *session, Vec pixel, double now) {
  const Regions regions = session_regions(session);
  if (has_menu(session)) {
    menu_hover(&session->menu, regions.bar.page, vec_times(pixel, 1 / regions.bar.scale));
  } else if (!session->wishes.blank) {
    pointer_move(&session->pointer, &regions, pixel, now);
  }
}

void input_release(Session *session) {
  pointer_release(&session->pointer);
  session->wishes.version++;
}

void input_scroll(Session *session, double notches) {
  const Regions regions = session_regions(session);

  if (has_menu(session) && fabs(notches) >= 0.5) {
    session->wishes.version +=
        menu_key(&session->menu, regions.bar.page, notches < 0 ? "PageDown" : "PageUp");
  } else if (!has_menu(session) && !session->wishes.blank) {
    pointer_scroll(&session->pointer, &regions, notches);
    transport_settle(&session->transport);
  }
}

Grip input_grip(const Session *session) {
  const Regions regions = session_regions(session);
  if (has_menu(session) || session->wishes.blank) {
    return (Grip){.kind = GRIP_NONE};
  }
  const Grip grip = pointer_grip(&session->pointer, &regions.layout);
  return grip.kind == GRIP_NONE && pointer_key(&session->pointer, &regions) != NULL
             ? (Grip){.kind = GRIP_BUTTON}
             : grip;
}

Cursor input_cursor(const Session *session) {
  const Grip grip = input_grip(session);
  const Direction x = grip.sides[AXIS_X];
  const Direction y = grip.sides[AXIS_Y];
  if (session->pointer.faded == 1 && !has_menu(session)) {
    return CURSOR_NONE;
  }
  switch (grip.kind) {
  case GRIP_NONE:
  case GRIP_SPACE: return CURSOR_ARROW;
  case GRIP_BUTTON:
  case GRIP_VELOCITY: return CURSOR_HAND;
  default: break;
  }
  if (x != DIRECTION_NONE && y != DIRECTION_NONE) {
    return x == y ? CURSOR_FALLING : CURSOR_RISING;
  }
  return x != DIRECTION_NONE ? CURSOR_ACROSS : y != DIRECTION_NONE ? CURSOR_UPRIGHT : CURSOR_MOVE;
}

void input_drop(Session *session, const char *path) {
  interrupt(session);
  menu_open(&session->menu, MENU_NONE, 0);
  notice_clear(&session->notice);
  /* A link may end in .c too, and never runs code. */
  if (value_names_code(path) && !source_needs_no_file(path)) {
    navigator_open_code(&session->navigator, path);
  } else {
    navigator_open(&session->navigator, path);
  }
  transport_settle(&session->transport);
}
