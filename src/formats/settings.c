#include "formats/settings.h"

#include "base/number.h"
#include "base/text.h"
#include "formats/syntax/ini.h"
#include "formats/values.h"
#include "sim/method_table.h"
#include "sim/run.h"

#include <string.h>

/* A value's text, and where it may go. */
struct Reading {
  const char *text;
  Error *error;
  Scene *scene;
  Look *look;
  Place *place;
  Body *body;
  int pane;
  PaneSettings *own;
};

/* Where a value may come from. A setting that repeats adds a line to `text` for each value. */
struct Writing {
  Text *text;
  const Scene *scene;
  const Look *look;
  const Place *place;
  const Body *body;
  int pane;
  const PaneSettings *own;
};

static const char *const EDGE_NAMES[] = {"open", "solid"};
static const char *const NUMBERS_NAMES[] = {"exact", "int"};
static const char *const THEME_NAMES[] = {"light", "dark"};
static const char *const PANE_NAMES[] = {"both", "left", "right"};
/* In the order of the Overlay bits. */
static const char *const OVERLAY_NAMES[] = {"trail", "closeup", "annotations", "heading", "none"};

/* Sets an enum or a bool to the number of the word that the text is. */
#define READ_WORD(from, names, what, field)                                                        \
  (vocabulary_choose(VOCABULARY_OF(names), (from).text, (what), (from).error) >= 0 &&              \
   ((field) = (unsigned)vocabulary_find(VOCABULARY_OF(names), (from).text), true))

/* The keys of [scene]. */

static bool read_title(Reading from) {
  return value_read_label(from.text, "the title", &from.scene->title, from.error);
}

static void write_title(Writing to) {
  text_add(to.text, ini_quoted(to.scene->title.text).text);
}

static bool read_caption(Reading from) {
  return value_read_label(from.text, "the caption", &from.scene->caption, from.error);
}

static void write_caption(Writing to) {
  text_add(to.text, ini_quoted(to.scene->caption.text).text);
}

static bool read_world(Reading from) {
  static const Quantity size = {"size", "width, height", MEASURE_LENGTH, 2, 2, 1, MAX_SIDE, false};
  return quantity_read(&size, from.text, 1, from.scene->size.on, from.error) > 0;
}

static void write_world(Writing to) {
  text_addf(to.text, "%s, %s", EXACT(to.scene->size.x), EXACT(to.scene->size.y));
}

static bool read_edges(Reading from) {
  return READ_WORD(from, EDGE_NAMES, "a kind of edges", from.scene->solid_edges);
}

static void write_edges(Writing to) {
  text_add(to.text, EDGE_NAMES[to.scene->solid_edges]);
}

static bool read_written_fps(Reading from) {
  const bool read = value_read_fps(from.text, &from.scene->written_fps, from.error);
  from.scene->fps = from.scene->written_fps;
  return read;
}

static void write_written_fps(Writing to) {
  text_add(to.text, EXACT(to.scene->written_fps));
}

static bool read_speeds(Reading from) {
  return value_read_speeds(from.text, from.scene, from.error);
}

static void write_speeds(Writing to) {
  const Speeds *speeds = &to.scene->speeds;
  text_add(to.text, value_rates_text(speeds->values, speeds->count, to.scene->written_fps, 1).text);
}

static bool read_frames(Reading from) {
  return value_read_frame(from.text, "frames", 0, &from.scene->frames, from.error);
}

static void write_frames(Writing to) {
  text_add(to.text, to.scene->frames != NO_FRAME ? EXACT(to.scene->frames) : "");
}

static bool read_max_dt(Reading from) {
  return value_read_max_dt(from.text, &from.scene->max_dt, from.error);
}

static void write_max_dt(Writing to) {
  text_add(to.text, to.scene->max_dt > 0 ? EXACT(to.scene->max_dt) : "none");
}

static bool read_lag(Reading from) {
  return value_read_lags(from.text, from.scene, from.error);
}

static void write_lag(Writing to) {
  for (int i = 0; i < to.scene->lag_count; i++) {
    const Lag *lag = &to.scene->lags[i];
    text_addf(to.text, "%s%d: %s", i > 0 ? ", " : "", lag->frame, EXACT(lag->seconds));
  }
}

static bool read_method(Reading from) {
  return value_read_method(from.text, from.scene, from.pane, from.error);
}

static void write_method(Writing to) {
  if (to.scene->methods[to.pane] != NULL) {
    text_add(to.text, ini_quoted(label_of(method_as_written(to.scene, to.pane)).text).text);
  }
}

