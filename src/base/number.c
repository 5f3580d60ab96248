#include "base/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Numeral number_rounded(double value, int decimals) {
  long long unit = 1;
  for (int i = 0; i < decimals; i++) {
    unit *= 10;
  }
  /* The nudge makes 1.005, which a double holds as 1.00499..., round up. */
  const double size = fmin(fabs(value), 1e18) + 1e-10;
  long long whole = (long long)size;
  long long fraction = llround((size - (double)whole) * (double)unit);
  whole += fraction / unit;
  fraction %= unit;
  const char *sign = value < 0 && (whole != 0 || fraction != 0) ? "-" : "";
  for (; decimals > 0 && fraction % 10 == 0; decimals--) {
    fraction /= 10;
  }
  Numeral result;
  snprintf(result.text, sizeof result.text, "%s%lld%s%.*lld", sign, whole, decimals > 0 ? "." : "",
           int_min(decimals, 9), fraction);
  return result;
}

Numeral number_exact(double value) {
  Numeral result = {"0"};
  for (int digits = 15; digits <= 17 && strtod(result.text, NULL) != value; digits++) {
    snprintf(result.text, sizeof result.text, "%.*g", digits, value);
  }
  return result;
}

bool number_scan(const char **cursor, double *value) {
  char *end = NULL;
  /* Adding 0 turns -0 into 0. */
  *value = strtod(*cursor, &end) + 0.0;
  /* strtod also takes hexadecimal numbers, "inf" and "nan". */
  const bool decimal =
      end > *cursor && strspn(*cursor, "0123456789+-.eE") >= (size_t)(end - *cursor);
  *cursor = decimal ? end : *cursor;
  return decimal;
}

double number_clamp(double value, double lowest, double highest) {
  return value < lowest ? lowest : value > highest ? highest : value;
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
  return (fabs(value - round(value)) <= 0.000001 ? round(value) : trunc(value)) + 0.0;
}
