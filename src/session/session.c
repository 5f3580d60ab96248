#include "session/session.h"

#include <math.h>

/* The screen is taken to have this size until the front end calls session_resize. */
static const PixelSize FIRST_SIZE = {1920, 1080};

bool session_start(Session *session, const SessionOptions *options, Error *error) {
  Transport *transport = &session->transport;
  Notice *notice = &session->notice;
  *session =
      (Session){.options = *options,
                .navigator = {.transport = transport,
                              .notice = notice,
                              .is_page = options->is_page,
                              .name_control = options->name_control,
                              .grid = options->grid},
                .editor = {&session->navigator, transport, .notice = notice},
                .driver = {.editor = &session->editor},
                .pointer = {.drag.editor = &session->editor, .walls.editor = &session->editor},
                .fullscreen = options->fullscreen,
                .quit_question = -1,
                .density = 1,
                .size = FIRST_SIZE};
  if (!navigator_start(&session->navigator, options->name, options->settings, options->consent,
                       error)) {
    return false;
  }
  session->fonts = fonts_open(error);
  session->saver =
      (Saver){.notice = notice, .fonts = session->fonts, .folder = session->options.folder.text};
  transport_work(transport);
  return session->fonts != NULL;
}

bool session_stop(Session *session, Error *error) {
  /* Once the notice is cleared, an error in it can only come from one of the last saves. */
  notice_clear(&session->notice);
  saver_finish(&session->saver);
  const bool saved = !session->notice.is_error ||
                     fail(error, "the last picture was lost. %s", session->notice.text.data);
  notice_clear(&session->notice);
  player_free(session->transport.player);
  navigator_stop(&session->navigator);
  fonts_close(session->fonts);
  return saved;
}

void session_let_go(Session *session) {
  pointer_let_go(&session->pointer);
  driver_stop(&session->driver);
}

const Snapshot *session_snapshot(const Session *session) {
  return player_snapshot(session->transport.player);
}

void session_resize(Session *session, PixelSize size, double density) {
  /* At another size, what the pointer held is no longer under it. */
  if (size.width != session->size.width || size.height != session->size.height) {
    pointer_let_go(&session->pointer);
  }
  session->size = size;
  session->density = density;
}

void session_set_page_bar(Session *session, double height) {
  session->page_bar_height = height;
}

Redraw session_take_redraw(Session *session) {
  const Player *player = session->transport.player;
  const Pointer *pointer = &session->pointer;
  const Drawn before = session->drawn;
  const Drawn now = {.still = player_version(player).still + session->input_count,
                     .moving = player_version(player).any,
                     .framing = session->glide.version,
                     .notice = session->notice.version,
                     .surveyed = session->surveyed,
                     .play = session->transport.play,
                     .busy = player_is_busy(player) || session->saver.gif != NULL,
                     .grips_at = pointer->over_pane ? pointer->pixel : vec(-1, -1),
                     .touched = pointer->touched.kind,
                     .held = pointer->drag.grip.kind,
                     .faded = pointer->faded,
                     .selected = session->menu.selected};
  session->drawn = now;
  const bool runs_on = now.moving != before.moving || now.surveyed != before.surveyed;
  /* The frame that a key asked for may arrive well after the key, and may need other buttons. */
  const bool has_arrived = before.busy && !now.busy;
  /* The walls are in the still part, except in the code view. */
  const bool walls_moved =
      now.framing != before.framing && session_snapshot(session)->look.view != VIEW_CODE;
  /* Under a pane's menu, the whole lesson belongs to the still part. */
  if (now.still != before.still || walls_moved || now.play != before.play ||
      now.faded != before.faded || has_arrived || (runs_on && session->menu.kind == MENU_PANE)) {
    return REDRAW_ALL;
  }
  const bool moved = runs_on || now.notice != before.notice || now.busy ||
                     now.selected != before.selected || now.touched != before.touched ||
                     now.held != before.held ||
                     vec_length(vec_between(now.grips_at, before.grips_at)) > 0;
  return moved ? REDRAW_MOVING : REDRAW_NOTHING;
}

void session_count_input(Session *session) {
  session->input_count++;
}

void session_open_menu(Session *session, MenuKind kind, int pane) {
  session->menu = (OpenMenu){kind, pane, CURRENT_ITEM};
}

void session_select_item(Session *session, int item) {
  session->menu.selected = item;
}

void session_set_blank(Session *session, bool blank) {
  session->blank = blank;
  session_count_input(session);
}

void session_set_fullscreen(Session *session, bool fullscreen) {
  session->fullscreen = fullscreen;
}

void session_show_second(Session *session, bool second) {
  session_let_go(session);
  session->shows_second = second;
  session_count_input(session);
}

void session_set_clicker(Session *session, bool arrows_turn_pages) {
  session->options.arrows_turn_pages = arrows_turn_pages;
}

void session_ask_to_quit(Session *session) {
  if (session->options.is_page) {
    notice_tell(&session->notice, "Close the tab to quit.");
    return;
  }
  Text names = {0};
  Text question = {0};
  navigator_list_unsaved(&session->navigator, &names);
  session->quit = (names.length == 0 && session->saver.gif == NULL) ||
                  session->quit_question == session->notice.version;
  if (!session->quit) {
    text_addf(&question,
              "Changes to %s are not saved. %s saves the scene shown. Quit again to lose them.",
              text_string(&names),
              document_hides_unsaved(navigator_document(&session->navigator))
                  ? "Ctrl+Z brings one back, and Ctrl+S"
                  : "Ctrl+S");
    notice_warn(&session->notice, names.length > 0
                                      ? question.data
                                      : "The GIF is not finished. Quit again to give it up.");
    session->blank = false;
    session->quit_question = session->notice.version;
  }
  text_free(&names);
  text_free(&question);
}

void session_quit(Session *session) {
  session->quit = true;
}
