
#include "session/input.h"
#include "window/parts.h"

/* NULL for a letter, a digit, punctuation, or a key that the program has no use for. */
static const char *named_key(SDL_Keycode code) {
  static const SDL_Keycode named_by_sdl[] = {
      SDLK_SPACE,    SDLK_RIGHT,  SDLK_LEFT, SDLK_UP, SDLK_DOWN, SDLK_HOME,     SDLK_TAB,
      SDLK_PAGEDOWN, SDLK_PAGEUP, SDLK_F1,   SDLK_F5, SDLK_F11,  SDLK_BACKSPACE};
  for (int i = 0; i < COUNT_OF(named_by_sdl); i++) {
    if (named_by_sdl[i] == code) {
      return SDL_GetKeyName(code);
    }
  }
  const bool enter = code == SDLK_RETURN || code == SDLK_KP_ENTER;
  return enter ? "Enter" : code == SDLK_ESCAPE ? "Esc" : NULL;
}

/* What a key of the keypad does without Num Lock, which a Mac does not have. */
static SDL_Keycode unlocked(SDL_Keycode code) {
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

/* A key that comes with Alt or Super is the desktop's. */
static bool is_for_desktop(SDL_Keysym key) {
  return (key.mod & KMOD_LALT) || ((key.mod & KMOD_GUI) && (!is_on_macos() || key.sym == SDLK_q));
}

/* A Latin letter counts wherever the layout has it. Other scripts have none, so there the key's
 * place on the keyboard counts. Returns 0 for a key that is no letter. */
static int letter_of(SDL_Keysym key, bool control) {
  if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
    return 'A' + (key.sym - SDLK_a);
  }
  const bool is_punctuation = key.sym > 0 && key.sym < 0x80 && !control;
  const bool at_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  return at_letter && !is_punctuation ? 'A' + (int)(key.scancode - SDL_SCANCODE_A) : 0;
}

static bool is_modifier(SDL_Scancode code) {
  return (code >= SDL_SCANCODE_LCTRL && code <= SDL_SCANCODE_RGUI) || code == SDL_SCANCODE_MODE;
}

static void press(Keyboard *keyboard, Session *session, const SDL_KeyboardEvent *event) {
  const SDL_Keysym key = event->keysym;
  const bool control = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
  /* The key that ends a blank screen does nothing else, however long it is held. */
  keyboard->used_up = session->wishes.blank || (keyboard->used_up && event->repeat);
  keyboard->repeat = event->repeat;
  if (session->wishes.blank && !event->repeat && !is_modifier(key.scancode)) {
    input_wake(session);
  }
  const char letter[] = {(char)letter_of(key, control), '\0'};
  const SDL_Keycode code = key.mod & KMOD_NUM ? key.sym : unlocked(key.sym);
  /* Windows reports AltGr as Ctrl with the right Alt. */
  keyboard->types_nothing =
      code != key.sym || is_for_desktop(key) || (control && !(key.mod & KMOD_RALT));
  const char *name = named_key(code) != NULL ? named_key(code) : letter;
  if (name[0] != '\0' && !keyboard->used_up && !is_for_desktop(key)) {
    const char *held = control ? "Ctrl+" : key.mod & KMOD_SHIFT ? "Shift+" : "";
    input_key(session, phrase("%s%s", held, name).text, event->repeat);
  }
}

/* Digits and punctuation come from text alone: by its key code, the French '-' is a '6'. */
static void type(const Keyboard *keyboard, Session *session, const char *text) {
  const bool wanted = text[0] != '\0' && text[1] == '\0' && strchr("0123456789+-=?.,", text[0]);
  if (wanted && !keyboard->used_up && !keyboard->types_nothing) {
    input_key(session, text, keyboard->repeat);
  }
}

void keyboard_handle(Keyboard *keyboard, Session *session, const SDL_Event *event) {
  if (event->type == SDL_KEYDOWN) {
    press(keyboard, session, &event->key);
  } else if (event->type == SDL_KEYUP && named_key(unlocked(event->key.keysym.sym)) != NULL) {
    input_key_up(session, named_key(unlocked(event->key.keysym.sym)));
  } else if (event->type == SDL_TEXTINPUT) {
    type(keyboard, session, event->text.text);
  }
}
