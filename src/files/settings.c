#include "files/settings.h"

#include "base/number.h"
#include "base/utf8.h"
#include "files/ini.h"
#include "files/scene_edits.h"
#include "files/steers.h"
#include "files/values.h"
#include "playback/pace.h"
#include "sim/method_table.h"

/* In the order of the Overlay bits. */
static const char *const OVERLAY_NAMES[] = {"trail", "closeup", "annotations", "heading", "none"};
static const char *const THEME_NAMES[] = {"light", "dark"};

static const char *const PANE_NAMES[] = {"both", "left", "right"};

static bool read_left(Moment *moment, const char *value, Error *error) {
  return value_read_method(value, &moment->run.methods[0], error);
}

static bool read_right(Moment *moment, const char *value, Error *error) {
  return value_read_method(value, &moment->run.methods[1], error);
}

static bool write_method(const Method *method, Phrase *value) {
  *value = phrase("%s", method != NULL ? method->name : "");
  return method != NULL;
}

static bool write_left(const Moment *moment, Phrase *value) {
  return write_method(moment->run.methods[0], value);
}

static bool write_right(const Moment *moment, Phrase *value) {
  return write_method(moment->run.methods[1], value);
}

static bool write_positive(double number, Phrase *value) {
  *value = phrase("%s", EXACT(number));
  return number > 0;
}

/* A speed that is already set, as by a saved picture, keeps its px per second. */
static bool read_fps(Moment *moment, const char *value, Error *error) {
  const double old_fps = moment_fps(moment);
  if (!value_read_fps(value, &moment->run.fps, error)) {
    return false;
  }
  moment->run.speed = number_clamp(moment->run.speed * (old_fps / moment->run.fps), 0, MAX_STEP);
  return true;
}

static bool write_fps(const Moment *moment, Phrase *value) {
  return write_positive(moment->run.fps, value);
}

static bool read_speed(Moment *moment, const char *value, Error *error) {
  return quantity_read(&QUANTITY_SPEED, value, moment_fps(moment), &moment->run.speed, error) > 0;
}

static bool write_speed(const Moment *moment, Phrase *value) {
  return write_positive(moment->run.speed, value);
}

static bool read_frame(Moment *moment, const char *value, Error *error) {
  /* A step that a saved picture brought along belongs to that picture's frame. */
  moment->phase = 0;
  return value_read_frame(value, "the frame", 0, &moment->frame, error);
}

static bool write_frame(const Moment *moment, Phrase *value) {
  *value = phrase("%d", moment->frame);
  return moment->frame != NO_FRAME;
}

static bool read_frames(Moment *moment, const char *value, Error *error) {
  moment->run.has_frames = true;
  return value_read_frame(value, "frames", 0, &moment->run.frames, error);
}

static bool write_frames(const Moment *moment, Phrase *value) {
  *value = phrase("%d", moment->run.frames);
  return moment->run.has_frames;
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
  moment->size = pixels;
  return true;
}

static bool write_size(const Moment *moment, Phrase *value) {
  *value = phrase("%dx%d", moment->size.width, moment->size.height);
  return moment->size.width > 0;
}

static bool read_theme(Moment *moment, const char *value, Error *error) {
  int index = 0;
  const bool read = words_choose(WORDS_OF(THEME_NAMES), value, "a theme", &index, error);
  moment->look.dark = index == 1;
  return read;
}

static bool write_theme(const Moment *moment, Phrase *value) {
  *value = phrase("%s", THEME_NAMES[moment->look.dark]);
  return moment->look.dark;
}

static bool read_hide(Moment *moment, const char *value, Error *error) {
  moment->look.hidden = 0;
  for (Phrase word; value_next_word(&value, &word);) {
    const char *name = utf8_equal_folded(word.text, "close-up") ? "closeup" : word.text;
    int index = 0;
    if (!words_choose(WORDS_OF(OVERLAY_NAMES), name, "something to hide", &index, error)) {
      return false;
    }
    moment->look.hidden |= index + 1 < COUNT_OF(OVERLAY_NAMES) ? 1U << index : 0;
  }
  return true;
}