static bool read_numbers(Reading from) {
  return READ_WORD(from, NUMBERS_NAMES, "a kind of numbers", from.scene->numbers);
}

static void write_numbers(Writing to) {
  text_add(to.text, NUMBERS_NAMES[to.scene->numbers]);
}

static bool read_first_view(Reading from) {
  return READ_WORD(from, VIEW_NAMES, "a view", from.scene->view);
}

static void write_first_view(Writing to) {
  text_add(to.text, VIEW_NAMES[to.scene->view]);
}

static bool read_first_camera(Reading from) {
  return value_read_camera(from.text, &from.scene->camera, from.error);
}

static void write_first_camera(Writing to) {
  text_add(to.text, to.scene->camera.w > 0 ? value_rect_text(to.scene->camera).text : "");
}

static bool read_highlight(Reading from) {
  return value_read_frame(from.text, "the highlight", 1, &from.scene->highlight, from.error);
}

static void write_highlight(Writing to) {
  text_add(to.text, EXACT(to.scene->highlight));
}

/* The keys of [body]. */

static bool read_start(Reading from) {
  return value_read_rect(from.text, &from.body->rect, from.error) &&
         scene_check_start(from.scene, from.body->name.text, from.body->rect, from.error);
}

static void write_start(Writing to) {
  text_add(to.text, value_rect_text(to.body->rect).text);
}

static bool read_velocity(Reading from) {
  return quantity_read(&QUANTITY_VELOCITY, from.text, from.scene->fps, from.body->velocity.on,
                       from.error) > 0;
}

static void write_velocity(Writing to) {
  text_add(to.text,
           value_rates_text(to.body->velocity.on, AXIS_COUNT, to.scene->written_fps, 1).text);
}

static bool read_gravity(Reading from) {
  return quantity_read(&QUANTITY_GRAVITY, from.text, from.scene->fps, &from.body->gravity,
                       from.error) > 0;
}

static void write_gravity(Writing to) {
  text_add(to.text, value_rates_text(&to.body->gravity, 1, to.scene->written_fps, 2).text);
}

static bool read_on_hit(Reading from) {
  return value_read_on_hit(from.text, from.body->on_hit, from.error);
}

static void write_on_hit(Writing to) {
  text_add(to.text, value_on_hit_text(to.body->on_hit).text);
}

/* Options that change the run. */

static bool read_fps(Reading from) {
  double fps = from.scene->fps;
  const bool read = value_read_fps(from.text, &fps, from.error);
  scene_set_fps(from.scene, fps);
  return read;
}

static void write_fps(Writing to) {
  text_add(to.text, EXACT(to.scene->fps));
}

static bool read_speed(Reading from) {
  return quantity_read(&QUANTITY_SPEED, from.text, from.scene->fps, &from.scene->speed,
                       from.error) > 0;
}

static void write_speed(Writing to) {
  text_add(to.text, EXACT(to.scene->speed));
}

static bool read_every_on_hit(Reading from) {
  OnHit on_hit[AXIS_COUNT];
  const bool read = value_read_on_hit(from.text, on_hit, from.error);
  if (read) {
    scene_set_on_hit(from.scene, on_hit);
  }
  return read;
}

static bool read_both_numbers(Reading from) {
  const bool read = read_numbers(from);
  for (int pane = 0; read && pane < PANE_COUNT; pane++) {
    from.scene->panes[pane].has_numbers = false;
    from.scene->panes[pane].numbers = NUMBERS_EXACT;
  }
  return read;
}

static bool read_named_rect(Reading from) {
  return value_read_named_rect(from.text, from.scene, from.error);
}

static bool read_named_velocity(Reading from) {
  return value_read_named_velocity(from.text, from.scene, from.error);
}

static bool read_drive(Reading from) {
  return value_read_drive(from.text, from.scene, from.error);
}

/* Options of the place. */

static bool read_frame(Reading from) {
  /* A step that a saved picture brought along belongs to that picture's frame. */
  from.place->step_number = 0;
  if (utf8_equal_folded(from.text, "highlight")) {
    from.place->frame = HIGHLIGHT_FRAME;
    return true;
  }
  return value_read_frame(from.text, "the frame", 0, &from.place->frame, from.error);
}

static void write_frame(Writing to) {
  text_add(to.text, to.place->frame == HIGHLIGHT_FRAME ? "highlight" : EXACT(to.place->frame));
}

