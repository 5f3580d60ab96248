#include "base/utf8.h"

#include <utf8proc.h>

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
  for (utf8proc_ssize_t size = 1; size > 0 && valid<count; valid += size> 0 ? (size_t)size : 0) {
    size = utf8proc_iterate((const uint8_t *)bytes + valid, (utf8proc_ssize_t)(count - valid),
                            &character);
  }
  return valid;
}

static utf8proc_int32_t next_folded(const char **cursor) {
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
