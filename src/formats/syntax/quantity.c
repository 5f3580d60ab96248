#include "formats/syntax/quantity.h"

#include "base/excerpt.h"
#include "base/number.h"
#include "base/vocabulary.h"

#include <float.h>
#include <math.h>
#include <string.h>

enum { MOST_NUMBERS = 9 };

/* A word processor may put these characters in place of '-' and 'x'. */
enum { UNICODE_HYPHEN = 0x2010, EN_DASH = 0x2013, MINUS_SIGN = 0x2212, TIMES_SIGN = 0xD7 };

/* A Unit is a word that may follow a number. To convert the number, divide it by `divisor`, and
 * then `per_second` times by the frame rate. */
typedef struct {
  const char *name;
  Measure measure;
  int per_second;
  double divisor;
} Unit;

/* The units must be in the order of their measures. */
static const Unit UNITS[] = {
    {"frames", MEASURE_COUNT, 0, 1},
    {"px", MEASURE_LENGTH, 0, 1},
    {"px/frame", MEASURE_SPEED, 0, 1},
    {"px/s", MEASURE_SPEED, 1, 1},
    {"px/sec", MEASURE_SPEED, 1, 1},
    {"px", MEASURE_SPEED, 0, 1},
    {"px/frame^2", MEASURE_ACCELERATION, 0, 1},
    {"px/s^2", MEASURE_ACCELERATION, 2, 1},
    {"px/frame²", MEASURE_ACCELERATION, 0, 1},
    {"px/s²", MEASURE_ACCELERATION, 2, 1},
    {"px", MEASURE_ACCELERATION, 0, 1},
    {"s", MEASURE_SECONDS, 0, 1},
    {"ms", MEASURE_SECONDS, 0, 1000},
    {"fps", MEASURE_RATE, 0, 1},
    {"Hz", MEASURE_RATE, 0, 1},
};

/* A Scan holds the state of reading one list of numbers. */
typedef struct {
  const Quantity *quantity;
  const char *at; /* The unread text starts here. */
  double values[MOST_NUMBERS];
  const Unit *units[MOST_NUMBERS]; /* A number with no unit has NULL here. */
  int count;                       /* The count goes on past MOST_NUMBERS, for the message. */
  /* These three help to tell a list from a number with a decimal comma. */
  bool tight_comma;      /* A comma stood between two digits, as in "0,5". */
  bool loose_separator;  /* Two numbers had more between them than a comma, or something else. */
  bool zero_after_comma; /* A tight comma was followed by a leading zero, as in "1,05". */
} Scan;

static uint32_t ascii_sign(uint32_t character) {
  if (character == MINUS_SIGN || (character >= UNICODE_HYPHEN && character <= EN_DASH)) {
    return '-';
  }
  return character == TIMES_SIGN ? 'x' : character;
}

/* Returns a copy with ASCII signs. If as many brackets close as open, they become spaces. */
static Text normalised(const char *text) {
  Text plain = {0};
  text_add(&plain, "");
  while (*text != '\0') {
    text_add(&plain, utf8_encode(ascii_sign(utf8_next(&text))).text);
  }
  int unclosed = 0;
  for (const char *at = plain.data; *at != '\0'; at++) {
    if (strchr("([{<", *at) != NULL) {
      unclosed++;
    } else if (strchr(")]}>", *at) != NULL) {
      unclosed--;
    }
  }
  for (char *at = plain.data; unclosed == 0 && (at = strpbrk(at, "([{<>}])")) != NULL;) {
    *at = ' ';
  }
  return plain;
}

static bool choose_unit(Measure measure, const char *name, const Unit **unit, Error *error) {
  int first = 0;
  int count = 0;
  for (int i = 0; i < COUNT_OF(UNITS); i++) {
    if (UNITS[i].measure < measure) {
      first++;
    } else if (UNITS[i].measure == measure) {
      count++;
    }
  }
  const int index = vocabulary_choose((Vocabulary){&UNITS[first], sizeof(Unit), count}, name,
                                      "a unit here", error);
  *unit = index >= 0 ? &UNITS[first + index] : NULL;
  return index >= 0;
}

