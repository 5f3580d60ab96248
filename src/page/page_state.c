#include "page/page_state.h"

#include "base/number.h"
#include "page/json.h"
#include "session/address.h"
#include "session/display.h"
#include "session/speech.h"
#include "session/workspace.h"
#include "sim/method_table.h"
#include "student/caller.h"
#include "view/controls/menu_view.h"
#include "view/picture.h"
#include "view/prose/prose.h"

#include <math.h>

/* A timeline has room for about this many marks. An event too close after a mark gets none. */
enum { MOST_MARKS = 100 };

/* A title's button reaches this many canvas units beyond its words, to cover the caret there. */
enum { CARET_WIDTH = 40 };

/* The dialog "More" has these buttons, because a user of the page may have no keyboard. The
 * desktop's window has only keys for them. */
static const Button MORE[] = {{"Ctrl+Z", "Ctrl+Z", .label = "Undo"},
                              {"X", "X", .label = "Put back"},
                              {"Shift+W", "Shift+W", .label = "Add wall"},
                              {"Delete", "Delete", .label = "Remove wall"},
                              {"0", "0", .label = "Fit"},
                              {"J", "J", .label = "Gallery"},
                              {"T", "T", .label = "Light or dark"},
                              {"F", "F", .label = "Full screen"},
                              {"Q", "Q", .label = "End lecture"}};

Phrase page_name_control(const char *key) {
  for (int i = 0; i < COUNT_OF(MORE); i++) {
    if (string_equal(MORE[i].key, key)) {
      return phrase("“%s” under More", MORE[i].label);
    }
  }
  return phrase("%s", key);
}

static void put_button(Text *json, const Button *button, const char *group) {
  static const char *const icons[] = {
      [ICON_NONE] = "",       [ICON_RESTART] = "restart", [ICON_BACK] = "back",
      [ICON_FORWARD] = "on",  [ICON_PLAY] = "play",       [ICON_PAUSE] = "pause",
      [ICON_UP] = "previous", [ICON_DOWN] = "next",       [ICON_MAGNIFIER] = "magnifier"};
  put_raw(json, NULL, "{");
  put_string(json, "key", button->key);
  put_string(json, "hint", button->key_name);
  put_string(json, "label", button->label);
  put_string(json, "icon", icons[button->icon]);
  put_string(json, "group", group);
  put_flag(json, "chosen", button->chosen && !button->idle);
  put_flag(json, "switches", button->switches);
  put_flag(json, "idle", button->idle);
  text_add(json, "}");
}

static void put_buttons(Text *json, const Session *session) {
  static const char *const groups[] = {[GROUP_LECTURE] = "lecture",
                                       [GROUP_TRANSPORT] = "transport",
                                       [GROUP_SPEEDS] = "speeds",
                                       [GROUP_TOOLS] = "tools",
                                       [GROUP_CHANGED] = "changed"};
  const Buttons buttons = controls_buttons(session);
  put_raw(json, "buttons", "[");
  for (const Button *button = buttons.items; button < buttons.items + buttons.count; button++) {
    put_button(json, button, groups[button->group]);
  }
  for (const Button *button = MORE; button < MORE + COUNT_OF(MORE); button++) {
    /* "End lecture" is offered only during a lecture. */
    if (!string_equal(button->key, "Q") || navigator_deck(&session->navigator) != NULL) {
      put_button(json, button, "more");
    }
  }
  text_add(json, "]");
}

/* Adds a title to the list, unless its box has no width. `box` is in canvas units, and is written
 * in pixels. */
static void put_title(Text *json, const char *key, const char *label, Rect box, double scale) {
  if (box.w > 0) {
    put_raw(json, NULL, "{");
    put_string(json, "key", key);
    put_string(json, "label", label);
    put_raw(
        json, "box",
        phrase("[%.0f,%.0f,%.0f,%.0f]}", box.x * scale, box.y * scale, box.w * scale, box.h * scale)
            .text);
  }
}

/* Returns the part of a title's box that its words and the caret after them take up. `size` is that
 * of the letters, in canvas units. */
static Rect used_part(const Session *session, const Layout *layout, Rect box, double size,
                      const char *title) {
  const double width =
      fonts_width(session->fonts, FONT_BOLD, int_max(1, (int)lround(size * layout->scale)), title) /
      layout->scale;
  return box.w > 0 ? rect(box.x, box.y, fmin(width, box.w) + CARET_WIDTH, box.h) : box;
}

/* Lists the parts of the picture that can be clicked: the scene's title, which opens the gallery,
 * each pane's title, which opens that pane's menu, and any button that shows the other pane. */
