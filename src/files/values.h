/* The kinds of value that scene files, options and slides share. Each reader leaves its target
 * alone on an error. */
#pragma once

#include "files/quantity.h"
#include "sim/scene.h"

extern const Quantity QUANTITY_SPEED, QUANTITY_VELOCITY, QUANTITY_GRAVITY;

bool value_read_label(const char *text, const char *what, Label *label, Error *error);
bool value_read_rect(const char *text, Rect *box, Error *error);
bool value_read_velocity(const char *text, double fps, Vec *velocity, Error *error);
bool value_read_frame(const char *text, const char *what, int lowest, int *frame, Error *error);
bool value_read_fps(const char *text, double *fps, Error *error);
/* "none" reads as 0. */
bool value_read_max_dt(const char *text, double *max_dt, Error *error);
bool value_read_method(const char *text, const Method **method, Error *error);
bool value_read_view(const char *text, View *view, Error *error);
bool value_read_on_hit(const char *text, OnHit on_hit[AXIS_COUNT], Error *error);
bool value_read_yes_no(const char *text, bool *yes, Error *error);

/* Each gives text that reads back exactly. */
Phrase value_rect_text(Rect box);
Phrase value_on_hit_text(const OnHit on_hit[AXIS_COUNT]);
const char *value_view_text(View view);

/* Takes the next word off a list that is parted by commas or spaces. False at the list's end. */
bool value_next_word(const char **list, Phrase *word);
