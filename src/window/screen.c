#include "window/screen.h"

#include "base/number.h"
#include "window/chrome.h"

#include <locale.h>
#include <math.h>
#include <stdlib.h>

/* A window that is fitted to the display takes this share of its width or height. */
#define SHARE_OF_DISPLAY 0.9

/* A fitted window is 16 units wide and 9 high, and a unit is at least LEAST_UNIT of SDL's window
 * coordinates. */
enum { UNITS_WIDE = 16, UNITS_HIGH = 9, LEAST_UNIT = 20 };

/* The window has this size if SDL cannot tell the display's. */
static const PixelSize FALLBACK_SIZE = {1280, 720};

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
  /* Through XInput2, SDL 3.4 under sdl2-compat reports each click twice if the window manager
   * replays it, as Openbox does. X11's plain events are all that a mouse or a finger needs. */
  SDL_SetHint("SDL_VIDEO_X11_XINPUT2", "0");
  /* Digits come as text events, and while those are on, SDL offers every key to an input method,
   * which would swallow the letters. These three variables turn off XIM, Fcitx and IBus. */
  SDL_setenv("XMODIFIERS", "@im=none", 1);
  SDL_setenv("SDL_IM_MODULE", "none", 1);
  SDL_setenv("IBUS_ADDRESS", "/dev/null", 1);
  if (SDL_Init(SDL_INIT_VIDEO) != 0) {
    return no_display(phrase(" (%s)", SDL_GetError()).text, error);
  }
  const char *driver = SDL_GetCurrentVideoDriver();
  /* With no display, SDL falls back on a driver that shows nothing. That is allowed only if the
   * user asked for a driver. */
  const bool invisible = string_equal(driver, "offscreen") || string_equal(driver, "dummy") ||
                         string_equal(driver, "evdev");
  if (invisible && SDL_getenv("SDL_VIDEODRIVER") == NULL) {
    return no_display("", error);
  }
  /* Without a GPU, X11's plain framebuffer is several times as fast. Wayland has no such
   * framebuffer. */
  if (string_equal(driver, "x11")) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  }
  return true;
}

static PixelSize size_that_fits(void) {
  SDL_Rect usable;
  if (SDL_GetDisplayUsableBounds(0, &usable) != 0) {
    return FALLBACK_SIZE;
  }
  const double largest_unit = fmin((double)usable.w / UNITS_WIDE, (double)usable.h / UNITS_HIGH);
  const int unit = int_max(LEAST_UNIT, (int)(SHARE_OF_DISPLAY * largest_unit));
  return (PixelSize){UNITS_WIDE * unit, UNITS_HIGH * unit};
}

bool screen_open(Screen *screen, PixelSize size, Error *error) {
  *screen = (Screen){0};
  if (!start_video(error)) {
    return false;
  }
  if (size.width <= 0) {
    size = size_that_fits();
  }
  screen->window =
      SDL_CreateWindow("hitstep", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                       size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
  SDL_StartTextInput();
  /* A toolkit that SDL loads for the window's frame may have adopted the user's decimal comma. */
  setlocale(LC_NUMERIC, "C");
  return screen->window != NULL || fail(error, "cannot open a window: %s", SDL_GetError());
}

void screen_close(Screen *screen) {
  backdrop_free(&screen->backdrop);
  SDL_FreeSurface(screen->stand_in);
  /* The window is left for the system to destroy. On X11, SDL wakes itself through a second
   * connection, and if such a message finds the window gone, Xlib ends the program on the spot,
   * with a screenshot perhaps half written. */
  if (screen->window != NULL) {
    SDL_HideWindow(screen->window);
  }
}

/* Returns the display's density: its device pixels to an ordinary pixel. Windows measures a window
 * in device pixels, so there the density comes from the display's DPI. */
static double density_of(SDL_Window *window, const SDL_Surface *surface) {
  enum { UNSCALED_DPI = 96 };
  float dpi = 0;
  if (string_equal(SDL_GetCurrentVideoDriver(), "windows") &&
      SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(window), NULL, &dpi, NULL) == 0) {
    return fmax(1, (double)dpi / UNSCALED_DPI);
  }
  int width = 1;
  SDL_GetWindowSize(window, &width, NULL);
  return (double)surface->w / int_max(1, width);
}

/* Returns the surface to draw on: the window's own if cairo knows its format, or else a stand-in of
 * the same size. Returns NULL if the stand-in cannot be made. */