static void put_titles(Text *json, const Session *session, const Layout *layout) {
  const Snapshot *snapshot = session_snapshot(session);
  put_raw(json, "titles", "[");
  put_title(json, "J", snapshot->title.text,
            used_part(session, layout, layout->title, layout->title_size, snapshot->title.text),
            layout->scale);
  for (const PaneLayout *pane = layout->panes; pane < layout->panes + layout->pane_count; pane++) {
    const Phrase title = pane_title(snapshot, pane->index);
    put_title(json, pane->index == 0 ? "Y" : "Shift+Y", title.text,
              used_part(session, layout, pane->title, layout->pane_title_size, title.text),
              layout->scale);
    put_title(json, "", "Other pane", pane->switch_button, layout->scale);
  }
  text_add(json, "]");
}

/* Returns the kind of an event's mark on the timeline. Events after the frame on screen all look
 * alike, so that the class can vote on them. */
static const char *mark_kind(Event event, int shown_frame) {
  if (event.frame > shown_frame) {
    return "coming";
  }
  return event.kind == EVENT_TUNNEL ? "tunnel" : "hit";
}

static void put_timeline(Text *json, const Session *session) {
  const Events events = display_timeline_marks(session);
  const int end = display_timeline_end(session);
  int first_free_frame = 0;
  put_number(json, "timelineEnd", end);
  put_raw(json, "marks", "[");
  for (int i = 0; i < events.count; i++) {
    const Event event = events.items[i];
    if (event.frame >= first_free_frame) {
      first_free_frame = event.frame + end / MOST_MARKS;
      put_raw(json, NULL, "{");
      put_number(json, "frame", event.frame);
      put_string(json, "kind", mark_kind(event, session_snapshot(session)->frame));
      text_add(json, "}");
    }
  }
  text_add(json, "]");
}

static void put_item(Text *json, const MenuItem *item, int index) {
  static const char *const styles[] = {[ITEM_CARD] = "card",
                                       [ITEM_ROW] = "row",
                                       [ITEM_FIRST_KEY] = "key",
                                       [ITEM_KEY] = "key",
                                       [ITEM_WORD] = "word"};
  put_raw(json, NULL, "{");
  put_number(json, "index", index);
  put_string(json, "style", styles[item->style]);
  put_string(json, "group", item->group);
  put_string(json, "title", item->title);
  put_string(json, "detail", item->detail);
  put_number(json, "number", item->number);
  put_flag(json, "current", item->current);
  put_flag(json, "changed", item->changed);
  put_flag(json, "needsKeyboard", item->needs_keyboard);
  text_add(json, "}");
}

/* Returns the page's title for the open menu. `usual` is the title that it has on the desktop. */
static const char *menu_title(OpenMenu open, const Layout *layout, const char *usual) {
  const bool stacked =
      layout->pane_count == PANE_COUNT && layout->panes[0].stage.x == layout->panes[1].stage.x;
  if (open.kind == MENU_PANE && stacked) {
    return open.pane == 0 ? "Upper pane" : "Lower pane";
  }
  return usual;
}

static void put_menu(Text *json, const Session *session, const Layout *layout) {
  static const char *const kinds[] = {[MENU_SCENES] = "gallery",
                                      [MENU_SLIDES] = "gallery",
                                      [MENU_PANE] = "pane",
                                      [MENU_HELP] = "help"};
  const OpenMenu open = session->menu;
  Menu menu = controls_menu(session);
  put_raw(json, "menu", "{");
  put_string(json, "kind", kinds[open.kind]);
  put_string(json, "title", menu_title(open, layout, menu.view.title));
  put_raw(json, "buttons", "[");
  for (int i = 0; i < menu.view.button_count; i++) {
    put_button(json, &menu.view.buttons[i], "menu");
  }
  text_add(json, "]");
  put_raw(json, "items", "[");
  for (int i = 0; i < menu.view.count; i++) {
    /* The help leaves out the key that quits, because only the browser can close a page. */
    if (open.kind != MENU_HELP || !string_equal(menu.actions[i].text, "Ctrl+Q")) {
      put_item(json, &menu.view.items[i], i);
    }
  }
  text_add(json, "]}");
  controls_free_menu(&menu);
}

