#include "formats/assignments.h"

#include "base/excerpt.h"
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

/* Returns whether the line looks like an attempt to move a wall or a body, such as "wall = 1, 2, 3,
 * 4". A mistyped `camera` has four numbers too, and does not count. */
static bool seems_to_move_a_rect(const IniItem *item, Vocabulary keys) {
  const char *nearest = vocabulary_nearest(keys, item->key);
  return value_is_rect(item->value) && (nearest == NULL || !string_equal(nearest, "camera"));
}

bool assignments_add_item(Assignments *list, const IniItem *item, Vocabulary others,
                          const char *what, Error *error) {
  SettingList known = settings_in(AS_OPTION);
  const int option_count = known.count;
  for (int i = 0; i < others.count; i++) {
    known.names[known.count++] = vocabulary_at(others, i);
  }
  const Vocabulary all = setting_names(&known);
  const int index = vocabulary_choose(all, item->key, what, error);
  if (index < 0 && seems_to_move_a_rect(item, all)) {
    const UserText name = user_text_cut(item->key, LONG_EXCERPT);
    return fail(error, "'%s' is not %s; to move a wall or body, write 'rect = %s: x, y, w, h'",
                name.text, what, name.text);
  }
  if (index < 0) {
    return false;
  }
  if (index >= option_count) {
    return fail(error, "'%s' is given twice", item->key);
  }
  return assignments_add(list, known.rows[index], item->value, item->line, error);
}

void assignments_free(Assignments *list) {
  for (int i = 0; i < list->count; i++) {
    free(list->items[i].value);
  }
  free(list->items);
  *list = (Assignments){0};
}

/* Puts the assignment's file and line, or else its name, before the error. Returns false. */
static bool blame(const Assignments *list, const Assignment *item, Error *error) {
  if (list->file_name != NULL) {
    return blame_line(error, list->file_name, item->line);
  }
  return FAIL_USAGE(error, "%s%s: %s", list->from_link ? "" : "--", item->setting->name,
                    error->text);
}

/* A scene with a lag may not give its panes two frame rates. Whether it does is known only after
 * every assignment is applied. If so, the panes lose their own rates, and the first assignment of a
 * rate is blamed. */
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
  Error later; /* Only the first error is kept. Any others go here. */
  for (int row = 0; row < options.count; row++) {
    for (int i = 0; i < list->count; i++) {
      const Assignment *item = &list->items[i];
      if (item->setting == options.rows[row] &&
          !setting_read(item->setting, item->value, scene, moment, all_fit ? error : &later)) {
        if (all_fit) {
          blame(list, item, error);
        }
        all_fit = false;
      }
    }
  }
  if (!check_rates(list, scene, all_fit ? error : &later)) {
    all_fit = false;
  }
  moment_replace_scene(moment, scene);
  return all_fit;
}

/* Returns how many assignments of the same setting come before the item. */
static int rank_of(const Assignments *list, const Assignment *item) {
  int rank = 0;
  for (const Assignment *earlier = list->items; earlier < item; earlier++) {
    if (earlier->setting == item->setting) {
      rank++;
    }
  }
  return rank;
}

int assignments_distance(const Assignments *a, const Assignments *b) {
  int shared = 0;
  for (int i = 0; i < a->count; i++) {
    for (int j = 0; j < b->count; j++) {
      const Assignment *mine = &a->items[i];
      const Assignment *theirs = &b->items[j];
      if (mine->setting == theirs->setting && string_equal(mine->value, theirs->value) &&
          rank_of(a, mine) == rank_of(b, theirs)) {
        shared++;
      }
    }
  }
  return int_max(a->count, b->count) - shared;
}
