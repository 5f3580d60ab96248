#include "base/utf8.h"

#include <string.h>

static int sequence_length(unsigned char lead) {
  if (lead < 0x80) {
    return 1;
  }
  if (lead < 0xC2 || lead > 0xF4) {
    return 0;
  }
  return lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
}

static bool is_continuation(char byte) {
  return ((unsigned char)byte & 0xC0) == 0x80;
}

uint32_t utf8_next(const char **cursor) {
  static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
  const char *bytes = (*cursor)++;
  uint32_t character = (unsigned char)bytes[0];
  const int length = sequence_length((unsigned char)bytes[0]);
  if (length <= 1) {
    return length == 1 ? character : UTF8_INVALID;
  }
  character &= 0xFFU >> (length + 1);
  for (int i = 1; i < length; i++) {
    if (!is_continuation(bytes[i])) {
      return UTF8_INVALID;
    }
    character = character << 6 | ((unsigned char)bytes[i] & 0x3FU);
  }
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < smallest[length] || character > 0x10FFFF || surrogate) {
    return UTF8_INVALID;
  }
  *cursor = bytes + length;
  return character;
}

void utf8_add(Text *text, uint32_t character) {
  static const unsigned char leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
  const size_t length = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
  unsigned char bytes[4];
  for (size_t i = length - 1; i > 0; i--) {
    bytes[i] = (unsigned char)(0x80 | (character & 0x3F));
    character >>= 6;
  }
  bytes[0] = (unsigned char)(leads[length] | character);
  text_add_bytes(text, bytes, length);
}

int utf8_length(const char *string) {
  int length = 0;
  for (; *string != '\0'; length++) {
    utf8_next(&string);
  }
  return length;
}

bool utf8_valid(const char *bytes, size_t count) {
  for (const char *cursor = bytes; cursor < bytes + count;) {
    const char *start = cursor;
    if (utf8_next(&cursor) == UTF8_INVALID && cursor == start + 1) {
      return false;
    }
  }
  return true;
}

Phrase utf8_prefix(const char *string, int characters) {
  const char *end = string;
  for (int i = 0; i < characters && *end != '\0'; i++) {
    utf8_next(&end);
  }
  return phrase("%.*s", (int)(end - string), string);
}

void utf8_drop_partial_end(char *string) {
  const size_t length = strlen(string);
  size_t start = length;
  while (start > 0 && is_continuation(string[start - 1])) {
    start--;
  }
  if (start > 0 && (size_t)sequence_length((unsigned char)string[start - 1]) > length - start + 1) {
    string[start - 1] = '\0';
  }
}

static bool within(uint32_t character, uint32_t first, uint32_t last) {
  return character >= first && character <= last;
}

uint32_t utf8_fold(uint32_t character) {
  const uint32_t c = character;
  if (within(c, 'A', 'Z') || (within(c, 0xC0, 0xDE) && c != 0xD7) || within(c, 0x391, 0x3AB) ||
      within(c, 0x410, 0x42F)) {
    return c + 0x20;
  }
  if (within(c, 0x400, 0x40F)) {
    return c + 0x50;
  }
  /* In Latin Extended-A, each capital stands just before its small letter. */
  if (within(c, 0x100, 0x12F) || within(c, 0x132, 0x137) || within(c, 0x14A, 0x177)) {
    return c | 1;
  }
  return within(c, 0x139, 0x148) || within(c, 0x179, 0x17E) ? c + (c & 1) : c;
}

bool utf8_equal_folded(const char *a, const char *b) {
  while (*a != '\0' && *b != '\0') {
    if (utf8_fold(utf8_next(&a)) != utf8_fold(utf8_next(&b))) {
      return false;
    }
  }
  return *a == *b;
}