static SDL_Surface *target_for(Screen *screen, SDL_Surface *surface) {
  if (surface->format->format == SDL_PIXELFORMAT_RGB888) {
    return surface;
  }
  if (screen->stand_in == NULL ||
      !SDL_RectEquals(&screen->stand_in->clip_rect, &surface->clip_rect)) {
    SDL_FreeSurface(screen->stand_in);
    enum { BITS_PER_PIXEL = 32 };
    screen->stand_in = SDL_CreateRGBSurfaceWithFormat(0, surface->w, surface->h, BITS_PER_PIXEL,
                                                      SDL_PIXELFORMAT_RGB888);
  }
  return screen->stand_in;
}

/* Shows the boxes that the last drawing changed. If they were drawn on the stand-in, it first
 * copies them to the window's surface. */
static void present_changes(Screen *screen, SDL_Surface *target, SDL_Surface *surface) {
  SDL_Rect *changes = NULL;
  int count = 0;
  Rect box;
  for (int next = 0; mosaic_next_change(&screen->backdrop.mosaic, &next, &box);) {
    SDL_Rect change = {(int)box.x, (int)box.y, (int)box.w, (int)box.h};
    APPEND(changes, count, change);
    if (target != surface) {
      SDL_BlitSurface(target, &change, surface, &change);
    }
  }
  /* This fails when the window has just been resized. The event that says so draws it again. */
  SDL_UpdateWindowSurfaceRects(screen->window, changes, count);
  free(changes);
}

static bool draw(Screen *screen, Session *session, Redraw redraw, Error *error) {
  SDL_Surface *surface = SDL_GetWindowSurface(screen->window);
  SDL_Surface *target = surface != NULL ? target_for(screen, surface) : NULL;
  if (target == NULL) {
    return fail(error, "cannot draw in the window: %s", SDL_GetError());
  }
  session_resize(session, (PixelSize){surface->w, surface->h}, density_of(screen->window, surface));
  backdrop_draw(&screen->backdrop, session, chrome_paint, redraw, target->pixels, target->pitch);
  present_changes(screen, target, surface);
  return true;
}

bool screen_is_minimised(const Screen *screen) {
  return (SDL_GetWindowFlags(screen->window) & SDL_WINDOW_MINIMIZED) != 0;
}

bool screen_show(Screen *screen, Session *session, Error *error) {
  if (screen->fullscreen != session->fullscreen) {
    screen->fullscreen = session->fullscreen;
    SDL_SetWindowFullscreen(screen->window, screen->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  }
  if (screen_is_minimised(screen)) {
    return true;
  }
  const Redraw redraw = session_take_redraw(session);
  if (redraw == REDRAW_NOTHING && !screen->exposed) {
    return true;
  }
  SDL_ShowCursor(session->pointer.faded < 1 || session->menu.kind != MENU_NONE);
  if (screen->exposed) {
    mosaic_forget(&screen->backdrop.mosaic);
  }
  const bool drawn = draw(screen, session, redraw, error);
  screen->exposed = false;
  const Phrase title = display_title(session);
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

void screen_show_cursor(Screen *screen, Cursor cursor) {
  static const SDL_SystemCursor kinds[] = {[CURSOR_NONE] = SDL_SYSTEM_CURSOR_ARROW,
                                           [CURSOR_ARROW] = SDL_SYSTEM_CURSOR_ARROW,
                                           [CURSOR_HAND] = SDL_SYSTEM_CURSOR_HAND,
                                           [CURSOR_MOVE] = SDL_SYSTEM_CURSOR_SIZEALL,
                                           [CURSOR_RESIZE_WE] = SDL_SYSTEM_CURSOR_SIZEWE,
                                           [CURSOR_RESIZE_NS] = SDL_SYSTEM_CURSOR_SIZENS,
                                           [CURSOR_RESIZE_NWSE] = SDL_SYSTEM_CURSOR_SIZENWSE,
                                           [CURSOR_RESIZE_NESW] = SDL_SYSTEM_CURSOR_SIZENESW};
  const SDL_SystemCursor kind = kinds[cursor];
  if (screen->cursors[kind] == NULL) {
    screen->cursors[kind] = SDL_CreateSystemCursor(kind);
  }
  if (SDL_GetCursor() != screen->cursors[kind]) {
    SDL_SetCursor(screen->cursors[kind]);
  }
}
