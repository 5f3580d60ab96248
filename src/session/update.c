#include "session/update.h"

#include "session/display.h"

#include <math.h>

/* Does a slice of work toward the frame that was asked for, and then a slice toward the timeline's
 * marks. Returns whether there is more to do. */
static bool work(Session *session) {
  Transport *transport = &session->transport;
  transport_work(transport);
  const bool more = player_is_busy(transport->player) ||
                    (!session->driver.started && transport_look_ahead(transport));
  session->surveyed = more ? NO_FRAME : player_survey(transport->player).reached;
  return more;
}

/* Reloads each open file that has been saved. Lowers *wait to the seconds until the next check. */
static void reload_saved_files(Session *session, double now, double *wait) {
  const char *saved;
  while ((saved = navigator_poll(&session->navigator, now, wait)) != NULL) {
    session_let_go(session);
    navigator_reload(&session->navigator, saved);
    /* The gallery may have other items now, so its selection starts afresh. */
    session_open_menu(session, session->menu.kind, session->menu.pane);
    session_count_input(session);
  }
}

/* Lets the panes glide toward the framing that they need now. Returns the seconds until that is due
 * again. The framing jumps while it follows the user's hand, and in every view but the scene's. */
static double glide(Session *session) {
  const Look *look = &session_snapshot(session)->look;
  const bool jumps = session->transport.reduced_motion || look->view != VIEW_SCENE ||
                     look->camera.w > 0 || session->pointer.drag.grip.kind != GRIP_NONE;
  const Layout target = display_target_layout(session);
  return glide_update(&session->glide, &target, player_moment(session->transport.player)->name.text,
                      jumps, session->now);
}

double session_update(Session *session, double now, bool minimised) {
  double wait = INFINITY;
  session->now = now;
  if (!session->options.is_page) {
    reload_saved_files(session, now, &wait);
  }
  if (navigator_has_compiled(&session->navigator, &wait)) {
    session_let_go(session);
    navigator_run_compiled(&session->navigator);
    session_count_input(session);
  }
  const bool in_sight = !minimised && !session->blank && session->menu.kind == MENU_NONE;
  wait = fmin(wait, transport_update(&session->transport, now, in_sight));
  if (!session->blank) {
    wait = fmin(wait, driver_update(&session->driver, now));
  }
  wait = fmin(wait, pointer_update(&session->pointer, now, session->fullscreen));
  if (work(session)) {
    wait = 0;
  }
  wait = fmin(wait, glide(session));
  wait = fmin(wait, saver_update(&session->saver));
  Phrase warning;
  if (fonts_take_warning(session->fonts, &warning)) {
    notice_warn(&session->notice, warning.text);
  }
  return fmax(0, fmin(wait, notice_update(&session->notice, now)));
}
