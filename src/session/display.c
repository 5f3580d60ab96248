#include "session/display.h"

#include "base/number.h"
#include "session/controls.h"
#include "view/picture.h"
#include "view/prose/prose.h"

#define BLACK 0x000000

/* A scene too heavy for this is shown in the gallery at its start. */
enum { THUMBNAIL_WORK = 1000000 };

static const char *status(const Session *session) {
  static const char *const names[] = {"paused", "playing", "ended"};
  const Transport *transport = &session->transport;
  const Snapshot *snapshot = session_snapshot(session);
  if (session->driver.on || snapshot->predict) {
    return session->driver.on ? "driving" : "predict";
  }
  return transport->play == PLAY_ENDED && snapshot->frame < player_holding_frame(transport->player)
             ? "holding"
             : names[transport->play];
}

static Phrase hint(const Session *session) {
  const Deck *deck = navigator_deck(&session->navigator);
  if (session->driver.on) {
    return phrase("Arrows drive, D stops");
  }
  if (deck != NULL) {
    const int slide = deck->stops[deck->stop].slide + 1;
    return session->navigator.on_slide ? phrase("Slide %d of %d", slide, deck->lecture.count)
                                       : phrase("Detour from slide %d", slide);
  }
  return phrase("%s", session_snapshot(session)->predict ? "→ shows the answer" : "");
}

static Canvas begin(const Session *session, double scale, cairo_surface_t *surface, TextLog *log) {
  Canvas canvas = canvas_begin(surface, session->size, scale, session->fonts,
                               picture_theme(session_snapshot(session)));
  canvas.log = log;
  return canvas;
}

static void draw_cards(const Session *session, Canvas *canvas, const Menu *menu, int page) {
  for (int i = 0; i < menu->view.count; i++) {
    const MenuItem *item = &menu->view.items[i];
    Moment moment;
    if (item->style != ITEM_CARD || item->page != page) {
      continue;
    }
    if (!controls_card_moment(session, &menu->actions[i], &moment)) {
      menu_draw_lines(canvas, menu_picture_box(item));
      continue;
    }
    Player *player = player_new(moment);
    player_work(player, &(Budget){THUMBNAIL_WORK});
    picture_draw_thumbnail(canvas, menu_picture_box(item), player_snapshot(player));
    player_free(player);
  }
}

static void draw_menu(const Session *session, const Bar *bar, cairo_surface_t *surface,
                      TextLog *log, bool still) {
  Menu menu = controls_placed_menu(session);
  const MenuItem *selected = &menu.view.items[menu.selected];
  Canvas canvas = begin(session, bar->scale, surface, log);
  if (still) {
    canvas_veil(&canvas, bar->page, canvas.theme->page, session->menu.kind == MENU_PANE ? 0.6 : 1);
    menu_draw(&canvas, &menu.view, selected->page);
    draw_cards(session, &canvas, &menu, selected->page);
  } else if (session->menu.kind != MENU_HELP || menu.selected > 0) {
    menu_draw_selection(&canvas, selected);
  }
  canvas_end(&canvas);
  controls_free_menu(&menu);
}

static void draw_still_picture(const Session *session, const Regions *regions,
                               cairo_surface_t *surface, TextLog *log) {
  const Snapshot *snapshot = session_snapshot(session);
  const Layout *layout = &regions->layout;
  Canvas canvas = begin(session, layout->scale, surface, log);
  picture_draw_still(&canvas, snapshot, layout);
  for (int i = 0; i < layout->pane_count && session->pointer.faded < 1; i++) {
    caret_draw(&canvas, layout->panes[i].title, SIZE_PANE_TITLE,
               pane_title(snapshot, layout->panes[i].index).text);
  }
  if (session->pointer.faded < 1) {
    caret_draw(&canvas, layout->title, SIZE_HEADING, snapshot->title.text);
  }
  canvas_end(&canvas);
  canvas = begin(session, regions->bar.scale, surface, log);
  bar_draw_buttons(&canvas, &regions->bar, session->pointer.faded);
  bar_draw_hint(&canvas, &regions->bar, hint(session).text);
  canvas_end(&canvas);
}

