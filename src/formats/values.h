/* This module reads the values of settings from text, and writes them as text. A setting, such as
 * `velocity` or `theme`, is given as a key in a file or as an option on the command line. Each has
 * one of the kinds of value that are declared here.
 *
 * A value is stored in a scene or in a moment. A scene holds all that a simulation depends on. A
 * moment is a scene, how it is shown (the look), and the frame that is shown (the playhead). A pane
 * is one half of the split screen. A step is one thing that a collision method does inside a frame.
 * Lengths are in px of the scene's world. */
#pragma once

#include "base/vocabulary.h"
#include "formats/syntax/quantity.h"
#include "sim/moment.h"

typedef struct ValueKind ValueKind;

/* A Reading holds the arguments of a kind's `read` function. */
typedef struct {
  const ValueKind *kind;
  const char *text; /* The value is read from this text. */
  /* The value is stored here, in the scene or the moment. A kind that only one setting has, such as
   * VALUE_PACE or VALUE_LAGS, may ignore `field` and go straight to the scene or the moment. */
  void *field;
  size_t size;  /* The field has this many bytes. */
  Scene *scene; /* A reader may consult the scene, and may change more of it than the field. */
  /* A reader uses only the moment's look and playhead. `moment` may be NULL for a setting that is
   * stored in the scene. */
  Moment *moment;
  Error *error; /* A reader that fails says why here. */
} Reading;

/* A Writing holds the arguments of a kind's `write` function. */
typedef struct {
  const ValueKind *kind;
  /* The value is written to this text, which starts empty. It stays empty if the setting has no
   * value. A list is written on one line, except that VALUE_LINES writes a line for each entry. */
  Text *text;
  const void *field; /* The value is taken from here, in the scene or the moment. */
  size_t size;       /* The field has this many bytes. */
  const Scene *scene;
  const Moment *moment;
} Writing;

/* A ValueKind knows how to read and write one kind of value. */
struct ValueKind {
  /* `read` returns false and sets the error if the text is wrong. It may have changed the field or
   * the scene by then. */
  bool (*read)(Reading);
  /* `write` gives text that reads back as the same value, with two exceptions. A user's text or a
   * path may be quoted for a file, and `read` expects it without the quotes. A 0 that stands for
   * "not chosen", as in a pace, a size, a speed or a jump, is written although `read` refuses it.
   *
   * `write` is NULL for an option that only edits the scene, such as one that moves a wall. Writing
   * the scene as a scene file then saves the result. */
  void (*write)(Writing);

  /* Several kinds share one reader or writer, and the remaining fields are its parameters. */
  const char *what;         /* Messages call the value by these words, such as "the title". */
  Vocabulary words;         /* An enum or a bool is written as the word at its index. */
  int lowest;               /* A whole number may not be less than this. */
  const Quantity *quantity; /* `quantity` gives the count, unit and range of a field's doubles. */
  const char *zero_word;    /* This word, if it is not NULL, stands for doubles that are all 0. */
};

/* These kinds are text that the user wrote. */
extern const ValueKind VALUE_TITLE, VALUE_CAPTION;
/* Each value adds one line to the look. A look with lines shows them in place of the scene. */
extern const ValueKind VALUE_LINES;

/* These kinds are words from a fixed list. */
extern const ValueKind VALUE_EDGES;   /* The world's edges are "open" or "solid". */
extern const ValueKind VALUE_NUMBERS; /* Coordinates are "exact", or "int" for whole px. */
/* This kind sets "exact" or "int" for the scene, and removes either pane's own choice of them. */
extern const ValueKind VALUE_BOTH_NUMBERS;
extern const ValueKind VALUE_VIEW;  /* The view is one of VIEW_NAMES. */
extern const ValueKind VALUE_THEME; /* The theme is "light" or "dark". */
extern const ValueKind VALUE_PANES; /* The panes shown are "both", "left" or "right". */
extern const ValueKind VALUE_FLAG;  /* A flag is "yes" or "no", or a synonym of either. */
/* This flag hides what happens in the next frame, so that the class can be asked to predict it.
 * "yes" also sets the playhead's step to 0. */
extern const ValueKind VALUE_PREDICT;
/* "keep", "stop" or "bounce" says what a hit does to a body's velocity. One word applies to both
 * axes. With two, the first is for x and the second for y. */
extern const ValueKind VALUE_ON_HIT;
/* This kind gives every body the words of VALUE_ON_HIT. A pane's own on_hit still overrides
 * them. */
extern const ValueKind VALUE_EVERY_ON_HIT;
/* A list of "trail", "closeup", "annotations", "heading" and "rate", or "none", replaces the set of
 * things that the picture hides. */
extern const ValueKind VALUE_OVERLAYS;
/* A pane's collision method is a built-in name, or the path of a C or C++ file. Reading a path only
 * records it, and does not open the file. */
extern const ValueKind VALUE_METHOD;

/* These kinds are whole numbers. */
extern const ValueKind VALUE_FRAMES;    /* The simulation lasts this many frames. */
extern const ValueKind VALUE_HIGHLIGHT; /* This frame, from 1, best shows the scene's lesson. */
/* This frame, from 0, is shown, or "highlight" stands for the highlighted one. Reading it also sets
 * the playhead's step to 0. */
extern const ValueKind VALUE_FRAME;
/* The phase is the step of the frame that is shown, from 1. 0 shows the whole frame. */
extern const ValueKind VALUE_PHASE;
/* The code view starts at this line of a student's file, from 1. With 0, it starts at move_box. */
extern const ValueKind VALUE_LINE;
extern const ValueKind VALUE_PACE;   /* "1/N" plays the scene N times slower than real time. */
extern const ValueKind VALUE_PIXELS; /* "WxH" is the size of a picture or window, in pixels. */

