/* This file makes the names and short pieces of text that sentences, labels and titles are built
 * from. */
#include "view/prose/prose.h"

#include "base/number.h"
#include "base/text.h"
#include "formats/settings.h"
#include "formats/syntax/decode.h"
#include "formats/values.h"
#include "os/path.h"
#include "sim/method_table.h"
#include "sim/run.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* These limits count characters. */
enum {
  LONGEST_NAME = 22,
  KEPT_END = 8,        /* A shortened name keeps this much of its end. */
  LONGEST_FOLDER = 40, /* A folder's name in a pane's title is cut to this length. */
};

/* A length under this many px rounds to 0 at two decimals. */
#define SMALLEST_SHOWN_LENGTH 0.005
/* A length that misses SMALLEST_SHOWN_LENGTH by no more than this is still rounded up. */
#define SHOWN_LENGTH_SLACK 1e-9
/* No run reaches a coordinate beyond this one. Only the far sides of the world's edges lie there.
 */
#define ENDLESS_COORDINATE 1e11

Numeral term_length(double length) {
  return exceeds(length, 0) && length < SMALLEST_SHOWN_LENGTH - SHOWN_LENGTH_SLACK
             ? (Numeral){"<0.01"}
             : number_rounded(length, 2);
}

const char *term_axis(Axis axis) {
  return axis == AXIS_X ? "x" : "y";
}

const char *term_way(Axis axis, double sign) {
  static const char *const ways[AXIS_COUNT][2] = {{"left", "right"}, {"up", "down"}};
  return ways[axis][sign > 0];
}

Phrase term_name(const char *name) {
  const int length = utf8_length(name);
  if (length <= LONGEST_NAME) {
    return phrase("%s", name);
  }
  /* Long names tend to differ at their ends. */
  const char *end = name + strlen(user_text_cut(name, length - KEPT_END).text);
  return phrase("%s…%s", user_text_cut(name, LONGEST_NAME - KEPT_END - 1).text, end);
}

Phrase term_wall(const Scene *scene, int wall) {
  const UserText whole_name = scene_wall_name(scene, wall);
  const char *name = whole_name.text;
  /* A name gets "the" if it is all in small letters, is longer than two, and has no article yet. */
  const bool common_noun = name[strspn(name, "abcdefghijklmnopqrstuvwxyz ")] == '\0' &&
                           strlen(name) > 2 && !string_starts_with(name, "the ") &&
                           !string_starts_with(name, "a ");
  static const char *const sides[] = {"west", "east",   "north", "south", "left", "right",
                                      "top",  "bottom", "upper", "lower", "near", "far"};
  const bool only_a_side = common_noun && vocabulary_find(VOCABULARY_OF(sides), name) >= 0;
  return phrase("%s%s%s", common_noun ? "the " : "", term_name(name).text,
                only_a_side ? " wall" : "");
}

static bool on_one_axis(Vec move) {
  return (move.x == 0) != (move.y == 0);
}

Phrase term_position(Rect box, Vec move) {
  const Axis axis = vec_main_axis(move);
  return on_one_axis(move) ? phrase("%s = %s", term_axis(axis), SHOWN(box.pos[axis]))
                           : phrase("(%s, %s)", SHOWN(box.x), SHOWN(box.y));
}

Vec term_axes(const BodyFrame *now) {
  return vec(now->move.x != 0 || now->rect.x != now->from.x,
             now->move.y != 0 || now->rect.y != now->from.y);
}

Phrase term_move(Vec move) {
  return on_one_axis(move) ? phrase("%s px", LENGTH(vec_larger_component(move)))
                           : phrase("(%s, %s) px", SHOWN(move.x), SHOWN(move.y));
}

Phrase term_part_length(const Scene *scene, Vec move, int parts) {
  const double length = vec_larger_component(move) / parts;
  if (scene->numbers == NUMBERS_INT && length != floor(length)) {
    return phrase("%s or %s", LENGTH(floor(length)), LENGTH(ceil(length)));
  }
  return phrase("%s", LENGTH(length));
}

Phrase term_velocity_change(const BodyFrame *now) {
  Phrase words = {0};
  for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
    const double change = now->velocity_change.on[axis];
    if (change != 0) {
      phrase_add(&words, "%sv%s from %s to %s", words.text[0] != '\0' ? " and " : "",
                 term_axis(axis), SHOWN(now->velocity.on[axis] - change),
                 SHOWN(now->velocity.on[axis]));
    }
  }
  return words;
}

Phrase term_about(const Scene *scene, int body, const char *sentence) {
  return scene->body_count > 1
             ? phrase("%s: %s", term_name(scene->bodies[body].name.text).text, sentence)
             : term_capital(sentence);
}

