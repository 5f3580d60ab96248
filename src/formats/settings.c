#include "formats/settings.h"

#include "base/number.h"
#include "sim/method_table.h"
#include "sim/run.h"

#include <stdlib.h>
#include <string.h>

/* Each function that ends in _difference is the `difference` of one pane setting. */
static Phrase fps_difference(PanePair pair) {
  const double fps = pane_fps(pair.own, pair.pane);
  return fps != pane_fps(pair.other, 1 - pair.pane) ? phrase("%s fps", SHOWN(fps)) : (Phrase){0};
}

static Phrase numbers_difference(PanePair pair) {
  return pair.own->numbers != pair.other->numbers
             ? phrase(pair.own->numbers == NUMBERS_INT ? "Whole pixels" : "Fractions")
             : (Phrase){0};
}

static Phrase max_dt_difference(PanePair pair) {
  if (pair.own->max_dt == pair.other->max_dt) {
    return (Phrase){0};
  }
  return pair.own->max_dt > 0 ? phrase("dt ≤ %s s", EXACT(pair.own->max_dt))
                              : phrase("No dt limit");
}

static Phrase on_hit_difference(PanePair pair) {
  /* A student's function that sets the velocity itself has no on_hit to differ in. */
  if (pair.own->methods[pair.pane]->owns_velocity ||
      (pair.own->methods[1 - pair.pane]->owns_velocity && !pair.own->panes[pair.pane].has_on_hit)) {
    return (Phrase){0};
  }
  for (int i = 0; i < pair.own->body_count; i++) {
    const OnHit *on_hit = pair.own->bodies[i].on_hit;
    if (memcmp(on_hit, pair.other->bodies[i].on_hit, AXIS_COUNT * sizeof *on_hit) != 0) {
      return phrase("On a hit: %s", value_on_hit_text(on_hit).text);
    }
  }
  return (Phrase){0};
}

/* clang-format off */
/* These macros fill in a Field. MOMENT_IF is for a value that a bool marks as given. */
#define FIELD(holder, Type, field) (holder), offsetof(Type, field), sizeof((Type *)NULL)->field
#define SCENE(field) {FIELD(HELD_BY_SCENE, Scene, field), 0}
#define BODY(field) {FIELD(HELD_BY_BODY, Body, field), 0}
#define MOMENT(field) {FIELD(HELD_BY_MOMENT, Moment, field), 0}
#define MOMENT_IF(flag, field) {FIELD(HELD_BY_MOMENT, Moment, field), offsetof(Moment, flag)}
#define METHOD(pane) {HELD_BY_SCENE, offsetof(Scene, methods[pane]), sizeof(const Method *), 0}
#define NO_FIELD {HELD_BY_SCENE, 0, 0, 0}

