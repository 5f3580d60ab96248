/* What the page's script calls. It takes the place of SDL's window: events come in as calls, and
 * pixels go out. program.js has the other side. Points and sizes are in the canvas's pixels. */
#include "cli/commands.h"
#include "cli/exporter.h"
#include "page/page_state.h"
#include "session/address.h"
#include "session/display.h"
#include "session/input.h"

#include <emscripten.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ARGUMENTS = 64, CARD_WIDTH = 282 };

typedef struct {
  Session session; /* First, so that `paint` can find the page. */
  Assignments no_options;
  int bar_height;
  Backdrop backdrop;
  uint32_t *pixels, *card_pixels;
  bool resized;
  int next_change;
  int32_t change[4]; /* What page_next_change last returned. */
  Text answer;       /* What page_ask last returned. */
} Page;

typedef enum { POINTER_MOVE, POINTER_PRESS, POINTER_RELEASE, POINTER_CANCEL } PointerEvent;
typedef enum { ASK_STATE, ASK_STANDING, ASK_CURSOR } Question;
typedef enum { SET_FULLSCREEN, SET_SECOND, SET_CLICKER, SET_CALM } Switch;

bool command_window(const Options *options, Library *library, Error *error) {
  (void)options;
  (void)library;
  return fail(error, "the page is the window");
}

/* The arguments are parted by line ends. Returns the exit status. */
EMSCRIPTEN_KEEPALIVE int page_command(char *lines) {
  char *arguments[MOST_ARGUMENTS];
  int count = 0;
  for (char *word = strtok(lines, "\n"); word != NULL && count < MOST_ARGUMENTS;
       word = strtok(NULL, "\n")) {
    arguments[count++] = word;
  }
  return run_program(count, arguments);
}

/* Returns NULL after an error. */
EMSCRIPTEN_KEEPALIVE Page *page_start(void) {
  Page *page = memory_alloc(1, sizeof *page);
  page->backdrop.swaps_red_and_blue = true;
  Error error;
  const SessionOptions options = {.name = DEFAULT_SCENE,
                                  .settings = &page->no_options,
                                  .is_page = true,
                                  .name_control = page_name_control};
  if (!session_start(&page->session, &options, &error)) {
    fprintf(stderr, "%s\n", error.text);
    free(page);
    return NULL;
  }
  return page;
}

static Layout layout_in(const Page *page) {
  return display_layout(&page->session, page->bar_height);
}

static void paint(const Session *session, Part part, cairo_surface_t *surface, TextLog *log) {
  const Layout layout = layout_in((const Page *)session);
  display_draw(session, &layout, part, surface, log);
}

/* The picture is laid out as in a window, so its pixels go on behind the bar under the canvas. */
EMSCRIPTEN_KEEPALIVE void page_resize(Page *page, int width, int height, int bar_height,
                                      double density) {
  page->bar_height = bar_height;
  session_resize(&page->session, (PixelSize){width, height + bar_height}, density);
  page->pixels = memory_resize(page->pixels, (size_t)width * (size_t)(height + bar_height),
                               sizeof *page->pixels);
  page->resized = true;
}

/* Returns the seconds until it should be called again. */
EMSCRIPTEN_KEEPALIVE double page_update(Page *page, double now, bool hidden) {
  return session_update(&page->session, now, hidden);
}

/* Returns the pixels in a canvas's order of bytes, or NULL if they are as they were. */
EMSCRIPTEN_KEEPALIVE const uint32_t *page_draw(Page *page) {
  const Redraw redraw = session_take_redraw(&page->session);
  if (redraw == REDRAW_NOTHING && !page->resized) {
    return NULL;
  }
  backdrop_draw(&page->backdrop, &page->session, paint, page->resized ? REDRAW_ALL : redraw,
                page->pixels, page->session.size.width * 4);
  page->resized = false;
  page->next_change = 0;
  return page->pixels;
}