Phrase term_capital(const char *sentence) {
  Phrase result = phrase("%s", sentence);
  if (result.text[0] >= 'a' && result.text[0] <= 'z') {
    result.text[0] = (char)(result.text[0] - ('a' - 'A'));
  }
  return result;
}

const char *term_comparison(Axis axis, int which) {
  static const char *const texts[AXIS_COUNT][2] = {{"x < wall.x + wall.w", "x + w > wall.x"},
                                                   {"y < wall.y + wall.h", "y + h > wall.y"}};
  return texts[axis][which];
}

Phrase term_compared(const Comparison *comparison, int which) {
  const char *sign = which == 0 ? "<" : ">";
  if (fabs(comparison->wall_side) > ENDLESS_COORDINATE) {
    return phrase("%s %s %s", SHOWN(comparison->box_side), sign,
                  comparison->wall_side > 0 ? "∞" : "-∞");
  }
  return phrase("%s %s %s", SHOWN(comparison->box_side), sign, SHOWN(comparison->wall_side));
}

Phrase term_lost_fraction(Vec move, Vec cut_off) {
  const Vec asked = vec(move.x + cut_off.x, move.y + cut_off.y);
  if (vec_larger_component(cut_off) < SMALLEST_SHOWN_LENGTH) {
    return phrase("%s", "");
  }
  if (asked.x != 0 && asked.y != 0) {
    return phrase("step (%s, %s), not (%s, %s)", SHOWN(move.x), SHOWN(move.y), SHOWN(asked.x),
                  SHOWN(asked.y));
  }
  return phrase("step %s, not %s", SHOWN(vec_larger_component(move)),
                SHOWN(vec_larger_component(asked)));
}

/* Returns the method's title. If the other pane has a different file of the same name, folders are
 * put before the name until the two differ: "ann/mine.c". A saved picture stores this title, so it
 * is kept to one line that fits a UserText. */
static Phrase method_title(const Method *method, const Method *other) {
  if (method == other || !string_equal(method->title, other->title)) {
    return phrase("%s", method->title);
  }
  FilePath own = path_folder(method->student->path);
  FilePath others = path_folder(other->student->path);
  Phrase title = phrase("%s", method->title);
  bool same = true;
  while (same && *path_file_name(own.text) != '\0' && !string_equal(own.text, ".")) {
    char *folder = decode_line(path_file_name(own.text));
    const Phrase longer = phrase("%s/%s", user_text_cut(folder, LONGEST_FOLDER).text, title.text);
    free(folder);
    if (strlen(longer.text) > MAX_USER_TEXT) {
      break;
    }
    title = longer;
    same = string_equal(path_file_name(own.text), path_file_name(others.text));
    own = path_folder(own.text);
    others = path_folder(others.text);
  }
  return title;
}

Phrase pane_title(const Snapshot *snapshot, int index) {
  const PaneShot *panes = snapshot->panes;
  const bool both_int =
      panes[0].scene.numbers == NUMBERS_INT && panes[1].scene.numbers == NUMBERS_INT;
  Phrase title = panes_difference(snapshot->scene, index);
  if (title.text[0] != '\0') {
    phrase_add(&title, " · ");
  }
  if (both_int) {
    phrase_add(&title, "Whole pixels · ");
  }
  if (snapshot->merged && panes[0].method != panes[1].method) {
    phrase_add(&title, "Both methods");
  } else {
    phrase_add(&title, "%s", method_title(panes[index].method, panes[1 - index].method).text);
  }
  return title;
}

Moment moment_as_shown(const Moment *moment, const Snapshot *snapshot) {
  const PaneShot *panes = snapshot->panes;
  Moment copy = moment_copy(moment);
  Scene *scene = moment_take_scene(&copy);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    const Method *method = scene->methods[pane];
    const bool has_title = method == panes[pane].method && look_shows_pane(&snapshot->look, pane) &&
                           !snapshot->merged && snapshot->look.line_count == 0;
    if (method->student != NULL) {
      scene->named_files[pane] = user_text_of(
          has_title ? method_title(method, panes[1 - pane].method).text : method->name);
      scene_swap_method(scene, pane, &METHOD_NAMED_FILE);
    }
  }
  moment_replace_scene(&copy, scene);
  return copy;
}

const char *term_move_axis(const PaneShot *pane) {
  const Vec move = pane->bodies[pane->focus].now.move;
  const bool has_sum = pane->subject == SUBJECT_TUNNEL && pane->passage.wall != NO_WALL;
  const Axis measured = has_sum ? pane->passage.axis : pane->hits->hit.axis;
  if ((!has_sum && pane->hit_count != 1) || equals(fabs(move.on[measured]), pane->move_length)) {
    return "";
  }
  return vec_main_axis(move) == AXIS_X ? " on x" : " on y";
}
