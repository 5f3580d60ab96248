#include "session/menu_items.h"

#include "base/assets.h"
#include "formats/pane_keys.h"
#include "session/choices.h"
#include "session/keys.h"
#include "sim/method_table.h"

#include <string.h>

static void add(MenuView *menu, MenuItem item) {
  APPEND(menu->items, menu->count, item);
}

static void add_scenes(MenuView *menu, const Navigator *navigator) {
  const Shelf *shelf = &navigator->library.shelf;
  for (int i = 0; i < shelf->count; i++) {
    const Moment *moment = &shelf->scenes[i]->original.moment;
    add(menu, (MenuItem){ITEM_CARD, i < asset_scene_count() ? ASSETS[i].topic : "Your files",
                         moment_title(moment), moment->scene->caption.text,
                         .current = i == navigator->scene && !navigator->on_slide,
                         .changed = document_is_changed(&shelf->scenes[i]->document)});
  }
  add(menu, (MenuItem){ITEM_CARD, "Lectures", "Rectangle collision",
                       .detail = "All of it in 50 minutes. PageDown goes on."});
  for (int i = 0; i < navigator->library.lecture_count; i++) {
    const Source *source = &navigator->library.lectures[i]->source;
    if (!source->is_builtin) {
      add(menu, (MenuItem){ITEM_CARD, "Lectures", path_file_name(source->path.text),
                           .detail = "Your own lecture."});
    }
  }
}

/* The name that opens the lecture of that card. */
static const char *lecture_of_card(const Navigator *navigator, int item) {
  const Library *library = &navigator->library;
  int own = item - library->shelf.count;
  for (int i = 0; i < library->lecture_count && own > 0; i++) {
    const Source *source = &library->lectures[i]->source;
    if (!source->is_builtin && --own == 0) {
      return source->path.text;
    }
  }
  return DEFAULT_LECTURE;
}

static void add_slides(MenuView *menu, const Navigator *navigator) {
  const Deck *deck = navigator_deck(navigator);
  for (int i = 0; i < deck->lecture.count; i++) {
    const Document *slide = &deck->documents[i];
    const char *title = document_setting(slide, "title");
    const char *caption = document_setting(slide, "caption");
    const char *text = document_setting(slide, "text");
    add(menu, (MenuItem){ITEM_CARD, "",
                         title != NULL  ? title
                         : text != NULL ? ""
                                        : moment_title(&slide->original->moment),
                         caption != NULL ? caption
                         : text != NULL  ? text
                                         : moment_caption(&slide->original->moment),
                         i + 1, .current = i == deck->stops[navigator->stop].slide,
                         .changed = document_is_changed(slide)});
  }
}

static void add_methods(MenuView *menu, const Scene *scene, int pane) {
  for (int i = 0; i < METHOD_COUNT; i++) {
    const Method *method = &METHODS[i];
    add(menu, (MenuItem){ITEM_ROW, "", method->title, method->rule,
                         .current = method == scene->methods[pane]});
  }
}

/* It stands last, in the room that the choices leave. */
static void add_own_method(MenuView *menu, const Navigator *navigator, int pane) {
  const Method *own = navigator_own_method(navigator, pane);
  if (own != NULL) {
    add(menu, (MenuItem){ITEM_CHOICE, "Your file", own->title,
                         .current = own == transport_scene(navigator->transport)->methods[pane]});
  }
}

typedef struct {
  const char *group, *key, *value;
} PaneChoiceRow;

#define RATE "Frames per second", "fps"
#define LIMIT "Limit on dt, in seconds", "max_dt"
#define ON_HIT "On a hit", "on_hit"
#define NUMBERS "Numbers", "numbers"

static const PaneChoiceRow PANE_CHOICES[] = {
    {RATE, "same"},   {RATE, "15"},       {RATE, "30"},      {RATE, "60"},       {RATE, "144"},
    {LIMIT, "same"},  {LIMIT, "none"},    {LIMIT, "0.05"},   {ON_HIT, "same"},   {ON_HIT, "keep"},
    {ON_HIT, "stop"}, {ON_HIT, "bounce"}, {NUMBERS, "same"}, {NUMBERS, "exact"}, {NUMBERS, "int"}};

