/* The kinds of value that scene files, options and slides share. Each reader leaves its target
 * alone on an error. */
#pragma once

#include "formats/syntax/quantity.h"
#include "formats/syntax/vocabulary.h"
#include "sim/scene.h"

extern const Quantity QUANTITY_SPEED, QUANTITY_VELOCITY, QUANTITY_GRAVITY;

/* The names of the built-in scenes and methods. */
Vocabulary value_scene_names(void);
Vocabulary value_method_names(void);

bool value_read_label(const char *text, const char *what, Label *label, Error *error);
bool value_read_rect(const char *text, Rect *box, Error *error);
bool value_is_rect(const char *text);
bool value_read_frame(const char *text, const char *what, int lowest, int *frame, Error *error);
bool value_read_fps(const char *text, double *fps, Error *error);
/* "none" reads as 0. */
bool value_read_max_dt(const char *text, double *max_dt, Error *error);
/* "fit" reads as a rectangle with no width. */
bool value_read_camera(const char *text, Rect *camera, Error *error);
/* Whether it is the path of a .c file. */
bool value_names_code(const char *text);
/* A built-in method, or a .c file, which is only noted: nothing is read or run. */
bool value_read_method(const char *text, Scene *scene, int pane, Error *error);
bool value_read_view(const char *text, View *view, Error *error);
bool value_read_on_hit(const char *text, OnHit on_hit[AXIS_COUNT], Error *error);
bool value_read_yes_no(const char *text, bool *yes, Error *error);

/* Each gives text that reads back exactly. */
Phrase value_rect_text(Rect box);
Phrase value_on_hit_text(const OnHit on_hit[AXIS_COUNT]);
extern const char *const VIEW_NAMES[];

/* Takes the next word off a list that is parted by commas or spaces. False at the list's end. */
bool value_next_word(const char **list, Phrase *word);

extern const char *const NUMBERS_NAMES[2];
bool value_read_numbers(const char *text, Numbers *numbers, Error *error);
