#include "session/keys.h"

#include "playback/pace.h"
#include "playback/player.h"

#include <string.h>

/* A key's function gets the key's value, the session, and shortcuts to the parts that most need. */
struct KeyPress {
  int value;
  Session *session;
  Transport *transport;
  Navigator *navigator;
  Editor *editor;
};

static void play(KeyPress press) {
  transport_toggle(press.transport);
}

static void go_by_frame(KeyPress press) {
  transport_go_by_frame(press.transport, press.value);
}

static void go_by_step(KeyPress press) {
  transport_go_by_step(press.transport, press.value);
}

static void go_by_event(KeyPress press) {
  transport_go_by_event(press.transport, press.value);
}

/* A slide of text has no run to rewind. There a key with the value 1 goes to the first slide. */
static void rewind_run(KeyPress press) {
  if (session_snapshot(press.session)->look.line_count == 0) {
    transport_rewind(press.transport);
  } else if (press.value == 1 && press.navigator->on_slide) {
    navigator_show_stop(press.navigator, (Stop){0});
  }
}

static void predict(KeyPress press) {
  transport_toggle_predict(press.transport);
}

static void shift_pace(KeyPress press) {
  const int slowdown = pace_next(press.transport->slowdown, press.value);
  transport_set_pace(press.transport, slowdown);
  notice_tell(&press.session->notice,
              slowdown == 1 ? "Pace: real time" : phrase("Pace: slow motion 1/%d", slowdown).text);
}

static void turn_page(KeyPress press) {
  navigator_turn_page(press.navigator, press.value);
}

static void end_lecture(KeyPress press) {
  navigator_end_lecture(press.navigator);
}

/* In a lecture's gallery, Tab goes between the slides and the scenes. */
static void cycle_scene(KeyPress press) {
  const MenuKind menu = press.session->menu.kind;
  if (press.value > 0 && (menu == MENU_SCENES || menu == MENU_SLIDES) &&
      navigator_deck(press.navigator) != NULL) {
    session_open_menu(press.session, menu == MENU_SCENES ? MENU_SLIDES : MENU_SCENES, 0);
  } else {
    session_open_menu(press.session, MENU_NONE, 0);
    navigator_cycle_scene(press.navigator, press.value);
  }
}

static void shift_speed(KeyPress press) {
  editor_shift_speed(press.editor, press.value);
}

static void nudge_speed(KeyPress press) {
  editor_nudge_speed(press.editor, press.value);
}

static void choose_speed(KeyPress press) {
  editor_choose_listed_speed(press.editor, press.value);
}

static void type_speed(KeyPress press) {
  editor_set_typing(press.editor, true);
}

static void cycle_left_method(KeyPress press) {
  editor_cycle_method(press.editor, 0, press.value);
}

static void cycle_right_method(KeyPress press) {
  editor_cycle_method(press.editor, 1, press.value);
}

static void shift_fps(KeyPress press) {
  editor_shift_fps(press.editor, press.value);
}

static void limit_dt(KeyPress press) {
  editor_switch_dt_limit(press.editor);
}

static void next_on_hit(KeyPress press) {
  editor_next_on_hit(press.editor);
}

static void drive(KeyPress press) {
  Driver *driver = &press.session->driver;
  if (driver->on) {
    driver_stop(driver);
  } else {
    driver_start(driver, session_snapshot(press.session)->frame);
  }
}

static void add_wall(KeyPress press) {
  wall_editor_arm(&press.session->pointer.walls, true);
}

static void remove_wall(KeyPress press) {
  wall_editor_remove(&press.session->pointer.walls);
}

static void undo_change(KeyPress press) {
  navigator_undo(press.navigator);
}

static void revert(KeyPress press) {
  navigator_revert(press.navigator);
}

static void toggle_view(KeyPress press) {
  transport_toggle_view(press.transport, (View)press.value);
  if (player_playhead(press.transport->player).predict) {
    notice_tell(&press.session->notice,
                "A question shows only the scene. The view changes with the answer.");
  }
}

static void scroll_code(KeyPress press) {
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    if (transport_scroll_code(press.transport, pane, press.value)) {
      return;
    }
  }
  notice_tell(&press.session->notice, "Only a file of your own scrolls, in the code view.");
}

static void toggle_overlay(KeyPress press) {
  Look look = player_moment(press.transport->player)->look;
  look.hidden ^= (unsigned)press.value;
  transport_set_look(press.transport, &look);
}

static void toggle_closeup(KeyPress press) {
  transport_toggle_closeup(press.transport);
}

static void fit(KeyPress press) {
  transport_set_camera(press.transport, rect(0, 0, 0, 0));
}

static void switch_theme(KeyPress press) {
  navigator_switch_theme(press.navigator);
}

