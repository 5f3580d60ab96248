#include "base/text.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void format_into(char *target, size_t room, const char *format, va_list arguments) {
  if (vsnprintf(target, room, format, arguments) >= (int)room) {
    utf8_drop_partial_end(target);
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
  Error message;
  va_list arguments;
  va_start(arguments, format);
  format_into(message.text, sizeof message.text, format, arguments);
  va_end(arguments);
  *error = message;
  return false;
}

void text_add_bytes(Text *text, const void *bytes, size_t count) {
  if (text->length + count >= text->capacity) {
    text->capacity = (text->length + count + 32) * 2;
    text->data = memory_resize(text->data, text->capacity, 1);
  }
  memcpy(text->data + text->length, bytes, count);
  text->length += count;
  text->data[text->length] = '\0';
}

void text_add(Text *text, const char *string) {
  text_add_bytes(text, string, strlen(string));
}

void text_addf(Text *text, const char *format, ...) {
  Phrase part;
  va_list arguments;
  va_start(arguments, format);
  format_into(part.text, sizeof part.text, format, arguments);
  va_end(arguments);
  text_add(text, part.text);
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