/* These kinds are decimal numbers, which are stored as doubles. A speed is stored in px per frame,
 * but may be typed in px/s. */
extern const ValueKind VALUE_WORLD; /* The world has this width and height. */
/* A body starts in the rectangle "x, y, w, h", which may not reach beyond a solid edge. The field
 * must be that of the scene's last body. */
extern const ValueKind VALUE_START;
/* The overlap view puts the body at "x, y". That view explains the test of one box against one
 * wall. */
extern const ValueKind VALUE_PROBE;
extern const ValueKind VALUE_CAMERA; /* A pane shows the area "x, y, w, h", or "fit". */
/* The first body starts at this speed, above 0, on its faster axis. Reading only stores the speed.
 * When the scene is run, the other bodies' velocities are scaled in proportion, unless the first
 * body's own velocity is 0. */
extern const ValueKind VALUE_SPEED;
extern const ValueKind VALUE_SPEEDS;   /* The scene offers this list of speeds to choose from. */
extern const ValueKind VALUE_VELOCITY; /* A body starts with the velocity "x, y". */
extern const ValueKind VALUE_GRAVITY;  /* A body has this downward gravity, in px per frame². */
/* A body jumps at this speed. The sign is dropped, and 0 is refused. */
extern const ValueKind VALUE_JUMP;
extern const ValueKind VALUE_MAX_DT; /* A frame counts for at most these seconds, or "none". */
/* One pane runs at this frame rate, in place of the scene's. */
extern const ValueKind VALUE_FPS;
/* A scene file gives its velocities at this frame rate. Reading it also makes the scene run at that
 * rate. */
extern const ValueKind VALUE_WRITTEN_FPS;
/* The scene is run at this frame rate, except in a pane that has its own. The bodies keep their px
 * per second. The list of VALUE_SPEEDS is not converted. */
extern const ValueKind VALUE_COMMON_FPS;
/* "12: 0.25, 30: 0.1" makes frame 12 last 0.25 seconds, and frame 30 last 0.1. The entries are
 * added to those that the scene has, and no frame may have two. */
extern const ValueKind VALUE_LAGS;

/* These kinds edit the scene, and have no writer. */
/* "name: x, y, w, h" gives a wall or a body's start that rectangle. */
extern const ValueKind VALUE_NAMED_RECT;
extern const ValueKind VALUE_NAMED_VELOCITY; /* "name: x, y" sets a body's starting velocity. */
/* "1: right, 20: none" replaces the scene's drive, which is its script of held arrow keys. */
extern const ValueKind VALUE_DRIVE;

/* Each of these gives the unit and the limits of the setting that it is named after. */
extern const Quantity QUANTITY_SPEED, QUANTITY_VELOCITY, QUANTITY_GRAVITY, QUANTITY_JUMP;

/* A View indexes this array for its name: "scene", "code", "chart" or "overlap". */
extern const char *const VIEW_NAMES[VIEW_OVERLAP + 1];

/* Returns the names of the built-in scenes. */
Vocabulary value_scene_names(void);

/* Returns the names of the built-in collision methods. */
Vocabulary value_method_names(void);

/* Returns whether value_read_rect would accept the text. */
bool value_is_rect(const char *text);

/* Copies the next word of `*list` into `word`, and advances `*list` past it. Spaces, commas,
 * semicolons, brackets and quotes separate the words. Returns false if no word is left. */
bool value_next_word(const char **list, Phrase *word);

/* Each value_read_ function below can be used without a setting. If the text is wrong, it returns
 * false, sets `error` and leaves its result unchanged. `what` names the value in the message. */

/* Copies a title, caption or name, which may have up to MAX_USER_TEXT characters. */
bool value_read_user_text(const char *text, const char *what, UserText *result, Error *error);

/* Reads "x, y, w, h". x and y must lie within MAX_COORDINATE of 0, and the width and the height
 * must be from 1 to MAX_SIDE. */
bool value_read_rect(const char *text, Rect *box, Error *error);

/* Reads a whole number from `lowest` to MAX_FRAMES, such as the number of a frame or a slide. */
bool value_read_whole_number(const char *text, const char *what, int lowest, int *frame,
                             Error *error);

/* Reads "yes", "on", "true" or "1" as true, and "no", "off", "false" or "0" as false. */
bool value_read_yes_no(const char *text, bool *yes, Error *error);

/* Appends an entry to the scene's drive. `frame` is a number from 1, such as "12", and `names`
 * lists the arrow keys that are held from that frame on, such as "right up" or "none". The list may
 * have only one key for each axis. Call value_sort_drive after the last entry. */
bool value_read_held_keys(const char *frame, const char *names, Scene *scene, Error *error);

/* Sorts the scene's drive by frame, and returns its number of entries. A result below
 * scene->drive_count means failure: it is the index of the first entry that repeats an earlier
 * one's frame. Nothing is then sorted, and `error` is set. */
int value_sort_drive(Scene *scene, Error *error);

/* Returns "x, y, w, h", with enough digits to read back exactly. */
Phrase value_rect_text(Rect box);

/* Returns one word, such as "stop", if both axes agree, and otherwise two, as in "keep, bounce". */
Phrase value_on_hit_text(const OnHit on_hit[AXIS_COUNT]);

/* Returns the names of the held arrow keys, such as "right up", or "none". */
Phrase value_held_keys_text(const HeldKeys *keys);
