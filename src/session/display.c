#include "session/display.h"

#include "base/number.h"
#include "view/panels/panels.h"
#include "view/phone_layout.h"
#include "view/picture.h"
#include "view/prose/prose.h"

#define BLACK 0x000000

/* A card's picture may take this much work. A scene that needs more is pictured at frame 0. */
enum { THUMBNAIL_WORK = 1000000 };

/* The title bar shows at most this many characters of the picture's title. */
enum { TITLE_BAR_CHARACTERS = 100 };

/* Returns one word for what the run is doing. It is "holding" when playing has stopped at the run's
 * point, although more is to come. */
static const char *status(const Session *session) {
  static const char *const names[] = {"paused", "playing", "ended"};
  const Transport *transport = &session->transport;
  const Snapshot *snapshot = session_snapshot(session);
  if (session->driver.on) {
    return "driving";
  }
  if (snapshot->predict) {
    return "predict";
  }
  return transport->play == PLAY_ENDED && snapshot->frame < player_holding_frame(transport->player)
             ? "holding"
             : names[transport->play];
}

Phrase display_slide(const Session *session) {
  const Deck *deck = navigator_deck(&session->navigator);
  if (deck == NULL) {
    return (Phrase){0};
  }
  const int slide = deck->stops[deck->stop].slide + 1;
  return session->navigator.on_slide ? phrase("Slide %d of %d", slide, deck->lecture.count)
                                     : phrase("Detour from slide %d", slide);
}

Phrase display_hint(const Session *session) {
  if (session->driver.on) {
    return phrase("Arrows drive, D stops");
  }
  if (navigator_deck(&session->navigator) != NULL) {
    return display_slide(session);
  }
  return phrase("%s", session_snapshot(session)->predict ? "→ shows the answer" : "");
}

Canvas display_canvas(const Session *session, double scale, cairo_surface_t *surface,
                      TextLog *log) {
  Canvas canvas = canvas_begin(surface, session->size, scale, session->fonts,
                               picture_theme(session_snapshot(session)));
  canvas.log = log;
  return canvas;
}

Bar display_bar(const Session *session) {
  return bar_of(controls_buttons(session), session->size, session->density);
}

Layout display_target_layout(const Session *session) {
  const Snapshot *snapshot = session_snapshot(session);
  Layout layout;
  if (session->options.is_page) {
    layout = layout_legible(snapshot, (Viewport){session->size, session->page_bar_height,
                                                 session->density, session->shows_second});
  } else {
    const Bar bar = display_bar(session);
    layout = layout_of(snapshot, session->size, bar.area.h * bar.scale);
  }
  pointer_hold_framing(&session->pointer, &layout);
  return layout;
}

Layout display_layout(const Session *session) {
  Layout layout = display_target_layout(session);
  glide_apply(&session->glide, &layout);
  return layout;
}

bool display_words_are_stale(const Session *session) {
  const Document *document = navigator_document(&session->navigator);
  const Look *look = &session_snapshot(session)->look;
  const bool fit_one_run =
      session->navigator.on_slide ||
      (document->source->kind == SOURCE_PICTURE && (look->has_title || look->has_caption));
  return fit_one_run &&
         (document_is_altered(document) ||
          document_has_unrecorded_change(document, transport_scene(&session->transport)));
}

/* Draws the picture's still part, but with its title and caption in the muted colour. */
static void draw_still_muted(Canvas *canvas, const Snapshot *snapshot, const Layout *layout) {
  Layout headless = *layout;
  headless.title.w = 0;
  picture_draw_still(canvas, snapshot, &headless);
  Theme theme = *canvas->theme;
  theme.text = theme.muted;
  Canvas muted = *canvas;
  muted.theme = &theme;
  heading_draw_still(&muted, snapshot, layout);
}

/* Draws the still part, with a caret after each title that opens a menu. The carets disappear with
 * the buttons. */
static void draw_still(const Session *session, Canvas *canvas, const Layout *layout) {
  const Snapshot *snapshot = session_snapshot(session);
  if (layout->title.w > 0 && display_words_are_stale(session)) {
    draw_still_muted(canvas, snapshot, layout);
  } else {
    picture_draw_still(canvas, snapshot, layout);
  }
  for (int i = 0; i < layout->pane_count && session->pointer.faded < 1; i++) {
    caret_draw(canvas, layout->panes[i].title, layout->pane_title_size,
               pane_title(snapshot, layout->panes[i].index).text);
  }
  if (session->pointer.faded < 1) {
    caret_draw(canvas, layout->title, layout->title_size, snapshot->title.text);
  }
}

static void draw_moving(const Session *session, Canvas *canvas, const Layout *layout) {
  const Snapshot *snapshot = session_snapshot(session);
  const Pointer *pointer = &session->pointer;
  picture_draw_moving(canvas, snapshot, layout, session->transport.slowdown);
  if (pointer->over_pane) {
    grips_draw(canvas, snapshot, layout, pointer_hand(pointer, layout),
               pointer_grip(pointer, layout), pointer->drag.grip.kind != GRIP_NONE);
  }
  if (layout->frame_note.w > 0) {
    canvas_text_fit(canvas, layout->frame_note,
                    regular(SIZE_NOTE, canvas->theme->muted, ALIGN_RIGHT), status(session));
  }
}

