#include "files/values.h"

#include "base/number.h"
#include "base/utf8.h"
#include "files/words.h"
#include "playback/moment.h"
#include "sim/method_table.h"

#include <string.h>

const Quantity QUANTITY_SPEED = {"a speed", NULL, MEASURE_SPEED, 1, 1, 0, MAX_STEP, true};
const Quantity QUANTITY_VELOCITY = {"velocity", "x, y",    MEASURE_SPEED, 2,
                                    2,          -MAX_STEP, MAX_STEP,      false};
const Quantity QUANTITY_GRAVITY = {"gravity", NULL, MEASURE_ACCELERATION, 1, 1, -MAX_STEP,
                                   MAX_STEP,  false};

static const char *const ON_HIT_NAMES[] = {"keep", "stop", "bounce"};
static const char *const VIEW_NAMES[] = {"scene", "code", "chart", "overlap"};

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

bool value_read_velocity(const char *text, double fps, Vec *velocity, Error *error) {
  Vec read;
  if (quantity_read(&QUANTITY_VELOCITY, text, fps, read.on, error) == 0) {
    return false;
  }
  *velocity = read;
  return true;
}

static bool read_one(const Quantity *quantity, const char *text, double *value, Error *error) {
  double read = 0;
  if (quantity_read(quantity, text, 1, &read, error) == 0) {
    return false;
  }
  *value = read;
  return true;
}

bool value_read_frame(const char *text, const char *what, int lowest, int *frame, Error *error) {
  const Quantity quantity = {what, NULL, MEASURE_COUNT, 1, 1, lowest, MAX_FRAMES, false};
  double value = *frame;
  const bool read = read_one(&quantity, text, &value, error);
  *frame = (int)value;
  return read;
}

bool value_read_fps(const char *text, double *fps, Error *error) {
  static const Quantity quantity = {"fps", NULL, MEASURE_RATE, 1, 1, 1, MAX_FPS, false};
  return read_one(&quantity, text, fps, error);
}

bool value_read_max_dt(const char *text, double *max_dt, Error *error) {
  static const Quantity quantity = {"max_dt", NULL, MEASURE_SECONDS, 1, 1, 0, MAX_SECONDS, true};
  if (utf8_equal_folded(text, "none")) {
    *max_dt = 0;
    return true;
  }
  return read_one(&quantity, text, max_dt, error);
}

bool value_read_method(const char *text, const Method **method, Error *error) {
  const Words names = {method_at(0), sizeof(Method), method_count()};
  int index = 0;
  if (!words_choose(names, text, "a method", &index, error)) {
    return false;
  }
  *method = method_at(index);
  return true;
}

bool value_read_view(const char *text, View *view, Error *error) {
  int index = 0;
  if (!words_choose(WORDS_OF(VIEW_NAMES), text, "a view", &index, error)) {
    return false;
  }
  *view = (View)index;
  return true;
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
    if (!words_choose(WORDS_OF(ON_HIT_NAMES), word.text, "a value of on_hit", &chosen[count],
                      error)) {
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
  const int index = words_find(WORDS_OF(answers), text);
  if (index < 0) {
    return fail(error, "'%s' is neither yes nor no", utf8_prefix(text, 40).text);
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

const char *value_view_text(View view) {
  return VIEW_NAMES[view];
}