/* Each colour's name becomes that of a CSS variable. page.css uses --gap for a length. */
static void put_colours(Text *json, const Theme *theme) {
  const struct {
    const char *name;
    Colour colour;
  } colours[] = {{"page", theme->background}, {"stage", theme->stage},   {"border", theme->border},
                 {"text", theme->text},       {"muted", theme->muted},   {"body", theme->body},
                 {"depth", theme->depth},     {"danger", theme->danger}, {"lit", theme->lit},
                 {"gap-colour", theme->gap},  {"good", theme->good}};
  put_raw(json, "colours", "{");
  for (int i = 0; i < COUNT_OF(colours); i++) {
    put_raw(json, colours[i].name, phrase("\"#%06x\"", (unsigned)colours[i].colour).text);
  }
  text_add(json, "}");
}

/* Returns "3/14" on slide 3 of 14, or "" if no slide is on screen. */
static Phrase slide_counter(const Navigator *navigator) {
  const Deck *deck = navigator_deck(navigator);
  if (!navigator->on_slide) {
    return (Phrase){0};
  }
  return phrase("%d/%d", deck->stops[deck->stop].slide + 1, deck->lecture.count);
}

static void put_words(Text *json, const Session *session) {
  const Message message = display_message(session);
  const bool lecturing = navigator_deck(&session->navigator) != NULL;
  Text speech = {0};
  speech_describe(session, &speech);
  put_string(json, "speech", speech.data);
  text_free(&speech);
  put_string(json, "title", display_title(session).text);
  put_flag(json, "lecturing", lecturing);
  put_string(json, "counter", slide_counter(&session->navigator).text);
  put_string(json, "detour", session->navigator.on_slide ? "" : display_slide(session).text);
  /* In a lecture the hint gives the slide's number, unless a body is being driven. The page has the
   * counter and the detour for that. */
  put_string(json, "hint", !lecturing || session->driver.on ? display_hint(session).text : "");
  put_raw(json, "message", "{");
  put_string(json, "text", message.text);
  put_flag(json, "isError", message.is_error);
  put_number(json, "progress", message.progress);
  text_add(json, "}");
}

/* Writes the name of the student's file in the first pane that has one, whether a call of it has
 * failed, and the number of what it has printed. Without such a pane they are "", false and 0. */
static void put_own_file(Text *json, const Snapshot *snapshot) {
  const PaneShot *pane = &snapshot->panes[snapshot->panes[0].method->student != NULL ? 0 : 1];
  const StudentFile *file = pane->method->student;
  put_string(json, "ownFile", file != NULL ? pane->method->name : "");
  put_flag(json, "hasFailed",
           file != NULL && file->caller != NULL && caller_failure(file->caller) != NULL);
  put_number(json, "printout",
             file != NULL ? caller_printout(file->caller, &pane->bodies[pane->focus].now.calls)
                          : 0);
}

void page_write_state(const Session *session, const Layout *layout, Text *json) {
  const Snapshot *snapshot = session_snapshot(session);
  text_add(json, "{");
  put_words(json, session);
  put_buttons(json, session);
  put_titles(json, session, layout);
  put_timeline(json, session);
  put_own_file(json, snapshot);
  put_colours(json, picture_theme(snapshot));
  put_flag(json, "dark", snapshot->look.dark);
  put_flag(json, "question", snapshot->predict);
  put_flag(json, "blank", session->blank);
  put_flag(json, "fullscreen", session->fullscreen);
  put_flag(json, "typing", session->editor.typing);
  put_flag(json, "second", session->shows_second);
  put_flag(json, "unsettled",
           transport_keeps_waiting(&session->transport) || session->pointer.drag.moving);
  put_flag(json, "driving", session->driver.on);
  put_number(json, "faded", session->pointer.faded);
  if (session->menu.kind != MENU_NONE) {
    put_menu(json, session, layout);
  }
  text_add(json, "}");
}

void page_write_whereabouts(const Session *session, Text *json) {
  const Navigator *navigator = &session->navigator;
  const Document *document = navigator_document(navigator);
  const Source *topic = navigator->on_slide ? &navigator_deck(navigator)->source : document->source;
  Text link = {0};
  Text picture = {0};
  Text standing = {0};
  address_write(session, &link);
  address_write_picture(session, &picture);
  workspace_store_standing(session, &standing);
  text_add(json, "{");
  put_string(json, "link", link.data);
  put_string(json, "picture", picture.data);
  put_string(json, "standing", standing.data);
  put_string(json, "topic", topic->path.text);
  put_string(json, "name",
             path_safe_name(player_moment(session->transport.player)->name.text).text);
  put_flag(json, "onOwnSlide", navigator->on_slide && !topic->is_builtin);
  put_flag(json, "unsaved", session->driver.started || document_has_unsaved(document));
  put_flag(json, "unsavedOffScreen", navigator_has_unsaved_off_screen(navigator));
  text_add(json, "}");
  text_free(&link);
  text_free(&picture);
  text_free(&standing);
}