/* The x, y, w and h of the next box that page_draw has changed, or NULL after the last. */
EMSCRIPTEN_KEEPALIVE const int32_t *page_next_change(Page *page) {
  Rect box;
  if (!underlay_next_change(&page->backdrop.underlay, &page->next_change, &box)) {
    return NULL;
  }
  memcpy(page->change, (int32_t[]){(int)box.x, (int)box.y, (int)box.w, (int)box.h},
         sizeof page->change);
  return page->change;
}

EMSCRIPTEN_KEEPALIVE int page_frame(const Page *page) {
  return session_snapshot(&page->session)->frame;
}

/* The picture of an item of the open gallery. It is good until the next call. */
EMSCRIPTEN_KEEPALIVE const uint32_t *page_draw_card(Page *page, int item, int width, int height) {
  const Session *session = &page->session;
  const double scale = (double)width / CARD_WIDTH;
  Menu menu = controls_menu(session);
  page->card_pixels =
      memory_resize(page->card_pixels, (size_t)width * (size_t)height, sizeof(uint32_t));
  cairo_surface_t *surface = cairo_image_surface_create_for_data(
      (unsigned char *)page->card_pixels, CAIRO_FORMAT_RGB24, width, height, width * 4);
  canvas_swap_red_and_blue(surface);
  Canvas canvas = display_canvas(session, scale, surface, NULL);
  canvas.clip = rect(0, 0, CARD_WIDTH, height / scale);
  canvas_fill(&canvas, canvas.clip, canvas.theme->stage);
  if (item < menu.view.count) {
    display_draw_card(session, &canvas, canvas.clip, &menu.actions[item]);
  }
  canvas_end(&canvas);
  cairo_surface_destroy(surface);
  controls_free_menu(&menu);
  return page->card_pixels;
}

/* Returns whether the key means anything here. If not, the browser is to have it. */
EMSCRIPTEN_KEEPALIVE bool page_key(Page *page, const char *name, bool down, bool repeat) {
  Session *session = &page->session;
  if (!down) {
    input_key_up(session, name);
  } else if (session->blank) {
    session_set_blank(session, repeat);
  } else {
    return input_key(session, name, repeat);
  }
  return true;
}

EMSCRIPTEN_KEEPALIVE void page_button(Page *page, const char *key) {
  input_button(&page->session, key);
}

/* An item of the open menu. -1 only closes it. */
EMSCRIPTEN_KEEPALIVE void page_choose(Page *page, int item) {
  Session *session = &page->session;
  Menu menu = controls_menu(session);
  if (session->menu.kind != MENU_NONE && item >= 0 && item < menu.view.count) {
    input_choose(session, &menu.actions[item]);
  } else {
    session_open_menu(session, MENU_NONE, 0);
    session_count_input(session);
  }
  controls_free_menu(&menu);
}

EMSCRIPTEN_KEEPALIVE void page_scrub(Page *page, int frame) {
  input_scrub(&page->session, frame);
}

/* Empty text only ends the typing. */
EMSCRIPTEN_KEEPALIVE void page_enter_speed(Page *page, const char *text) {
  input_button(&page->session, "");
  editor_enter_speed(&page->session.editor, text);
}

EMSCRIPTEN_KEEPALIVE void page_pointer(Page *page, PointerEvent event, double x, double y,
                                       bool by_finger, double now) {
  Session *session = &page->session;
  const Layout layout = layout_in(page);
  switch (event) {
  case POINTER_MOVE: pointer_move(&session->pointer, &layout, vec(x, y), now); break;
  case POINTER_PRESS: input_press(session, &layout, vec(x, y), by_finger); break;
  case POINTER_RELEASE: input_release(session); break;
  case POINTER_CANCEL:
    session_let_go(session);
    session_count_input(session);
    break;
  }
}

/* The GripKind of what a press there would take hold of. */
EMSCRIPTEN_KEEPALIVE int page_grip_at(const Page *page, double x, double y, bool by_finger) {
  const Session *session = &page->session;
  const Layout layout = layout_in(page);
  Pointer there = session->pointer;
  there.pixel = vec(x, y);
  there.finger = by_finger ? session->density : 0;
  return (int)pointer_grip(&there, &layout).kind;
}

