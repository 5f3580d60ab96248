#include "app/window/keyboard.h"

#include "app/session/actions.h"
#include "app/session/driving.h"

static const char *named_key(SDL_Keycode code) {
  static const struct {
    SDL_Keycode code;
    const char *name;
  } keys[] = {
      {SDLK_SPACE, "Space"},    {SDLK_RIGHT, "Right"},
      {SDLK_LEFT, "Left"},      {SDLK_UP, "Up"},
      {SDLK_DOWN, "Down"},      {SDLK_HOME, "Home"},
      {SDLK_TAB, "Tab"},        {SDLK_PAGEDOWN, "PageDown"},
      {SDLK_PAGEUP, "PageUp"},  {SDLK_ESCAPE, "Esc"},
      {SDLK_F1, "F1"},          {SDLK_F5, "F5"},
      {SDLK_F11, "F11"},        {SDLK_RETURN, "Enter"},
      {SDLK_KP_ENTER, "Enter"}, {SDLK_BACKSPACE, "Backspace"},
  };
  for (int i = 0; i < COUNT_OF(keys); i++) {
    if (keys[i].code == code) {
      return keys[i].name;
    }
  }
  return NULL;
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
  keyboard->used_up = session->blank || (keyboard->used_up && event->repeat);
  keyboard->repeat = event->repeat;
  if (session->blank && !event->repeat && !is_modifier(key.scancode)) {
    session->blank = false;
    session_redraw(session, REDRAW_ALL);
  }
  const char letter[] = {(char)letter_of(key, control), '\0'};
  const char *name = named_key(key.sym) != NULL ? named_key(key.sym) : letter;
  if (name[0] != '\0' && !keyboard->used_up && !(key.mod & KMOD_LALT)) {
    const char *held = control ? "Ctrl+" : key.mod & KMOD_SHIFT ? "Shift+" : "";
    actions_press(session, phrase("%s%s", held, name).text, event->repeat);
  }
}

/* Digits and punctuation come from text alone: by its key code, the French '-' is a '6'. */
static void type(const Keyboard *keyboard, Session *session, const char *text) {
  const bool wanted = text[0] != '\0' && text[1] == '\0' && strchr("0123456789+-=?.,", text[0]);
  if (wanted && !keyboard->used_up) {
    actions_press(session, text, keyboard->repeat);
  }
}

void keyboard_handle(Keyboard *keyboard, Session *session, const SDL_Event *event) {
  if (event->type == SDL_KEYDOWN) {
    press(keyboard, session, &event->key);
  } else if (event->type == SDL_KEYUP && named_key(event->key.keysym.sym) != NULL) {
    driving_key(session, named_key(event->key.keysym.sym), false);
  } else if (event->type == SDL_TEXTINPUT) {
    type(keyboard, session, event->text.text);
  }
}