void display_draw(const Session *session, const Layout *layout, Part part, cairo_surface_t *surface,
                  TextLog *log) {
  Canvas canvas = display_canvas(session, layout->scale, surface, log);
  canvas.least_size = layout->least_size;
  if (part == PART_STILL && session->blank) {
    canvas_fill(&canvas, layout->whole, BLACK);
  } else if (part == PART_STILL) {
    draw_still(session, &canvas, layout);
  } else if (!session->blank && session_snapshot(session)->look.line_count == 0) {
    draw_moving(session, &canvas, layout);
  }
  canvas_end(&canvas);
}

/* Draws bars that suggest a heading and lines of text, for a card that has no picture. */
static void draw_lines(Canvas *canvas, Rect box) {
  /* These are shares of the box's width or height. */
  static const double lengths[] = {0.5, 0.8, 0.65, 0.75};
  static const double left = 0.1;
  static const double top = 0.16;
  static const double spacing = 0.2;
  /* The bars are this many canvas units high. */
  enum { HEADING_HEIGHT = 11, LINE_HEIGHT = 7 };
  for (int i = 0; i < COUNT_OF(lengths); i++) {
    canvas_fill(canvas,
                rect(box.x + box.w * left, box.y + box.h * (top + spacing * i), box.w * lengths[i],
                     i == 0 ? HEADING_HEIGHT : LINE_HEIGHT),
                i == 0 ? canvas->theme->body : canvas->theme->border);
  }
}

void display_draw_card(const Session *session, Canvas *canvas, Rect box, const MenuAction *card) {
  Moment moment;
  if (!controls_card_moment(session, card, &moment)) {
    draw_lines(canvas, box);
    return;
  }
  Player *player = player_new(moment);
  player_work(player, &(Budget){THUMBNAIL_WORK});
  picture_draw_thumbnail(canvas, box, player_snapshot(player));
  player_free(player);
}

Message display_message(const Session *session) {
  const Player *player = session->transport.player;
  const Notice *notice = &session->notice;
  if (!notice->is_error && transport_keeps_waiting(&session->transport)) {
    return (Message){"Simulating…", false, player_progress(player)};
  }
  if (!notice->is_error && session->saver.gif != NULL) {
    return (Message){"Making the GIF…", false, animation_progress(session->saver.gif)};
  }
  return (Message){text_string(&notice->text), notice->is_error, -1};
}

int display_timeline_end(const Session *session) {
  if (session->transport.predicting || session_snapshot(session)->look.line_count > 0) {
    return 0;
  }
  return transport_timeline_end(&session->transport, session->driver.started);
}

Events display_timeline_marks(const Session *session) {
  const int last = int_min(session->transport.furthest_frame, display_timeline_end(session));
  Events marks = player_survey(session->transport.player).events;
  while (marks.count > 0 && marks.items[marks.count - 1].frame > last) {
    marks.count--;
  }
  return marks;
}

Phrase display_title(const Session *session) {
  const Snapshot *snapshot = session_snapshot(session);
  Phrase title = phrase("%s: ", user_text_cut(snapshot->title.text, TITLE_BAR_CHARACTERS).text);
  /* A body that starts at rest has no speed to name. */
  if (snapshot->speed > 0) {
    phrase_add(&title, "speed %s, ", VISIBLE(snapshot->speed));
  }
  if (session->transport.play != PLAY_PLAYING) {
    phrase_add(&title, "frame %d, ", snapshot->frame);
  }
  if (snapshot->step_number > 0) {
    phrase_add(&title, "step %d, ", snapshot->step_number);
  }
  phrase_add(&title, "%s - hitstep",
             transport_keeps_waiting(&session->transport) ? "working" : status(session));
  return title;
}

void backdrop_draw(Backdrop *backdrop, const Session *session, Painter *paint, Redraw redraw,
                   void *pixels, int pitch) {
  Mosaic *mosaic = &backdrop->mosaic;
  const PixelSize size = session->size;
  cairo_surface_t *surface = cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_RGB24,
                                                                 size.width, size.height, pitch);
  if (backdrop->swaps_red_and_blue) {
    canvas_swap_red_and_blue(surface);
  }
  if (pixels != backdrop->pixels) {
    mosaic_forget(mosaic);
    backdrop->pixels = pixels;
  }
  canvas_attach_mosaic(surface, mosaic);
  if (redraw == REDRAW_ALL || size.width != mosaic->size.width ||
      size.height != mosaic->size.height) {
    mosaic_keep(mosaic, 0);
    paint(session, PART_STILL, surface, NULL);
    backdrop->still_count = mosaic->daub_count;
  }
  mosaic_keep(mosaic, backdrop->still_count);
  paint(session, PART_MOVING, surface, NULL);
  mosaic_paint(mosaic, surface);
  cairo_surface_destroy(surface);
}

void backdrop_free(Backdrop *backdrop) {
  mosaic_free(&backdrop->mosaic);
}