static bool read_predict(Reading from) {
  const bool read = value_read_yes_no(from.text, &from.place->predict, from.error);
  from.place->step_number = from.place->predict ? 0 : from.place->step_number;
  return read;
}

static void write_predict(Writing to) {
  text_add(to.text, to.place->predict ? "yes" : "no");
}

static bool read_phase(Reading from) {
  return value_read_frame(from.text, "the phase", 0, &from.place->step_number, from.error);
}

static void write_phase(Writing to) {
  text_add(to.text, EXACT(to.place->step_number));
}

static bool read_probe(Reading from) {
  static const Quantity place = {"the probe", "x, y",          MEASURE_LENGTH, 2,
                                 2,           -MAX_COORDINATE, MAX_COORDINATE, false};
  from.place->has_probe = quantity_read(&place, from.text, 1, from.place->probe.on, from.error) > 0;
  return from.place->has_probe;
}

static void write_probe(Writing to) {
  if (to.place->has_probe) {
    text_addf(to.text, "%s, %s", EXACT(to.place->probe.x), EXACT(to.place->probe.y));
  }
}

/* Options of the look. */

static bool read_view(Reading from) {
  return READ_WORD(from, VIEW_NAMES, "a view", from.look->view);
}

static void write_view(Writing to) {
  text_add(to.text, VIEW_NAMES[to.look->view]);
}

static bool read_pace(Reading from) {
  static const Quantity slowdown = {"the N of a pace 1/N", NULL, MEASURE_COUNT, 1, 1, 1,
                                    SLOWEST_PACE,          false};
  if (!string_starts_with(from.text, "1/") && !string_equal(from.text, "1")) {
    return fail(from.error, "a pace is 1 for real time, or a part of it such as 1/10");
  }
  double read = 1;
  const bool valid =
      from.text[1] == '\0' || quantity_read(&slowdown, from.text + 2, 1, &read, from.error) > 0;
  from.look->slowdown = valid ? (int)read : 0;
  return valid;
}

static void write_pace(Writing to) {
  text_addf(to.text, "1/%d", to.look->slowdown);
}

static bool read_panes(Reading from) {
  return READ_WORD(from, PANE_NAMES, "a pane", from.look->panes);
}

static void write_panes(Writing to) {
  text_add(to.text, PANE_NAMES[to.look->panes]);
}

static bool read_size(Reading from) {
  static const Quantity any = {"the size", "width x height", MEASURE_LENGTH, 2, 2, -1e9, 1e9,
                               false};
  Vec size;
  if (quantity_read(&any, from.text, 1, size.on, from.error) == 0) {
    return false;
  }
  const PixelSize pixels = {(int)size.x, (int)size.y};
  if (pixels.width != size.x || pixels.height != size.y || size.x < 640 || size.y < 360 ||
      size.x > 7680 || size.y > 4320) {
    return fail(from.error, "the size must be whole pixels from 640x360 to 7680x4320, not %sx%s",
                EXACT(size.x), EXACT(size.y));
  }
  from.look->size = pixels;
  return true;
}

static void write_size(Writing to) {
  text_addf(to.text, "%dx%d", to.look->size.width, to.look->size.height);
}

static bool read_theme(Reading from) {
  return READ_WORD(from, THEME_NAMES, "a theme", from.look->dark);
}

static void write_theme(Writing to) {
  text_add(to.text, THEME_NAMES[to.look->dark]);
}

static bool read_hide(Reading from) {
  from.look->hidden = 0;
  for (Phrase word; value_next_word(&from.text, &word);) {
    const char *name = utf8_equal_folded(word.text, "close-up") ? "closeup" : word.text;
    const int index =
        vocabulary_choose(VOCABULARY_OF(OVERLAY_NAMES), name, "something to hide", from.error);
    if (index < 0) {
      return false;
    }
    from.look->hidden |= index + 1 < COUNT_OF(OVERLAY_NAMES) ? 1U << index : 0;
  }
  return true;
}

static void write_hide(Writing to) {
  for (int i = 0; i < COUNT_OF(OVERLAY_NAMES); i++) {
    if (to.look->hidden & 1U << i) {
      text_addf(to.text, "%s%s", to.text->length > 0 ? ", " : "", OVERLAY_NAMES[i]);
    }
  }
}

static bool read_other_title(Reading from) {
  from.look->has_title = true;
  return value_read_label(from.text, "the title", &from.look->title, from.error);
}

