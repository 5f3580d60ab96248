#include "base/text.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* Formats into a buffer of `room` bytes. What does not fit is cut off between two characters. */
static void format_into(char *target, size_t room, const char *format, va_list arguments) {
  if (vsnprintf(target, room, format, arguments) >= (int)room) {
    target[utf8_valid_size(target, room - 1)] = '\0';
  }
}

Phrase phrase(const char *format, ...) {
  Phrase result;
  va_list arguments;
  va_start(arguments, format);
  format_into(result.text, sizeof result.text, format, arguments);
  va_end(arguments);
  return result;
}

void phrase_add(Phrase *target, const char *format, ...) {
  const size_t used = strlen(target->text);
  va_list arguments;
  va_start(arguments, format);
  format_into(target->text + used, sizeof target->text - used, format, arguments);
  va_end(arguments);
}

bool fail(Error *error, const char *format, ...) {
  Error message = {.kind = ERROR_UNUSABLE};
  va_list arguments;
  va_start(arguments, format);
  format_into(message.text, sizeof message.text, format, arguments);
  va_end(arguments);
  *error = message;
  return false;
}

bool blame_line(Error *error, const char *file_name, int line) {
  fail(error, "%s:%d: %s", file_name, line, error->text);
  error->kind = ERROR_AT_LINE;
  error->line = line;
  return false;
}

bool blame_usage(Error *error) {
  error->kind = ERROR_USAGE;
  return false;
}

UserText user_text_cut(const char *text, int characters) {
  UserText cut = {0};
  memcpy(cut.text, text, (size_t)(utf8_skip(text, characters) - text));
  return cut;
}

UserText user_text_of(const char *text) {
  return user_text_cut(text, MAX_USER_TEXT);
}

/* Makes room for `count` more bytes and the final zero byte. */
static void make_room(Text *text, size_t count) {
  enum { SPARE_BYTES = 32 };
  if (text->length + count >= text->capacity) {
    text->capacity = (text->length + count + SPARE_BYTES) * 2;
    text->data = memory_resize(text->data, text->capacity, 1);
  }
}

void text_add_bytes(Text *text, const void *bytes, size_t count) {
  make_room(text, count);
  memcpy(text->data + text->length, bytes, count);
  text->length += count;
  text->data[text->length] = '\0';
}

void text_add(Text *text, const char *string) {
  text_add_bytes(text, string, strlen(string));
}

void text_addf(Text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const size_t count = (size_t)vsnprintf(NULL, 0, format, arguments);
  va_end(arguments);
  make_room(text, count);
  va_start(arguments, format);
  text->length += (size_t)vsnprintf(text->data + text->length, count + 1, format, arguments);
  va_end(arguments);
}

const char *text_string(const Text *text) {
  return text->data != NULL ? text->data : "";
}

bool text_equal(const Text *a, const Text *b) {
  return a->length == b->length && memcmp(text_string(a), text_string(b), a->length) == 0;
}

void text_free(Text *text) {
  free(text->data);
  *text = (Text){0};
}

bool string_equal(const char *a, const char *b) {
  return strcmp(a, b) == 0;
}

bool string_starts_with(const char *string, const char *prefix) {
  return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool string_splits_number(const char *text, const char *at) {
  if (is_digit(*at)) {
    return is_digit(at[-1]) || at[-1] == '-' ||
           (at[-1] == '.' && at - text > 1 && is_digit(at[-2]));
  }
  return *at == '.' && is_digit(at[-1]) && is_digit(at[1]);
}

uint64_t text_hash(const Text *text) {
  const uint64_t fnv_prime = 1099511628211U;
  uint64_t hash = 1;
  for (size_t i = 0; i < text->length; i++) {
    hash = (hash ^ (unsigned char)text->data[i]) * fnv_prime + 1;
  }
  /* Setting the top bit keeps the hash from being 0. */
  return hash | 1ULL << 63;
}

uint32_t utf8_next(const char **cursor) {
  utf8proc_int32_t character = 0;
  const utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)*cursor, -1, &character);
  *cursor += size > 0 ? size : 1;
  return size > 0 ? (uint32_t)character : UTF8_INVALID;
}

Utf8Character utf8_encode(uint32_t character) {
  Utf8Character encoded = {0};
  utf8proc_encode_char((utf8proc_int32_t)character, (uint8_t *)encoded.text);
  return encoded;
}

int utf8_length(const char *string) {
  int length = 0;
  for (; *string != '\0'; length++) {
    utf8_next(&string);
  }
  return length;
}

const char *utf8_skip(const char *string, int characters) {
  for (int i = 0; i < characters && *string != '\0'; i++) {
    utf8_next(&string);
  }
  return string;
}

size_t utf8_valid_size(const char *bytes, size_t count) {
  size_t valid = 0;
  utf8proc_int32_t character = 0;
  while (valid < count) {
    const utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)bytes + valid,
                                                   (utf8proc_ssize_t)(count - valid), &character);
    if (size <= 0) {
      break;
    }
    valid += (size_t)size;
  }
  return valid;
}

/* Returns whether a terminal can safely be given this character. The marks that change the
 * direction of writing are not safe, because they could reorder what follows them on the line. */
static bool is_printable(utf8proc_int32_t character) {
  const bool turns_writing =
      (character >= 0x202A && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
  return character == '\n' || character == '\t' ||
         (utf8proc_category(character) != UTF8PROC_CATEGORY_CC && !turns_writing);
}

void text_add_printable(Text *text, const char *bytes, size_t count) {
  for (size_t at = 0; at < count;) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)bytes + at, (utf8proc_ssize_t)(count - at), &character);
    if (size > 0 && is_printable(character)) {
      text_add_bytes(text, bytes + at, (size_t)size);
      at += (size_t)size;
      continue;
    }
    const bool ends_line = bytes[at] == '\r' && at + 1 < count && bytes[at + 1] == '\n';
    if (!ends_line) {
      text_addf(text, "\\x%02X", (unsigned char)bytes[at]);
    }
    at++;
  }
}

Text text_printable(const char *string) {
  Text text = {0};
  text_add_printable(&text, string, strlen(string));
  return text;
}

/* Reads one character, and returns it in lower case. Going by way of upper case also unites letters
 * that have two lower-case forms, such as the Greek sigma. */
static utf8proc_int32_t next_folded(const char **cursor) {
  /* ASCII needs no table, and a level's thousand names are each compared with all the others. */
  const unsigned char byte = (unsigned char)**cursor;
  if (byte <= '~') {
    ++*cursor;
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
  }
  return utf8proc_tolower(utf8proc_toupper((utf8proc_int32_t)utf8_next(cursor)));
}

bool utf8_equal_folded(const char *a, const char *b) {
  while (*a != '\0' && *b != '\0') {
    if (next_folded(&a) != next_folded(&b)) {
      return false;
    }
  }
  return *a == *b;
}
