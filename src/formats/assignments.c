#include "formats/assignments.h"

#include "base/number.h"
#include "sim/run.h"

#include <stdlib.h>
#include <string.h>

const Assignment *assignments_find(const Assignments *list, const char *name) {
  for (int i = 0; i < list->count; i++) {
    if (string_equal(list->items[i].setting->name, name)) {
      return &list->items[i];
    }
  }
  return NULL;
}

bool assignments_add(Assignments *list, const Setting *setting, const char *value, int line,
                     Error *error) {
  if (!setting->repeats && assignments_find(list, setting->name) != NULL) {
    return fail(error, "'%s' is given twice", setting->name);
  }
  APPEND(list->items, list->count, (Assignment){setting, memory_copy_string(value), line});
  return true;
}

/* As "wall = 1, 2, 3, 4" does. A mistyped camera has four numbers too. */
static bool seems_to_move_a_rect(const IniItem *item, Vocabulary keys) {
  const char *nearest = vocabulary_nearest(keys, item->key);
  return value_is_rect(item->value) && (nearest == NULL || !string_equal(nearest, "camera"));
}

bool assignments_add_item(Assignments *list, const IniItem *item, Vocabulary others,
                          const char *what, Error *error) {
  SettingList known = settings_in(AS_OPTION);
  const int count = known.count;
  for (int i = 0; i < others.count; i++) {
    known.names[known.count++] = vocabulary_at(others, i);
  }
  const Vocabulary all = setting_names(&known);
  const int index = vocabulary_choose(all, item->key, what, error);
  if (index < 0 && seems_to_move_a_rect(item, all)) {
    const UserText name = user_text_cut(item->key, 60);
    return fail(error, "'%s' is not %s; to move a wall or body, write 'rect = %s: x, y, w, h'",
                name.text, what, name.text);
  }
  return index >= 0 &&
         (index < count ? assignments_add(list, known.rows[index], item->value, item->line, error)
                        : fail(error, "'%s' is given twice", item->key));
}

void assignments_free(Assignments *list) {
  for (int i = 0; i < list->count; i++) {
    free(list->items[i].value);
  }
  free(list->items);
  *list = (Assignments){0};
}

static bool blame(const Assignments *list, const Assignment *item, Error *error) {
  return list->file_name != NULL ? blame_line(error, list->file_name, item->line)
                                 : FAIL_USAGE(error, "%s%s: %s", list->are_of_link ? "" : "--",
                                              item->setting->name, error->text);
}

/* Only when all are applied is it known whether the rates differ. */
static bool check_rates(const Assignments *list, Scene *scene, Error *error) {
  if (panes_check_lag(scene, error)) {
    return true;
  }
  scene->panes[0].has_fps = scene->panes[1].has_fps = false;
  const Assignment *culprit = list->items;
  while (culprit + 1 < list->items + list->count && strstr(culprit->setting->name, "fps") == NULL) {
    culprit++;
  }
  return blame(list, culprit, error);
}

bool assignments_apply(const Assignments *list, Moment *moment, Error *error) {
  const SettingList options = settings_in(AS_OPTION);
  Scene *scene = moment_take_scene(moment);
  bool all_fit = true;
  Error later;
  for (int row = 0; row < options.count; row++) {
    for (int i = 0; i < list->count; i++) {
      const Assignment *item = &list->items[i];
      if (item->setting == options.rows[row] &&
          !setting_read(item->setting, item->value, scene, moment, all_fit ? error : &later)) {
        all_fit = all_fit && blame(list, item, error);
      }
    }
  }
  all_fit = check_rates(list, scene, all_fit ? error : &later) && all_fit;
  moment_replace_scene(moment, scene);
  return all_fit;
}

/* How many of its setting come before the item. */
static int rank_of(const Assignments *list, const Assignment *item) {
  int rank = 0;
  for (const Assignment *earlier = list->items; earlier < item; earlier++) {
    rank += earlier->setting == item->setting;
  }
  return rank;
}

int assignments_distance(const Assignments *a, const Assignments *b) {
  int shared = 0;
  for (int i = 0; i < a->count; i++) {
    for (int j = 0; j < b->count; j++) {
      const Assignment *mine = &a->items[i];
      const Assignment *theirs = &b->items[j];
      shared += mine->setting == theirs->setting && string_equal(mine->value, theirs->value) &&
                rank_of(a, mine) == rank_of(b, theirs);
    }
  }
  return int_max(a->count, b->count) - shared;
}
