#include "formats/values.h"

#include "base/assets.h"
#include "base/number.h"
#include "base/text.h"
#include "os/path.h"
#include "sim/method_table.h"

#include <stdlib.h>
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

bool value_read_speeds(const char *text, Scene *scene, Error *error) {
  static const Quantity list = {"speeds", NULL, MEASURE_SPEED, 1, MAX_SPEEDS, 0, MAX_MOVE, true};
  Speeds *speeds = &scene->speeds;
  speeds->count = quantity_read(&list, text, scene->fps, speeds->values, error);
  for (int i = 0; i < speeds->count; i++) {
    for (int j = 0; j < i; j++) {
      if (speeds->values[i] == speeds->values[j]) {
        return fail(error, "the speed %s is given twice", EXACT(speeds->values[i]));
      }
    }
  }
  return speeds->count > 0;
}

/* Reads "12: 0.25" at *list. Its seconds end where the next entry's frame begins. */
static bool read_one_lag(const char **list, Lag *lag, Error *error) {
  static const Quantity seconds = {"a lag", NULL, MEASURE_SECONDS, 1, 1, 0, MAX_SECONDS, true};
  const char *colon = strchr(*list, ':');
  if (colon == NULL || colon - *list > 100) {
    return fail(error, "lag takes frames with their seconds, such as '12: 0.25, 30: 0.1'");
  }
  const char *end = strchr(colon + 1, ':');
  if (end == NULL) {
    end = colon + 1 + strcspn(colon + 1, ")]}");
  } else {
    while (end[-1] == ' ') {
      end--;
    }
    while (strchr(" ,;:", end[-1]) == NULL) {
      end--;
    }
  }
  if (end - colon > 100) {
    return fail(error, "a lag takes 1 number of seconds");
  }
  const Phrase frame = phrase("%.*s", (int)(colon - *list), *list);
  const Phrase length = phrase("%.*s", (int)(end - colon - 1), colon + 1);
  *list = end + strspn(end, ")]} ");
  return value_read_frame(frame.text, "a lag's frame", 1, &lag->frame, error) &&
         quantity_read(&seconds, length.text, 1, &lag->seconds, error) > 0;
}

static int compare_lags(const void *a, const void *b) {
  return ((const Lag *)a)->frame - ((const Lag *)b)->frame;
}

bool value_read_lags(const char *text, Scene *scene, Error *error) {
  text += strspn(text, "([{ ");
  do {
    Lag lag = {0};
    if (!read_one_lag(&text, &lag, error)) {
      return false;
    }
    APPEND(scene->lags, scene->lag_count, lag);
  } while (*text != '\0');
  qsort(scene->lags, (size_t)scene->lag_count, sizeof(Lag), compare_lags);
  for (int i = 1; i < scene->lag_count; i++) {
    if (scene->lags[i].frame == scene->lags[i - 1].frame) {
      return fail(error, "the lag of frame %d is given twice", scene->lags[i].frame);
    }
  }
  return true;
}

/* Two for each axis, the minus direction first. */
static const char *const ARROW_NAMES[] = {"left", "right", "up", "down", "none"};

static bool read_arrows(const char *text, HeldKeys *keys, Error *error) {
  int count = 0;
  for (Phrase word; value_next_word(&text, &word); count++) {
    const int key = vocabulary_choose(VOCABULARY_OF(ARROW_NAMES), word.text, "an arrow key", error);
    if (key < 0) {
      return false;
    }
    if (key < 2 * AXIS_COUNT) {
      if (keys->held[key / 2] != DIRECTION_NONE) {
        return fail(error, "frame %d has two keys on one axis", keys->frame);
      }
      keys->held[key / 2] = key % 2 == 0 ? DIRECTION_MINUS : DIRECTION_PLUS;
    }
  }
  return count > 0 ||
         fail(error, "frame %d needs its keys, such as 'right up' or 'none'", keys->frame);
}

bool value_read_held_keys(const char *frame, const char *names, Scene *scene, Error *error) {
  HeldKeys keys = {0};
  if (!value_read_frame(frame, "a driven frame", 1, &keys.frame, error) ||
      !read_arrows(names, &keys, error)) {
    return false;
  }
  const int place = count_up_to_frame(scene->drive, scene->drive_count, sizeof keys, keys.frame);
  if (place > 0 && scene->drive[place - 1].frame == keys.frame) {
    return fail(error, "the keys of frame %d are given twice", keys.frame);
  }
  scene->drive = memory_append(scene->drive, scene->drive_count, sizeof keys);
  memmove(&scene->drive[place + 1], &scene->drive[place],
          (size_t)(scene->drive_count++ - place) * sizeof keys);
  scene->drive[place] = keys;
  return true;
}

