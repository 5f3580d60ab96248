#include "base/number.h"

#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* printf puts in the locale's decimal mark, whatever that is: keep a point in its place. */
static Numeral with_point(const char *printed) {
  Numeral result = {0};
  size_t length = 0;
  for (; *printed != '\0' && length + 1 < sizeof result.text; printed++) {
    if (strchr("0123456789e+-", *printed) != NULL) {
      result.text[length++] = *printed;
    } else if (length == 0 || result.text[length - 1] != '.') {
      result.text[length++] = '.';
    }
  }
  return result;
}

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
  for (int digits = 15; digits <= 17 && value != 0; digits++) {
    char printed[64];
    snprintf(printed, sizeof printed, "%.*g", digits, value);
    result = with_point(printed);
    const char *cursor = result.text;
    double read = 0;
    if (number_scan(&cursor, &read) && read == value) {
      break;
    }
  }
  return result;
}

static long scan_exponent(const char **cursor) {
  const char *at = *cursor;
  if (*at != 'e' && *at != 'E') {
    return 0;
  }
  if (!is_digit(at[at[1] == '+' || at[1] == '-' ? 2 : 1])) {
    return 0;
  }
  char *end = NULL;
  const long exponent = strtol(at + 1, &end, 10);
  *cursor = end;
  return (long)number_clamp((double)exponent, -1e8, 1e8);
}

bool number_scan(const char **cursor, double *value) {
  static const char digits[] = "0123456789";
  const char *whole = *cursor + (**cursor == '+' || **cursor == '-');
  const size_t whole_count = strspn(whole, digits);
  const char *fraction = whole + whole_count + (whole[whole_count] == '.');
  const size_t fraction_count = strspn(fraction, digits);
  if (whole_count + fraction_count == 0) {
    return false;
  }
  /* Written as 125e-1 in place of 12.5, a number has no decimal mark for a locale to dispute. */
  Text plain = {0};
  text_add_bytes(&plain, *cursor, (size_t)(whole - *cursor) + whole_count);
  text_add_bytes(&plain, fraction, fraction_count);
  *cursor = fraction + fraction_count;
  text_addf(&plain, "e%ld", scan_exponent(cursor) - (long)fraction_count);
  *value = strtod(plain.data, NULL) + 0.0;
  text_free(&plain);
  return true;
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
