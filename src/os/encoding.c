#include "os/encoding.h"

#include "base/utf8.h"

Encoding encoding_of(const char *bytes, size_t count) {
  /* Without a mark, UTF-16 shows in the zero half of its first two characters. */
  const bool zero_odd = count >= 4 && bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0;
  const bool zero_even = count >= 4 && bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0;
  if (string_starts_with(bytes, "\xFF\xFE") || zero_odd) {
    return ENCODING_UTF16_LITTLE;
  }
  if (string_starts_with(bytes, "\xFE\xFF") || zero_even) {
    return ENCODING_UTF16_BIG;
  }
  return utf8_valid_size(bytes, count) == count ? ENCODING_UTF8 : ENCODING_1252;
}

size_t encoding_mark_size(const char *bytes) {
  return string_starts_with(bytes, "\xEF\xBB\xBF") ? 3 : 0;
}
