#include "formats/settings.h"

#include "base/number.h"
#include "base/utf8.h"
#include "formats/pane_keys.h"
#include "formats/scene_keys.h"
#include "formats/syntax/ini.h"
#include "formats/values.h"
#include "playback/pace.h"

#include <string.h>

/* In the order of the Overlay bits. */
static const char *const OVERLAY_NAMES[] = {"trail", "closeup", "annotations", "heading", "none"};
static const char *const THEME_NAMES[] = {"light", "dark"};

static const char *const PANE_NAMES[] = {"both", "left", "right"};

static bool read_fps(Moment *moment, const char *value, Error *error) {
  double fps = moment->scene->fps;
  const bool read = value_read_fps(value, &fps, error);
  scene_set_fps(moment->scene, fps);
  return read;
}

static bool read_on_hit(Moment *moment, const char *value, Error *error) {
  OnHit on_hit[AXIS_COUNT];
  const bool read = value_read_on_hit(value, on_hit, error);
  if (read) {
    scene_set_on_hit(moment->scene, on_hit);
  }
  return read;
}

static bool read_numbers(Moment *moment, const char *value, Error *error) {
  Scene *scene = moment->scene;
  const bool read = value_read_numbers(value, &scene->numbers, error);
  for (int pane = 0; read && pane < PANE_COUNT; pane++) {
    scene->panes[pane].has_numbers = false;
  }
  return read;
}

static bool read_speed(Moment *moment, const char *value, Error *error) {
  return quantity_read(&QUANTITY_SPEED, value, moment->scene->fps, &moment->scene->speed, error) >
         0;
}

static bool read_frame(Moment *moment, const char *value, Error *error) {
  /* A step that a saved picture brought along belongs to that picture's frame. */
  moment->place.step_number = 0;
  if (utf8_equal_folded(value, "highlight")) {
    moment->place.frame = HIGHLIGHT_FRAME;
    return true;
  }
  return value_read_frame(value, "the frame", 0, &moment->place.frame, error);
}

static bool read_size(Moment *moment, const char *value, Error *error) {
  static const Quantity any = {"the size", "width x height", MEASURE_LENGTH, 2, 2, -1e9, 1e9,
                               false};
  Vec size;
  if (quantity_read(&any, value, 1, size.on, error) == 0) {
    return false;
  }
  const PixelSize pixels = {(int)size.x, (int)size.y};
  if (pixels.width != size.x || pixels.height != size.y || size.x < 640 || size.y < 360 ||
      size.x > 7680 || size.y > 4320) {
    return fail(error, "the size must be whole pixels from 640x360 to 7680x4320, not %sx%s",
                EXACT(size.x), EXACT(size.y));
  }
  moment->look.size = pixels;
  return true;
}

static bool read_theme(Moment *moment, const char *value, Error *error) {
  const int index = vocabulary_choose(VOCABULARY_OF(THEME_NAMES), value, "a theme", error);
  moment->look.dark = index == 1;
  return index >= 0;
}

static bool read_hide(Moment *moment, const char *value, Error *error) {
  moment->look.hidden = 0;
  for (Phrase word; value_next_word(&value, &word);) {
    const char *name = utf8_equal_folded(word.text, "close-up") ? "closeup" : word.text;
    const int index =
        vocabulary_choose(VOCABULARY_OF(OVERLAY_NAMES), name, "something to hide", error);
    if (index < 0) {
      return false;
    }
    moment->look.hidden |= index + 1 < COUNT_OF(OVERLAY_NAMES) ? 1U << index : 0;
  }
  return true;
}

static bool read_title(Moment *moment, const char *value, Error *error) {
  moment->look.has_title = true;
  return value_read_label(value, "the title", &moment->look.title, error);
}

static bool read_caption(Moment *moment, const char *value, Error *error) {
  moment->look.has_caption = true;
  return value_read_label(value, "the caption", &moment->look.caption, error);
}

static bool read_view(Moment *moment, const char *value, Error *error) {
  return value_read_view(value, &moment->look.view, error);
}

