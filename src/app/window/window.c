#include "app/window/window.h"

#include "app/clock.h"
#include "app/session/actions.h"
#include "app/session/pointer.h"
#include "app/session/scenes.h"
#include "app/window/cursors.h"
#include "app/window/keyboard.h"
#include "app/window/screen.h"

#include <math.h>

/* Held keys can come faster than a heavy scene answers them: draw at least this often. */
#define LONGEST_WITHOUT_DRAWING 0.05

typedef struct {
  Session *session;
  Screen screen;
  Keyboard keyboard;
  Cursors cursors;
  bool closing; /* The quit event that follows is the close button's, not a signal's. */
} Window;

static void handle_button(Window *window, const SDL_MouseButtonEvent *event) {
  if (event->button != SDL_BUTTON_LEFT) {
    return;
  }
  if (event->state == SDL_PRESSED) {
    pointer_press(window->session,
                  screen_pixel(&window->screen, window->session, event->x, event->y));
  } else {
    pointer_release(window->session);
  }
}

static void handle_motion(Window *window, const SDL_MouseMotionEvent *event) {
  Session *session = window->session;
  pointer_move(session, screen_pixel(&window->screen, session, event->x, event->y));
  const Layout layout = session_layout(session);
  cursors_show(&window->cursors, pointer_grip(session, &layout));
}

static void handle_window(Window *window, const SDL_WindowEvent *event) {
  switch (event->event) {
  case SDL_WINDOWEVENT_CLOSE:
    window->closing = true;
    actions_press(window->session, "Ctrl+Q", false);
    break;
  case SDL_WINDOWEVENT_EXPOSED:
  case SDL_WINDOWEVENT_SIZE_CHANGED:
  case SDL_WINDOWEVENT_RESTORED:
    session_redraw(window->session, REDRAW_MOVING);
    break;
  default:
    break;
  }
}

static void handle(Window *window, const SDL_Event *event) {
  Session *session = window->session;
  session->now = clock_now();
  switch (event->type) {
  case SDL_QUIT:
    session->quit = session->quit || !window->closing;
    window->closing = false;
    break;
  case SDL_DROPFILE:
    scenes_open_dropped(session, event->drop.file);
    SDL_free(event->drop.file);
    break;
  case SDL_DROPTEXT:
    SDL_free(event->drop.file);
    break;
  case SDL_WINDOWEVENT:
    handle_window(window, &event->window);
    break;
  case SDL_MOUSEBUTTONDOWN:
  case SDL_MOUSEBUTTONUP:
    handle_button(window, &event->button);
    break;
  case SDL_MOUSEWHEEL:
    pointer_scroll(session, event->wheel.y);
    break;
  case SDL_MOUSEMOTION:
    handle_motion(window, &event->motion);
    break;
  default:
    keyboard_handle(&window->keyboard, session, event);
  }
}

static void handle_events(Window *window, double wait) {
  SDL_Event event;
  bool pending = SDL_WaitEventTimeout(&event, wait < 0 ? -1 : (int)ceil(wait * 1000));
  const double deadline = clock_now() + LONGEST_WITHOUT_DRAWING;
  while (pending) {
    handle(window, &event);
    pending = !window->session->quit && clock_now() < deadline && SDL_PollEvent(&event);
  }
}

bool window_run(Session *session, Error *error) {
  Window window = {.session = session};
  bool working = screen_open(&window.screen, session->player->moment.size, error);
  while (working && !session->quit) {
    const double start = clock_now();
    session->minimised = (SDL_GetWindowFlags(window.screen.window) & SDL_WINDOW_MINIMIZED) != 0;
    const double wait = session_update(session, start);
    working = screen_show(&window.screen, session, error);
    if (working) {
      handle_events(&window, wait < 0 ? wait : fmax(0, start + wait - clock_now()));
    }
  }
  screen_close(&window.screen);
  return working;
}
