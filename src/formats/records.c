#include "formats/records.h"

#include "base/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* An escaped byte is written as '%' and this many hex digits. */
enum { HEX_DIGITS = 2 };

static bool is_plain(char byte) {
  return byte >= ' ' && byte <= '~' && byte != '%';
}

static void add_bytes(Text *records, const char *key, const char *bytes, size_t count) {
  static const char DIGITS[] = "0123456789ABCDEF";
  text_addf(records, "%s ", key);
  size_t unwritten = 0;
  for (size_t i = 0; i < count; i++) {
    if (!is_plain(bytes[i])) {
      const unsigned char byte = (unsigned char)bytes[i];
      text_add_bytes(records, bytes + unwritten, i - unwritten);
      text_add(records, (char[]){'%', DIGITS[byte / 16], DIGITS[byte % 16], '\0'});
      unwritten = i + 1;
    }
  }
  text_add_bytes(records, bytes + unwritten, count - unwritten);
  text_add(records, "\n");
}

void records_add_text(Text *records, const char *key, const Text *value) {
  add_bytes(records, key, text_string(value), value->length);
}

void records_add_string(Text *records, const char *key, const char *value) {
  add_bytes(records, key, value, strlen(value));
}

void records_add_number(Text *records, const char *key, double number) {
  if (number != 0) {
    text_addf(records, "%s %.17g\n", key, number);
  }
}

bool records_take_text(RecordReader *reader, const char *key, Text *value) {
  text_free(value);
  if (!string_starts_with(reader->next, key) || reader->next[strlen(key)] != ' ') {
    return false;
  }
  const char *at = reader->next + strlen(key) + 1;
  text_add(value, "");
  while (*at != '\n' && *at != '\0') {
    if (at[0] == '%' && at[1] != '\0' && at[HEX_DIGITS] != '\0') {
      const char byte = (char)strtol((char[]){at[1], at[HEX_DIGITS], '\0'}, NULL, 16);
      text_add_bytes(value, &byte, 1);
      at += 1 + HEX_DIGITS;
    } else {
      const size_t length = 1 + strcspn(at + 1, "%\n");
      text_add_bytes(value, at, length);
      at += length;
    }
  }
  reader->next = *at == '\n' ? at + 1 : at;
  return true;
}

double records_take_number(RecordReader *reader, const char *key) {
  Text value = {0};
  const double number = records_take_text(reader, key, &value) ? strtod(value.data, NULL) : 0;
  text_free(&value);
  return isfinite(number) ? number : 0;
}

int records_take_count(RecordReader *reader, const char *key, int most) {
  return (int)number_clamp(records_take_number(reader, key), 0, most);
}

bool records_take_flag(RecordReader *reader, const char *key) {
  return records_take_number(reader, key) != 0;
}
