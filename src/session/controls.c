#include "session/controls.h"

#include "base/assets.h"
#include "base/number.h"
#include "session/keys.h"
#include "sim/method_table.h"
#include "view/controls/menu_view.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* These widths make room for each button's words. They are in the bar's canvas units. */
enum {
  WIDTH_END_LECTURE = 168,
  WIDTH_BACK = 78,
  WIDTH_STEP = 80,
  WIDTH_CODE = 80,
  WIDTH_CHART = 84,
  WIDTH_OVERLAP = 110,
  WIDTH_PREDICT = 102,
  WIDTH_SLIDES = 96,
  WIDTH_SAVE = 78,
  WIDTH_SAVE_FIGURE = 160,
  WIDTH_ADD_WALL = 132,
  WIDTH_REMOVE_WALL = 176,
  WIDTH_CHANGED = 124,
  WIDTH_OTHER_GALLERY = 112,
};

static const Button END_LECTURE = {"Q", "Q", "End lecture", .width = WIDTH_END_LECTURE};

static void add_button(Buttons *buttons, ButtonGroup group, Button button) {
  button.group = group;
  buttons->items[buttons->count++] = button;
}

static void add_lecture_buttons(Buttons *buttons, const Navigator *navigator) {
  if (navigator->on_slide) {
    add_button(buttons, GROUP_LECTURE,
               (Button){"PageUp", "PgUp", "Previous slide", .icon = ICON_UP});
    add_button(buttons, GROUP_LECTURE,
               (Button){"PageDown", "PgDn", "Next slide", .icon = ICON_DOWN});
  } else if (navigator_deck(navigator) != NULL) {
    add_button(buttons, GROUP_LECTURE, (Button){"PageDown", "PgDn", "Back", .width = WIDTH_BACK});
    add_button(buttons, GROUP_LECTURE, END_LECTURE);
  }
}

/* Adds the buttons that restart, play and go back or on. In the code view, or inside a frame, back
 * and on go by a step and not by a frame. */
static void add_transport_buttons(Buttons *buttons, const Snapshot *shown, bool playing) {
  const bool by_step = shown->look.view == VIEW_CODE || shown->step_number > 0;
  add_button(buttons, GROUP_TRANSPORT, (Button){"R", "R", "Restart", .icon = ICON_RESTART});
  add_button(buttons, GROUP_TRANSPORT,
             by_step
                 ? (Button){"Shift+Left", "Shift ←", "Step back", ICON_BACK, .width = WIDTH_STEP}
                 : (Button){"Left", "←", "Frame back", .icon = ICON_BACK});
  add_button(buttons, GROUP_TRANSPORT,
             playing ? (Button){"Space", "Space", "Pause", .icon = ICON_PAUSE}
                     : (Button){"Space", "Space", "Play", .icon = ICON_PLAY});
  add_button(buttons, GROUP_TRANSPORT,
             by_step
                 ? (Button){"Shift+Right", "Shift →", "Step on", ICON_FORWARD, .width = WIDTH_STEP}
                 : (Button){"Right", "→", "Frame on", .icon = ICON_FORWARD});
}

static void add_speed_buttons(Buttons *buttons, const Snapshot *shown) {
  static const char *const keys[MAX_SPEEDS] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};
  const Speeds speeds = scene_speeds(shown->scene);
  for (int i = 0; i < speeds.count; i++) {
    Button button = {keys[i], "", .switches = true,
                     .chosen = fabs(speeds.values[i] - shown->speed) < EPSILON};
    snprintf(button.label, sizeof button.label, "%.20s", VISIBLE(speeds.values[i]));
    add_button(buttons, GROUP_SPEEDS, button);
  }
}

static void add_view_buttons(Buttons *buttons, View view, bool predicting) {
  add_button(buttons, GROUP_TOOLS,
             (Button){"C", "C", "Code", .width = WIDTH_CODE, .switches = true,
                      .chosen = view == VIEW_CODE});
  add_button(buttons, GROUP_TOOLS,
             (Button){"V", "V", "Chart", .width = WIDTH_CHART, .switches = true,
                      .chosen = view == VIEW_CHART});
  add_button(buttons, GROUP_TOOLS,
             (Button){"O", "O", "Overlap", .width = WIDTH_OVERLAP, .switches = true,
                      .chosen = view == VIEW_OVERLAP});
  add_button(buttons, GROUP_TOOLS,
             (Button){"P", "P", "Predict", .width = WIDTH_PREDICT, .switches = true,
                      .chosen = predicting});
}