static void save_png(KeyPress press) {
  saver_save_still(&press.session->saver, PICTURE_PNG, FORM_SLIDE, press.transport->player);
}

/* Saves a figure. While a pane's menu is open, the figure has only that pane. */
static void save_figure(KeyPress press) {
  Session *session = press.session;
  if (session->menu.kind == MENU_PANE) {
    saver_save_figure(&session->saver, press.transport->player,
                      session->menu.pane == 0 ? PANES_LEFT : PANES_RIGHT);
  } else {
    saver_save_still(&session->saver, PICTURE_PNG, FORM_FIGURE, press.transport->player);
  }
  session_open_menu(session, MENU_NONE, 0);
}

static void save_pdf(KeyPress press) {
  saver_save_still(&press.session->saver, PICTURE_PDF, FORM_SLIDE, press.transport->player);
}

static void save_gif(KeyPress press) {
  saver_start_gif(&press.session->saver, press.transport->player, press.transport->slowdown);
}

static void save_scene(KeyPress press) {
  if (saver_save_scene(&press.session->saver, player_moment(press.transport->player),
                       navigator_document(press.navigator)->source)) {
    navigator_mark_saved(press.navigator);
  }
}

/* Opens the menu, or closes it if it is open. In a lecture, the gallery's key also closes the
 * gallery of scenes. */
static void toggle_menu(Session *session, MenuKind kind, int pane) {
  const OpenMenu menu = session->menu;
  const bool is_open = menu.kind == kind || (menu.kind == MENU_SCENES && kind == MENU_SLIDES);
  session_open_menu(session, is_open && menu.pane == pane ? MENU_NONE : kind, pane);
}

static void gallery(KeyPress press) {
  toggle_menu(press.session, navigator_deck(press.navigator) != NULL ? MENU_SLIDES : MENU_SCENES,
              0);
}

static void pane_menu(KeyPress press) {
  toggle_menu(press.session, MENU_PANE, press.value);
}

static void help(KeyPress press) {
  toggle_menu(press.session, MENU_HELP, 0);
}

/* Switches full screen on or off. A key with the value 1 only switches it on: a clicker's "start"
 * button sends F5, which must never leave full screen. */
static void fullscreen(KeyPress press) {
  session_set_fullscreen(press.session, press.value || !press.session->fullscreen);
}

static void blank(KeyPress press) {
  session_set_blank(press.session, true);
}

/* Closes or cancels one thing for each press. It does not leave full screen during a lecture. */
static void escape(KeyPress press) {
  Session *session = press.session;
  if (session->menu.kind != MENU_NONE) {
    session_open_menu(session, MENU_NONE, 0);
  } else if (session->notice.is_error) {
    notice_clear(&session->notice);
  } else if (session->driver.on) {
    driver_stop(&session->driver);
  } else if (session->saver.gif != NULL) {
    saver_cancel_gif(&session->saver);
  } else if (player_is_busy(session->transport.player)) {
    transport_cancel_seek(&session->transport);
  } else if (navigator_deck(&session->navigator) == NULL) {
    session_set_fullscreen(session, false);
  }
}

static void quit(KeyPress press) {
  session_ask_to_quit(press.session);
}

/* These are the help's headings. The rows of one group share a pointer, which is compared. */
static const char FIRST[] = "First lesson";
static const char MOUSE[] = "With the mouse";
static const char GOING[] = "Going through";
static const char SPEED[] = "Speed and method";
static const char WHAT_IF[] = "What if?";
static const char VIEWS[] = "Views";
static const char HIDING[] = "Show or hide";
static const char SAVING[] = "Saving";
static const char WINDOW[] = "The window";

/* A key with these traits works on every slide, and while driving. */
enum { ANYWHERE = KEY_KEEPS_DRIVING | KEY_NEEDS_NO_RUN };

/* Ctrl+Down and Ctrl+Up scroll a student's code by this many lines. */
enum { SCROLL_LINES = 3 };

