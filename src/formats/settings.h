/* The one table of settings. Scene files, options, slides, links, bookmarks, the help, a pane's
 * menu and title, and the comparison of scenes all follow from it. */
#pragma once

#include "formats/values.h"

enum { MOST_SETTINGS = 64, MOST_OFFERS = 6 };

/* Where a setting may stand: in a section of a scene file, or as an option. An option is also a
 * key of a slide, a link and a bookmark. */
typedef enum { IN_SCENE = 1, IN_BODY = 2, IN_LEFT = 4, IN_RIGHT = 8, AS_OPTION = 16 } Scope;

static inline Scope pane_scope(int pane) {
  return pane == 0 ? IN_LEFT : IN_RIGHT;
}

typedef enum { HELD_BY_SCENE, HELD_BY_BODY, HELD_BY_MOMENT } Holder;

/* Where a setting's value is kept. */
typedef struct {
  Holder holder;
  size_t offset, size;
  size_t flag; /* The offset of the bool that says whether it is given. 0: it always has a value. */
} Field;

/* Both panes' scenes, as pane_scene gives them. */
typedef struct {
  const Scene *own, *other;
  int pane;
} PanePair;

typedef struct {
  const char *name;
  unsigned scopes;
  Field field;
  const ValueKind *kind; /* Its reader and its writer. */
  const char *argument;  /* For the help. NULL: as an option, it is a flag that means "yes". */
  const char *help;
  bool repeats, always_written;
  bool is_no_change; /* It comes and goes with the speed and the methods, and is no change to undo.
                      */

  /* Only for a setting that a pane may have of its own, where the value "same" is none. */
  int pane;
  const char *pane_key;                      /* Its name under [left] or [right]. */
  const char *heading, *offers[MOST_OFFERS]; /* For the pane's menu. */
  /* For the pane's title: its value in words, or none if both panes have the same. */
  Phrase (*difference)(PanePair);
} Setting;

/* In the table's order, which is the order in which they must be read. */
typedef struct {
  const Setting *rows[MOST_SETTINGS];
  const char *names[MOST_SETTINGS]; /* As they are spelled in that scope. */
  int count;
} SettingList;

SettingList settings_in(Scope scope);
Vocabulary setting_names(const SettingList *list);
/* NULL if there is none. */
const Setting *setting_find(Scope scope, const char *name);

/* After an error, its field is as it was. A body's key goes to the scene's last body. `moment`
 * takes the look and the place, so it may be NULL for a key of a scene file. */
bool setting_read(const Setting *setting, const char *text, Scene *scene, Moment *moment,
                  Error *error);
/* Of a setting with a `pane_key`: "same", or the pane's own. */
Phrase setting_pane_value(const Setting *setting, const Scene *scene);

/* The "key = value" lines of one section of a scene file. */
void settings_write_keys(Scope scope, const Scene *scene, int body, Text *text);
/* A line for each option in which the moment differs from `base`. */
void settings_write_options(const Moment *moment, const Moment *base, Text *text);

bool scene_equal(const Scene *a, const Scene *b);
/* The speed and the methods are choices to look at a scene with: they do not change it. */
bool scene_equal_but_for_choices(const Scene *a, const Scene *b);

/* What this pane has and the other has not, but for the method: "30 fps · No dt limit". */
Phrase panes_difference(const Scene *scene, int pane);