/* Returns whether to mark the document as changed. Another speed or method counts only on a slide
 * or a saved picture, whose words fit just one. A scene is there to be tried at any speed. */
static bool is_marked_changed(const Document *document, bool is_slide) {
  const bool fits_one_run = is_slide || document->source->kind == SOURCE_PICTURE;
  return fits_one_run ? document_is_altered(document) : document_is_changed(document);
}

Buttons controls_buttons(const Session *session) {
  const Navigator *navigator = &session->navigator;
  const Snapshot *shown = session_snapshot(session);
  Buttons buttons = {0};
  add_lecture_buttons(&buttons, navigator);
  const int first_of_run = buttons.count;
  add_transport_buttons(&buttons, shown, session->transport.play == PLAY_PLAYING);
  const Look *look = &player_moment(session->transport.player)->look;
  add_button(&buttons, GROUP_TRANSPORT,
             (Button){"Z", "Z", "Close-up", ICON_MAGNIFIER, .switches = true,
                      .chosen = look_wants_closeup(look)});
  add_speed_buttons(&buttons, shown);
  add_view_buttons(&buttons, shown->look.view, session->transport.predicting);
  /* A slide of text shows no run, so the buttons for one have nothing to do. */
  if (shown->look.line_count > 0) {
    for (int i = first_of_run; i < buttons.count; i++) {
      buttons.items[i].idle = true;
    }
    add_button(&buttons, GROUP_TOOLS, (Button){"J", "J", "Slides", .width = WIDTH_SLIDES});
  }
  add_button(&buttons, GROUP_TOOLS, (Button){"S", "S", "Save", .width = WIDTH_SAVE});
  add_button(&buttons, GROUP_TOOLS, (Button){"H", "H", "?", .width = BUTTON_SIZE});
  if (is_marked_changed(navigator_document(navigator), navigator->on_slide)) {
    add_button(&buttons, GROUP_CHANGED,
               (Button){"X", "X puts back", "Changed", .width = WIDTH_CHANGED, .chosen = true});
  }
  return buttons;
}

static void add_item(Menu *menu, MenuItem item, MenuAction action) {
  menu->actions = memory_append(menu->actions, menu->view.count, sizeof action);
  menu->actions[menu->view.count] = action;
  APPEND(menu->view.items, menu->view.count, item);
}

static void show_scene(Session *session, const MenuAction *action) {
  navigator_show_scene(&session->navigator, action->index);
}

/* The gallery offers these built-in lectures, the shortest first. */
static const struct {
  const char *name, *title, *detail;
} LECTURES[] = {
    {"basics", "Collision basics", "A hit, two responses and tunneling, in 15 minutes."},
    {"collisions", "Rectangle collision", "The whole subject, in 50 minutes."}};

static void open_lecture(Session *session, const MenuAction *action) {
  navigator_open(&session->navigator, LECTURES[action->index].name);
}

static void resume_lecture(Session *session, const MenuAction *action) {
  navigator_resume_lecture(&session->navigator, action->index);
}

static void add_scenes(Menu *menu, const Navigator *navigator) {
  const Library *library = &navigator->library;
  for (int i = 0; i < library->scene_count; i++) {
    const Document *scene = &library->scenes[i]->document;
    const Moment *moment = &scene->source->moment;
    add_item(menu,
             (MenuItem){ITEM_CARD, i < asset_scene_count() ? ASSETS[i].topic : "Your files",
                        moment_title(moment), moment->scene->caption.text,
                        .current = i == navigator->scene && !navigator->on_slide,
                        .changed = is_marked_changed(scene, false)},
             (MenuAction){show_scene, i, .pictured = scene});
  }
}

/* Adds a card for each built-in lecture, and then for each of the user's own. A lecture that is
 * already open resumes where it was left. */
