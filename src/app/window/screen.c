#include "app/window/screen.h"

#include "app/session/scenery.h"
#include "base/number.h"

#include <math.h>

static bool no_display(const char *cause, Error *error) {
  return fail(error,
              "there is no display to open a window on%s; 'hitstep shot -o slide.png' makes a "
              "picture without one",
              cause);
}

static bool start_video(Error *error) {
  /* A click on a speed should count even when it also brings the window forward. */
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) {
    return no_display(phrase(" (%s)", SDL_GetError()).text, error);
  }
  const char *driver = SDL_GetCurrentVideoDriver();
  const bool invisible = string_equal(driver, "offscreen") || string_equal(driver, "dummy") ||
                         string_equal(driver, "evdev");
  if (invisible && SDL_getenv("SDL_VIDEODRIVER") == NULL) {
    return no_display("", error);
  }
  /* Without a GPU, X11's plain framebuffer is several times as fast. Wayland has none. */
  if (string_equal(driver, "x11")) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  }
  return true;
}

static PixelSize size_that_fits(void) {
  SDL_Rect usable;
  if (SDL_GetDisplayUsableBounds(0, &usable) != 0) {
    return (PixelSize){1280, 720};
  }
  const int unit = int_max(20, (int)(0.9 * fmin(usable.w / 16.0, usable.h / 9.0)));
  return (PixelSize){16 * unit, 9 * unit};
}

bool screen_open(Screen *screen, PixelSize size, Error *error) {
  *screen = (Screen){0};
  if (!start_video(error)) {
    return false;
  }
  size = size.width > 0 ? size : size_that_fits();
  screen->window =
      SDL_CreateWindow("hitstep", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                       size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  SDL_StartTextInput();
  return screen->window != NULL || fail(error, "cannot open a window: %s", SDL_GetError());
}

void screen_close(Screen *screen) {
  backdrop_free(&screen->backdrop);
  /* The window is left for the system to destroy. On X11, SDL wakes itself through a second
   * connection, and if such a message finds the window gone, Xlib ends the program on the spot,
   * with a screenshot perhaps half written. */
  if (screen->window != NULL) {
    SDL_HideWindow(screen->window);
  }
}

static void draw_onto(const Screen *screen, const Session *session, SDL_Surface *surface) {
  backdrop_copy(&screen->backdrop, surface->pixels, surface->pitch);
  cairo_surface_t *target = cairo_image_surface_create_for_data(
      surface->pixels, CAIRO_FORMAT_RGB24, surface->w, surface->h, surface->pitch);
  scenery_draw_moving(session, target, NULL);
  cairo_surface_destroy(target);
}

static bool draw(Screen *screen, Session *session, Error *error) {
  SDL_Surface *surface = SDL_GetWindowSurface(screen->window);
  if (surface == NULL) {
    return fail(error, "cannot draw in the window: %s", SDL_GetError());
  }
  session->size = (PixelSize){surface->w, surface->h};
  backdrop_update(&screen->backdrop, session);
  if (surface->format->format == SDL_PIXELFORMAT_RGB888) {
    draw_onto(screen, session, surface);
  } else {
    SDL_Surface *own =
        SDL_CreateRGBSurfaceWithFormat(0, surface->w, surface->h, 32, SDL_PIXELFORMAT_RGB888);
    if (own == NULL) {
      return fail(error, "cannot draw in the window: %s", SDL_GetError());
    }
    draw_onto(screen, session, own);
    SDL_BlitSurface(own, NULL, surface, NULL);
    SDL_FreeSurface(own);
  }
  /* This fails when the window has just been resized. The event that says so draws it again. */
  SDL_UpdateWindowSurface(screen->window);
  return true;
}

bool screen_show(Screen *screen, Session *session, Error *error) {
  if (screen->fullscreen != session->fullscreen) {
    screen->fullscreen = session->fullscreen;
    SDL_SetWindowFullscreen(screen->window, screen->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  }
  if (session->redraw == REDRAW_NOTHING || session->minimised) {
    return true;
  }
  const bool drawn = draw(screen, session, error);
  session->redraw = REDRAW_NOTHING;
  const Phrase title = scenery_title(session);
  if (!string_equal(title.text, screen->title.text)) {
    screen->title = title;
    SDL_SetWindowTitle(screen->window, title.text);
  }
  return drawn;
}

Vec screen_pixel(const Screen *screen, const Session *session, int x, int y) {
  int width = 1;
  int height = 1;
  SDL_GetWindowSize(screen->window, &width, &height);
  return vec((double)x * session->size.width / int_max(1, width),
             (double)y * session->size.height / int_max(1, height));
}
