/* JSON for the page's script. Each adds a member to the open object, or with a name of NULL an item
 * to the open list. */
#pragma once

#include "base/text.h"

/* As it stands. "{" and "[" open another object or list. */
void put_raw(Text *json, const char *name, const char *value);
void put_flag(Text *json, const char *name, bool value);
void put_number(Text *json, const char *name, double value);
/* NULL is written as "". */
void put_string(Text *json, const char *name, const char *value);