static void add_lectures(Menu *menu, const Library *library) {
  for (int i = 0; i < COUNT_OF(LECTURES); i++) {
    MenuAction action = {open_lecture, .index = i};
    for (int known = 0; known < library->lecture_count; known++) {
      const Source *source = &library->lectures[known]->source;
      if (source->is_builtin && string_equal(source->path.text, LECTURES[i].name)) {
        action = (MenuAction){resume_lecture, .index = known};
      }
    }
    add_item(menu,
             (MenuItem){ITEM_CARD, "Lectures", LECTURES[i].title, .detail = LECTURES[i].detail},
             action);
  }
  for (int i = 0; i < library->lecture_count; i++) {
    const Source *source = &library->lectures[i]->source;
    if (!source->is_builtin) {
      add_item(menu,
               (MenuItem){ITEM_CARD, "Lectures", path_file_name(source->path.text),
                          .detail = "Your own lecture."},
               (MenuAction){resume_lecture, .index = i});
    }
  }
}

static void show_slide(Session *session, const MenuAction *action) {
  navigator_show_stop(&session->navigator, (Stop){action->index, 0});
}

/* Returns the title on a slide's card. A slide of text does not borrow its scene's title. */
static const char *card_title(const Document *slide) {
  const char *title = document_setting(slide, "title");
  if (title != NULL) {
    return title;
  }
  return document_setting(slide, "text") != NULL ? "" : moment_title(&slide->source->moment);
}

/* Returns the small print on a slide's card: the slide's caption, or else its first line of text,
 * or else its scene's caption. */
static const char *card_detail(const Document *slide) {
  const char *caption = document_setting(slide, "caption");
  if (caption != NULL) {
    return caption;
  }
  const char *text = document_setting(slide, "text");
  return text != NULL ? text : moment_caption(&slide->source->moment);
}

/* Adds a card for each slide. The slides after a question explain its answer, so their cards have
 * only a number while the answer is awaited. */
static void add_slides(Menu *menu, const Deck *deck, bool awaits_answer) {
  const int current = deck->stops[deck->stop].slide;
  for (int i = 0; i < deck->lecture.count; i++) {
    const Document *slide = &deck->documents[i];
    if (awaits_answer && i > current) {
      add_item(menu, (MenuItem){ITEM_CARD, "", "", "Hidden until the answer.", .number = i + 1},
               (MenuAction){show_slide, .index = i});
    } else {
      add_item(menu,
               (MenuItem){ITEM_CARD, "", card_title(slide), card_detail(slide), i + 1,
                          .current = i == current, .changed = is_marked_changed(slide, true)},
               (MenuAction){show_slide, i, .pictured = slide});
    }
  }
}

static void choose_method(Session *session, const MenuAction *action) {
  navigator_choose_method(&session->navigator, action->index, action->method);
}

static void set_for_pane(Session *session, const MenuAction *action) {
  editor_set_for_pane(&session->editor, action->setting, action->text);
}

static void add_pane_items(Menu *menu, const Navigator *navigator, int pane) {
  const Scene *scene = transport_scene(navigator->transport);
  for (const Method *method = METHODS; method < METHODS + METHOD_COUNT; method++) {
    add_item(menu,
             (MenuItem){ITEM_ROW, "", method->title, method->rule,
                        .current = method == scene->methods[pane]},
             (MenuAction){choose_method, pane, .method = method});
  }
  const SettingList settings = settings_in(pane_scope(pane));
  for (int i = 0; i < settings.count; i++) {
    const Setting *setting = settings.rows[i];
    const Phrase value = setting_pane_value(setting, scene);
    for (const char *const *offer = setting->offers; *offer != NULL; offer++) {
      add_item(menu,
               (MenuItem){ITEM_WORD, setting->heading, *offer,
                          .current = string_equal(*offer, value.text)},
               (MenuAction){set_for_pane, .text = *offer, .setting = setting});
    }
  }
  /* The user's own file comes last, in the room that the settings leave. */
  const Method *own = navigator_own_method(navigator, pane);
  if (own != NULL) {
    add_item(menu,
             (MenuItem){ITEM_WORD, "Your file", own->title, .current = own == scene->methods[pane]},
             (MenuAction){choose_method, pane, .method = own});
  }
}

/* Presses the key of an item of the help. Esc and H only close the help, which choosing the item
 * has already done. */
static void press_key(Session *session, const MenuAction *action) {
  if (!string_equal(action->text, "Esc") && !string_equal(action->text, "H")) {
    key_press(session, action->text, false);
  }
}