static bool write_hide(const Moment *moment, Phrase *value) {
  *value = phrase("%s", "");
  for (int i = 0; i < COUNT_OF(OVERLAY_NAMES); i++) {
    if (moment->look.hidden & 1U << i) {
      phrase_add(value, "%s%s", value->text[0] != '\0' ? ", " : "", OVERLAY_NAMES[i]);
    }
  }
  return moment->look.hidden != 0;
}

static bool read_title(Moment *moment, const char *value, Error *error) {
  moment->has_title = true;
  return value_read_label(value, "the title", &moment->title, error);
}

static bool write_title(const Moment *moment, Phrase *value) {
  *value = ini_quoted(moment->title.text);
  return moment->has_title;
}

static bool read_caption(Moment *moment, const char *value, Error *error) {
  moment->has_caption = true;
  return value_read_label(value, "the caption", &moment->caption, error);
}

static bool write_caption(const Moment *moment, Phrase *value) {
  *value = ini_quoted(moment->caption.text);
  return moment->has_caption;
}

static bool read_view(Moment *moment, const char *value, Error *error) {
  return value_read_view(value, &moment->look.view, error);
}

static bool write_view(const Moment *moment, Phrase *value) {
  *value = phrase("%s", value_view_text(moment->look.view));
  return moment->look.view != moment->scene->view;
}

static bool read_phase(Moment *moment, const char *value, Error *error) {
  return value_read_frame(value, "the phase", 0, &moment->phase, error);
}

static bool write_phase(const Moment *moment, Phrase *value) {
  return write_positive(moment->phase, value);
}

static bool read_predict(Moment *moment, const char *value, Error *error) {
  const bool read = value_read_yes_no(value, &moment->predict, error);
  moment->phase = moment->predict ? 0 : moment->phase;
  return read;
}

static bool write_predict(const Moment *moment, Phrase *value) {
  *value = phrase("yes");
  return moment->predict;
}

static bool read_pane(Moment *moment, const char *value, Error *error) {
  int index = 0;
  if (!words_choose(WORDS_OF(PANE_NAMES), value, "a pane", &index, error)) {
    return false;
  }
  moment->look.panes = (PaneChoice)index;
  return true;
}

static bool write_pane(const Moment *moment, Phrase *value) {
  *value = phrase("%s", PANE_NAMES[moment->look.panes]);
  return moment->look.panes != PANES_BOTH;
}

static bool read_pace(Moment *moment, const char *value, Error *error) {
  static const Quantity slowdown = {"the N of a pace 1/N", NULL, MEASURE_COUNT, 1, 1, 1,
                                    SLOWEST_PACE,          false};
  if (!string_starts_with(value, "1/") && !string_equal(value, "1")) {
    return fail(error, "a pace is 1 for real time, or a part of it such as 1/10");
  }
  double read = 1;
  const bool valid = value[1] == '\0' || quantity_read(&slowdown, value + 2, 1, &read, error) > 0;
  moment->slowdown = valid ? (int)read : 0;
  return valid;
}

static bool write_pace(const Moment *moment, Phrase *value) {
  *value = phrase("1/%d", moment->slowdown);
  return moment->slowdown > 0;
}

static bool read_max_dt(Moment *moment, const char *value, Error *error) {
  moment->run.has_max_dt = true;
  return value_read_max_dt(value, &moment->run.max_dt, error);
}

static bool write_max_dt(const Moment *moment, Phrase *value) {
  *value = phrase("%s", moment->run.max_dt > 0 ? EXACT(moment->run.max_dt) : "none");
  return moment->run.has_max_dt;
}

static bool read_on_hit(Moment *moment, const char *value, Error *error) {
  moment->run.has_on_hit = true;
  return value_read_on_hit(value, moment->run.on_hit, error);
}

static bool write_on_hit(const Moment *moment, Phrase *value) {
  *value = value_on_hit_text(moment->run.on_hit);
  return moment->run.has_on_hit;
}

static bool read_drive(Moment *moment, const char *value, Error *error) {
  return steers_read_line(value, moment->scene, error);
}