/* Returns whether the scan stands at the x of "640x480" or "640 x 480". */
static bool at_times_sign(const Scan *scan) {
  const char *at = scan->at;
  return scan->quantity->measure == MEASURE_LENGTH && (*at == 'x' || *at == 'X') &&
         (at[1] == ' ' || is_digit(at[1]));
}

/* Reads the unit after a number. If there is none, it succeeds and leaves `unit` alone. */
static bool scan_unit(Scan *scan, const Unit **unit, Error *error) {
  const char *after_number = scan->at;
  scan->at += strspn(scan->at, " ");

  const UserText word = user_text_cut(scan->at, SHORT_EXCERPT);
  const int length = (int)strcspn(word.text, " ,;");
  const Phrase name = phrase("%.*s", length, word.text);
  const bool is_number = utf8_equal_folded(name.text, "nan") || utf8_equal_folded(name.text, "inf");
  if (!is_letter(*scan->at) || is_number || at_times_sign(scan)) {
    scan->at = after_number;
    return true;
  }
  /* In "24pxx24px", the unit is only the first two letters. */
  const bool sized = length > 3 && string_starts_with(name.text, "pxx") && is_digit(name.text[3]);
  scan->at += sized ? 2 : length;
  return choose_unit(scan->quantity->measure, sized ? "px" : name.text, unit, error);
}

static bool not_a_number(const char *at, Error *error) {
  const UserText word = user_text_cut(at, SHORT_EXCERPT);
  const int length = (int)strcspn(word.text, " ,;");
  const bool like_comment =
      memchr(word.text, '#', (size_t)length) != NULL || string_starts_with(at, "//");
  if (like_comment) {
    return fail(error, "'%.*s' is not a number; a comment starts with a space and '#'", length,
                word.text);
  }
  if (length == 0) {
    return fail(error, "a number is missing before '%c'", *at);
  }
  return fail(error, "'%.*s' is not a finite decimal number", length, word.text);
}

static bool scan_number(Scan *scan, Error *error) {
  const char *start = scan->at;
  double value = 0;
  if (!number_scan(&scan->at, &value) || fabs(value) > DBL_MAX) {
    return not_a_number(start, error);
  }
  /* A count such as "1.000" was probably meant as a thousand. */
  if (scan->quantity->measure == MEASURE_COUNT && scan->at - start > 4 && scan->at[-4] == '.') {
    return fail(error, "%s must be a whole number; write 1000 with no mark", scan->quantity->name);
  }
  const char next = *scan->at;
  if (next != '\0' && strchr(" ,;", next) == NULL && !is_letter(next)) {
    return not_a_number(start, error);
  }
  /* C writes a float as 5.0f, so an f is skipped. */
  if ((next == 'f' || next == 'F') && strchr(" ,;", scan->at[1]) != NULL) {
    scan->at++;
  }
  const Unit *unit = NULL;
  if (!scan_unit(scan, &unit, error)) {
    return false;
  }
  if (scan->count < MOST_NUMBERS) {
    scan->values[scan->count] = value;
    scan->units[scan->count] = unit;
  }
  scan->count++;
  return true;
}

/* Skips what follows the number that began at `number`, and notes what kind of separator it was. */
static void scan_separator(Scan *scan, const char *number) {
  const char *start = scan->at;
  const bool whole = memchr(number, '.', (size_t)(start - number)) == NULL && is_digit(start[-1]);
  scan->at += strspn(scan->at, " ");
  if (*scan->at == ',' || *scan->at == ';' || at_times_sign(scan)) {
    scan->at++;
  }
  scan->at += strspn(scan->at, " ");
  const bool bare_comma = scan->at == start + 1 && *start == ',';
  if (bare_comma && whole && is_digit(*scan->at)) {
    scan->tight_comma = true;
    if (scan->at[0] == '0' && is_digit(scan->at[1])) {
      scan->zero_after_comma = true;
    }
  } else if (*scan->at != '\0' && !bare_comma) {
    scan->loose_separator = true;
  }
}

