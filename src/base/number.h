/* Numbers to text and back, with a decimal point: the program keeps C's own numeric locale. */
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

/* Unlike isalpha and isdigit, these are the same in every locale and safe for any char. */
static inline bool is_letter(char character) {
  return (character | 0x20) >= 'a' && (character | 0x20) <= 'z';
}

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

/* Cut toward zero, as C makes an int. Within 0.000001 of a whole number, it is that number. */
double number_as_int(double value);