/* clang-format off */
static const KeyRow ROWS[] = {
    {FIRST, "Space", "Play or pause", play, 0, {{"Space", 0}}},
    {FIRST, "→  ←", "One frame on or back", go_by_frame, KEY_REPEATS | KEY_NEEDS_KEYBOARD,
     {{"Right", 1}, {"Left", -1}}},
    {FIRST, "↑  ↓", "Change the speed", shift_speed, KEY_REPEATS | KEY_NEEDS_KEYBOARD,
     {{"Up", 1}, {"Down", -1}}},
    {FIRST, "R", "Back to the start", rewind_run, KEY_NEEDS_NO_RUN, {{"R", 0}, {"Home", 1}}},
    {FIRST, "J", "Choose a scene", gallery, KEY_KEEPS_MENU | KEY_NEEDS_NO_RUN, {{"J", 0}}},
    {FIRST, "S", "Save a picture", save_png, ANYWHERE, {{"S", 0}}},

    {MOUSE, "Drag a wall or its edge", "Move or resize the wall", NULL, KEY_NEEDS_KEYBOARD, {{0}}},
    {MOUSE, "Double click; Shift+W", "Add a wall or a tile", add_wall, KEY_NEEDS_KEYBOARD,
     {{"Shift+W", 0}, {"Insert", 0}}},
    {MOUSE, "Drag the box or its ring", "Set its start or its velocity", NULL, KEY_NEEDS_KEYBOARD, {{0}}},
    {MOUSE, "Click a title", "Choose a scene or method", NULL, KEY_NEEDS_KEYBOARD, {{0}}},
    {MOUSE, "Wheel; drag empty space", "Zoom; pan", NULL, KEY_NEEDS_KEYBOARD, {{0}}},
    {MOUSE, "0", "Fit after a zoom or pan", fit, KEY_KEEPS_DRIVING | KEY_NEEDS_KEYBOARD, {{"0", 0}}},
    {MOUSE, "Z", "Close-up or whole scene", toggle_closeup, KEY_KEEPS_DRIVING | KEY_NEEDS_KEYBOARD,
     {{"Z", 0}}},

    {GOING, "PageDown, PageUp", "A slide on or back", turn_page,
     KEY_REPEATS | KEY_NEEDS_NO_RUN | KEY_NEEDS_KEYBOARD, {{"PageDown", 1}, {"PageUp", -1}}},
    {GOING, "Shift+→, Shift+←", "A step inside the frame", go_by_step, KEY_REPEATS,
     {{"Shift+Right", 1}, {"Shift+Left", -1}}},
    {GOING, "N; Shift+N goes back", "The next event", go_by_event, KEY_REPEATS,
     {{"N", 1}, {"Shift+N", -1}}},
    {GOING, "Tab; Shift+Tab goes back", "The next scene", cycle_scene, KEY_KEEPS_MENU | KEY_NEEDS_NO_RUN,
     {{"Tab", 1}, {"Shift+Tab", -1}}},
    {GOING, "+, =", "Play faster", shift_pace, KEY_REPEATS, {{"+", 1}, {"=", 1}}},
    {GOING, "-", "Play slower", shift_pace, KEY_REPEATS, {{"-", -1}}},

    {SPEED, "1 to 9", "Choose a speed", choose_speed, KEY_RESTARTS_DRIVING | KEY_NEEDS_KEYBOARD,
     {{"1", 0}, {"2", 1}, {"3", 2}, {"4", 3}, {"5", 4}, {"6", 5}, {"7", 6}, {"8", 7}, {"9", 8}}},
    {SPEED, "Shift+↑, Shift+↓", "The speed, by 1 px", nudge_speed, KEY_REPEATS | KEY_NEEDS_KEYBOARD,
     {{"Shift+Up", 1}, {"Shift+Down", -1}}},
    {SPEED, "E", "Type any speed", type_speed, 0, {{"E", 0}}},
    {SPEED, "K, Shift+K", "Next method on the left", cycle_left_method,
     KEY_RESTARTS_DRIVING | KEY_NEEDS_KEYBOARD, {{"K", 1}, {"Shift+K", -1}}},
    {SPEED, "M, Shift+M", "Next method on the right", cycle_right_method,
     KEY_RESTARTS_DRIVING | KEY_NEEDS_KEYBOARD, {{"M", 1}, {"Shift+M", -1}}},
    {SPEED, "Y, Shift+Y", "Left or right pane's menu", pane_menu, KEY_KEEPS_MENU | KEY_NEEDS_KEYBOARD,
     {{"Y", 0}, {"Shift+Y", 1}}},

    {WHAT_IF, "U; Shift+U raises it", "Lower the frame rate", shift_fps, 0,
     {{"U", 1}, {"Shift+U", -1}}},
    {WHAT_IF, "I", "Limit dt, or not", limit_dt, 0, {{"I", 0}}},
    {WHAT_IF, "W", "Keep, stop or bounce", next_on_hit, 0, {{"W", 0}}},
    {WHAT_IF, "D", "Drive with the arrows", drive, KEY_KEEPS_DRIVING | KEY_NEEDS_KEYBOARD, {{"D", 0}}},
    {WHAT_IF, "Delete", "Remove the touched wall", remove_wall, 0, {{"Delete", 0}, {"Backspace", 0}}},
    {WHAT_IF, "Ctrl+Z", "Undo a change", undo_change, 0, {{"Ctrl+Z", 0}}},
    {WHAT_IF, "X", "Put it back as written", revert, 0, {{"X", 0}}},

    {VIEWS, "C", "The code", toggle_view, 0, {{"C", VIEW_CODE}}},
    {VIEWS, "V", "A chart of every speed", toggle_view, 0, {{"V", VIEW_CHART}}},
    {VIEWS, "O", "The overlap test", toggle_view, 0, {{"O", VIEW_OVERLAP}}},
    {VIEWS, "P", "Predict: ask, then answer", predict, 0, {{"P", 0}}},
    {VIEWS, "T", "Light or dark", switch_theme, ANYWHERE, {{"T", 0}}},
    {VIEWS, "Ctrl+↓, Ctrl+↑", "Scroll your own code", scroll_code, KEY_REPEATS | KEY_NEEDS_KEYBOARD,
     {{"Ctrl+Down", SCROLL_LINES}, {"Ctrl+Up", -SCROLL_LINES}}},

    {HIDING, "A", "Annotations", toggle_overlay, KEY_KEEPS_DRIVING, {{"A", HIDE_ANNOTATIONS}}},
    {HIDING, "L", "The trail", toggle_overlay, KEY_KEEPS_DRIVING, {{"L", HIDE_TRAIL}}},

    {SAVING, "Shift+F", "A figure for your slide", save_figure, ANYWHERE | KEY_KEEPS_MENU,
     {{"Shift+F", 0}}},
    {SAVING, "Shift+S", "A PDF", save_pdf, ANYWHERE, {{"Shift+S", 0}}},
    {SAVING, "G", "A GIF", save_gif, KEY_KEEPS_DRIVING, {{"G", 0}}},
    {SAVING, "Ctrl+S", "The scene, as a new file", save_scene, 0, {{"Ctrl+S", 0}}},

    {WINDOW, "F, F11", "Full screen", fullscreen, ANYWHERE,
     {{"F", 0}, {"F11", 0}, {"F5", 1}, {"Shift+F5", 1}}},
    {WINDOW, "B, .", "Blank the screen", blank, ANYWHERE, {{"B", 0}, {".", 0}}},
    {WINDOW, "H, ?, F1", "This help", help, KEY_KEEPS_MENU | KEY_NEEDS_NO_RUN | KEY_NEEDS_KEYBOARD,
     {{"H", 0}, {"?", 0}, {"F1", 0}}},
    {WINDOW, "Esc", "Close or cancel", escape,
     ANYWHERE | KEY_KEEPS_MENU | KEY_KEEPS_NOTICE | KEY_NEEDS_KEYBOARD, {{"Esc", 0}}},
    {WINDOW, "Q", "End the lecture", end_lecture, KEY_NEEDS_NO_RUN, {{"Q", 0}}},
    {WINDOW, "Ctrl+Q", "Quit", quit, KEY_KEEPS_NOTICE | KEY_NEEDS_NO_RUN, {{"Ctrl+Q", 0}}},
};
/* clang-format on */