/* Adds an item for each row of the table of keys. The first group is set in large type. */
static void add_keys(Menu *menu) {
  for (int i = 0; key_row_at(i) != NULL; i++) {
    const KeyRow *row = key_row_at(i);
    /* A click on an item about the mouse only closes the help. */
    const char *key = row->function != NULL ? row->keys[0].name : "Esc";
    add_item(menu,
             (MenuItem){row->group == key_row_at(0)->group ? ITEM_FIRST_KEY : ITEM_KEY, row->group,
                        row->shown, .detail = row->help,
                        .needs_keyboard = row->traits & KEY_NEEDS_KEYBOARD},
             (MenuAction){press_key, .text = key});
  }
}

Menu controls_menu(const Session *session) {
  const Navigator *navigator = &session->navigator;
  const OpenMenu open = session->menu;
  Menu menu = {.selected = open.selected};
  MenuView *view = &menu.view;
  if (open.kind == MENU_SCENES) {
    view->title = "Scenes";
    add_lectures(&menu, &navigator->library);
    add_scenes(&menu, navigator);
  } else if (open.kind == MENU_SLIDES) {
    view->title = "Slides";
    add_slides(&menu, navigator_deck(navigator), transport_awaits_answer(&session->transport));
  } else if (open.kind == MENU_PANE) {
    view->title = open.pane == 0 ? "Left pane" : "Right pane";
    add_pane_items(&menu, navigator, open.pane);
    view->buttons[view->button_count++] =
        (Button){"Shift+F", "Shift F", "Save figure", .width = WIDTH_SAVE_FIGURE};
    /* The page has these two under "More", and a phone has no room for them here. */
    if (!navigator->is_page) {
      view->buttons[view->button_count++] =
          (Button){"Shift+W", "Shift W", "Add wall", .width = WIDTH_ADD_WALL};
      view->buttons[view->button_count++] =
          (Button){"Delete", "Delete", "Remove wall", .width = WIDTH_REMOVE_WALL};
    }
  } else {
    view->title = "Help";
    add_keys(&menu);
  }
  if ((open.kind == MENU_SCENES || open.kind == MENU_SLIDES) && navigator_deck(navigator) != NULL) {
    view->buttons[view->button_count++] = END_LECTURE;
    view->buttons[view->button_count++] =
        open.kind == MENU_SLIDES ? (Button){"Tab", "Tab", "Scenes", .width = WIDTH_OTHER_GALLERY}
                                 : (Button){"Tab", "Tab", "Slides", .width = WIDTH_OTHER_GALLERY};
  }
  for (int i = 0; i < view->count && menu.selected == CURRENT_ITEM; i++) {
    if (view->items[i].current) {
      menu.selected = i;
    }
  }
  menu.selected = int_max(0, menu.selected);
  return menu;
}

void controls_choose(Session *session, const MenuAction *action) {
  session_open_menu(session, MENU_NONE, 0);
  action->function(session, action);
}

void controls_free_menu(Menu *menu) {
  free(menu->view.items);
  free(menu->actions);
}

bool controls_card_moment(const Session *session, const MenuAction *card, Moment *moment) {
  const Deck *deck = navigator_deck(&session->navigator);
  if (card->pictured == NULL) {
    return false;
  }
  Error error;
  document_current(card->pictured, moment, &error);
  if (transport_awaits_answer(&session->transport)) {
    moment->playhead = (Playhead){0};
  } else if (session->menu.kind == MENU_SLIDES) {
    deck_playhead(deck, deck_find_stop(deck, (Stop){card->index, 0}), true, &moment->playhead);
    /* The frame that an altered slide names belongs to another run. */
    if (document_is_altered(card->pictured) && moment->playhead.frame > 0) {
      moment->playhead = (Playhead){NO_FRAME, .predict = moment->playhead.predict};
    }
  } else if (card->pictured->source->kind != SOURCE_PICTURE) {
    moment->playhead = (Playhead){.frame = HIGHLIGHT_FRAME};
  }
  moment->look.view = VIEW_SCENE;
  moment->look.hidden = 0;
  if (moment->look.line_count > 0) {
    moment_free(moment);
    return false;
  }
  return true;
}
