#include "formats/values.h"

#include "base/assets.h"
#include "base/excerpt.h"
#include "base/number.h"
#include "formats/syntax/ini.h"
#include "os/path.h"
#include "sim/method_table.h"
#include "student/build.h"

#include <stdlib.h>
#include <string.h>

enum {
  LONGEST_LAG_PART = 100, /* A lag's frame and its seconds may each have this many bytes. */
  /* The size of a picture or a window has these limits, in pixels. */
  MIN_WIDTH = 640,
  MIN_HEIGHT = 360,
  MAX_WIDTH = 7680,
  MAX_HEIGHT = 4320,
};

/* A Quantity lists its name, its parts, its measure, the fewest and the most numbers, the lowest
 * and the highest value, and whether the lowest is excluded. */
const Quantity QUANTITY_SPEED = {"a speed", NULL, MEASURE_SPEED, 1, 1, 0, MAX_MOVE, true};
const Quantity QUANTITY_VELOCITY = {"velocity", "x, y",    MEASURE_SPEED, 2,
                                    2,          -MAX_MOVE, MAX_MOVE,      false};
const Quantity QUANTITY_GRAVITY = {"gravity", NULL, MEASURE_ACCELERATION, 1, 1, -MAX_MOVE,
                                   MAX_MOVE,  false};
const Quantity QUANTITY_JUMP = {"jump", NULL, MEASURE_SPEED, 1, 1, -MAX_MOVE, MAX_MOVE, false};

static const Quantity QUANTITY_FPS = {"fps", NULL, MEASURE_RATE, 1, 1, 1, MAX_FPS, false};