static void write_other_title(Writing to) {
  text_add(to.text, to.look->has_title ? ini_quoted(to.look->title.text).text : "");
}

static bool read_other_caption(Reading from) {
  from.look->has_caption = true;
  return value_read_label(from.text, "the caption", &from.look->caption, from.error);
}

static void write_other_caption(Writing to) {
  text_add(to.text, to.look->has_caption ? ini_quoted(to.look->caption.text).text : "");
}

static bool read_line(Reading from) {
  Look *look = from.look;
  if (look->line_count == MAX_TEXT_LINES) {
    return fail(from.error, "a slide has at most %d lines of text", MAX_TEXT_LINES);
  }
  const bool read =
      value_read_label(from.text, "the line", &look->lines[look->line_count], from.error);
  look->line_count += read;
  return read;
}

static void write_lines(Writing to) {
  for (int i = 0; i < to.look->line_count; i++) {
    text_addf(to.text, "%s\n", ini_quoted(to.look->lines[i].text).text);
  }
}

static bool read_camera(Reading from) {
  return value_read_camera(from.text, &from.look->camera, from.error);
}

static void write_camera(Writing to) {
  text_add(to.text, to.look->camera.w > 0 ? value_rect_text(to.look->camera).text : "");
}

/* What a pane may have of its own. The value "same" leaves it to the scene. */

static bool is_own(Reading from) {
  return !utf8_equal_folded(from.text, "same");
}

static bool read_own_fps(Reading from) {
  from.own->fps = 0;
  return !is_own(from) || value_read_fps(from.text, &from.own->fps, from.error);
}

static void write_own_fps(Writing to) {
  text_add(to.text, to.own->fps > 0 ? EXACT(to.own->fps) : "same");
}

static Phrase fps_difference(const Scene *own, const Scene *other, int pane) {
  const double fps = pane_fps(own, pane);
  return fps != pane_fps(other, 1 - pane) ? phrase("%s fps", SHOWN(fps)) : (Phrase){0};
}

static bool read_own_numbers(Reading from) {
  from.own->numbers = NUMBERS_EXACT;
  from.own->has_numbers = is_own(from);
  return !is_own(from) || READ_WORD(from, NUMBERS_NAMES, "a kind of numbers", from.own->numbers);
}

static void write_own_numbers(Writing to) {
  text_add(to.text, to.own->has_numbers ? NUMBERS_NAMES[to.own->numbers] : "same");
}

static Phrase numbers_difference(const Scene *own, const Scene *other, int pane) {
  (void)pane;
  return own->numbers != other->numbers
             ? phrase(own->numbers == NUMBERS_INT ? "Whole pixels" : "Fractions")
             : (Phrase){0};
}

static bool read_own_max_dt(Reading from) {
  from.own->max_dt = 0;
  from.own->has_max_dt = is_own(from);
  return !is_own(from) || value_read_max_dt(from.text, &from.own->max_dt, from.error);
}

static void write_own_max_dt(Writing to) {
  text_add(to.text, !to.own->has_max_dt  ? "same"
                    : to.own->max_dt > 0 ? EXACT(to.own->max_dt)
                                         : "none");
}

static Phrase max_dt_difference(const Scene *own, const Scene *other, int pane) {
  (void)pane;
  return own->max_dt == other->max_dt ? (Phrase){0}
         : own->max_dt > 0            ? phrase("dt ≤ %s s", EXACT(own->max_dt))
                                      : phrase("No dt limit");
}

static bool read_own_on_hit(Reading from) {
  from.own->on_hit[AXIS_X] = from.own->on_hit[AXIS_Y] = ON_HIT_KEEP;
  from.own->has_on_hit = is_own(from);
  return !is_own(from) || value_read_on_hit(from.text, from.own->on_hit, from.error);
}

static void write_own_on_hit(Writing to) {
  text_add(to.text, to.own->has_on_hit ? value_on_hit_text(to.own->on_hit).text : "same");
}

static Phrase on_hit_difference(const Scene *own, const Scene *other, int pane) {
  (void)pane;
  for (int i = 0; i < own->body_count; i++) {
    const OnHit *on_hit = own->bodies[i].on_hit;
    if (memcmp(on_hit, other->bodies[i].on_hit, AXIS_COUNT * sizeof *on_hit) != 0) {
      return phrase("On a hit: %s", value_on_hit_text(on_hit).text);
    }
  }
  return (Phrase){0};
}

