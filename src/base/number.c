#include "base/number.h"

#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* number_rounded shows a larger value as this one, which still fits in a long long. */
#define LARGEST_ROUNDED 1e18
/* This nudge makes 1.005, which a double holds as 1.00499..., round up. */
#define ROUNDING_NUDGE 1e-10
/* number_as_int takes a value this close to a whole number for that number. */
#define WHOLE_TOLERANCE 0.000001

enum { MOST_DECIMALS = 9 };

Numeral number_rounded(double value, int decimals) {
  long long unit = 1;
  for (int i = 0; i < decimals; i++) {
    unit *= 10;
  }
  const double size = fmin(fabs(value), LARGEST_ROUNDED) + ROUNDING_NUDGE;
  long long whole = (long long)size;
  long long fraction = llround((size - (double)whole) * (double)unit);
  /* The fraction may have rounded up to a whole 1. */
  whole += fraction / unit;
  fraction %= unit;
  const char *sign = value < 0 && (whole != 0 || fraction != 0) ? "-" : "";
  for (; decimals > 0 && fraction % 10 == 0; decimals--) {
    fraction /= 10;
  }
  /* With no decimals left, the fraction is 0, and a precision of 0 prints nothing for it. */
  Numeral result;
  snprintf(result.text, sizeof result.text, "%s%lld%s%.*lld", sign, whole, decimals > 0 ? "." : "",
           int_min(decimals, MOST_DECIMALS), fraction);
  return result;
}

Numeral number_visible(double value) {
  const Numeral usual = number_rounded(value, 2);
  if (value == 0 || strcmp(usual.text, "0") != 0) {
    return usual;
  }
  return number_rounded(value, int_min(MOST_DECIMALS, 1 - (int)floor(log10(fabs(value)))));
}

Numeral number_exact(double value) {
  Numeral result = {"0"};
  /* Most numbers of a scene are whole, and an int is printed several times as fast. */
  if (fabs(value) < INT_MAX && value == (int)value) {
    snprintf(result.text, sizeof result.text, "%d", (int)value);
    return result;
  }
  /* Most other values need at most DBL_DIG (15) digits, and DBL_DECIMAL_DIG (17) are always enough.
   */
  for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG && strtod(result.text, NULL) != value;
       digits++) {
    snprintf(result.text, sizeof result.text, "%.*g", digits, value);
  }
  return result;
}

bool number_scan(const char **cursor, double *value) {
  char *end = NULL;
  /* Adding 0 turns -0 into 0. */
  *value = strtod(*cursor, &end) + 0.0;
  /* strtod also takes hexadecimal numbers, "inf" and "nan", which are refused here. */
  const bool decimal =
      end > *cursor && strspn(*cursor, "0123456789+-.eE") >= (size_t)(end - *cursor);
  if (decimal) {
    *cursor = end;
  }
  return decimal;
}

double number_clamp(double value, double lowest, double highest) {
  if (value < lowest) {
    return lowest;
  }
  return value > highest ? highest : value;
}

int int_clamp(int value, int lowest, int highest) {
  return int_max(lowest, int_min(value, highest));
}

int int_min(int a, int b) {
  return a < b ? a : b;
}

int int_max(int a, int b) {
  return a > b ? a : b;
}

double number_as_int(double value) {
  const bool is_whole = fabs(value - round(value)) <= WHOLE_TOLERANCE;
  /* Adding 0 turns -0 into 0. */
  return (is_whole ? round(value) : trunc(value)) + 0.0;
}