/* OF_PANE makes the row for one field of one pane's PaneSettings. */
#define OF_PANE(number, side, scope, name, key, kind, argument, ...)                               \
  {side "-" name, AS_OPTION | (scope),                                                             \
   {FIELD(HELD_BY_SCENE, Scene, panes[number].key), offsetof(Scene, panes[number].has_##key)},     \
   kind, argument, "The " side " pane's own " name ", or same", .pane = (number), #key,            \
   __VA_ARGS__}
/* OF_EACH_PANE makes both rows. They give a key under [left] and under [right], and two options
 * such as --left-fps and --right-fps. */
#define OF_EACH_PANE(...)                                                                          \
  OF_PANE(0, "left", IN_LEFT, __VA_ARGS__), OF_PANE(1, "right", IN_RIGHT, __VA_ARGS__)

/* A row gives the name, the scopes, the field and the kind of value. An option's row goes on with
 * its argument and its help. Values are read in the order of the rows. */
static const Setting SETTINGS[] = {
    {"title", IN_SCENE, SCENE(title), .kind = &VALUE_TITLE},
    {"caption", IN_SCENE, SCENE(caption), .kind = &VALUE_CAPTION},
    {"size", IN_SCENE, SCENE(size), &VALUE_WORLD, .always_written = true},
    {"edges", IN_SCENE, SCENE(solid_edges), &VALUE_EDGES, .always_written = true},
    {"fps", IN_SCENE, SCENE(written_fps), &VALUE_WRITTEN_FPS, .always_written = true},
    {"speeds", IN_SCENE, SCENE(speeds), .kind = &VALUE_SPEEDS},
    {"frames", IN_SCENE, SCENE(frames), .kind = &VALUE_FRAMES},
    {"max_dt", IN_SCENE, SCENE(max_dt), .kind = &VALUE_MAX_DT},
    {"lag", IN_SCENE, NO_FIELD, .kind = &VALUE_LAGS},
    {"left", IN_SCENE | AS_OPTION, METHOD(0), &VALUE_METHOD, "M",
     "The left pane's method, or a C or C++ file of your own", .is_choice = true},
    {"right", IN_SCENE | AS_OPTION, METHOD(1), &VALUE_METHOD, "M",
     "The right pane's method, or such a file", .is_choice = true},
    {"numbers", IN_SCENE, SCENE(numbers), .kind = &VALUE_NUMBERS},
    {"view", IN_SCENE, SCENE(view), .kind = &VALUE_VIEW},
    {"code_names", IN_SCENE, SCENE(has_code_names), .kind = &VALUE_FLAG},
    {"camera", IN_SCENE, SCENE(camera), .kind = &VALUE_CAMERA},
    {"highlight", IN_SCENE, SCENE(highlight), &VALUE_HIGHLIGHT, .is_choice = true},

    {"rect", IN_BODY, BODY(rect), .kind = &VALUE_START},
    {"velocity", IN_BODY, BODY(velocity), &VALUE_VELOCITY, .always_written = true},
    {"gravity", IN_BODY, BODY(gravity), .kind = &VALUE_GRAVITY},
    {"jump", IN_BODY, BODY(jump), .kind = &VALUE_JUMP},
    {"on_hit", IN_BODY, BODY(on_hit), &VALUE_ON_HIT, .always_written = true},

    {"fps", AS_OPTION, SCENE(fps), &VALUE_COMMON_FPS, "N",
     .help = "Frames per second; fewer make longer steps"},
    {"speed", AS_OPTION, SCENE(speed), &VALUE_SPEED, "S", "The step, in px per frame",
     .is_choice = true},
    {"frame", AS_OPTION, MOMENT(playhead.frame), &VALUE_FRAME, "N",
     .help = "The frame to show, or highlight (default: the first event)"},
    {"frames", AS_OPTION, SCENE(frames), &VALUE_FRAMES, "N", .help = "The run's length"},
    {"predict", AS_OPTION, MOMENT(playhead.predict), &VALUE_PREDICT,
     .help = "Show the frame before the event, and hide the outcome"},
    {"phase", AS_OPTION, MOMENT(playhead.step_number), &VALUE_PHASE, "K",
     .help = "The Kth step inside the frame, from 1"},
    {"view", AS_OPTION, MOMENT(look.view), &VALUE_VIEW, "V",
     .help = "scene, code, chart or overlap"},
    {"line", AS_OPTION, MOMENT(look.line), &VALUE_LINE, "N",
     .help = "The line of your own file at the top of the code view"},
    {"pace", AS_OPTION, MOMENT(look.slowdown), &VALUE_PACE, "1/N",
     .help = "Slow motion, for playing and for a GIF"},
    {"pane", AS_OPTION, MOMENT(look.panes), &VALUE_PANES, "P", .help = "left, right or both"},
    {"merge", AS_OPTION, MOMENT(look.merges), &VALUE_FLAG,
     .help = "One pane, where both would be the same"},
    {"axes", AS_OPTION, MOMENT(look.axes), &VALUE_FLAG,
     .help = "Draw the axes, and the body's x, y, w and h"},
    {"size", AS_OPTION, MOMENT(look.size), &VALUE_PIXELS, "WxH",
     .help = "Of pictures and the window, 640x360 to 7680x4320"},
    {"theme", AS_OPTION, MOMENT(look.dark), &VALUE_THEME, "T", .help = "light or dark"},
    {"hide", AS_OPTION, MOMENT(look.hidden), &VALUE_OVERLAYS, "LIST",
     .help = "Any of trail, closeup, annotations, heading, rate"},
    {"title", AS_OPTION, MOMENT_IF(look.has_title, look.title), &VALUE_TITLE, "T",
     .help = "In place of the scene's title"},
    {"caption", AS_OPTION, MOMENT_IF(look.has_caption, look.caption), &VALUE_CAPTION, "T",
     .help = "In place of the scene's caption"},
    {"text", AS_OPTION, NO_FIELD, &VALUE_LINES, "LINE",
     "A line of a slide of text, in place of the run", .repeats = true},
    {"camera", AS_OPTION, MOMENT(look.camera), &VALUE_CAMERA, "X,Y,W,H",
     .help = "The part of the world to show, or fit"},
    {"probe", AS_OPTION, MOMENT_IF(playhead.has_probe, playhead.probe), &VALUE_PROBE, "X,Y",
     .help = "Where the overlap view puts the body"},
    {"max-dt", AS_OPTION, SCENE(max_dt), &VALUE_MAX_DT, "S",
     .help = "The limit on dt in seconds, or none"},
    {"on-hit", AS_OPTION, SCENE(bodies[0].on_hit), &VALUE_EVERY_ON_HIT, "H",
     .help = "keep, stop or bounce, for every body"},
    {"numbers", AS_OPTION, SCENE(numbers), &VALUE_BOTH_NUMBERS, "K",
     .help = "exact, or int as in an SDL_Rect, for both panes"},

    OF_EACH_PANE("fps", fps, &VALUE_FPS, "N", "Frames per second",
                 {"same", "15", "30", "60", "144"}, fps_difference),
    OF_EACH_PANE("numbers", numbers, &VALUE_NUMBERS, "K", "Numbers", {"same", "exact", "int"},
                 numbers_difference),
    OF_EACH_PANE("max-dt", max_dt, &VALUE_MAX_DT, "S", "Limit on dt, in seconds",
                 {"same", "none", "0.05"}, max_dt_difference),
    OF_EACH_PANE("on-hit", on_hit, &VALUE_ON_HIT, "H", "On a hit",
                 {"same", "keep", "stop", "bounce"}, on_hit_difference),

    {"rect", AS_OPTION, NO_FIELD, &VALUE_NAMED_RECT, "NAME:X,Y,W,H",
     "Move or resize a wall or a body's start", .repeats = true},
    {"velocity", AS_OPTION, NO_FIELD, &VALUE_NAMED_VELOCITY, "NAME:X,Y",
     "A body's starting velocity", .repeats = true},
    {"drive", AS_OPTION, NO_FIELD, &VALUE_DRIVE, "LIST",
     "Arrow keys by frame, as in '1: right, 20: none'", .repeats = true},
};
/* clang-format on */

SettingList settings_in(Scope scope) {
  _Static_assert(COUNT_OF(SETTINGS) <= MOST_SETTINGS, "a SettingList has room for every row");
  SettingList list = {0};
  for (const Setting *row = SETTINGS; row < SETTINGS + COUNT_OF(SETTINGS); row++) {
    if (row->scopes & scope) {
      list.rows[list.count] = row;
      list.names[list.count++] = scope & (IN_LEFT | IN_RIGHT) ? row->pane_key : row->name;
    }
  }
  return list;
}

Vocabulary setting_names(const SettingList *list) {
  return (Vocabulary){list->names, sizeof *list->names, list->count};
}

const Setting *setting_find(Scope scope, const char *name) {
  const SettingList list = settings_in(scope);
  const int index = vocabulary_find(setting_names(&list), name);
  return index >= 0 ? list.rows[index] : NULL;
}

/* Returns the start of the struct that holds the field. */
static const char *holder_of(Field field, const Scene *scene, int body, const Moment *moment) {
  switch (field.holder) {
  case HELD_BY_SCENE: return (const char *)scene;
  case HELD_BY_BODY: return (const char *)&scene->bodies[body];
  default: return (const char *)moment;
  }
}

bool setting_read(const Setting *setting, const char *text, Scene *scene, Moment *moment,
                  Error *error) {
  const Field field = setting->field;
  char *holder = (char *)holder_of(field, scene, scene->body_count - 1, moment);
  char *value = holder + field.offset;
  void *before = memory_copy(value, field.size, 1);
  const bool given = setting->pane_key == NULL || !utf8_equal_folded(text, "same");
  const bool read = !given || setting->kind->read((Reading){setting->kind, text, value, field.size,
                                                            scene, moment, error});
  if (!read) {
    memcpy(value, before, field.size);
  } else if (field.flag > 0) {
    *(bool *)(holder + field.flag) = given;
    if (!given) {
      memset(value, 0, field.size);
    }
  }
  free(before);
  return read;
}

/* Returns the setting's value as text, which is empty if it has none. The caller frees it. */
static Text value_of(const Setting *setting, const Moment *moment, int body) {
  const Field field = setting->field;
  const char *holder = holder_of(field, moment->scene, body, moment);
  Text value = {0};
  if (field.flag > 0 && !*(const bool *)(holder + field.flag)) {
    text_add(&value, setting->pane_key != NULL ? "same" : "");
  } else if (setting->kind->write != NULL) {
    setting->kind->write(
        (Writing){setting->kind, &value, holder + field.offset, field.size, moment->scene, moment});
  }
  return value;
}

Phrase setting_pane_value(const Setting *setting, const Scene *scene) {
  Text text = value_of(setting, &(Moment){.scene = scene}, 0);
  const Phrase value = phrase("%s", text.data);
  text_free(&text);
  return value;
}

/* Values are compared by their text, so two values are equal if they would be written the same. */
static bool differs_for_body(const Setting *setting, const Moment *a, const Moment *b, int body) {
  Text values[] = {value_of(setting, a, body), value_of(setting, b, body)};
  const bool equal = text_equal(&values[0], &values[1]);
  text_free(&values[0]);
  text_free(&values[1]);
  return !equal;
}

static bool differs(const Setting *setting, const Moment *a, const Moment *b) {
  const int bodies = setting->scopes == IN_BODY ? a->scene->body_count : 1;
  for (int body = 0; body < bodies; body++) {
    if (differs_for_body(setting, a, b, body)) {
      return true;
    }
  }
  return false;
}

static void write_differences(Scope scope, const Moment *moment, const Moment *base, int body,
                              Text *text) {
  const SettingList list = settings_in(scope);
  for (int i = 0; i < list.count; i++) {
    if (!list.rows[i]->always_written && !differs_for_body(list.rows[i], moment, base, body)) {
      continue;
    }
    Text values = value_of(list.rows[i], moment, body);
    for (const char *line = text_string(&values); *line != '\0';) {
      const size_t length = strcspn(line, list.rows[i]->repeats ? "\n" : "");
      text_addf(text, "%s = %.*s\n", list.names[i], (int)length, line);
      line += length;
      if (*line == '\n') {
        line++;
      }
    }
    text_free(&values);
  }
}

void settings_write_keys(Scope scope, const Scene *scene, int body, Text *text) {
  Moment defaults = moment_of_scene(scene_new(), "");
  write_differences(scope, &(Moment){.scene = scene}, &defaults, body, text);
  moment_free(&defaults);
}

void settings_write_options(const Moment *moment, const Moment *base, Text *text) {
  write_differences(AS_OPTION, moment, base, 0, text);
}

/* Compares all that a scene file holds besides its settings: the bodies' names, the walls, the map
 * and the drive. */
static bool lists_equal(const Scene *a, const Scene *b) {
  bool equal = a->body_count == b->body_count && a->wall_count == b->wall_count &&
               a->drive_count == b->drive_count && tile_map_equal(&a->map, &b->map);
  for (int i = 0; equal && i < a->body_count; i++) {
    equal = string_equal(a->bodies[i].name.text, b->bodies[i].name.text);
  }
  for (int i = 0; equal && i < a->wall_count; i++) {
    equal = string_equal(a->wall_names[i].text, b->wall_names[i].text) &&
            rect_equal(a->walls[i], b->walls[i]);
  }
  for (int i = 0; equal && i < a->drive_count; i++) {
    equal = memcmp(&a->drive[i], &b->drive[i], sizeof(HeldKeys)) == 0;
  }
  return equal;
}

static bool scenes_match(const Scene *a, const Scene *b, bool in_choices_too) {
  const Moment moments[] = {{.scene = a}, {.scene = b}};
  bool equal = lists_equal(a, b);
  for (const Setting *row = SETTINGS; equal && row < SETTINGS + COUNT_OF(SETTINGS); row++) {
    equal = (row->is_choice && !in_choices_too) || !differs(row, &moments[0], &moments[1]);
  }
  return equal;
}

bool scene_equal(const Scene *a, const Scene *b) {
  return scenes_match(a, b, true);
}

bool scene_equal_but_for_choices(const Scene *a, const Scene *b) {
  return scenes_match(a, b, false);
}

Phrase panes_difference(const Scene *scene, int pane) {
  const Scene own = pane_scene(scene, pane);
  const Scene other = pane_scene(scene, 1 - pane);
  const SettingList list = settings_in(pane_scope(pane));
  Phrase all = {0};
  for (int i = 0; i < list.count; i++) {
    const Phrase words = list.rows[i]->difference((PanePair){&own, &other, pane});
    phrase_add(&all, "%s%s", all.text[0] != '\0' && words.text[0] != '\0' ? " · " : "", words.text);
  }
  return all;
}
