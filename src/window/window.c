#include "window/window.h"

#include "os/clock.h"
#include "session/input.h"
#include "window/parts.h"

#include <math.h>

/* Held keys can come faster than a heavy scene answers them: draw at least this often. */
#define LONGEST_WITHOUT_DRAWING 0.05

typedef struct {
  Session *session;
  Screen screen;
  Keyboard keyboard;

  bool closing;  /* The quit event that follows is the close button's, not a signal's. */
  double due_at; /* When the session next has something to do. */
} Window;

static void handle_mouse(Window *window, const SDL_Event *event) {
  Session *session = window->session;
  if (event->type == SDL_MOUSEMOTION) {
    input_move(session, screen_pixel(&window->screen, session, event->motion.x, event->motion.y),
               clock_now());
    screen_show_cursor(&window->screen, input_cursor(session));
  } else if (event->type == SDL_MOUSEWHEEL) {
    input_scroll(session, event->wheel.y);
  } else if (event->button.button == SDL_BUTTON_LEFT && event->button.state == SDL_PRESSED) {
    input_press(session, screen_pixel(&window->screen, session, event->button.x, event->button.y));
  } else if (event->button.button == SDL_BUTTON_LEFT) {
    input_release(session);
  }
}

static void handle_window(Window *window, SDL_WindowEventID what) {
  if (what == SDL_WINDOWEVENT_CLOSE) {
    window->closing = true;
    input_key(window->session, "Ctrl+Q", false);
  }
  window->screen.exposed |= what == SDL_WINDOWEVENT_EXPOSED ||
                            what == SDL_WINDOWEVENT_SIZE_CHANGED ||
                            what == SDL_WINDOWEVENT_RESTORED;
}

static void handle(Window *window, const SDL_Event *event) {
  switch (event->type) {
  case SDL_QUIT:
    if (!window->closing && is_on_macos()) {
      /* Cmd+Q and the Dock send nothing else. */
      input_key(window->session, "Ctrl+Q", false);
    } else if (!window->closing) {
      input_terminate(window->session);
    }
    window->closing = false;
    break;
  case SDL_DROPFILE:
    input_drop(window->session, event->drop.file);
    SDL_free(event->drop.file);
    break;
  case SDL_DROPTEXT: SDL_free(event->drop.file); break;
  case SDL_WINDOWEVENT: handle_window(window, event->window.event); break;
  case SDL_MOUSEBUTTONDOWN:
  case SDL_MOUSEBUTTONUP:
  case SDL_MOUSEWHEEL:
  case SDL_MOUSEMOTION: handle_mouse(window, event); break;
  default: keyboard_handle(&window->keyboard, window->session, event);
  }
}

/* Sleeps until there is an event or something is due, handles that, and draws. */
static bool turn(Window *window, Error *error) {
  const double wait = fmax(0, window->due_at - clock_now());
  SDL_Event event;
  bool pending = SDL_WaitEventTimeout(&event, isinf(wait) ? -1 : (int)ceil(wait * 1000));
  const double deadline = clock_now() + LONGEST_WITHOUT_DRAWING;
  while (pending) {
    handle(window, &event);
    pending = !window->session->wishes.quit && clock_now() < deadline && SDL_PollEvent(&event);
  }
  const double now = clock_now();
  window->due_at = now + session_update(window->session, now, screen_is_minimised(&window->screen));
  return screen_show(&window->screen, window->session, error);
}

bool window_run(Session *session, bool has_arguments, Error *error) {
  Window window = {.session = session};
  bool working = screen_open(&window.screen, session_snapshot(session)->look.size, error);
  if (working && has_arguments && is_on_macos()) {
    /* AppKit sends the arguments again as drops, which would open the file without its options. */
    SDL_PumpEvents();
    SDL_FlushEvent(SDL_DROPFILE);
  }
  while (working && !session->wishes.quit) {
    working = turn(&window, error);
  }
  screen_close(&window.screen);
  return working;
}