const KeyRow *key_row_at(int index) {
  return index < COUNT_OF(ROWS) ? &ROWS[index] : NULL;
}

/* Returns the row that has the key, and sets *value to the key's. Returns NULL if no row has it. */
static const KeyRow *find_row(const char *name, int *value) {
  for (const KeyRow *row = ROWS; row < ROWS + COUNT_OF(ROWS); row++) {
    for (const Key *key = row->keys; key->name != NULL; key++) {
      if (string_equal(key->name, name)) {
        *value = key->value;
        return row;
      }
    }
  }
  return NULL;
}

/* Calls the row's function, with all that its traits ask for before and after. */
static void run_row(Session *session, const KeyRow *row, int value) {
  const bool restarts = session->driver.on && (row->traits & KEY_RESTARTS_DRIVING);
  pointer_let_go(&session->pointer);
  if (!(row->traits & KEY_KEEPS_DRIVING)) {
    driver_stop(&session->driver);
  }
  if (!(row->traits & KEY_KEEPS_NOTICE)) {
    notice_clear(&session->notice);
  }
  if (!(row->traits & KEY_KEEPS_MENU)) {
    session_open_menu(session, MENU_NONE, 0);
  }
  if (session_snapshot(session)->look.line_count == 0 || (row->traits & KEY_NEEDS_NO_RUN)) {
    row->function(
        (KeyPress){value, session, &session->transport, &session->navigator, &session->editor});
  }
  if (restarts) {
    driver_start(&session->driver, 0);
  }
}

bool key_press(Session *session, const char *name, bool repeat) {
  int value = 0;
  const KeyRow *row = find_row(name, &value);
  if (row == NULL && string_starts_with(name, "Shift+")) {
    row = find_row(name + strlen("Shift+"), &value);
  }
  if (row != NULL && (!repeat || (row->traits & KEY_REPEATS))) {
    run_row(session, row, value);
  }
  return row != NULL;
}