static void draw_moving_picture(const Session *session, const Regions *regions,
                                cairo_surface_t *surface, TextLog *log) {
  const Snapshot *snapshot = session_snapshot(session);
  const Transport *transport = &session->transport;
  const Layout *layout = &regions->layout;
  if (snapshot->look.line_count > 0) {
    return;
  }
  Canvas canvas = begin(session, layout->scale, surface, log);
  picture_draw_moving(&canvas, snapshot, layout, transport->slowdown);
  if (session->pointer.over_pane) {
    grips_draw(&canvas, snapshot, layout, pointer_grip(&session->pointer, layout),
               session->pointer.drag.grip.kind != GRIP_NONE);
  }
  if (layout->frame_note.w > 0) {
    canvas_text_fit(&canvas, layout->frame_note,
                    regular(SIZE_NOTE, canvas.theme->muted, ALIGN_RIGHT), status(session));
  }
  canvas_end(&canvas);
  canvas = begin(session, regions->bar.scale, surface, log);
  /* Its marks would give a question's answer away. */
  const int last =
      transport->predicting ? 0 : transport_timeline_end(transport, session->driver.started);
  bar_draw_timeline(&canvas, &regions->bar, snapshot->frame, last,
                    player_survey(transport->player).events);
  canvas_end(&canvas);
}

static void draw_message(const Session *session, Canvas *canvas, const Bar *bar) {
  const Player *player = session->transport.player;
  const Notice *notice = &session->notice;
  if (session->editor.typing) {
    bar_draw_message(
        canvas, bar,
        phrase("Speed: %s_ px/frame      Enter sets it, Esc cancels", session->editor.typed).text,
        false, -1);
  } else if (!notice->is_error && player_is_busy(player) &&
             session->transport.play != PLAY_PLAYING) {
    bar_draw_message(canvas, bar, "Simulating… Esc cancels.", false, player_progress(player));
  } else if (!notice->is_error && session->saver.gif != NULL) {
    bar_draw_message(canvas, bar, "Making the GIF… Esc cancels.", false,
                     animation_progress(session->saver.gif));
  } else if (notice->text.length > 0) {
    bar_draw_message(canvas, bar, notice->text.data, notice->is_error, -1);
  }
}

void display_draw_still(const Session *session, cairo_surface_t *surface, TextLog *log) {
  const Regions regions = controls_regions(session);
  const MenuKind menu = session->menu.kind;
  if (session->blank) {
    Canvas canvas = begin(session, regions.bar.scale, surface, log);
    canvas_fill(&canvas, regions.bar.page, BLACK);
    canvas_end(&canvas);
    return;
  }
  if (menu == MENU_NONE || menu == MENU_PANE) {
    draw_still_picture(session, &regions, surface, menu == MENU_NONE ? log : NULL);
  }
  if (menu == MENU_PANE) {
    draw_moving_picture(session, &regions, surface, NULL);
  }
  if (menu != MENU_NONE) {
    draw_menu(session, &regions.bar, surface, log, true);
  }
}

void display_draw_moving(const Session *session, cairo_surface_t *surface, TextLog *log) {
  if (session->blank) {
    return;
  }
  const Regions regions = controls_regions(session);
  if (session->menu.kind != MENU_NONE) {
    draw_menu(session, &regions.bar, surface, log, false);
  } else {
    draw_moving_picture(session, &regions, surface, log);
  }
  Canvas canvas = begin(session, regions.bar.scale, surface, log);
  draw_message(session, &canvas, &regions.bar);
  canvas_end(&canvas);
}

Phrase display_title(const Session *session) {
  const Snapshot *snapshot = session_snapshot(session);
  Phrase title =
      phrase("%s: speed %s, ", label_cut(snapshot->title.text, 100).text, SHOWN(snapshot->speed));
  if (session->transport.play != PLAY_PLAYING) {
    phrase_add(&title, "frame %d, ", snapshot->frame);
  }
  if (snapshot->step_number > 0) {
    phrase_add(&title, "step %d, ", snapshot->step_number);
  }
  phrase_add(&title, "%s - hitstep",
             player_is_busy(session->transport.player) && session->transport.play != PLAY_PLAYING
                 ? "working"
                 : status(session));
  return title;
}
