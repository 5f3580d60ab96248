
#include "session/actions.h"
#include "playback/pace.h"

static void change_pace(Session *session, int way) {
  const int slowdown = pace_next(session->transport.slowdown, way);
  transport_set_pace(&session->transport, slowdown);
  notice_tell(&session->notice,
              slowdown == 1 ? "Pace: real time" : phrase("Pace: slow motion 1/%d", slowdown).text);
}

static void toggle_view(Session *session, View view) {
  transport_toggle_view(&session->transport, view);
  if (player_place(session->transport.player).predict) {
    notice_tell(&session->notice,
                "A question shows only the scene. The view changes with the answer.");
  }
}

static void toggle_overlay(Transport *transport, unsigned overlay) {
  Look look = player_moment(transport->player)->look;
  look.hidden ^= overlay;
  transport_set_look(transport, &look);
}

static void toggle_driving(Session *session) {
  if (session->driver.on) {
    driver_stop(&session->driver);
  } else {
    driver_start(&session->driver, session_snapshot(session)->frame);
  }
}

/* Closes one thing at a time. */
static void escape(Session *session) {
  if (session->menu.kind != MENU_NONE) {
    menu_open(&session->menu, MENU_NONE, 0);
  } else if (session->notice.is_error) {
    notice_clear(&session->notice);
  } else if (session->driver.on) {
    driver_stop(&session->driver);
  } else if (session->saver.gif != NULL) {
    saver_cancel_gif(&session->saver);
  } else if (player_is_busy(session->transport.player)) {
    transport_cancel(&session->transport);
  } else if (navigator_deck(&session->navigator) == NULL) {
    session->wishes.fullscreen = false;
  }
}

/* If something would be lost, warns first. A second request quits while that warning is shown. */
static void request_quit(Session *session) {
  Wishes *wishes = &session->wishes;
  if (session->options.cannot_quit) {
    notice_tell(&session->notice, "Close the tab to quit.");
    return;
  }
  Text names = {0};
  Text question = {0};
  session_list_unsaved(session, &names);
  wishes->quit = (names.length == 0 && session->saver.gif == NULL) ||
                 wishes->quit_question == session->notice.version;
  if (!wishes->quit) {
    text_addf(&question,
              "Changes to %s are not saved. %s saves the scene shown. Quit again to lose them.",
              text_string(&names),
              document_hides_unsaved(navigator_document(&session->navigator))
                  ? "Ctrl+Z brings one back, and Ctrl+S"
                  : "Ctrl+S");
    notice_warn(&session->notice, names.length > 0
                                      ? question.data
                                      : "The GIF is not finished. Quit again to give it up.");
    wishes->blank = false;
    wishes->quit_question = session->notice.version;
  }
  text_free(&names);
  text_free(&question);
}

/* The key that opened a menu closes it again. */
static void toggle_menu(Menu *menu, MenuKind kind, int pane) {
  const bool is_open = menu->kind == kind || (menu->kind == MENU_SCENES && kind == MENU_SLIDES);
  menu_open(menu, is_open && menu->pane == pane ? MENU_NONE : kind, pane);
}

static MenuKind gallery_kind(const Session *session) {
  return navigator_deck(&session->navigator) != NULL ? MENU_SLIDES : MENU_SCENES;
}