/* Returns whether there was anything to zoom. If not, the browser is to scroll. */
EMSCRIPTEN_KEEPALIVE bool page_zoom(Page *page, double x, double y, double notches) {
  const Layout layout = layout_in(page);
  return input_zoom(&page->session, &layout, vec(x, y), notches);
}

/* A built-in name or a path. Returns whether it is open. */
EMSCRIPTEN_KEEPALIVE bool page_open(Page *page, const char *name) {
  return input_drop(&page->session, name);
}

EMSCRIPTEN_KEEPALIVE void page_forget_code(Page *page) {
  session_let_go(&page->session);
  navigator_forget_code(&page->session.navigator);
}

EMSCRIPTEN_KEEPALIVE void page_follow(Page *page, const char *link) {
  address_follow(&page->session, link);
}

/* The arguments are the fields of a Standing. */
EMSCRIPTEN_KEEPALIVE void page_return(Page *page, const char *moment, const char *scene_path,
                                      const char *scene_link, const char *lecture_path,
                                      const char *lecture_link, int slide, int press,
                                      bool predicting, bool second) {
  const Stop stop = {slide > 0 ? slide : 0, press > 0 ? press : 0};
  address_return(&page->session, &(Standing){moment, scene_path, scene_link, lecture_path,
                                             lecture_link, stop, predicting, second});
}

/* With empty text, it clears the message. */
EMSCRIPTEN_KEEPALIVE void page_tell(Page *page, const char *message, bool is_error) {
  notice_clear(&page->session.notice);
  (is_error ? notice_caution : notice_tell)(&page->session.notice, message);
}

EMSCRIPTEN_KEEPALIVE void page_set(Page *page, Switch what, bool on) {
  switch (what) {
  case SET_FULLSCREEN: session_set_fullscreen(&page->session, on); break;
  case SET_SECOND: session_show_second(&page->session, on); break;
  case SET_CLICKER: session_set_clicker(&page->session, on); break;
  case SET_CALM: transport_set_calm(&page->session.transport, on); break;
  }
}

/* Writes the PNG at once. */
EMSCRIPTEN_KEEPALIVE void page_save_picture(Page *page) {
  saver_save_png(&page->session.saver, page->session.transport.player);
  saver_update(&page->session.saver);
}

/* Of the lecture that is being given, as it now is. */
EMSCRIPTEN_KEEPALIVE void page_save_deck(Page *page) {
  const Navigator *navigator = &page->session.navigator;
  const Deck *deck = navigator_deck(navigator);
  const FilePath name = path_of("%s-slides.pdf", path_stem(deck->source.path.text).text);
  Exporter exporter;
  Error error;
  const bool saved = exporter_start(&exporter, &error) &&
                     deck_write_pdf(&exporter, deck, navigator->theme_switched, name.text, &error);
  exporter_stop(&exporter);
  notice_report_save(&page->session.notice, saved, saved ? name.text : error.text);
}

/* The answer is good until the next call. */
EMSCRIPTEN_KEEPALIVE const char *page_ask(Page *page, Question question) {
  /* By their names in CSS. */
  static const char *const cursors[] = {
      [CURSOR_NONE] = "none",           [CURSOR_ARROW] = "default",
      [CURSOR_HAND] = "pointer",        [CURSOR_MOVE] = "move",
      [CURSOR_ACROSS] = "ew-resize",    [CURSOR_UPRIGHT] = "ns-resize",
      [CURSOR_FALLING] = "nwse-resize", [CURSOR_RISING] = "nesw-resize"};
  const Layout layout = layout_in(page);
  page->answer.length = 0;
  switch (question) {
  case ASK_STATE: page_write_state(&page->session, &layout, &page->answer); break;
  case ASK_STANDING: page_write_standing(&page->session, &page->answer); break;
  case ASK_CURSOR: return cursors[input_cursor(&page->session, &layout)];
  }
  return text_string(&page->answer);
}