static bool check_count(const Scan *scan, Error *error) {
  const Quantity *quantity = scan->quantity;
  if (scan->tight_comma &&
      (scan->loose_separator || scan->zero_after_comma || quantity->most == 1)) {
    return fail(
        error,
        "%s looks as if it had decimal commas; write 0.5 with a point and 1000 with no mark%s",
        quantity->name, quantity->most > 1 ? ", and part all numbers by ', '" : "");
  }
  if (scan->count >= quantity->fewest && scan->count <= quantity->most) {
    return true;
  }
  if (quantity->fewest < quantity->most) {
    return fail(error, "%s takes %d to %d numbers, not %d", quantity->name, quantity->fewest,
                quantity->most, scan->count);
  }
  if (quantity->most == 1) {
    return fail(error, "%s takes 1 number, not %d", quantity->name, scan->count);
  }
  return fail(error, "%s takes %d numbers (%s), not %d", quantity->name, quantity->most,
              quantity->parts, scan->count);
}

/* Converts the numbers and checks their range. One unit serves the whole list, as in "220, 170
 * px/s". */
static bool convert(const Scan *scan, double fps, double *values, Error *error) {
  const Unit *unit = NULL;
  for (int i = 0; i < scan->count; i++) {
    const Unit *own = scan->units[i];
    if (own != NULL && unit != NULL &&
        (own->per_second != unit->per_second || own->divisor != unit->divisor)) {
      return fail(error, "%s mixes the units %s and %s; use one", scan->quantity->name, unit->name,
                  own->name);
    }
    if (own != NULL) {
      unit = own;
    }
  }
  double converted[MOST_NUMBERS];
  for (int i = 0; i < scan->count; i++) {
    converted[i] = scan->values[i] / (unit ? unit->divisor * pow(fps, unit->per_second) : 1);
    if (!quantity_check(scan->quantity, converted[i], error)) {
      return false;
    }
  }
  memcpy(values, converted, (size_t)scan->count * sizeof *values);
  return true;
}

int quantity_read(const Quantity *quantity, const char *text, double fps, double *values,
                  Error *error) {
  Text plain = normalised(text);
  Scan scan = {.quantity = quantity, .at = plain.data + strspn(plain.data, " ")};
  bool read = true;
  while (read && *scan.at != '\0') {
    const char *number = scan.at;
    read = scan_number(&scan, error);
    if (read) {
      scan_separator(&scan, number);
    }
  }
  if (!read && strpbrk(text, "=:") != NULL) {
    fail(error, "%s takes only %s%s, with no names", quantity->name,
         quantity->parts != NULL ? "the numbers " : "numbers",
         quantity->parts != NULL ? quantity->parts : "");
  }
  read = read && check_count(&scan, error) && convert(&scan, fps, values, error);
  text_free(&plain);
  return read ? scan.count : 0;
}

bool quantity_check(const Quantity *quantity, double value, Error *error) {
  static const char *const units[] = {"", " px", " px/frame", " px/frame^2", " s", ""};
  const bool too_low =
      quantity->above_lowest ? value <= quantity->lowest : value < quantity->lowest;
  if (too_low || value > quantity->highest) {
    return fail(error, "%s must be %s %s %s %s%s, not %s", quantity->name,
                quantity->above_lowest ? "above" : "from", EXACT(quantity->lowest),
                quantity->above_lowest ? "and at most" : "to", EXACT(quantity->highest),
                units[quantity->measure], EXACT(value));
  }
  return quantity->measure != MEASURE_COUNT || value == floor(value) ||
         fail(error, "%s must be a whole number, not %s", quantity->name, EXACT(value));
}
