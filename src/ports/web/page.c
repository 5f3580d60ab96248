/* What the page's script calls. It takes the place of SDL's window: events come in as calls, and
 * pixels go out. program.js has the other side. */
#include "cli/commands.h"
#include "session/display.h"
#include "session/input.h"
#include "session/speech.h"
#include "window/backdrop.h"

#include <emscripten.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ARGUMENTS = 64 };

typedef struct {
  Assignments no_options;
  Session session;
  Backdrop backdrop;
  uint32_t *pixels;
  bool resized;
  Text answer; /* What page_ask last returned. */
} Page;

typedef enum { POINTER_MOVE, POINTER_PRESS, POINTER_RELEASE } PointerEvent;
typedef enum {
  ASK_TITLE,
  ASK_SPEECH,
  ASK_LINK,
  ASK_UNSAVED,
  ASK_CURSOR,
  ASK_NAME,
  ASK_LECTURE,
  ASK_BUTTONS
} Question;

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
  const SessionOptions options = {
      .name = DEFAULT_SCENE, .settings = &page->no_options, .cannot_quit = true};
  if (!session_start(&page->session, &options, &error)) {
    fprintf(stderr, "%s\n", error.text);
    free(page);
    return NULL;
  }
  return page;
}

EMSCRIPTEN_KEEPALIVE void page_resize(Page *page, int width, int height, double density) {
  session_resize(&page->session, (PixelSize){width, height}, density);
  page->pixels = memory_resize(page->pixels, (size_t)width * (size_t)height, sizeof *page->pixels);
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
  const PixelSize size = page->session.size;
  backdrop_draw(&page->backdrop, &page->session, page->resized ? REDRAW_ALL : redraw, page->pixels,
                size.width * 4);
  page->resized = false;
  return page->pixels;
}

/* Returns whether the key means anything here. If not, the browser is to have it. */
EMSCRIPTEN_KEEPALIVE bool page_key(Page *page, const char *name, bool down, bool repeat) {
  Session *session = &page->session;
  if (!down) {
    input_key_up(session, name);
  } else if (session->blank) {
    session_set_blank(session, false);
  } else {
    return input_key(session, name, repeat);
  }
  return true;
}

EMSCRIPTEN_KEEPALIVE void page_pointer(Page *page, PointerEvent event, double x, double y,
                                       double now) {
  if (event == POINTER_RELEASE) {
    input_release(&page->session);
    return;
  }
  input_move(&page->session, vec(x, y), now);
  if (event == POINTER_PRESS) {
    input_press(&page->session, vec(x, y));
  }
}

/* Returns whether there was anything to zoom or turn. If not, the browser is to scroll. */
EMSCRIPTEN_KEEPALIVE bool page_scroll(Page *page, double notches) {
  input_scroll(&page->session, notches);
  return input_grip(&page->session).kind >= GRIP_SPACE || page->session.menu.kind != MENU_NONE;
}

/* A built-in name or a path. */
EMSCRIPTEN_KEEPALIVE void page_open(Page *page, const char *name) {
  input_drop(&page->session, name);
}

/* A bad link, or none, leaves the default scene. */
EMSCRIPTEN_KEEPALIVE void page_follow(Page *page, const char *link) {
  input_drop(&page->session, DEFAULT_SCENE);
  if (link[0] != '\0') {
    input_drop(&page->session, link);
  }
}

EMSCRIPTEN_KEEPALIVE void page_tell(Page *page, const char *message, bool is_error) {
  notice_clear(&page->session.notice);
  (is_error ? notice_warn : notice_tell)(&page->session.notice, message);
}

EMSCRIPTEN_KEEPALIVE bool page_wants_fullscreen(const Page *page) {
  return page->session.fullscreen;
}

EMSCRIPTEN_KEEPALIVE void page_set_fullscreen(Page *page, bool fullscreen) {
  session_set_fullscreen(&page->session, fullscreen);
}

/* By its name in CSS. */
static const char *cursor_of(const Session *session) {
  static const char *const names[] = {
      [CURSOR_NONE] = "none",           [CURSOR_ARROW] = "default",
      [CURSOR_HAND] = "pointer",        [CURSOR_MOVE] = "move",
      [CURSOR_ACROSS] = "ew-resize",    [CURSOR_UPRIGHT] = "ns-resize",
      [CURSOR_FALLING] = "nwse-resize", [CURSOR_RISING] = "nesw-resize"};
  return names[input_cursor(session)];
}

/* A line for each of the bar's buttons: its key, then its box in pixels. */
static void list_buttons(const Session *session, Text *text) {
  const Bar bar = controls_regions(session).bar;
  for (int i = 0; i < bar.buttons.count; i++) {
    const Button *button = &bar.buttons.items[i];
    const Rect box = button->box;
    text_addf(text, "%s,%.0f,%.0f,%.0f,%.0f\n", button->key, box.x * bar.scale, box.y * bar.scale,
              box.w * bar.scale, box.h * bar.scale);
  }
}

/* The answer is good until the next call. */
EMSCRIPTEN_KEEPALIVE const char *page_ask(Page *page, Question question) {
  const Session *session = &page->session;
  const Moment *moment = player_moment(session->transport.player);
  const Deck *deck = navigator_deck(&session->navigator);
  Text *answer = &page->answer;
  text_free(answer);
  switch (question) {
  case ASK_TITLE: text_add(answer, display_title(session).text); break;
  case ASK_SPEECH: speech_describe(session, answer); break;
  case ASK_LINK: link_write(moment, answer); break;
  case ASK_UNSAVED: navigator_list_unsaved(&session->navigator, answer); break;
  case ASK_CURSOR: return cursor_of(session);
  case ASK_NAME: text_add(answer, path_safe_name(moment->name.text).text); break;
  case ASK_LECTURE: return deck != NULL ? deck->source.path.text : DEFAULT_LECTURE;
  case ASK_BUTTONS: list_buttons(session, answer); break;
  }
  return text_string(answer);
}
