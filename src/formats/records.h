/* Records are the text in which the web page stores the user's work. Each line is one record: a
 * key, a space and a value. A value may hold any bytes, because all but the printable ASCII
 * characters are written as in "%0A". So the text passes through JavaScript and the browser's
 * storage unchanged.
 *
 * Records are read in the order in which they were written. A reader asks for the key that it
 * expects, and consumes nothing if the next record has another. So any record may be left out. */
#pragma once

#include "base/text.h"

/* Appends a record whose value is the bytes of `value`. A key has no space. */
void records_add_text(Text *records, const char *key, const Text *value);

/* Appends a record whose value is a string. */
void records_add_string(Text *records, const char *key, const char *value);

/* Appends a record with every digit of the number, unless the number is 0. */
void records_add_number(Text *records, const char *key, double number);

/* A RecordReader points to the next record in a string, which it borrows. */
typedef struct {
  const char *next;
} RecordReader;

/* If the next record has this key, consumes it, puts its value into *value and returns true. The
 * value's `data` is then never NULL. What *value held before is freed in either case. */
bool records_take_text(RecordReader *reader, const char *key, Text *value);

/* Consumes the next record and returns its number, if it has this key. Otherwise returns 0. */
double records_take_number(RecordReader *reader, const char *key);

/* Acts as records_take_number does, but returns a whole number from 0 to `most`. */
int records_take_count(RecordReader *reader, const char *key, int most);

/* Acts as records_take_number does, but returns whether the number is other than 0. */
bool records_take_flag(RecordReader *reader, const char *key);