static bool read_phase(Moment *moment, const char *value, Error *error) {
  return value_read_frame(value, "the phase", 0, &moment->place.step_number, error);
}

static bool read_predict(Moment *moment, const char *value, Error *error) {
  const bool read = value_read_yes_no(value, &moment->place.predict, error);
  moment->place.step_number = moment->place.predict ? 0 : moment->place.step_number;
  return read;
}

static bool read_pane(Moment *moment, const char *value, Error *error) {
  const int index = vocabulary_choose(VOCABULARY_OF(PANE_NAMES), value, "a pane", error);
  moment->look.panes = index >= 0 ? (PaneChoice)index : moment->look.panes;
  return index >= 0;
}

static bool read_pace(Moment *moment, const char *value, Error *error) {
  static const Quantity slowdown = {"the N of a pace 1/N", NULL, MEASURE_COUNT, 1, 1, 1,
                                    SLOWEST_PACE,          false};
  if (!string_starts_with(value, "1/") && !string_equal(value, "1")) {
    return fail(error, "a pace is 1 for real time, or a part of it such as 1/10");
  }
  double read = 1;
  const bool valid = value[1] == '\0' || quantity_read(&slowdown, value + 2, 1, &read, error) > 0;
  moment->look.slowdown = valid ? (int)read : 0;
  return valid;
}

static bool read_drive(Moment *moment, const char *value, Error *error) {
  return held_keys_read_line(value, moment->scene, error);
}

static bool read_camera(Moment *moment, const char *value, Error *error) {
  return value_read_camera(value, &moment->look.camera, error);
}

static bool read_text(Moment *moment, const char *value, Error *error) {
  Look *look = &moment->look;
  if (look->line_count == MAX_TEXT_LINES) {
    return fail(error, "a slide has at most %d lines of text", MAX_TEXT_LINES);
  }
  const bool read = value_read_label(value, "the line", &look->lines[look->line_count], error);
  look->line_count += read;
  return read;
}

static bool read_probe(Moment *moment, const char *value, Error *error) {
  static const Quantity place = {"the probe", "x, y",          MEASURE_LENGTH, 2,
                                 2,           -MAX_COORDINATE, MAX_COORDINATE, false};
  moment->place.has_probe = quantity_read(&place, value, 1, moment->place.probe.on, error) > 0;
  return moment->place.has_probe;
}

const Setting SETTINGS[] = {
    {"left", "M", "The left pane's method, or a .c file of your own", NULL, false},
    {"right", "M", "The right pane's method, or a .c file", NULL, false},
    {"fps", "N", "Frames per second; fewer make longer steps", read_fps, false},
    {"speed", "S", "The step, in px per frame", read_speed, false},
    {"frame", "N", "The frame to show, or highlight (default: the first event)", read_frame, false},
    {"frames", "N", "The run's length", NULL, false},
    {"predict", NULL, "Show the frame before the event, and hide the outcome", read_predict, false},
    {"phase", "K", "The Kth step inside the frame, from 1", read_phase, false},
    {"view", "V", "scene, code, chart or overlap", read_view, false},
    {"pace", "1/N", "Slow motion, for playing and for a GIF", read_pace, false},
    {"pane", "P", "left, right or both", read_pane, false},
    {"size", "WxH", "Of pictures and the window, 640x360 to 7680x4320", read_size, false},
    {"theme", "T", "light or dark", read_theme, false},
    {"hide", "LIST", "Any of trail, closeup, annotations, heading", read_hide, false},
    {"title", "T", "In place of the scene's title", read_title, false},
    {"caption", "T", "In place of the scene's caption", read_caption, false},
    {"text", "LINE", "A line of a slide of text, in place of the run", read_text, true},
    {"camera", "X,Y,W,H", "The part of the world to show, or fit", read_camera, false},
    {"probe", "X,Y", "Where the overlap view puts the body", read_probe, false},
    {"max-dt", "S", "The limit on dt in seconds, or none", NULL, false},
    {"on-hit", "H", "keep, stop or bounce, for every body", read_on_hit, false},
    {"numbers", "K", "exact, or int as in an SDL_Rect, for both panes", read_numbers, false},
    {"left-fps", "N", "The left pane's own fps, or same", NULL, false},
    {"left-max-dt", "S", "The left pane's own max-dt, or same", NULL, false},
    {"left-on-hit", "H", "The left pane's own on-hit, or same", NULL, false},
    {"left-numbers", "K", "The left pane's own numbers, or same", NULL, false},
    {"right-fps", "N", "The right pane's own fps, or same", NULL, false},
    {"right-max-dt", "S", "The right pane's own max-dt, or same", NULL, false},
    {"right-on-hit", "H", "The right pane's own on-hit, or same", NULL, false},
    {"right-numbers", "K", "The right pane's own numbers, or same", NULL, false},
    {"rect", "NAME:X,Y,W,H", "Move or resize a wall or a body's start", scene_edit_rect, true},
    {"velocity", "NAME:X,Y", "A body's starting velocity", scene_edit_velocity, true},
    {"drive", "LIST", "Arrow keys by frame, as in '1: right, 20: none'", read_drive, true},
};

