#include "files/assignments.h"

#include <stdlib.h>

enum { MOST_NAMES = 64 };

bool assignments_have(const Assignments *list, const char *name) {
  for (int i = 0; i < list->count; i++) {
    if (string_equal(list->items[i].setting->name, name)) {
      return true;
    }
  }
  return false;
}

bool assignments_add(Assignments *list, const Setting *setting, const char *value, int line,
                     Error *error) {
  if (setting->write != NULL && assignments_have(list, setting->name)) {
    return fail(error, "'%s' is given twice", setting->name);
  }
  list->items = memory_append(list->items, list->count, sizeof(Assignment));
  list->items[list->count++] = (Assignment){setting, memory_copy_string(value), line};
  return true;
}

bool assignments_add_item(Assignments *list, const IniItem *item, Words others, const char *what,
                          Error *error) {
  const int count = settings_names().count;
  const char *names[MOST_NAMES];
  const Words all = {names, sizeof *names, count + others.count};
  for (int i = 0; i < all.count; i++) {
    names[i] = i < count ? setting_at(i)->name : words_at(others, i - count);
  }
  int index = 0;
  return words_choose(all, item->key, what, &index, error) &&
         (index < count ? assignments_add(list, setting_at(index), item->value, item->line, error)
                        : fail(error, "'%s' is given twice", item->key));
}

void assignments_free(Assignments *list) {
  for (int i = 0; i < list->count; i++) {
    free(list->items[i].value);
  }
  free(list->items);
  *list = (Assignments){0};
}

bool assignments_apply(const Assignments *list, Moment *moment, const Assignment **failed,
                       Error *error) {
  for (int row = 0; row < settings_names().count; row++) {
    const Setting *setting = setting_at(row);
    for (int i = 0; i < list->count; i++) {
      const Assignment *item = &list->items[i];
      if (item->setting == setting && !setting->read(moment, item->value, error)) {
        *failed = item;
        return false;
      }
    }
  }
  return true;
}
