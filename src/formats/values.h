/* The kinds of value that settings have. A reader of one value leaves its target alone on an
 * error. */
#pragma once

#include "formats/syntax/quantity.h"
#include "formats/syntax/vocabulary.h"
#include "sim/scene.h"

extern const Quantity QUANTITY_SPEED, QUANTITY_VELOCITY, QUANTITY_GRAVITY;
extern const char *const VIEW_NAMES[VIEW_OVERLAP + 1];

/* The names of the built-in scenes and methods. */
Vocabulary value_scene_names(void);
Vocabulary value_method_names(void);

bool value_is_rect(const char *text);
/* Whether it is the path of a .c file. */
bool value_names_code(const char *text);
/* Takes the next word off a list that is parted by commas or spaces. False at the list's end. */
bool value_next_word(const char **list, Phrase *word);

bool value_read_label(const char *text, const char *what, Label *label, Error *error);
bool value_read_rect(const char *text, Rect *box, Error *error);
bool value_read_frame(const char *text, const char *what, int lowest, int *frame, Error *error);
bool value_read_fps(const char *text, double *fps, Error *error);
/* "none" reads as 0. */
bool value_read_max_dt(const char *text, double *max_dt, Error *error);
/* "fit" reads as a rectangle with no width. */
bool value_read_camera(const char *text, Rect *camera, Error *error);
bool value_read_on_hit(const char *text, OnHit on_hit[AXIS_COUNT], Error *error);
bool value_read_yes_no(const char *text, bool *yes, Error *error);

/* A built-in method, or a .c file, which is only noted: nothing is read or run. */
bool value_read_method(const char *text, Scene *scene, int pane, Error *error);
bool value_read_speeds(const char *text, Scene *scene, Error *error);
bool value_read_lags(const char *text, Scene *scene, Error *error);
/* Adds "12" and "right up" to the scene's driving. */
bool value_read_held_keys(const char *frame, const char *names, Scene *scene, Error *error);
/* "12: right up, 30: none", in place of the scene's driving. */
bool value_read_drive(const char *line, Scene *scene, Error *error);
/* Each reads "NAME: numbers", and changes that wall or body as a drag does. */
bool value_read_named_rect(const char *text, Scene *scene, Error *error);
bool value_read_named_velocity(const char *text, Scene *scene, Error *error);

/* Each gives text that reads back exactly. */
Phrase value_rect_text(Rect box);
Phrase value_on_hit_text(const OnHit on_hit[AXIS_COUNT]);
Phrase value_held_keys_text(const HeldKeys *keys);
/* Per second where that is shorter: 220 px/s, not 3.6666666666666665. Gravity has a `power` of 2.
 */
Phrase value_rates_text(const double *values, int count, double fps, int power);
