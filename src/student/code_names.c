#include "student/code_names.h"

#include "base/memory.h"
#include "student/code_text.h"

#include <stdio.h>

enum {
  MOST_PARAMETERS = 5,     /* The forms with dx and dy have this many parameters. */
  VELOCITY_PARAMETERS = 4, /* The forms with a velocity have this many. */
  LONGEST_PARAMETER = 32,  /* A longer name would not fit into a CodeName with "->x" after it. */
};

static CodeName name_of(const char *start, const char *end) {
  CodeName name;
  snprintf(name.text, sizeof name.text, "%.*s%s", LONGEST_PARAMETER, start, end);
  return name;
}

/* Replaces `parameters` with the names in the list after the token move_box. It leaves them alone
 * unless the list has `count` parameters, with names that are short enough. */
static void read_parameters(CodeToken function, CodeName *parameters, int count) {
  CodeToken names[MOST_PARAMETERS];
  CodeToken token = code_next(code_next(function));
  int index = 0;
  names[0] = token;
  for (; token.length > 0 && !code_is(token, ")"); token = code_next(token)) {
    if (code_is(token, ",") && ++index == count) {
      return;
    }
    /* The last word of a parameter is its name. */
    if (code_is_name(token) || code_is(token, ",")) {
      names[index] = token;
    }
  }
  for (int i = 0; i < count && index + 1 == count; i++) {
    if (code_is_name(names[i]) && names[i].length <= LONGEST_PARAMETER) {
      parameters[i] = name_of(code_word(names[i]).text, "");
    }
  }
}

/* Returns whether the function declares `wall` as a pointer to a rectangle. */
static bool declares_wall(CodeToken function) {
  FOR_TOKENS_AFTER(token, function) {
    if (code_is(token, "}") && token.depth == function.depth + 1) {
      return false;
    }
    const CodeToken star = code_next(token);
    const bool is_type = code_is(token, "SDL_FRect") || code_is(token, "SDL_Rect");
    if (is_type && code_is(star, "*") && code_is(code_next(star), "wall")) {
      return true;
    }
  }
  return false;
}

static CodeName touching_test_in(const char *source) {
  static const char *const tests[] = {"SDL_HasRectIntersectionFloat",
                                      "SDL_GetRectIntersectionFloat", "SDL_PointInRectFloat"};
  for (int i = 0; i < COUNT_OF(tests); i++) {
    if (code_find(source, tests[i]).length > 0) {
      return name_of(tests[i], "");
    }
  }
  return (CodeName){0};
}

CodeNames code_names_of(const char *source, bool owns_velocity) {
  const CodeToken function = code_find_function(source);
  CodeNames names = {.keeps_wall = declares_wall(function),
                     .has_wall_hit = code_find(source, "wall_hit").length > 0,
                     .touching_test = touching_test_in(source)};
  const int count = owns_velocity ? VELOCITY_PARAMETERS : MOST_PARAMETERS;
  CodeName parameters[MOST_PARAMETERS] = {{"box"}, {"dx"}, {"dy"}};
  if (owns_velocity) {
    parameters[1] = name_of("velocity", "");
  }
  parameters[count - 2] = name_of("walls", "");
  parameters[count - 1] = name_of("wall_count", "");
  read_parameters(function, parameters, count);
  names.box = parameters[0];
  names.move[AXIS_X] = owns_velocity ? name_of(parameters[1].text, "->x") : parameters[1];
  names.move[AXIS_Y] = owns_velocity ? name_of(parameters[1].text, "->y") : parameters[2];
  names.walls = parameters[count - 2];
  names.wall_count = parameters[count - 1];
  return names;
}

Phrase code_names_wall_field(const CodeNames *names, int wall, char field) {
  return names->keeps_wall ? phrase("wall->%c", field)
                           : phrase("%s[%d].%c", names->walls.text, wall, field);
}

Phrase code_names_face(const CodeNames *names, int wall, Axis axis, Direction direction) {
  Phrase face = code_names_wall_field(names, wall, "xy"[axis]);
  if (direction == DIRECTION_MINUS) {
    phrase_add(&face, " + %s", code_names_wall_field(names, wall, "wh"[axis]).text);
  }
  return face;
}
