#include "session/keys.h"

#include "base/memory.h"
#include "playback/moment.h"

#include <string.h>

static const char FIRST[] = "First lesson";
static const char GOING[] = "Going through";
static const char SPEED[] = "Speed and method";
static const char WHAT_IF[] = "What if?";
static const char VIEWS[] = "Views";
static const char HIDING[] = "Show or hide";
static const char SAVING[] = "Saving";
static const char WINDOW[] = "The window";

/* clang-format off */
static const KeyRow ROWS[] = {
    {FIRST, "Space", "Play or pause", MANNER_ONCE, {{"Space", ACTION_PLAY, 0}}},
    {FIRST, "→  ←", "One frame on or back", MANNER_REPEATS,
     {{"Right", ACTION_ARROW, 1}, {"Left", ACTION_ARROW, -1}}},
    {FIRST, "↑  ↓", "Change the speed", MANNER_REPEATS,
     {{"Up", ACTION_NEXT_SPEED, 1}, {"Down", ACTION_NEXT_SPEED, -1}}},
    {FIRST, "R", "Back to the start", MANNER_ONCE,
     {{"R", ACTION_REWIND, 0}, {"Home", ACTION_REWIND, 0}}},
    {FIRST, "J", "Choose a scene", MANNER_ONCE, {{"J", ACTION_GALLERY, 0}}},
    {FIRST, "S", "Save a picture", MANNER_KEEPS_DRIVING, {{"S", ACTION_SAVE_PNG, 0}}},

    {GOING, "PageDown, PageUp", "A slide on or back", MANNER_REPEATS,
     {{"PageDown", ACTION_PAGE, 1}, {"PageUp", ACTION_PAGE, -1}}},
    {GOING, "Shift+→, Shift+←", "A step inside the frame", MANNER_REPEATS,
     {{"Shift+Right", ACTION_INSIDE, 1}, {"Shift+Left", ACTION_INSIDE, -1}}},
    {GOING, "N, Shift+N", "Next or previous event", MANNER_REPEATS,
     {{"N", ACTION_EVENT, 1}, {"Shift+N", ACTION_EVENT, -1}}},
    {GOING, "Tab, Shift+Tab", "Next or previous scene", MANNER_ONCE,
     {{"Tab", ACTION_SCENE, 1}, {"Shift+Tab", ACTION_SCENE, -1}}},
    {GOING, "+, =", "Play faster", MANNER_REPEATS, {{"+", ACTION_PACE, 1}, {"=", ACTION_PACE, 1}}},
    {GOING, "-", "Play slower", MANNER_REPEATS, {{"-", ACTION_PACE, -1}}},

    {SPEED, "1 to 9", "Choose a speed", MANNER_RESTARTS_DRIVING,
     {{"1", ACTION_LISTED_SPEED, 0}, {"2", ACTION_LISTED_SPEED, 1},
      {"3", ACTION_LISTED_SPEED, 2}, {"4", ACTION_LISTED_SPEED, 3},
      {"5", ACTION_LISTED_SPEED, 4}, {"6", ACTION_LISTED_SPEED, 5},
      {"7", ACTION_LISTED_SPEED, 6}, {"8", ACTION_LISTED_SPEED, 7},
      {"9", ACTION_LISTED_SPEED, 8}}},
    {SPEED, "Shift+↑, Shift+↓", "The speed, by 1 px", MANNER_REPEATS,
     {{"Shift+Up", ACTION_NUDGE_SPEED, 1}, {"Shift+Down", ACTION_NUDGE_SPEED, -1}}},
    {SPEED, "E", "Type any speed", MANNER_ONCE, {{"E", ACTION_TYPE_SPEED, 0}}},
    {SPEED, "K, Shift+K", "Next method on the left", MANNER_RESTARTS_DRIVING,
     {{"K", ACTION_LEFT_METHOD, 1}, {"Shift+K", ACTION_LEFT_METHOD, -1}}},
    {SPEED, "M, Shift+M", "Next method on the right", MANNER_RESTARTS_DRIVING,
     {{"M", ACTION_RIGHT_METHOD, 1}, {"Shift+M", ACTION_RIGHT_METHOD, -1}}},
    {SPEED, "Y, Shift+Y", "Left or right pane's menu", MANNER_ONCE,
     {{"Y", ACTION_PANE_MENU, 0}, {"Shift+Y", ACTION_PANE_MENU, 1}}},

    {WHAT_IF, "U, Shift+U", "Lower or higher frame rate", MANNER_ONCE,
     {{"U", ACTION_FPS, 1}, {"Shift+U", ACTION_FPS, -1}}},
    {WHAT_IF, "I", "Limit dt, or not", MANNER_ONCE, {{"I", ACTION_DT_LIMIT, 0}}},
    {WHAT_IF, "W", "Keep, stop or bounce", MANNER_ONCE, {{"W", ACTION_ON_HIT, 0}}},
    {WHAT_IF, "D", "Drive with the arrows", MANNER_KEEPS_DRIVING, {{"D", ACTION_DRIVE, 0}}},
    {WHAT_IF, "Ctrl+Z", "Undo a change", MANNER_ONCE, {{"Ctrl+Z", ACTION_UNDO, 0}}},
    {WHAT_IF, "X", "Put it back as written", MANNER_ONCE, {{"X", ACTION_REVERT, 0}}},

    {VIEWS, "C", "The code", MANNER_ONCE, {{"C", ACTION_VIEW, VIEW_CODE}}},
    {VIEWS, "V", "A chart of every speed", MANNER_ONCE, {{"V", ACTION_VIEW, VIEW_CHART}}},
    {VIEWS, "O", "The overlap test", MANNER_ONCE, {{"O", ACTION_VIEW, VIEW_OVERLAP}}},
    {VIEWS, "P", "Predict, then → answers", MANNER_ONCE, {{"P", ACTION_PREDICT, 0}}},
    {VIEWS, "0", "Fit after wheel or drag", MANNER_KEEPS_DRIVING, {{"0", ACTION_FIT, 0}}},
    {VIEWS, "T", "Light or dark", MANNER_KEEPS_DRIVING, {{"T", ACTION_THEME, 0}}},

    {HIDING, "A", "Annotations", MANNER_KEEPS_DRIVING, {{"A", ACTION_OVERLAY, HIDE_ANNOTATIONS}}},
    {HIDING, "Z", "The close-up", MANNER_KEEPS_DRIVING, {{"Z", ACTION_OVERLAY, HIDE_CLOSEUP}}},
    {HIDING, "L", "The trail", MANNER_KEEPS_DRIVING, {{"L", ACTION_OVERLAY, HIDE_TRAIL}}},

    {SAVING, "Shift+S", "A PDF", MANNER_KEEPS_DRIVING, {{"Shift+S", ACTION_SAVE_PDF, 0}}},
    {SAVING, "G", "A GIF", MANNER_KEEPS_DRIVING, {{"G", ACTION_SAVE_GIF, 0}}},
    {SAVING, "Ctrl+S", "The scene, as a new file", MANNER_ONCE, {{"Ctrl+S", ACTION_SAVE_SCENE, 0}}},

    {WINDOW, "F, F11", "Full screen", MANNER_KEEPS_DRIVING,
     {{"F", ACTION_TOGGLE_FULLSCREEN, 0}, {"F11", ACTION_TOGGLE_FULLSCREEN, 0},
      {"F5", ACTION_ENTER_FULLSCREEN, 0}, {"Shift+F5", ACTION_ENTER_FULLSCREEN, 0}}},
    {WINDOW, "B, .", "Blank until the next key", MANNER_KEEPS_DRIVING,
     {{"B", ACTION_BLANK, 0}, {".", ACTION_BLANK, 0}}},
    {WINDOW, "H, ?, F1", "This help", MANNER_ONCE,
     {{"H", ACTION_HELP, 0}, {"?", ACTION_HELP, 0}, {"F1", ACTION_HELP, 0}}},
    {WINDOW, "Esc", "Close or cancel", MANNER_KEEPS_DRIVING, {{"Esc", ACTION_ESCAPE, 0}}},
    {WINDOW, "Ctrl+Q", "Quit", MANNER_ONCE, {{"Ctrl+Q", ACTION_QUIT, 0}}},
};
/* clang-format on */

/* With `--clicker arrows` the arrow keys turn pages, but their buttons do not. */
static const KeyRow BUTTONS_ONLY = {
    .manner = MANNER_REPEATS,
    .keys = {{"Frame on", ACTION_FRAME, 1}, {"Frame back", ACTION_FRAME, -1}}};

const KeyRow *key_row_at(int index) {
  return index < COUNT_OF(ROWS) ? &ROWS[index] : NULL;
}

static const Key *find_exactly(const char *name, Manner *manner) {
  for (int i = 0; i <= COUNT_OF(ROWS); i++) {
    const KeyRow *row = i < COUNT_OF(ROWS) ? &ROWS[i] : &BUTTONS_ONLY;
    for (const Key *key = row->keys; key->name != NULL; key++) {
      if (string_equal(key->name, name)) {
        *manner = row->manner;
        return key;
      }
    }
  }
  return NULL;
}

const Key *key_find(const char *name, Manner *manner) {
  const Key *key = find_exactly(name, manner);
  return key == NULL && string_starts_with(name, "Shift+")
             ? find_exactly(name + strlen("Shift+"), manner)
             : key;
}
