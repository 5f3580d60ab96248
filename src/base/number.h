/* This module turns numbers into text and back, and has some small arithmetic helpers. Decimals
 * always follow a point, never a comma, because the program keeps C's own numeric locale. */
#pragma once

#include <stdbool.h>

/* A Numeral holds one number as a string. It is passed by value, so there is nothing to free. */
typedef struct {
  char text[48];
} Numeral;

/* Returns the value rounded to at most `decimals` decimals, which may be 0 to 9. A half rounds away
 * from zero, as a student would round it. The decimals have no trailing zeros, and the text is
 * never "-0". With two decimals, 1.005 gives "1.01" and 2.5 gives "2.5". The text never has an
 * exponent. A value is limited to 1e18 either way, and NAN counts as 1e18. */
Numeral number_rounded(double value, int decimals);

/* Returns the value with at most two decimals, unless that would give "0". It then has as many as
 * its first two digits need, up to 9. So 0.00125 gives "0.0013". Use it for a speed, where 0 would
 * mean that nothing moves. */
Numeral number_visible(double value);

/* Returns a text that reads back as exactly this value, with no needless digits. A very large or
 * very small value gets an exponent, as in "1e-07". */
Numeral number_exact(double value);

/* SHOWN gives a number as a string with at most two decimals, which is how pictures show it. The
 * string is valid only until the end of the statement. */
#define SHOWN(value) (number_rounded((value), 2).text)

/* VISIBLE gives number_visible's text, which is valid only until the end of the statement. */
#define VISIBLE(value) (number_visible(value).text)

/* EXACT gives a number as a string that loses nothing to rounding. The string is valid only until
 * the end of the statement. */
#define EXACT(value) (number_exact(value).text)

/* Returns whether the character is one of a to z or A to Z. Unlike isalpha, it gives the same
 * result in every locale, and is safe for any char. */
static inline bool is_letter(char character) {
  return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

/* Returns whether the character is one of 0 to 9. Unlike isdigit, it is safe for any char. */
static inline bool is_digit(char character) {
  return character >= '0' && character <= '9';
}

/* Reads the decimal number at *cursor, such as -1, +2, .5 or 1e2, into *value, and moves *cursor
 * past it. A number that is too large for a double reads as infinite. Returns false, and leaves
 * *cursor alone, if no such number starts exactly there. *value then means nothing. A leading
 * space, "inf", "nan" and hexadecimal such as 0x10 are all refused. */
bool number_scan(const char **cursor, double *value);

/* Each of these two returns `value` if it lies from `lowest` to `highest`, or else the nearer of
 * those limits. number_clamp returns NAN unchanged. */
double number_clamp(double value, double lowest, double highest);
int int_clamp(int value, int lowest, int highest);

int int_min(int a, int b);
int int_max(int a, int b);

/* Returns the value without its fraction, as C's conversion to int does: -2.7 gives -2. A value
 * within 0.000001 of a whole number counts as that number, so 2.9999999 gives 3. */
double number_as_int(double value);
