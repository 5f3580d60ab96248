/* Numbers to text and back, with a decimal point in every locale. */
#pragma once

#include <stdbool.h>

typedef struct {
  char text[48];
} Numeral;

/* Rounds half away from zero, as a student does. No trailing zeros, and never "-0". */
Numeral number_rounded(double value, int decimals);

/* The shortest text that reads back as exactly this value. */
Numeral number_exact(double value);

/* A number as pictures show it. The text lasts to the end of the statement. */
#define SHOWN(value) (number_rounded((value), 2).text)
#define EXACT(value) (number_exact(value).text)

/* Unlike isdigit, the same in every locale and safe for any char. */
static inline bool is_digit(char character) {
  return character >= '0' && character <= '9';
}

/* Reads a decimal number such as -1, .5 or 1e2 and moves *cursor past it. Returns false if
 * there is none. One that is too large for a double reads as infinite. */
bool number_scan(const char **cursor, double *value);

double number_clamp(double value, double lowest, double highest);
int int_clamp(int value, int lowest, int highest);
int int_min(int a, int b);
int int_max(int a, int b);