static void dispatch(Session *session, Action action, int value) {
  Transport *transport = &session->transport;
  Wishes *wishes = &session->wishes;
  switch (action) {
  case ACTION_PLAY: transport_toggle(transport); break;
  case ACTION_ARROW:
  case ACTION_FRAME: transport_step_frame(transport, value); break;
  case ACTION_PAGE: navigator_turn_page(&session->navigator, value); break;
  case ACTION_INSIDE: transport_step_inside(transport, value); break;
  case ACTION_EVENT: transport_step_event(transport, value); break;
  case ACTION_REWIND: transport_rewind(transport); break;
  case ACTION_SCENE: navigator_step_scene(&session->navigator, value); break;
  case ACTION_PREDICT: transport_toggle_predict(transport); break;

  case ACTION_NEXT_SPEED: choose_next_speed(transport, value); break;
  case ACTION_NUDGE_SPEED: choose_nudged_speed(transport, value); break;
  case ACTION_LISTED_SPEED: choose_listed_speed(transport, &session->notice, value); break;
  case ACTION_TYPE_SPEED: session->speed_entry = (SpeedEntry){.open = true}; break;
  case ACTION_LEFT_METHOD:
    choose_next_method(transport, 0, value, navigator_own_method(&session->navigator, 0));
    break;
  case ACTION_RIGHT_METHOD:
    choose_next_method(transport, 1, value, navigator_own_method(&session->navigator, 1));
    break;
  case ACTION_FPS: editor_step_fps(&session->editor, value); break;
  case ACTION_DT_LIMIT: editor_switch_dt_limit(&session->editor); break;
  case ACTION_ON_HIT: editor_next_on_hit(&session->editor); break;
  case ACTION_DRIVE: toggle_driving(session); break;
  case ACTION_UNDO: editor_undo(&session->editor); break;
  case ACTION_REVERT: editor_revert(&session->editor); break;

  case ACTION_VIEW: toggle_view(session, (View)value); break;
  case ACTION_OVERLAY: toggle_overlay(transport, (unsigned)value); break;
  case ACTION_THEME: navigator_switch_theme(&session->navigator); break;
  case ACTION_PACE: change_pace(session, value); break;
  case ACTION_FIT: camera_set(transport, rect(0, 0, 0, 0)); break;
  case ACTION_SAVE_SCENE: editor_save(&session->editor, session->options.folder.text); break;
  case ACTION_SAVE_PNG: saver_save_png(&session->saver, transport->player); break;
  case ACTION_SAVE_PDF: saver_save_pdf(&session->saver, transport->player); break;
  case ACTION_SAVE_GIF:
    saver_start_gif(&session->saver, transport->player, transport->slowdown);
    break;

  case ACTION_TOGGLE_FULLSCREEN: wishes->fullscreen = !wishes->fullscreen; break;
  case ACTION_ENTER_FULLSCREEN: wishes->fullscreen = true; break;
  case ACTION_BLANK: wishes->blank = true; break;
  case ACTION_HELP: toggle_menu(&session->menu, MENU_HELP, 0); break;
  case ACTION_GALLERY: toggle_menu(&session->menu, gallery_kind(session), 0); break;
  case ACTION_PANE_MENU: toggle_menu(&session->menu, MENU_PANE, value); break;
  case ACTION_ESCAPE: escape(session); break;
  case ACTION_QUIT: request_quit(session); break;
  }
}

static bool works_without_run(Action action) {
  static const Action actions[] = {ACTION_PAGE,
                                   ACTION_SCENE,
                                   ACTION_THEME,
                                   ACTION_SAVE_PNG,
                                   ACTION_SAVE_PDF,
                                   ACTION_TOGGLE_FULLSCREEN,
                                   ACTION_ENTER_FULLSCREEN,
                                   ACTION_BLANK,
                                   ACTION_HELP,
                                   ACTION_GALLERY,
                                   ACTION_ESCAPE,
                                   ACTION_QUIT};
  bool listed = false;
  for (int i = 0; i < COUNT_OF(actions); i++) {
    listed = listed || actions[i] == action;
  }
  return listed;
}

static Action action_of(const Session *session, const Key *key) {
  const bool turns_pages =
      session->options.arrows_turn_pages ||
      (session_snapshot(session)->look.line_count > 0 && session->navigator.on_slide);
  return key->action == ACTION_ARROW && turns_pages ? ACTION_PAGE : key->action;
}

void action_do(Session *session, const Key *key, Manner manner) {
  const Action action = action_of(session, key);
  const bool restarts = session->driver.on && manner == MANNER_RESTARTS_DRIVING;
  pointer_release(&session->pointer);
  if (manner != MANNER_KEEPS_DRIVING) {
    driver_stop(&session->driver);
  }
  if (action != ACTION_ESCAPE && action != ACTION_QUIT) {
    notice_clear(&session->notice);
  }
  if (action != ACTION_HELP && action != ACTION_GALLERY && action != ACTION_PANE_MENU &&
      action != ACTION_ESCAPE) {
    menu_open(&session->menu, MENU_NONE, 0);
  }
  if (session_snapshot(session)->look.line_count > 0 && !works_without_run(action)) {
    return;
  }
  dispatch(session, action, key->value);
  if (restarts) {
    driver_start(&session->driver, 0);
  }
}