const Vocabulary SETTING_NAMES = {SETTINGS, sizeof(Setting), COUNT_OF(SETTINGS)};

const char *setting_pane_key(const Setting *setting, int pane) {
  const Phrase prefix = phrase("%s-", pane_name(pane));
  return string_starts_with(setting->name, prefix.text) ? setting->name + strlen(prefix.text)
                                                        : NULL;
}

bool setting_apply(const Setting *setting, Moment *moment, const char *value, Error *error) {
  if (setting->read != NULL) {
    return setting->read(moment, value, error);
  }
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const char *key = setting_pane_key(setting, pane);
    if (key != NULL) {
      return pane_keys_set(&moment->scene->panes[pane], key, value, error);
    }
  }
  return scene_keys_set(moment->scene, setting->name, value, error);
}

static Phrase hidden_text(unsigned hidden) {
  Phrase list = {0};
  for (int i = 0; i < COUNT_OF(OVERLAY_NAMES); i++) {
    if (hidden & 1U << i) {
      phrase_add(&list, "%s%s", list.text[0] != '\0' ? ", " : "", OVERLAY_NAMES[i]);
    }
  }
  return list;
}

void settings_write(const Moment *moment, Text *text) {
  const Scene *scene = moment->scene;
  const Place *place = &moment->place;
  const Look *look = &moment->look;
  ini_write_if(text, scene->fps != scene->written_fps, "fps", EXACT(scene->fps));
  ini_write_if(text, scene->speed > 0, "speed", EXACT(scene->speed));
  ini_write_if(text, place->frame != NO_FRAME, "frame", EXACT(place->frame));
  ini_write_if(text, place->predict, "predict", "yes");
  ini_write_if(text, place->step_number > 0, "phase", EXACT(place->step_number));
  ini_write_if(text, look->view != scene->view, "view", VIEW_NAMES[look->view]);
  ini_write_if(text, look->slowdown > 0, "pace", phrase("1/%d", look->slowdown).text);
  ini_write_if(text, look->panes != PANES_BOTH, "pane", PANE_NAMES[look->panes]);
  ini_write_if(text, look->size.width > 0, "size",
               phrase("%dx%d", look->size.width, look->size.height).text);
  ini_write_if(text, look->dark, "theme", THEME_NAMES[look->dark]);
  ini_write_if(text, look->hidden != 0, "hide", hidden_text(look->hidden).text);
  ini_write_if(text, look->has_title, "title", ini_quoted(look->title.text).text);
  ini_write_if(text, look->has_caption, "caption", ini_quoted(look->caption.text).text);
  for (int i = 0; i < look->line_count; i++) {
    text_addf(text, "text = %s\n", ini_quoted(look->lines[i].text).text);
  }
  ini_write_if(text, look->camera.w > 0, "camera", value_rect_text(look->camera).text);
  ini_write_if(text, place->has_probe, "probe",
               phrase("%s, %s", EXACT(place->probe.x), EXACT(place->probe.y)).text);
}