/* The words at odd indexes mean yes. */
static const char *const YES_NO_NAMES[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
static const char *const EDGE_NAMES[] = {"open", "solid"};
static const char *const NUMBERS_NAMES[] = {"exact", "int"};
static const char *const THEME_NAMES[] = {"light", "dark"};
static const char *const PANE_NAMES[] = {"both", "left", "right"};
/* The names are in the order of the Overlay bits. The last, "none", has no bit. */
static const char *const OVERLAY_NAMES[] = {"trail",   "closeup", "annotations",
                                            "heading", "rate",    "none"};
static const char *const ON_HIT_NAMES[] = {"keep", "stop", "bounce"};
const char *const VIEW_NAMES[] = {"scene", "code", "chart", "overlap"};

Vocabulary value_scene_names(void) {
  return (Vocabulary){ASSETS, sizeof(Asset), asset_scene_count()};
}

Vocabulary value_method_names(void) {
  return (Vocabulary){METHODS, sizeof(Method), METHOD_COUNT};
}

bool value_read_user_text(const char *text, const char *what, UserText *result, Error *error) {
  const int length = utf8_length(text);
  if (length > MAX_USER_TEXT) {
    return fail(error, "%s has %d characters; the limit is %d", what, length, MAX_USER_TEXT);
  }
  *result = user_text_of(text);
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

bool value_read_whole_number(const char *text, const char *what, int lowest, int *frame,
                             Error *error) {
  const Quantity quantity = {what, NULL, MEASURE_COUNT, 1, 1, lowest, MAX_FRAMES, false};
  double value = *frame;
  const bool read = quantity_read(&quantity, text, 1, &value, error) > 0;
  *frame = (int)value;
  return read;
}

bool value_next_word(const char **list, Phrase *word) {
  static const char separators[] = " ,;()[]{}\"'";
  *list += strspn(*list, separators);
  const size_t length = strcspn(*list, separators);
  *word = phrase("%.*s", (int)length, *list);
  *list += length;
  return length > 0;
}

bool value_read_yes_no(const char *text, bool *yes, Error *error) {
  const int index = vocabulary_find(VOCABULARY_OF(YES_NO_NAMES), text);
  if (index < 0) {
    return fail(error, "'%s' is neither yes nor no", user_text_cut(text, SHORT_EXCERPT).text);
  }
  *yes = index % 2 == 1;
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

/* Returns the numbers as a list. `power` is 1 for a speed, 2 for an acceleration and 0 for anything
 * else. A speed or an acceleration is written per second if that is shorter and still exact: 220
 * px/s, not 3.6666666666666665. */
static Phrase numbers_text(const double *values, int count, double fps, int power) {
  const double thousandths = 1000; /* A value per second is rounded to three decimals. */
  const double factor = pow(fps, power);
  Phrase per_frame = phrase("%s", "");
  Phrase per_second = per_frame;
  bool exact = power > 0;
  for (int i = 0; i < count; i++) {
    const double rate = round(values[i] * factor * thousandths) / thousandths;
    exact = exact && rate / factor == values[i];
    phrase_add(&per_frame, "%s%s", i > 0 ? ", " : "", EXACT(values[i]));
    phrase_add(&per_second, "%s%s", i > 0 ? ", " : "", EXACT(rate));
  }
  phrase_add(&per_second, power == 1 ? " px/s" : " px/s^2");
  return exact && strlen(per_second.text) < strlen(per_frame.text) ? per_second : per_frame;
}

/* Reads a field that consists of one or more doubles. */
static bool read_doubles(Reading from) {
  if (from.kind->zero_word != NULL && utf8_equal_folded(from.text, from.kind->zero_word)) {
    memset(from.field, 0, from.size);
    return true;
  }
  return quantity_read(from.kind->quantity, from.text, from.scene->fps, from.field, from.error) > 0;
}

/* A game writes a jump as a velocity, which is negative because y points down. So either sign is
 * accepted. */
static bool read_jump(Reading from) {
  double *jump = from.field;
  if (!read_doubles(from)) {
    return false;
  }
  *jump = fabs(*jump);
  return *jump > 0 || fail(from.error, "a jump needs a speed, as in 'jump = 9'");
}

/* Returns the `power` that numbers_text needs for a quantity, which may be NULL. */
static int power_of(const Quantity *quantity) {
  if (quantity == NULL) {
    return 0;
  }
  switch (quantity->measure) {
  case MEASURE_SPEED: return 1;
  case MEASURE_ACCELERATION: return 2;
  default: return 0;
  }
}

static void write_doubles(Writing to) {
  const double *values = to.field;
  const int count = (int)(to.size / sizeof *values);
  const int power = power_of(to.kind->quantity);
  const bool is_zero = to.kind->zero_word != NULL && values[count - 1] == 0;
  text_add(to.text,
           is_zero ? to.kind->zero_word : numbers_text(values, count, to.scene->fps, power).text);
}

/* Reads one of the kind's words into a field that is an enum or a bool. */
static bool read_word(Reading from) {
  const int index = vocabulary_choose(from.kind->words, from.text, from.kind->what, from.error);
  if (index >= 0 && from.size == sizeof(bool)) {
    *(bool *)from.field = index > 0;
  } else if (index >= 0) {
    *(int *)from.field = index;
  }
  return index >= 0;
}

static void write_word(Writing to) {
  text_add(to.text,
           vocabulary_at(to.kind->words, to.size == sizeof(bool) ? *(const bool *)to.field
                                                                 : *(const int *)to.field));
}

static bool read_count(Reading from) {
  return value_read_whole_number(from.text, from.kind->what, from.kind->lowest, from.field,
                                 from.error);
}

static void write_count(Writing to) {
  const int count = *(const int *)to.field;
  if (count == HIGHLIGHT_FRAME) {
    text_add(to.text, "highlight");
  } else {
    text_add(to.text, count != NO_FRAME ? EXACT(count) : "");
  }
}

static bool read_user_text(Reading from) {
  return value_read_user_text(from.text, from.kind->what, from.field, from.error);
}

static void write_user_text(Writing to) {
  text_add(to.text, ini_quoted(to.field).text);
}

static bool read_written_fps(Reading from) {
  const bool read = read_doubles(from);
  from.scene->fps = from.scene->written_fps;
  return read;
}

static bool read_fps(Reading from) {
  double fps = from.scene->fps;
  const bool read = quantity_read(&QUANTITY_FPS, from.text, 1, &fps, from.error) > 0;
  scene_set_fps(from.scene, fps);
  return read;
}

static bool read_start(Reading from) {
  const Body *body = &from.scene->bodies[from.scene->body_count - 1];
  return value_read_rect(from.text, from.field, from.error) &&
         scene_check_start(from.scene, body->name.text, body->rect, from.error);
}

static bool read_camera(Reading from) {
  static const Quantity side = {"the camera's side", NULL,       MEASURE_LENGTH, 1, 1,
                                MIN_CAMERA,          MAX_CAMERA, false};
  const Rect *camera = from.field;
  return read_doubles(from) && (utf8_equal_folded(from.text, from.kind->zero_word) ||
                                (quantity_check(&side, camera->w, from.error) &&
                                 quantity_check(&side, camera->h, from.error)));
}

static bool read_on_hit(Reading from) {
  OnHit *on_hit = from.field;
  int chosen[AXIS_COUNT + 1] = {0};
  int count = 0;
  for (Phrase word; count <= AXIS_COUNT && value_next_word(&from.text, &word); count++) {
    chosen[count] =
        vocabulary_choose(VOCABULARY_OF(ON_HIT_NAMES), word.text, "a value of on_hit", from.error);
    if (chosen[count] < 0) {
      return false;
    }
  }
  if (count == 0 || count > AXIS_COUNT) {
    return fail(from.error, "on_hit takes keep, stop or bounce, or two of them for x and y");
  }
  on_hit[AXIS_X] = (OnHit)chosen[0];
  on_hit[AXIS_Y] = (OnHit)chosen[count - 1];
  return true;
}

static void write_on_hit(Writing to) {
  text_add(to.text, value_on_hit_text(to.field).text);
}

/* Reads the value into the first body's field, and then copies it to every body. */
static bool read_every_on_hit(Reading from) {
  const bool read = read_on_hit(from);
  if (read) {
    scene_set_on_hit(from.scene, from.field);
  }
  return read;
}

static bool read_both_numbers(Reading from) {
  const bool read = read_word(from);
  for (int pane = 0; read && pane < PANE_COUNT; pane++) {
    from.scene->panes[pane].has_numbers = false;
    from.scene->panes[pane].numbers = NUMBERS_EXACT;
  }
  return read;
}

/* Reads a built-in method's name or the path of a student's file. A path is only recorded, and the
 * file is neither read nor run. */
static bool read_method(Reading from) {
  const Method **method = from.field;
  if (build_is_source_file(from.text)) {
    *method = &METHOD_NAMED_FILE;
    return value_read_user_text(from.text, "the file's path",
                                &from.scene->named_files[method - from.scene->methods], from.error);
  }
  const int index = vocabulary_choose(value_method_names(), from.text, "a method", from.error);
  *method = index >= 0 ? &METHODS[index] : NULL;
  return index >= 0;
}

static void write_method(Writing to) {
  const Method *const *method = to.field;
  if (*method != NULL) {
    text_add(to.text,
             ini_quoted(
                 user_text_of(method_as_written(to.scene, (int)(method - to.scene->methods))).text)
                 .text);
  }
}

static bool read_speeds(Reading from) {
  static const Quantity list = {"speeds", NULL, MEASURE_SPEED, 1, MAX_SPEEDS, 0, MAX_MOVE, true};
  Speeds *speeds = &from.scene->speeds;
  speeds->count = quantity_read(&list, from.text, from.scene->fps, speeds->values, from.error);
  for (int i = 0; i < speeds->count; i++) {
    for (int j = 0; j < i; j++) {
      if (speeds->values[i] == speeds->values[j]) {
        return fail(from.error, "the speed %s is given twice", EXACT(speeds->values[i]));
      }
    }
  }
  return speeds->count > 0;
}

static void write_speeds(Writing to) {
  text_add(to.text,
           numbers_text(to.scene->speeds.values, to.scene->speeds.count, to.scene->fps, 1).text);
}

/* Reads one entry such as "12: 0.25", and advances `*list` past it. The seconds end where the next
 * entry's frame begins. */
static bool read_one_lag(const char **list, Lag *lag, Error *error) {
  static const Quantity seconds = {"a lag", NULL, MEASURE_SECONDS, 1, 1, 0, MAX_SECONDS, true};
  const char *colon = strchr(*list, ':');
  if (colon == NULL || colon - *list > LONGEST_LAG_PART) {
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
  if (end - colon > LONGEST_LAG_PART) {
    return fail(error, "a lag takes 1 number of seconds");
  }
  const Phrase frame = phrase("%.*s", (int)(colon - *list), *list);
  const Phrase length = phrase("%.*s", (int)(end - colon - 1), colon + 1);
  *list = end + strspn(end, ")]} ");
  return value_read_whole_number(frame.text, "a lag's frame", 1, &lag->frame, error) &&
         quantity_read(&seconds, length.text, 1, &lag->seconds, error) > 0;
}

/* Compares two structs whose first member is a frame number, for qsort. */
static int compare_frames(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

static bool read_lags(Reading from) {
  from.text += strspn(from.text, "([{ ");
  do {
    Lag lag = {0};
    if (!read_one_lag(&from.text, &lag, from.error)) {
      return false;
    }
    APPEND(from.scene->lags, from.scene->lag_count, lag);
  } while (*from.text != '\0');
  qsort(from.scene->lags, (size_t)from.scene->lag_count, sizeof(Lag), compare_frames);
  for (int i = 1; i < from.scene->lag_count; i++) {
    if (from.scene->lags[i].frame == from.scene->lags[i - 1].frame) {
      return fail(from.error, "the lag of frame %d is given twice", from.scene->lags[i].frame);
    }
  }
  return true;
}

static void write_lags(Writing to) {
  for (int i = 0; i < to.scene->lag_count; i++) {
    const Lag *lag = &to.scene->lags[i];
    text_addf(to.text, "%s%d: %s", i > 0 ? ", " : "", lag->frame, EXACT(lag->seconds));
  }
}

/* Each axis has two names, and its minus direction comes first. */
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
  if (!value_read_whole_number(frame, "a driven frame", 1, &keys.frame, error) ||
      !read_arrows(names, &keys, error)) {
    return false;
  }
  APPEND(scene->drive, scene->drive_count, keys);
  return true;
}

int value_sort_drive(Scene *scene, Error *error) {
  bool *given = memory_alloc(MAX_FRAMES + 1, sizeof *given);
  int count = 0;
  for (; count < scene->drive_count && !given[scene->drive[count].frame]; count++) {
    given[scene->drive[count].frame] = true;
  }
  free(given);
  if (count < scene->drive_count) {
    fail(error, "the keys of frame %d are given twice", scene->drive[count].frame);
  } else if (count > 0) {
    qsort(scene->drive, (size_t)count, sizeof(HeldKeys), compare_frames);
  }
  return count;
}

/* Reads a list such as "12: right up, 30: none", and adds it to the scene's drive. */
static bool read_held_keys_list(Reading from) {
  while (*from.text != '\0') {
    const size_t length = strcspn(from.text, ",;");
    Phrase change = phrase("%.*s", (int)length, from.text);
    char *colon = strchr(change.text, ':');
    if (colon == NULL) {
      return fail(from.error,
                  "drive takes frames with their keys, such as '1: right up, 20: none'");
    }
    *colon = '\0';
    if (!value_read_held_keys(change.text, colon + 1, from.scene, from.error)) {
      return false;
    }
    from.text += length + strspn(from.text + length, ",; ");
  }
  return value_sort_drive(from.scene, from.error) == from.scene->drive_count;
}

/* Replaces the scene's drive, but only if the whole list can be read. */
static bool read_drive(Reading from) {
  HeldKeys *old = from.scene->drive;
  const int old_count = from.scene->drive_count;
  from.scene->drive = NULL;
  from.scene->drive_count = 0;
  if (read_held_keys_list(from)) {
    free(old);
    return true;
  }
  free(from.scene->drive);
  from.scene->drive = old;
  from.scene->drive_count = old_count;
  return false;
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

/* Splits "name: numbers" at its last colon. Returns the text of the numbers, or NULL after an
 * error. */
static const char *split_name(const char *text, UserText *name, Error *error) {
  const char *colon = strrchr(text, ':');
  if (colon == NULL) {
    fail(error, "put the name first, as in 'wall: 140, 20, 30, 110' or 'player: 12, 0'");
    return NULL;
  }
  *name = user_text_of(text);
  size_t length = (size_t)int_min((int)(colon - text), sizeof name->text - 1);
  while (length > 0 && text[length - 1] == ' ') {
    length--;
  }
  name->text[length] = '\0';
  return colon + 1;
}

/* Returns the index of the body with this name, or MAX_BODIES plus the index of the wall, or -1 if
 * there is neither. Letter case is ignored, but an exact match is preferred. */
static int find_named(const Scene *scene, const char *name) {
  int found = -1;
  for (int i = 0; i < MAX_BODIES + scene->wall_count; i++) {
    const char *own =
        i < MAX_BODIES ? scene->bodies[i].name.text : scene->wall_names[i - MAX_BODIES].text;
    const bool matches = found < 0 ? utf8_equal_folded(own, name) : string_equal(own, name);
    if (own[0] != '\0' && matches) {
      found = i;
    }
  }
  return found;
}

static bool read_named_rect(Reading from) {
  UserText name;
  Rect box;
  const char *numbers = split_name(from.text, &name, from.error);
  if (numbers == NULL || !value_read_rect(numbers, &box, from.error)) {
    return false;
  }
  const int found = find_named(from.scene, name.text);
  if (found < 0) {
    return fail(from.error, "the scene has no wall or body called '%s'",
                user_text_cut(name.text, LONG_EXCERPT).text);
  }
  if (found < MAX_BODIES && !scene_check_start(from.scene, name.text, box, from.error)) {
    return false;
  }
  if (found < MAX_BODIES) {
    from.scene->bodies[found].rect = box;
  } else {
    from.scene->walls[found - MAX_BODIES] = box;
  }
  return true;
}

static bool read_named_velocity(Reading from) {
  UserText name;
  const char *numbers = split_name(from.text, &name, from.error);
  if (numbers == NULL) {
    return false;
  }
  const int body = find_named(from.scene, name.text);
  if (body < 0 || body >= MAX_BODIES) {
    return fail(from.error, "the scene has no body called '%s'",
                user_text_cut(name.text, LONG_EXCERPT).text);
  }
  return quantity_read(&QUANTITY_VELOCITY, numbers, from.scene->written_fps,
                       from.scene->bodies[body].velocity.on, from.error) > 0;
}

static bool read_frame(Reading from) {
  /* The playhead may have a step from a saved picture. That step belongs to the picture's frame,
   * and not to this one. */
  from.moment->playhead.step_number = 0;
  if (utf8_equal_folded(from.text, "highlight")) {
    from.moment->playhead.frame = HIGHLIGHT_FRAME;
    return true;
  }
  return value_read_whole_number(from.text, "the frame", 0, &from.moment->playhead.frame,
                                 from.error);
}

static bool read_flag(Reading from) {
  return value_read_yes_no(from.text, from.field, from.error);
}

static bool read_predict(Reading from) {
  const bool read = read_flag(from);
  if (from.moment->playhead.predict) {
    from.moment->playhead.step_number = 0;
  }
  return read;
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
  from.moment->look.slowdown = (int)read;
  return valid;
}

static void write_pace(Writing to) {
  text_addf(to.text, "1/%d", to.moment->look.slowdown);
}

static bool read_size(Reading from) {
  /* These limits only keep the numbers within an int. */
  static const Quantity any = {"the size", "width x height", MEASURE_LENGTH, 2, 2, -1e9, 1e9,
                               false};
  Vec size;
  if (quantity_read(&any, from.text, 1, size.on, from.error) == 0) {
    return false;
  }
  const PixelSize pixels = {(int)size.x, (int)size.y};
  if (pixels.width != size.x || pixels.height != size.y || size.x < MIN_WIDTH ||
      size.y < MIN_HEIGHT || size.x > MAX_WIDTH || size.y > MAX_HEIGHT) {
    return fail(from.error, "the size must be whole pixels from %dx%d to %dx%d, not %sx%s",
                MIN_WIDTH, MIN_HEIGHT, MAX_WIDTH, MAX_HEIGHT, EXACT(size.x), EXACT(size.y));
  }
  from.moment->look.size = pixels;
  return true;
}

static void write_size(Writing to) {
  text_addf(to.text, "%dx%d", to.moment->look.size.width, to.moment->look.size.height);
}

static bool read_hide(Reading from) {
  from.moment->look.hidden = 0;
  for (Phrase word; value_next_word(&from.text, &word);) {
    const char *name = utf8_equal_folded(word.text, "close-up") ? "closeup" : word.text;
    const int index =
        vocabulary_choose(VOCABULARY_OF(OVERLAY_NAMES), name, "something to hide", from.error);
    if (index < 0) {
      return false;
    }
    const bool is_none = index == COUNT_OF(OVERLAY_NAMES) - 1;
    if (!is_none) {
      from.moment->look.hidden |= 1U << index;
    }
  }
  return true;
}

static void write_hide(Writing to) {
  for (int i = 0; i < COUNT_OF(OVERLAY_NAMES); i++) {
    if (to.moment->look.hidden & 1U << i) {
      text_addf(to.text, "%s%s", to.text->length > 0 ? ", " : "", OVERLAY_NAMES[i]);
    }
  }
}

static bool read_line(Reading from) {
  Look *look = &from.moment->look;
  if (look->line_count == MAX_TEXT_LINES) {
    return fail(from.error, "a slide has at most %d lines of text", MAX_TEXT_LINES);
  }
  const bool read =
      value_read_user_text(from.text, "the line", &look->lines[look->line_count], from.error);
  if (read) {
    look->line_count++;
  }
  return read;
}

static void write_lines(Writing to) {
  for (int i = 0; i < to.moment->look.line_count; i++) {
    text_addf(to.text, "%s\n", ini_quoted(to.moment->look.lines[i].text).text);
  }
}

static const Quantity WORLD = {"size", "width, height", MEASURE_LENGTH, 2, 2, 1, MAX_SIDE, false};
static const Quantity MAX_DT = {"max_dt", NULL, MEASURE_SECONDS, 1, 1, 0, MAX_SECONDS, true};
static const Quantity PROBE = {"the probe", "x, y",          MEASURE_LENGTH, 2,
                               2,           -MAX_COORDINATE, MAX_COORDINATE, false};
static const Quantity CAMERA = {"the camera", "x, y, w, h", MEASURE_LENGTH, 4, 4,
                                -MAX_CAMERA,  MAX_CAMERA,   false};

#define WORDS(names) .words = {(names), sizeof *(names), COUNT_OF(names)}

const ValueKind VALUE_TITLE = {read_user_text, write_user_text, .what = "the title"};
const ValueKind VALUE_CAPTION = {read_user_text, write_user_text, .what = "the caption"};
const ValueKind VALUE_LINES = {.read = read_line, write_lines};
const ValueKind VALUE_EDGES = {read_word, write_word, "a kind of edges", WORDS(EDGE_NAMES)};
const ValueKind VALUE_NUMBERS = {read_word, write_word, "a kind of numbers", WORDS(NUMBERS_NAMES)};
const ValueKind VALUE_BOTH_NUMBERS = {read_both_numbers, write_word, "a kind of numbers",
                                      WORDS(NUMBERS_NAMES)};
const ValueKind VALUE_VIEW = {read_word, write_word, "a view", WORDS(VIEW_NAMES)};
const ValueKind VALUE_THEME = {read_word, write_word, "a theme", WORDS(THEME_NAMES)};
const ValueKind VALUE_PANES = {read_word, write_word, "a pane", WORDS(PANE_NAMES)};
const ValueKind VALUE_FLAG = {read_flag, write_word, WORDS(YES_NO_NAMES)};
const ValueKind VALUE_PREDICT = {read_predict, write_word, WORDS(YES_NO_NAMES)};
const ValueKind VALUE_FRAMES = {read_count, write_count, .what = "frames"};
const ValueKind VALUE_HIGHLIGHT = {read_count, write_count, "the highlight", .lowest = 1};
const ValueKind VALUE_PHASE = {read_count, write_count, .what = "the phase"};
const ValueKind VALUE_LINE = {read_count, write_count, .what = "the line"};
const ValueKind VALUE_FRAME = {.read = read_frame, write_count};
const ValueKind VALUE_WORLD = {read_doubles, write_doubles, .quantity = &WORLD};
const ValueKind VALUE_PROBE = {read_doubles, write_doubles, .quantity = &PROBE};
const ValueKind VALUE_SPEED = {read_doubles, write_doubles, .quantity = &QUANTITY_SPEED};
const ValueKind VALUE_VELOCITY = {read_doubles, write_doubles, .quantity = &QUANTITY_VELOCITY};
const ValueKind VALUE_GRAVITY = {read_doubles, write_doubles, .quantity = &QUANTITY_GRAVITY};
const ValueKind VALUE_JUMP = {read_jump, write_doubles, .quantity = &QUANTITY_JUMP};
const ValueKind VALUE_MAX_DT = {read_doubles, write_doubles, .quantity = &MAX_DT, "none"};
const ValueKind VALUE_CAMERA = {read_camera, write_doubles, .quantity = &CAMERA, "fit"};
const ValueKind VALUE_FPS = {read_doubles, write_doubles, .quantity = &QUANTITY_FPS};
const ValueKind VALUE_WRITTEN_FPS = {read_written_fps, write_doubles, .quantity = &QUANTITY_FPS};
const ValueKind VALUE_COMMON_FPS = {.read = read_fps, write_doubles};
const ValueKind VALUE_START = {.read = read_start, write_doubles};
const ValueKind VALUE_ON_HIT = {.read = read_on_hit, write_on_hit};
const ValueKind VALUE_EVERY_ON_HIT = {.read = read_every_on_hit, write_on_hit};
const ValueKind VALUE_METHOD = {.read = read_method, write_method};
const ValueKind VALUE_SPEEDS = {.read = read_speeds, write_speeds};
const ValueKind VALUE_LAGS = {.read = read_lags, write_lags};
const ValueKind VALUE_PACE = {.read = read_pace, write_pace};
const ValueKind VALUE_PIXELS = {.read = read_size, write_size};
const ValueKind VALUE_OVERLAYS = {.read = read_hide, write_hide};
const ValueKind VALUE_NAMED_RECT = {.read = read_named_rect};
const ValueKind VALUE_NAMED_VELOCITY = {.read = read_named_velocity};
const ValueKind VALUE_DRIVE = {.read = read_drive};