bool value_read_drive(const char *line, Scene *scene, Error *error) {
  scene->drive_count = 0;
  while (*line != '\0') {
    const size_t length = strcspn(line, ",;");
    Phrase change = phrase("%.*s", (int)length, line);
    char *colon = strchr(change.text, ':');
    if (colon == NULL) {
      return fail(error, "drive takes frames with their keys, such as '1: right up, 20: none'");
    }
    *colon = '\0';
    if (!value_read_held_keys(change.text, colon + 1, scene, error)) {
      return false;
    }
    line += length + strspn(line + length, ",; ");
  }
  return true;
}

Phrase value_held_keys_text(const HeldKeys *keys) {
  Phrase names = {0};
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    if (keys->held[axis] != DIRECTION_NONE) {
      phrase_add(&names, " %s", ARROW_NAMES[2 * (int)axis + (keys->held[axis] == DIRECTION_PLUS)]);
    }
  }
  return phrase("%s", names.text[0] != '\0' ? names.text + 1 : "none");
}

Phrase value_rates_text(const double *values, int count, double fps, int power) {
  const double factor = pow(fps, power);
  Phrase per_frame = phrase("%s", "");
  Phrase per_second = per_frame;
  bool exact = true;
  for (int i = 0; i < count; i++) {
    const double rate = round(values[i] * factor * 1000) / 1000;
    exact = exact && rate / factor == values[i];
    phrase_add(&per_frame, "%s%s", i > 0 ? ", " : "", EXACT(values[i]));
    phrase_add(&per_second, "%s%s", i > 0 ? ", " : "", EXACT(rate));
  }
  phrase_add(&per_second, power == 1 ? " px/s" : " px/s^2");
  return exact && strlen(per_second.text) < strlen(per_frame.text) ? per_second : per_frame;
}

/* Returns the numbers, or NULL after an error. */
static const char *split_name(const char *text, Label *name, Error *error) {
  const char *colon = strrchr(text, ':');
  if (colon == NULL) {
    fail(error, "put the name first, as in 'wall: 140, 20, 30, 110' or 'player: 12, 0'");
    return NULL;
  }
  *name = label_of(text);
  size_t length = (size_t)int_min((int)(colon - text), sizeof name->text - 1);
  while (length > 0 && text[length - 1] == ' ') {
    length--;
  }
  name->text[length] = '\0';
  return colon + 1;
}

/* A body's number, or MAX_BODIES more than a wall's, or -1. The very same spelling goes first. */
static int find_named(const Scene *scene, const char *name) {
  int found = -1;
  for (int i = 0; i < MAX_BODIES + scene->wall_count; i++) {
    const char *own =
        i < MAX_BODIES ? scene->bodies[i].name.text : scene->walls[i - MAX_BODIES].name.text;
    if (own[0] != '\0' && (found < 0 ? utf8_equal_folded : string_equal)(own, name)) {
      found = i;
    }
  }
  return found;
}

bool value_read_named_rect(const char *text, Scene *scene, Error *error) {
  Label name;
  Rect box;
  const char *numbers = split_name(text, &name, error);
  if (numbers == NULL || !value_read_rect(numbers, &box, error)) {
    return false;
  }
  const int found = find_named(scene, name.text);
  if (found < 0) {
    return fail(error, "the scene has no wall or body called '%s'", label_cut(name.text, 60).text);
  }
  if (found < MAX_BODIES && !scene_check_start(scene, name.text, box, error)) {
    return false;
  }
  *(found < MAX_BODIES ? &scene->bodies[found].rect : &scene->walls[found - MAX_BODIES].rect) = box;
  return true;
}

bool value_read_named_velocity(const char *text, Scene *scene, Error *error) {
  Label name;
  const char *numbers = split_name(text, &name, error);
  if (numbers == NULL) {
    return false;
  }
  const int body = find_named(scene, name.text);
  return body >= 0 && body < MAX_BODIES
             ? quantity_read(&QUANTITY_VELOCITY, numbers, scene->written_fps,
                             scene->bodies[body].velocity.on, error) > 0
             : fail(error, "the scene has no body called '%s'", label_cut(name.text, 60).text);
}
