#include "app/session/actions.h"

#include "app/session/asking.h"
#include "app/session/driving.h"
#include "app/session/editing.h"
#include "app/session/pictures.h"
#include "app/session/pointer.h"
#include "app/session/presenter.h"
#include "app/session/scenes.h"
#include "app/session/speed.h"
#include "app/session/transport.h"
#include "playback/pace.h"
#include "sim/method_table.h"

/* In a pair of keys, the first goes on and the second back. */
static int way_of(int which) {
  return which % 2 == 0 ? 1 : -1;
}

static void play_or_pause(Session *session, int which) {
  (void)which;
  transport_toggle(session);
}

static void turn_page(Session *session, int which) {
  (session->deck != NULL ? presenter_step : transport_step)(session, way_of(which));
}

static void step_frame(Session *session, int which) {
  if (session->options->values[OPTION_CLICKER] != NULL) {
    turn_page(session, which);
  } else {
    transport_step(session, way_of(which));
  }
}

static void step_phase(Session *session, int which) {
  transport_step_phase(session, way_of(which));
}

static void toggle_view(Session *session, int which) {
  static const View views[] = {VIEW_CODE, VIEW_CHART, VIEW_OVERLAP};
  Moment *moment = &session->player->moment;
  moment->look.view = moment->look.view == views[which] ? VIEW_SCENE : views[which];
  if (moment->predict) {
    session_tell(session, "A question shows only the scene. The view changes with the answer.");
  }
  player_refresh(session->player);
}

static void toggle_predict(Session *session, int which) {
  (void)which;
  transport_toggle_predict(session);
}

static void step_speed(Session *session, int which) {
  speed_step(session, way_of(which));
}

static void nudge_speed(Session *session, int which) {
  speed_nudge(session, way_of(which));
}

static void step_event(Session *session, int which) {
  (which == 0 ? transport_next_event : transport_previous_event)(session);
}

static void rewind_run(Session *session, int which) {
  (void)which;
  transport_rewind(session);
}

static void change_pace(Session *session, int which) {
  session->slowdown = (way_of(which) > 0 ? pace_faster : pace_slower)(session->slowdown);
  session->player->moment.slowdown = session->slowdown;
  session_tell(session, session->slowdown == 1
                            ? "Pace: real time"
                            : phrase("Pace: slow motion 1/%d", session->slowdown).text);
}

static void step_scene(Session *session, int which) {
  scenes_step(session, way_of(which));
}

static void step_method(Session *session, int which) {
  Player *player = session->player;
  const int pane = which % PANE_COUNT;
  player->moment.run.methods[pane] =
      method_after(timeline_run(player->timeline)->methods[pane], which < PANE_COUNT ? 1 : -1);
  transport_rerun(session, GOAL_FRAME);
}

static void save_picture(Session *session, int which) {
  (which == 0 ? pictures_save_png : which == 1 ? pictures_save_pdf : pictures_start_gif)(session);
}

static void toggle_overlay(Session *session, int which) {
  static const Overlay overlays[] = {HIDE_ANNOTATIONS, HIDE_CLOSEUP, HIDE_TRAIL};
  session->player->moment.look.hidden ^= overlays[which];
  player_refresh(session->player);
}

static void toggle_theme(Session *session, int which) {
  (void)which;
  session->player->moment.look.dark = !session->player->moment.look.dark;
  session->theme_switched = !session->theme_switched;
  player_refresh(session->player);
}

/* A clicker's "start" button sends F5 or Shift+F5, so those never leave full screen. */
static void set_fullscreen(Session *session, int which) {
  session->fullscreen = which >= 2 || !session->fullscreen;
}

static void toggle_help(Session *session, int which) {
  (void)which;
  session->help = !session->help;
}

static void blank_screen(Session *session, int which) {
  (void)which;
  session->blank = true;
}

static void escape(Session *session, int which) {
  (void)which;
  if (session->help) {
    session->help = false;
  } else if (session->notice.is_error) {
    session->notice = (Notice){0};
  } else if (session->steering.on) {
    driving_stop(session);
  } else if (session->animation != NULL) {
    pictures_cancel_gif(session);
  } else if (session->player->goal != GOAL_NONE) {
    player_cancel(session->player);
    session->play = PLAY_PAUSED;
  } else if (session->deck == NULL) {
    session->fullscreen = false;
  }
}

static void quit(Session *session, int which) {
  (void)which;
  editing_request_quit(session);
}

static void toggle_driving(Session *session, int which) {
  (void)which;
  if (session->steering.on) {
    driving_stop(session);
  } else {
    driving_start(session, session->player->snapshot.frame);
  }
}

static void step_fps(Session *session, int which) {
  asking_step_fps(session, way_of(which));
}

static void ask_what_if(Session *session, int which) {
  (which == 0 ? asking_switch_dt_limit : asking_next_on_hit)(session);
}

static void type_speed(Session *session, int which) {
  (void)which;
  speed_begin_typing(session);
}

static void save_or_undo(Session *session, int which) {
  (which == 0 ? editing_save : editing_undo)(session);
}

static void fit_view(Session *session, int which) {
  (void)which;
  session->player->moment.look.camera = rect(0, 0, 0, 0);
  player_refresh(session->player);
}

