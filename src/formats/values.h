/* The kinds of value that settings have, each with its reader and its writer. */
#pragma once

#include "formats/syntax/quantity.h"
#include "formats/syntax/vocabulary.h"
#include "sim/moment.h"

typedef struct ValueKind ValueKind;

/* A value's text, and the field of `size` bytes that is to take it. */
typedef struct {
  const ValueKind *kind;
  const char *text;
  void *field;
  size_t size;
  Scene *scene;
  Moment *moment; /* Only its look and place. NULL in a scene file. */
  Error *error;
} Reading;

/* A field, and the text that gets its value: nothing if it has none, and a line each for several.
 */
typedef struct {
  const ValueKind *kind;
  Text *text;
  const void *field;
  size_t size;
  const Scene *scene;
  const Moment *moment;
} Writing;

struct ValueKind {
  bool (*read)(Reading);
  void (*write)(Writing); /* NULL: it edits the scene, whose own text then holds it. */
  /* The readers and writers that several kinds share go by these. */
  const char *what; /* For messages. */
  Vocabulary words;
  int lowest;
  const Quantity *quantity;
  const char *zero_word; /* Stands for a field that is all zero. */
};

extern const ValueKind VALUE_TITLE, VALUE_CAPTION, VALUE_LINES, VALUE_EDGES, VALUE_NUMBERS,
    VALUE_BOTH_NUMBERS, VALUE_VIEW, VALUE_THEME, VALUE_PANES, VALUE_FLAG, VALUE_PREDICT,
    VALUE_FRAMES, VALUE_HIGHLIGHT, VALUE_PHASE, VALUE_LINE, VALUE_FRAME, VALUE_WORLD, VALUE_PROBE,
    VALUE_SPEED, VALUE_VELOCITY, VALUE_GRAVITY, VALUE_JUMP, VALUE_MAX_DT, VALUE_CAMERA, VALUE_FPS,
    VALUE_WRITTEN_FPS, VALUE_COMMON_FPS, VALUE_START, VALUE_ON_HIT, VALUE_EVERY_ON_HIT,
    VALUE_METHOD, VALUE_SPEEDS, VALUE_LAGS, VALUE_PACE, VALUE_PIXELS, VALUE_OVERLAYS,
    VALUE_NAMED_RECT, VALUE_NAMED_VELOCITY, VALUE_DRIVE;

extern const Quantity QUANTITY_SPEED, QUANTITY_VELOCITY, QUANTITY_GRAVITY, QUANTITY_JUMP;
extern const char *const VIEW_NAMES[VIEW_OVERLAP + 1];

/* The names of the built-in scenes and methods. */
Vocabulary value_scene_names(void);
Vocabulary value_method_names(void);

bool value_is_rect(const char *text);
/* Takes the next word off a list that is parted by commas or spaces. False at the list's end. */
bool value_next_word(const char **list, Phrase *word);

/* For what is no setting. Each leaves its target alone on an error. */
bool value_read_user_text(const char *text, const char *what, UserText *label, Error *error);
bool value_read_rect(const char *text, Rect *box, Error *error);
bool value_read_frame(const char *text, const char *what, int lowest, int *frame, Error *error);
bool value_read_yes_no(const char *text, bool *yes, Error *error);
/* Adds "12" and "right up" to the scene's driving, which must then be sorted. */
bool value_read_held_keys(const char *frame, const char *names, Scene *scene, Error *error);
/* Returns the number of entries, or after an error that of the first to repeat a frame. */
int value_sort_drive(Scene *scene, Error *error);

/* Each gives text that reads back exactly. */
Phrase value_rect_text(Rect box);
Phrase value_on_hit_text(const OnHit on_hit[AXIS_COUNT]);
Phrase value_held_keys_text(const HeldKeys *keys);