static void add_pane_choices(MenuView *menu, const PaneSettings *own) {
  for (const PaneChoiceRow *row = PANE_CHOICES; row < PANE_CHOICES + COUNT_OF(PANE_CHOICES);
       row++) {
    add(menu, (MenuItem){ITEM_CHOICE, row->group, row->value,
                         .current = string_equal(row->value, pane_keys_value(own, row->key).text)});
  }
}

static void add_keys(MenuView *menu) {
  for (const KeyRow *row; (row = key_row_at(menu->count)) != NULL;) {
    add(menu, (MenuItem){row->group == key_row_at(0)->group ? ITEM_FIRST_KEY : ITEM_KEY, row->group,
                         row->shown, .detail = row->help});
  }
}

MenuView menu_items(const Navigator *navigator, MenuKind kind, int pane) {
  static const char *const titles[] = {
      [MENU_SCENES] = "Scenes", [MENU_SLIDES] = "Slides", [MENU_HELP] = "Keys"};
  MenuView menu = {.title = kind != MENU_PANE ? titles[kind]
                            : pane == 0       ? "Left pane"
                                              : "Right pane"};
  switch (kind) {
  case MENU_SCENES: add_scenes(&menu, navigator); break;
  case MENU_SLIDES: add_slides(&menu, navigator); break;
  case MENU_PANE:
    add_methods(&menu, transport_scene(navigator->transport), pane);
    add_pane_choices(&menu, &transport_scene(navigator->transport)->panes[pane]);
    add_own_method(&menu, navigator, pane);
    break;
  default: add_keys(&menu);
  }
  if (kind == MENU_SLIDES) {
    menu.buttons[menu.button_count++] = (Button){"Tab", "Tab", .label = "Scenes"};
  } else if (kind == MENU_SCENES && navigator_deck(navigator) != NULL) {
    menu.buttons[menu.button_count++] = (Button){"Tab", "Tab", .label = "Slides"};
  }
  return menu;
}

const char *menu_items_choose(Editor *editor, MenuKind kind, int pane, int item) {
  Navigator *navigator = editor->navigator;
  if (kind == MENU_SLIDES) {
    navigator_show_stop(navigator, deck_find_stop(navigator_deck(navigator), (Stop){item, 0}));
  } else if (kind == MENU_SCENES && item < navigator->library.shelf.count) {
    navigator_show_scene(navigator, item);
  } else if (kind == MENU_SCENES) {
    navigator_open(navigator, path_of("%s", lecture_of_card(navigator, item)).text);
  } else if (kind == MENU_PANE && item < METHOD_COUNT) {
    choose_method(editor->transport, pane, &METHODS[item]);
  } else if (kind == MENU_PANE && item == METHOD_COUNT + COUNT_OF(PANE_CHOICES)) {
    choose_method(editor->transport, pane, navigator_own_method(navigator, pane));
  } else if (kind == MENU_PANE) {
    const PaneChoiceRow *row = &PANE_CHOICES[item - METHOD_COUNT];
    editor_set_pane(editor, pane, row->key, row->value);
  }
  /* Esc and H have done their work when the help closes. */
  const Key *key = kind == MENU_HELP ? key_row_at(item)->keys : NULL;
  return key != NULL && key->action != ACTION_HELP && key->action != ACTION_ESCAPE ? key->name
                                                                                   : NULL;
}

bool menu_items_moment(const Navigator *navigator, MenuKind kind, int item, Moment *moment) {
  const Deck *deck = navigator_deck(navigator);
  if (kind == MENU_SCENES && item >= navigator->library.shelf.count) {
    return false;
  }
  const Document *document = kind == MENU_SLIDES ? &deck->documents[item]
                                                 : &navigator->library.shelf.scenes[item]->document;
  Error error;
  document_current(document, moment, &error);
  if (kind == MENU_SLIDES) {
    deck_place(deck, deck_find_stop(deck, (Stop){item, 0}), true, &moment->place);
  } else if (document->original->source.kind != SOURCE_PICTURE) {
    moment->place = (Place){.frame = HIGHLIGHT_FRAME};
  }
  moment->look.view = VIEW_SCENE;
  moment->look.hidden = 0;
  if (moment->look.line_count > 0) {
    moment_free(moment);
  }
  return moment->scene != NULL;
}