/* clang-format off */
/* Two rows: --left-NAME, which is also a key of [left], and the same for the right. */
#define FOR_EACH_PANE(name, read, write, argument, ...)                                            \
  {"left-" name, AS_OPTION | IN_LEFT, read, write, argument,                                       \
   "The left pane's own " name ", or same", .pane = 0, __VA_ARGS__},                               \
  {"right-" name, AS_OPTION | IN_RIGHT, read, write, argument,                                     \
   "The right pane's own " name ", or same", .pane = 1, __VA_ARGS__}

static const Setting SETTINGS[] = {
    {"title", IN_SCENE, read_title, write_title, .format = 1},
    {"caption", IN_SCENE, read_caption, write_caption, .format = 1},
    {"size", IN_SCENE, read_world, write_world, .format = 1, .always_written = true},
    {"edges", IN_SCENE, read_edges, write_edges, .format = 1, .always_written = true},
    {"fps", IN_SCENE, read_written_fps, write_written_fps, .format = 1, .always_written = true},
    {"speeds", IN_SCENE, read_speeds, write_speeds, .format = 1},
    {"frames", IN_SCENE, read_frames, write_frames, .format = 1},
    {"max_dt", IN_SCENE, read_max_dt, write_max_dt, .format = 1},
    {"lag", IN_SCENE, read_lag, write_lag, .format = 1},
    {"left", IN_SCENE | AS_OPTION, read_method, write_method, "M",
     "The left pane's method, or a .c file of your own", .format = 1, .pane = 0, .is_choice = true},
    {"right", IN_SCENE | AS_OPTION, read_method, write_method, "M",
     "The right pane's method, or a .c file", .format = 1, .pane = 1, .is_choice = true},
    {"numbers", IN_SCENE, read_numbers, write_numbers, .format = 2},
    {"view", IN_SCENE, read_first_view, write_first_view, .format = 1},
    {"camera", IN_SCENE, read_first_camera, write_first_camera, .format = 2},
    {"highlight", IN_SCENE, read_highlight, write_highlight, .format = 2, .is_choice = true},

    {"rect", IN_BODY, read_start, write_start, .format = 1},
    {"velocity", IN_BODY, read_velocity, write_velocity, .format = 1, .always_written = true},
    {"gravity", IN_BODY, read_gravity, write_gravity, .format = 1},
    {"on_hit", IN_BODY, read_on_hit, write_on_hit, .format = 1, .always_written = true},

    {"fps", AS_OPTION, read_fps, write_fps, "N",
     "Frames per second; fewer make longer steps", .format = 1},
    {"speed", AS_OPTION, read_speed, write_speed, "S",
     "The step, in px per frame", .format = 1, .is_choice = true},
    {"frame", AS_OPTION, read_frame, write_frame, "N",
     "The frame to show, or highlight (default: the first event)", .format = 1},
    {"frames", AS_OPTION, read_frames, write_frames, "N", "The run's length", .format = 1},
    {"predict", AS_OPTION, read_predict, write_predict, NULL,
     "Show the frame before the event, and hide the outcome", .format = 1},
    {"phase", AS_OPTION, read_phase, write_phase, "K",
     "The Kth step inside the frame, from 1", .format = 1},
    {"view", AS_OPTION, read_view, write_view, "V", "scene, code, chart or overlap", .format = 1},
    {"pace", AS_OPTION, read_pace, write_pace, "1/N",
     "Slow motion, for playing and for a GIF", .format = 1},
    {"pane", AS_OPTION, read_panes, write_panes, "P", "left, right or both", .format = 1},
    {"size", AS_OPTION, read_size, write_size, "WxH",
     "Of pictures and the window, 640x360 to 7680x4320", .format = 1},
    {"theme", AS_OPTION, read_theme, write_theme, "T", "light or dark", .format = 1},
    {"hide", AS_OPTION, read_hide, write_hide, "LIST",
     "Any of trail, closeup, annotations, heading", .format = 1},
    {"title", AS_OPTION, read_other_title, write_other_title, "T",
     "In place of the scene's title", .format = 1},
    {"caption", AS_OPTION, read_other_caption, write_other_caption, "T",
     "In place of the scene's caption", .format = 1},
    {"text", AS_OPTION, read_line, write_lines, "LINE",
     "A line of a slide of text, in place of the run", .format = 2, .repeats = true},
    {"camera", AS_OPTION, read_camera, write_camera, "X,Y,W,H",
     "The part of the world to show, or fit", .format = 1},
    {"probe", AS_OPTION, read_probe, write_probe, "X,Y",
     "Where the overlap view puts the body", .format = 1},
    {"max-dt", AS_OPTION, read_max_dt, write_max_dt, "S",
     "The limit on dt in seconds, or none", .format = 1},
    {"on-hit", AS_OPTION, read_every_on_hit, write_on_hit, "H",
     "keep, stop or bounce, for every body", .format = 1},
    {"numbers", AS_OPTION, read_both_numbers, write_numbers, "K",
     "exact, or int as in an SDL_Rect, for both panes", .format = 2},

    FOR_EACH_PANE("fps", read_own_fps, write_own_fps, "N", .format = 2, .pane_key = "fps",
                  "Frames per second", {"same", "15", "30", "60", "144"}, fps_difference),
    FOR_EACH_PANE("numbers", read_own_numbers, write_own_numbers, "K", .format = 2,
                  .pane_key = "numbers", "Numbers", {"same", "exact", "int"}, numbers_difference),
    FOR_EACH_PANE("max-dt", read_own_max_dt, write_own_max_dt, "S", .format = 2,
                  .pane_key = "max_dt", "Limit on dt, in seconds", {"same", "none", "0.05"},
                  max_dt_difference),
    FOR_EACH_PANE("on-hit", read_own_on_hit, write_own_on_hit, "H", .format = 2,
                  .pane_key = "on_hit", "On a hit", {"same", "keep", "stop", "bounce"},
                  on_hit_difference),

    {"rect", AS_OPTION, read_named_rect, NULL, "NAME:X,Y,W,H",
     "Move or resize a wall or a body's start", .format = 1, .repeats = true},
    {"velocity", AS_OPTION, read_named_velocity, NULL, "NAME:X,Y",
     "A body's starting velocity", .format = 1, .repeats = true},
    {"drive", AS_OPTION, read_drive, NULL, "LIST",
     "Arrow keys by frame, as in '1: right, 20: none'", .format = 1, .repeats = true},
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

bool setting_read(const Setting *setting, const char *text, Scene *scene, Moment *moment,
                  Error *error) {
  PaneSettings *own = &scene->panes[setting->pane];
  const PaneSettings before = *own;
  const bool read = setting->read(
      (Reading){text, error, scene, moment != NULL ? &moment->look : NULL,
                moment != NULL ? &moment->place : NULL,
                &scene->bodies[int_max(0, scene->body_count - 1)], setting->pane, own});
  *own = read ? *own : before;
  return read;
}

/* The setting's value, to free. Empty if it has none. */
static Text value_of(const Setting *setting, const Moment *moment, int body) {
  Text value = {0};
  const Scene *scene = moment->scene;
  if (setting->write != NULL) {
    setting->write((Writing){&value, scene, &moment->look, &moment->place, &scene->bodies[body],
                             setting->pane, &scene->panes[setting->pane]});
  }
  return value;
}

Phrase setting_pane_value(const Setting *setting, const Scene *scene) {
  Text text = value_of(setting, &(Moment){.scene = scene}, 0);
  const Phrase value = phrase("%s", text.data);
  text_free(&text);
  return value;
}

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
      line += length + (line[length] != '\0');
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

int settings_format(const Moment *moment) {
  Moment defaults = moment_of_scene(scene_new(), "");
  int format = 1;
  for (const Setting *row = SETTINGS; row < SETTINGS + COUNT_OF(SETTINGS); row++) {
    format = row->format > format && differs(row, moment, &defaults) ? row->format : format;
  }
  moment_free(&defaults);
  return format;
}

/* All that a file holds besides its settings. */
static bool lists_equal(const Scene *a, const Scene *b) {
  bool equal = a->body_count == b->body_count && a->wall_count == b->wall_count &&
               a->drive_count == b->drive_count;
  for (int i = 0; equal && i < a->body_count; i++) {
    equal = string_equal(a->bodies[i].name.text, b->bodies[i].name.text);
  }
  for (int i = 0; equal && i < a->wall_count; i++) {
    equal = string_equal(a->walls[i].name.text, b->walls[i].name.text) &&
            rect_equal(a->walls[i].rect, b->walls[i].rect);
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
    const Phrase words = list.rows[i]->difference(&own, &other, pane);
    phrase_add(&all, "%s%s", all.text[0] != '\0' && words.text[0] != '\0' ? " · " : "", words.text);
  }
  return all;
}
