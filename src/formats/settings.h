/* One table lists every setting, such as `fps` or `theme`, with where it may be written, where its
 * value is stored, and how that value is read and written. Scene files, command-line options,
 * slides, links, saved PNGs, the help, the panes' menus and titles, and the comparison of scenes
 * all work from this table.
 *
 * A setting's value is stored in a scene or in a moment. A scene holds all that a simulation
 * depends on. A moment is a scene, how it is shown (the look), and the frame that is shown (the
 * playhead). A pane is one half of the split screen: pane 0 is the left and pane 1 the right. */
#pragma once

#include "formats/values.h"

enum {
  MOST_SETTINGS = 64, /* The table has no more rows than this. */
  MOST_OFFERS = 6,    /* A setting's `offers` has room for this many entries, the NULL included. */
};

/* A Scope says where a setting may be written. The values are bits, so they can be combined. */
typedef enum {
  IN_SCENE = 1, /* The setting is a key under [scene] in a scene file. */
  IN_BODY = 2,  /* The setting is a key under [body]. */
  IN_LEFT = 4,  /* The setting is a key under [left], for the left pane alone. */
  IN_RIGHT = 8, /* The setting is a key under [right], for the right pane alone. */
  /* The setting is a command-line option. Every such setting is also a key of a slide, of a link
   * and of the text in a saved PNG. */
  AS_OPTION = 16
} Scope;

/* Returns the scope of the pane's own section in a scene file. */
static inline Scope pane_scope(int pane) {
  return pane == 0 ? IN_LEFT : IN_RIGHT;
}

/* A Holder says whether a Scene, a Body or a Moment stores a setting's value. */
typedef enum { HELD_BY_SCENE, HELD_BY_BODY, HELD_BY_MOMENT } Holder;

/* A Field locates a setting's value in its struct. */
typedef struct {
  Holder holder;
  /* The value starts `offset` bytes into the struct, and has `size` bytes. Both are 0 for a setting
   * whose `kind` finds the value by itself. */
  size_t offset, size;
  /* A bool at this offset says whether a value was given. `flag` is 0 if the setting has no such
   * bool. */
  size_t flag;
} Field;

/* A PanePair holds what is needed to compare one pane with the other. */
typedef struct {
  const Scene *own;   /* This is the scene with the settings of `pane` applied. */
  const Scene *other; /* This is the scene with the other pane's settings applied. */
  int pane;
} PanePair;

/* A Setting is one row of the table. Two rows may share a name if they share no scope. */
typedef struct {
  const char *name;
  unsigned scopes; /* The setting may be written in each Scope whose bit is set. */
  Field field;
  const ValueKind *kind; /* The kind has the functions that read and write the value. */
  /* The help shows this word for the option's value, as the N in "--fps N". An option with NULL
   * here is a flag, which means "yes" unless a value is attached, as in "--merge=no". */
  const char *argument;
  const char *help;    /* The help describes the option with these words. */
  bool repeats;        /* The option may be given more than once. */
  bool always_written; /* A scene file gets this key even when it has its default value. */
  /* A new value does not count as a change to the scene, so there is nothing to undo or save. That
   * holds for the speed, the methods, and the highlighted frame (the one that answers the scene's
   * caption), which depends on them. */
  bool is_choice;

  /* The remaining fields are zero unless the setting overrides a value for one pane, as "left-fps"
   * does. Such a setting also accepts the value "same", which removes the override. */
  int pane;                        /* The setting applies to this pane. */
  const char *pane_key;            /* Under [left] or [right] it has this name, such as "fps". */
  const char *heading;             /* The pane's menu lists the offers under this heading. */
  const char *offers[MOST_OFFERS]; /* The pane's menu offers these values. A NULL ends them. */
  /* Returns the pane's value in words for its title, such as "30 fps". Returns an empty phrase if
   * both panes have the same value. */
  Phrase (*difference)(PanePair);
} Setting;

/* A SettingList holds the settings of one scope. They are in the table's order, which is the order
 * in which their values must be read. */
typedef struct {
  const Setting *rows[MOST_SETTINGS];
  const char *names[MOST_SETTINGS]; /* Each row is spelled like this in that scope. */
  int count;
} SettingList;

/* Returns the settings that may be written in `scope`, which is a single bit. */
SettingList settings_in(Scope scope);

/* Returns the list's names for matching typed words against. The result points into `list`. */
Vocabulary setting_names(const SettingList *list);

/* Returns the setting that has this name in `scope`, or NULL if there is none. Letter case is
 * ignored, and '-', '_' and ' ' count as the same character. */
const Setting *setting_find(Scope scope, const char *name);

/* Reads `text` as the setting's value, and stores it in `scene` or in `moment`. A key of [body]
 * goes to the scene's last body. Only the look and the playhead of `moment` are used, so it may be
 * NULL for a key of a scene file. `scene` is always needed. If the text is wrong, it returns false,
 * sets `error` and leaves the setting's field as it was. */
bool setting_read(const Setting *setting, const char *text, Scene *scene, Moment *moment,
                  Error *error);

/* Returns the pane's own value as text, or "same" if the pane does not override the scene's. The
 * setting must be one that has a `pane_key`. */
Phrase setting_pane_value(const Setting *setting, const Scene *scene);

/* Appends the "key = value" lines of the scene file's section for `scope`, without its header. A
 * key that has the value that scene_new gives it is left out, unless it is `always_written`. `body`
 * is the body's index for IN_BODY, and 0 for any other scope. */
void settings_write_keys(Scope scope, const Scene *scene, int body, Text *text);

/* Appends a "name = value" line for each option that has another value in `moment` than in `base`,
 * their scenes included. A slide of text gets one for each of its lines. A pane's override that
 * only `base` has is written as "same". Any other option that has no value in `moment` gets no
 * line. The options that only edit the scene (`rect`, `velocity` and `drive`) are never written. */
void settings_write_options(const Moment *moment, const Moment *base, Text *text);

/* Returns whether the scenes have the same settings, bodies, walls and scripted key presses. */
bool scene_equal(const Scene *a, const Scene *b);

/* Returns whether the scenes are equal apart from their speed, their methods and their highlighted
 * frame. The speed and the methods are choices of how to look at a scene, and do not change it. */
bool scene_equal_but_for_choices(const Scene *a, const Scene *b);

/* Returns words for the settings in which this pane differs from the other, such as
 * "30 fps · No dt limit". The method is left out. The phrase is empty if nothing differs. */
Phrase panes_difference(const Scene *scene, int pane);
