#include "window/window.h"

#include "os/clock.h"
#include "session/update.h"
#include "window/chrome.h"
#include "window/chrome_input.h"
#include "window/screen.h"

#include <math.h>

/* A Keyboard remembers the last key press, for the text event that may follow it. It starts out
 * zeroed. */
typedef struct {
  bool repeat;  /* The key is only being held. */
  bool used_up; /* The key came while the screen was blank, so it must do nothing else. */
  /* The key came with Ctrl, Alt or Super, or from the keypad without Num Lock. */
  bool types_nothing;
} Keyboard;

/* On macOS, Cmd does what Ctrl does elsewhere, and Cmd+Q belongs to the program's menu. */
static bool is_on_macos(void) {
  return string_equal(SDL_GetPlatform(), "Mac OS X");
}

/* Returns the name of a key such as "Space" or "Left". Returns NULL for a letter, a digit,
 * punctuation, or a key that the program has no use for. */
static const char *named_key(SDL_Keycode code) {
  static const SDL_Keycode named_by_sdl[] = {SDLK_SPACE,     SDLK_RIGHT,  SDLK_LEFT,  SDLK_UP,
                                             SDLK_DOWN,      SDLK_HOME,   SDLK_TAB,   SDLK_PAGEDOWN,
                                             SDLK_PAGEUP,    SDLK_F1,     SDLK_F5,    SDLK_F11,
                                             SDLK_BACKSPACE, SDLK_DELETE, SDLK_INSERT};
  for (int i = 0; i < COUNT_OF(named_by_sdl); i++) {
    if (named_by_sdl[i] == code) {
      return SDL_GetKeyName(code);
    }
  }
  if (code == SDLK_RETURN || code == SDLK_KP_ENTER) {
    return "Enter";
  }
  return code == SDLK_ESCAPE ? "Esc" : NULL;
}

/* Returns the key that a keypad digit acts as when Num Lock is off. Any other key is returned as it
 * is, and so is every key on a Mac, which has no Num Lock. */
static SDL_Keycode without_num_lock(SDL_Keycode code) {
  static const SDL_Keycode pairs[][2] = {{SDLK_KP_2, SDLK_DOWN},  {SDLK_KP_3, SDLK_PAGEDOWN},
                                         {SDLK_KP_4, SDLK_LEFT},  {SDLK_KP_6, SDLK_RIGHT},
                                         {SDLK_KP_7, SDLK_HOME},  {SDLK_KP_8, SDLK_UP},
                                         {SDLK_KP_9, SDLK_PAGEUP}};
  for (int i = 0; i < COUNT_OF(pairs) && !is_on_macos(); i++) {
    if (pairs[i][0] == code) {
      return pairs[i][1];
    }
  }
  return code;
}

/* Returns whether the key is the desktop's, because it comes with the left Alt or with Super. On a
 * Mac, Super is Cmd, and the desktop has only Cmd+Q. */
static bool is_for_desktop(SDL_Keysym key) {
  return (key.mod & KMOD_LALT) || ((key.mod & KMOD_GUI) && (!is_on_macos() || key.sym == SDLK_q));
}

/* Returns the key's capital letter, or 0 if it is not a letter. A Latin letter counts wherever the
 * layout has it. Layouts for other scripts have none, so there the key's position on the keyboard
 * counts. */
static int letter_of(SDL_Keysym key, bool control) {
  if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
    return 'A' + (key.sym - SDLK_a);
  }
  enum { ASCII_END = 0x80 };
  const bool is_punctuation = key.sym > 0 && key.sym < ASCII_END && !control;
  const bool at_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  return at_letter && !is_punctuation ? 'A' + (int)(key.scancode - SDL_SCANCODE_A) : 0;
}

static bool is_modifier(SDL_Scancode code) {
  return (code >= SDL_SCANCODE_LCTRL && code <= SDL_SCANCODE_RGUI) || code == SDL_SCANCODE_MODE;
}

/* Returns the start of a key's name. Ctrl overrides Shift. */
static const char *modifier_prefix(SDL_Keysym key, bool control) {
  if (control) {
    return "Ctrl+";
  }
  return key.mod & KMOD_SHIFT ? "Shift+" : "";
}

/* Handles a letter or a named key that goes down, and prepares for the text event of any other. */
static void press(Keyboard *keyboard, ChromeInput *input, const SDL_KeyboardEvent *event) {
  Session *session = input->session;
  const SDL_Keysym key = event->keysym;
  const bool control = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
  /* The key that ends a blank screen does nothing else, however long it is held. */
  keyboard->used_up = session->blank || (keyboard->used_up && event->repeat);
  keyboard->repeat = event->repeat;
  if (session->blank && !event->repeat && !is_modifier(key.scancode)) {
    session_set_blank(session, false);
  }
  const char letter[] = {(char)letter_of(key, control), '\0'};
  const SDL_Keycode code = key.mod & KMOD_NUM ? key.sym : without_num_lock(key.sym);
  /* Windows reports AltGr as Ctrl with the right Alt. */
  keyboard->types_nothing =
      code != key.sym || is_for_desktop(key) || (control && !(key.mod & KMOD_RALT));
  const char *name = named_key(code) != NULL ? named_key(code) : letter;
  if (name[0] != '\0' && !keyboard->used_up && !is_for_desktop(key)) {
    chrome_key(input, phrase("%s%s", modifier_prefix(key, control), name).text, event->repeat);
  }
}