static bool read_camera(Moment *moment, const char *value, Error *error) {
  static const Quantity whole = {"the camera", "x, y, w, h", MEASURE_LENGTH, 4, 4,
                                 -MAX_CAMERA,  MAX_CAMERA,   false};
  static const Quantity side = {"the camera's side", NULL,       MEASURE_LENGTH, 1, 1,
                                MIN_CAMERA,          MAX_CAMERA, false};
  double read[4] = {0};
  const bool valid =
      utf8_equal_folded(value, "fit") ||
      (quantity_read(&whole, value, 1, read, error) > 0 && quantity_check(&side, read[2], error) &&
       quantity_check(&side, read[3], error));
  moment->look.camera = valid ? rect(read[0], read[1], read[2], read[3]) : moment->look.camera;
  return valid;
}

static bool write_camera(const Moment *moment, Phrase *value) {
  *value = value_rect_text(moment->look.camera);
  return moment->look.camera.w > 0;
}

static bool read_probe(Moment *moment, const char *value, Error *error) {
  static const Quantity place = {"the probe", "x, y",          MEASURE_LENGTH, 2,
                                 2,           -MAX_COORDINATE, MAX_COORDINATE, false};
  moment->has_probe = quantity_read(&place, value, 1, moment->probe.on, error) > 0;
  return moment->has_probe;
}

static bool write_probe(const Moment *moment, Phrase *value) {
  *value = phrase("%s, %s", EXACT(moment->probe.x), EXACT(moment->probe.y));
  return moment->has_probe;
}

static const Setting SETTINGS[] = {
    {"left", "M", "The left pane's method", read_left, write_left},
    {"right", "M", "The right pane's method", read_right, write_right},
    {"fps", "N", "Frames per second; fewer make longer steps", read_fps, write_fps},
    {"speed", "S", "The step, in px per frame", read_speed, write_speed},
    {"frame", "N", "The frame to show (default: the first event)", read_frame, write_frame},
    {"frames", "N", "The run's length", read_frames, write_frames},
    {"predict", NULL, "Show the frame before the event, and hide the outcome", read_predict,
     write_predict},
    {"phase", "K", "The Kth step inside the frame, from 1", read_phase, write_phase},
    {"view", "V", "scene, code, chart or overlap", read_view, write_view},
    {"pace", "1/N", "Slow motion, for playing and for a GIF", read_pace, write_pace},
    {"pane", "P", "left, right or both", read_pane, write_pane},
    {"size", "WxH", "Of pictures and the window, 640x360 to 7680x4320", read_size, write_size},
    {"theme", "T", "light or dark", read_theme, write_theme},
    {"hide", "LIST", "Any of trail, closeup, annotations, heading", read_hide, write_hide},
    {"title", "T", "In place of the scene's title", read_title, write_title},
    {"caption", "T", "In place of the scene's caption", read_caption, write_caption},
    {"camera", "X,Y,W,H", "The part of the world to show, or fit", read_camera, write_camera},
    {"probe", "X,Y", "Where the overlap view puts the body", read_probe, write_probe},
    {"max-dt", "S", "The limit on dt in seconds, or none", read_max_dt, write_max_dt},
    {"on-hit", "H", "keep, stop or bounce, for every body", read_on_hit, write_on_hit},
    {"rect", "NAME:X,Y,W,H", "Move or resize a wall or a body's start", scene_edit_rect, NULL},
    {"velocity", "NAME:X,Y", "A body's starting velocity", scene_edit_velocity, NULL},
    {"drive", "LIST", "Arrow keys by frame, as in '1: right, 20: none'", read_drive, NULL},
};

Words settings_names(void) {
  return WORDS_OF(SETTINGS);
}

const Setting *setting_at(int index) {
  return &SETTINGS[index];
}

void settings_write(const Moment *moment, Text *text) {
  for (const Setting *setting = SETTINGS; setting < SETTINGS + COUNT_OF(SETTINGS); setting++) {
    Phrase value;
    if (setting->write != NULL && setting->write(moment, &value)) {
      text_addf(text, "%s = %s\n", setting->name, value.text);
    }
  }
}