static const Action ACTIONS[] = {
    {"Space", NULL, "Play or pause", play_or_pause, ACTION_ONCE},
    {"Right, Left", NULL, "One frame on or back", step_frame, ACTION_REPEATS},
    {"PageDown, PageUp", NULL, "On or back: a slide, or else a frame", turn_page, ACTION_REPEATS},
    {"Shift+Right, Shift+Left", "Shift+Right, Left", "One step inside the frame", step_phase,
     ACTION_REPEATS},
    {"N, Shift+N", NULL, "Next or previous event", step_event, ACTION_REPEATS},
    {"R, Home", NULL, "Back to frame 0", rewind_run, ACTION_ONCE},
    {"Up, Down", NULL, "Next or previous speed", step_speed, ACTION_REPEATS},
    {"Shift+Up, Shift+Down", "Shift+Up, Down", "Speed up or down by 1 px", nudge_speed,
     ACTION_REPEATS},
    {"1, 2, 3, 4, 5, 6, 7, 8, 9", "1 to 9", "Choose a speed", speed_choose,
     ACTION_RESTARTS_DRIVING},
    {"E", NULL, "Enter any speed", type_speed, ACTION_ONCE},
    {"+, -, =", "+, -", "Pace: play faster or slower", change_pace, ACTION_REPEATS},
    {"Tab, Shift+Tab", NULL, "Next or previous scene", step_scene, ACTION_ONCE},
    {"K, M, Shift+K, Shift+M", "K, M", "Next method left, right (Shift: back)", step_method,
     ACTION_RESTARTS_DRIVING},
    {"C, V, O", NULL, "Code, speed chart, overlap test", toggle_view, ACTION_ONCE},
    {"P", NULL, "Predict: Right shows the answer", toggle_predict, ACTION_ONCE},
    {"U, Shift+U", NULL, "Lower or higher frame rate", step_fps, ACTION_ONCE},
    {"I, W", NULL, "Limit on dt; what a hit does to velocity", ask_what_if, ACTION_ONCE},
    {"D", NULL, "Drive with the arrow keys", toggle_driving, ACTION_KEEPS_DRIVING},
    {"Ctrl+S, Ctrl+Z", NULL, "Save the scene; undo a change", save_or_undo, ACTION_ONCE},
    {"0", NULL, "Fit the view (wheel zooms, drag pans)", fit_view, ACTION_KEEPS_DRIVING},
    {"S, Shift+S, G", NULL, "Save a PNG, a PDF, a GIF", save_picture, ACTION_KEEPS_DRIVING},
    {"A, Z, L", NULL, "Annotations, close-up, trail", toggle_overlay, ACTION_KEEPS_DRIVING},
    {"T", NULL, "Light or dark", toggle_theme, ACTION_KEEPS_DRIVING},
    {"F, F11, F5, Shift+F5", "F, F11, F5", "Full screen (F5 only enters it)", set_fullscreen,
     ACTION_KEEPS_DRIVING},
    {"B, .", NULL, "Blank the screen until the next key", blank_screen, ACTION_KEEPS_DRIVING},
    {"H, ?, F1", NULL, "This help", toggle_help, ACTION_ONCE},
    {"Esc", NULL, "Close, cancel or leave full screen", escape, ACTION_KEEPS_DRIVING},
    {"Ctrl+Q", NULL, "Quit", quit, ACTION_ONCE},
};

int action_count(void) {
  return COUNT_OF(ACTIONS);
}

const Action *action_at(int index) {
  return &ACTIONS[index];
}

bool action_key(const Action *action, int which, Phrase *name) {
  const char *key = action->keys;
  for (; which > 0 && key != NULL; which--) {
    key = strstr(key, ", ");
    key = key != NULL ? key + 2 : NULL;
  }
  if (key != NULL) {
    *name = phrase("%.*s", (int)strcspn(key, ","), key);
  }
  return key != NULL;
}

static const Action *find_action(const char *key, int *which) {
  for (const Action *action = ACTIONS; action < ACTIONS + COUNT_OF(ACTIONS); action++) {
    Phrase name;
    for (*which = 0; action_key(action, *which, &name); ++*which) {
      if (string_equal(name.text, key)) {
        return action;
      }
    }
  }
  return NULL;
}

static void run_action(Session *session, const Action *action, int which) {
  pointer_release(session);
  session->quit_asked = session->quit_asked && action->run == quit;
  const bool restarts = session->steering.on && action->manner == ACTION_RESTARTS_DRIVING;
  if (action->manner != ACTION_KEEPS_DRIVING) {
    driving_stop(session);
  }
  /* Esc closes one thing at a time, so it looks at what is open for itself. */
  if (action->run != escape) {
    session->notice = action->run == quit ? session->notice : (Notice){0};
    session->help = session->help && action->run == toggle_help;
  }
  action->run(session, which);
  if (restarts) {
    driving_start(session, 0);
  }
}

void actions_press(Session *session, const char *key, bool repeat) {
  if (driving_key(session, key, true)) {
    return;
  }
  int which = 0;
  const Action *action = find_action(key, &which);
  if (action == NULL && string_starts_with(key, "Shift+")) {
    key += strlen("Shift+");
    action = find_action(key, &which);
  }
  const bool typed = session->typing && !repeat && speed_type(session, key);
  const bool acts = !typed && action != NULL && (action->manner == ACTION_REPEATS || !repeat);
  if (acts) {
    run_action(session, action, which);
  }
  if (acts || typed) {
    session_settle(session);
    session_redraw(session, REDRAW_ALL);
  }
}
