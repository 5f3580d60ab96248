#include "formats/values.h"

#include "base/assets.h"
#include "base/number.h"
#include "base/utf8.h"
#include "os/path.h"
#include "sim/method_table.h"

#include <string.h>

const Quantity QUANTITY_SPEED = {"a speed", NULL, MEASURE_SPEED, 1, 1, 0, MAX_MOVE, true};
const Quantity QUANTITY_VELOCITY = {"velocity", "x, y",    MEASURE_SPEED, 2,
                                    2,          -MAX_MOVE, MAX_MOVE,      false};
const Quantity QUANTITY_GRAVITY = {"gravity", NULL, MEASURE_ACCELERATION, 1, 1, -MAX_MOVE,
                                   MAX_MOVE,  false};

static const char *const ON_HIT_NAMES[] = {"keep", "stop", "bounce"};
const char *const VIEW_NAMES[] = {"scene", "code", "chart", "overlap"};

Vocabulary value_scene_names(void) {
  return (Vocabulary){ASSETS, sizeof(Asset), asset_scene_count()};
}

Vocabulary value_method_names(void) {
  return (Vocabulary){METHODS, sizeof(Method), METHOD_COUNT};
}

bool value_read_label(const char *text, const char *what, Label *label, Error *error) {
  const int length = utf8_length(text);
  if (length > MAX_LABEL) {
    return fail(error, "%s has %d characters; the limit is %d", what, length, MAX_LABEL);
  }
  *label = label_of(text);
  return true;
}

bool value_read_rect(const char *text, Rect *box, Error *error) {
  static const Quantity whole = {"a rect", "x, y, w, h",    MEASURE_LENGTH, 4,
                                 4,        -MAX_COORDINATE, MAX_COORDINATE, false};
  static const Quantity side = {"a side", NULL, MEASURE_LENGTH, 1, 1, 1, MAX_SIDE, false};
  double values[4];
  if (quantity_read(&whole, text, 1, values, error) == 0 ||
      !quantity_check(&side, values[2], error) || !quantity_check(&side, values[3], error)) {
    return false;
  }
  *box = rect(values[0], values[1], values[2], values[3]);
  return true;
}

bool value_is_rect(const char *text) {
  Rect box;
  Error unused;
  return value_read_rect(text, &box, &unused);
}

bool value_read_frame(const char *text, const char *what, int lowest, int *frame, Error *error) {
  const Quantity quantity = {what, NULL, MEASURE_COUNT, 1, 1, lowest, MAX_FRAMES, false};
  double value = *frame;
  const bool read = quantity_read(&quantity, text, 1, &value, error) > 0;
  *frame = (int)value;
  return read;
}

bool value_read_fps(const char *text, double *fps, Error *error) {
  static const Quantity quantity = {"fps", NULL, MEASURE_RATE, 1, 1, 1, MAX_FPS, false};
  return quantity_read(&quantity, text, 1, fps, error) > 0;
}

bool value_read_max_dt(const char *text, double *max_dt, Error *error) {
  static const Quantity quantity = {"max_dt", NULL, MEASURE_SECONDS, 1, 1, 0, MAX_SECONDS, true};
  if (utf8_equal_folded(text, "none")) {
    *max_dt = 0;
    return true;
  }
  return quantity_read(&quantity, text, 1, max_dt, error) > 0;
}

bool value_names_code(const char *text) {
  return utf8_equal_folded(path_ending(text), "c");
}

bool value_read_method(const char *text, Scene *scene, int pane, Error *error) {
  const Method **method = &scene->methods[pane];
  if (value_names_code(text)) {
    const bool read = value_read_label(text, "the file's path", &scene->named_files[pane], error);
    *method = read ? &METHOD_NAMED_FILE : *method;
    return read;
  }
  const int index = vocabulary_choose(value_method_names(), text, "a method", error);
  *method = index >= 0 ? &METHODS[index] : *method;
  return index >= 0;
}

bool value_read_view(const char *text, View *view, Error *error) {
  const int index = vocabulary_choose(VOCABULARY_OF(VIEW_NAMES), text, "a view", error);
  *view = index >= 0 ? (View)index : *view;
  return index >= 0;
}

bool value_next_word(const char **list, Phrase *word) {
  static const char partings[] = " ,;()[]{}\"'";
  *list += strspn(*list, partings);
  const size_t length = strcspn(*list, partings);
  *word = phrase("%.*s", (int)length, *list);
  *list += length;
  return length > 0;
}

bool value_read_on_hit(const char *text, OnHit on_hit[AXIS_COUNT], Error *error) {
  int chosen[AXIS_COUNT + 1] = {0};
  int count = 0;
  for (Phrase word; count <= AXIS_COUNT && value_next_word(&text, &word); count++) {
    chosen[count] =
        vocabulary_choose(VOCABULARY_OF(ON_HIT_NAMES), word.text, "a value of on_hit", error);
    if (chosen[count] < 0) {
      return false;
    }
  }
  if (count == 0 || count > AXIS_COUNT) {
    return fail(error, "on_hit takes keep, stop or bounce, or two of them for x and y");
  }
  on_hit[AXIS_X] = (OnHit)chosen[0];
  on_hit[AXIS_Y] = (OnHit)chosen[count - 1];
  return true;
}

bool value_read_yes_no(const char *text, bool *yes, Error *error) {
  static const char *const answers[] = {"yes", "no", "on", "off", "true", "false", "1", "0"};
  const int index = vocabulary_find(VOCABULARY_OF(answers), text);
  if (index < 0) {
    return fail(error, "'%s' is neither yes nor no", label_cut(text, 40).text);
  }
  *yes = index % 2 == 0;
  return true;
}

Phrase value_rect_text(Rect box) {
  return phrase("%s, %s, %s, %s", EXACT(box.x), EXACT(box.y), EXACT(box.w), EXACT(box.h));
}

Phrase value_on_hit_text(const OnHit on_hit[AXIS_COUNT]) {
  return on_hit[AXIS_X] == on_hit[AXIS_Y]
             ? phrase("%s", ON_HIT_NAMES[on_hit[AXIS_X]])
             : phrase("%s, %s", ON_HIT_NAMES[on_hit[AXIS_X]], ON_HIT_NAMES[on_hit[AXIS_Y]]);
}

bool value_read_camera(const char *text, Rect *camera, Error *error) {
  static const Quantity whole = {"the camera", "x, y, w, h", MEASURE_LENGTH, 4, 4,
                                 -MAX_CAMERA,  MAX_CAMERA,   false};
  static const Quantity side = {"the camera's side", NULL,       MEASURE_LENGTH, 1, 1,
                                MIN_CAMERA,          MAX_CAMERA, false};
  double read[4] = {0};
  const bool valid =
      utf8_equal_folded(text, "fit") ||
      (quantity_read(&whole, text, 1, read, error) > 0 && quantity_check(&side, read[2], error) &&
       quantity_check(&side, read[3], error));
  *camera = valid ? rect(read[0], read[1], read[2], read[3]) : *camera;
  return valid;
}

const char *const NUMBERS_NAMES[2] = {"exact", "int"};

bool value_read_numbers(const char *text, Numbers *numbers, Error *error) {
  const int index =
      vocabulary_choose(VOCABULARY_OF(NUMBERS_NAMES), text, "a kind of numbers", error);
  *numbers = index >= 0 ? (Numbers)index : *numbers;
  return index >= 0;
}