/* Handles a text event. Digits and punctuation are taken only from these, because key codes
 * mislead: on a French keyboard, the key that types '-' has the code of '6'. */
static void type(const Keyboard *keyboard, ChromeInput *input, const char *text) {
  const bool wanted = text[0] != '\0' && text[1] == '\0' && strchr("0123456789+-=?.,", text[0]);
  if (wanted && !keyboard->used_up && !keyboard->types_nothing) {
    chrome_key(input, text, keyboard->repeat);
  }
}

/* Gives SDL's key and text events to the session, by the names in the table of keys. */
static void handle_keyboard(Keyboard *keyboard, ChromeInput *input, const SDL_Event *event) {
  if (event->type == SDL_KEYDOWN) {
    press(keyboard, input, &event->key);
  } else if (event->type == SDL_KEYUP &&
             named_key(without_num_lock(event->key.keysym.sym)) != NULL) {
    input_key_up(input->session, named_key(without_num_lock(event->key.keysym.sym)));
  } else if (event->type == SDL_TEXTINPUT) {
    type(keyboard, input, event->text.text);
  }
}

/* Held keys can come faster than a heavy scene answers them, so the loop stops taking events after
 * this many seconds, and draws. */
#define LONGEST_WITHOUT_DRAWING 0.05

typedef struct {
  Session *session;
  Screen screen;
  Keyboard keyboard;
  ChromeInput input;
  bool closing;  /* The quit event that follows is the close button's, not a signal's. */
  double due_at; /* The session next has something to do at this time, in seconds. */
} Window;

static void handle_mouse(Window *window, const SDL_Event *event) {
  const Session *session = window->session;
  ChromeInput *input = &window->input;
  if (event->type == SDL_MOUSEMOTION) {
    chrome_move(input, screen_pixel(&window->screen, session, event->motion.x, event->motion.y),
                clock_now());
    screen_show_cursor(&window->screen, chrome_cursor(input));
  } else if (event->type == SDL_MOUSEWHEEL) {
    chrome_scroll(input, event->wheel.y);
  } else if (event->button.button == SDL_BUTTON_LEFT && event->button.state == SDL_PRESSED) {
    chrome_press(input, screen_pixel(&window->screen, session, event->button.x, event->button.y),
                 event->button.which == SDL_TOUCH_MOUSEID, clock_now());
  } else if (event->button.button == SDL_BUTTON_LEFT) {
    chrome_release(input);
  }
}

static void handle_window(Window *window, SDL_WindowEventID what) {
  if (what == SDL_WINDOWEVENT_CLOSE) {
    window->closing = true;
    input_key(window->session, "Ctrl+Q", false);
  }
  if (what == SDL_WINDOWEVENT_EXPOSED || what == SDL_WINDOWEVENT_SIZE_CHANGED ||
      what == SDL_WINDOWEVENT_RESTORED) {
    window->screen.exposed = true;
  }
}

static void handle(Window *window, const SDL_Event *event) {
  switch (event->type) {
  case SDL_QUIT:
    if (!window->closing && is_on_macos()) {
      /* Cmd+Q and the Dock's Quit send only this event, and should warn of unsaved changes too. */
      input_key(window->session, "Ctrl+Q", false);
    } else if (!window->closing) {
      session_quit(window->session);
    }
    window->closing = false;
    break;
  case SDL_DROPFILE:
    input_open(window->session, event->drop.file);
    SDL_free(event->drop.file);
    break;
  case SDL_DROPTEXT: SDL_free(event->drop.file); break;
  case SDL_WINDOWEVENT: handle_window(window, event->window.event); break;
  case SDL_MOUSEBUTTONDOWN:
  case SDL_MOUSEBUTTONUP:
  case SDL_MOUSEWHEEL:
  case SDL_MOUSEMOTION: handle_mouse(window, event); break;
  default: handle_keyboard(&window->keyboard, &window->input, event);
  }
}

/* Makes one turn of the loop: sleeps until there is an event or something is due, handles that, and
 * draws. Returns false if drawing fails. */
static bool turn(Window *window, Error *error) {
  const double wait = fmax(0, window->due_at - clock_now());
  SDL_Event event;
  bool pending = SDL_WaitEventTimeout(&event, isinf(wait) ? -1 : (int)ceil(wait * 1000));
  const double deadline = clock_now() + LONGEST_WITHOUT_DRAWING;
  while (pending) {
    handle(window, &event);
    pending = !window->session->quit && clock_now() < deadline && SDL_PollEvent(&event);
  }
  const double now = clock_now();
  window->due_at = now + session_update(window->session, now, screen_is_minimised(&window->screen));
  return screen_show(&window->screen, window->session, error);
}

bool window_run(Session *session, bool has_arguments, Error *error) {
  Window window = {.session = session, .input = {.session = session}};
  bool working = screen_open(&window.screen, session_snapshot(session)->look.size, error);
  if (working && has_arguments && is_on_macos()) {
    /* AppKit sends the arguments again as drops, which would open the file without its options. */
    SDL_PumpEvents();
    SDL_FlushEvent(SDL_DROPFILE);
  }
  while (working && !session->quit) {
    working = turn(&window, error);
  }
  screen_close(&window.screen);
  return working;
}
