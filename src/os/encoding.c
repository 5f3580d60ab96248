#include "os/encoding.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* One byte or UTF-16 unit of input never becomes more than this many bytes of UTF-8. */
enum { MOST_GROWTH = 3 };

Encoding encoding_of(const char *bytes, size_t count) {
  /* UTF-16 with no byte order mark still shows itself, because one byte of each ASCII character is
   * zero. The first two characters are checked. */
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

#ifdef _WIN32
#include <windows.h>

/* Converts the bytes to Windows' own UTF-16, through which every conversion there has to go.
 * Returns how many units it wrote to `wide`. */
static int widen(Encoding encoding, const char *bytes, int count, WCHAR *wide) {
  if (!encoding_is_utf16(encoding)) {
    return MultiByteToWideChar(encoding == ENCODING_UTF8 ? CP_UTF8 : 1252, 0, bytes, count, wide,
                               count);
  }
  if (encoding == ENCODING_UTF16_BIG) {
    _swab((char *)bytes, (char *)wide, count);
  } else {
    memcpy(wide, bytes, (size_t)count);
  }
  return count / 2;
}

bool encoding_convert(Encoding encoding, const char *bytes, size_t count, Text *utf8) {
  WCHAR *wide = memory_alloc(count, sizeof *wide);
  char *converted = memory_alloc(MOST_GROWTH * count + 1, 1);
  const int units = widen(encoding, bytes, (int)count, wide);
  const bool valid = units == 0 || WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, units,
                                                       NULL, 0, NULL, NULL) > 0;
  const int length =
      WideCharToMultiByte(CP_UTF8, 0, wide, units, converted, MOST_GROWTH * units, NULL, NULL);
  /* Windows has put a replacement character where the input was malformed. */
  const char *fault = valid ? NULL : strstr(converted, "\uFFFD");
  text_add_bytes(utf8, converted, (size_t)(fault != NULL ? fault - converted : length));
  free(wide);
  free(converted);
  return valid && (count % 2 == 0 || !encoding_is_utf16(encoding));
}
#else
#include <iconv.h>

/* SDL_iconv_string would not do here. It skips malformed bytes, and not every build of SDL knows
 * Windows-1252. */
bool encoding_convert(Encoding encoding, const char *bytes, size_t count, Text *utf8) {
  static const char *const names[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "CP1252"};
  size_t room = MOST_GROWTH * count;
  char *converted = memory_alloc(room, 1);
  char *end = converted;
  iconv_t converter = iconv_open("UTF-8", names[encoding]);
  iconv(converter, (char **)&bytes, &count, &end, &room);
  iconv_close(converter);
  text_add_bytes(utf8, converted, (size_t)(end - converted));
  free(converted);
  return count == 0;
}
#endif
