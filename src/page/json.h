/* Writes JSON for the page's scripts, by appending to a Text (a growing string).
 *
 * The Text must already hold the "{" or "[" that opens the JSON. Each function here appends one
 * value to the object or list that is open, after a comma unless the Text ends in "{" or "[". In an
 * object, `name` is the member's name, which is not escaped. In a list, `name` must be NULL. The
 * caller closes each object and list by appending "}" or "]" with text_add. */
#pragma once

#include "base/text.h"

/* Appends `value` exactly as it is, without quotes. Pass "{" or "[" to open a nested object or
 * list. */
void put_raw(Text *json, const char *name, const char *value);

/* Appends true or false. */
void put_flag(Text *json, const char *name, bool value);

/* Appends a number with up to 7 significant digits. NaN and the infinities are written as 0. */
void put_number(Text *json, const char *name, double value);

/* Appends a UTF-8 string in quotes, escaped as JSON needs. A NULL `value` is written as "". */
void put_string(Text *json, const char *name, const char *value);
