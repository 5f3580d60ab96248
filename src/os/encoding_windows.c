#include "os/encoding.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

/* Windows converts only by way of its own UTF-16. Returns how many units that has. */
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
  char *converted = memory_alloc(3 * count + 1, 1);
  const int units = widen(encoding, bytes, (int)count, wide);
  const bool valid = units == 0 || WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, units,
                                                       NULL, 0, NULL, NULL) > 0;
  const int length = WideCharToMultiByte(CP_UTF8, 0, wide, units, converted, 3 * units, NULL, NULL);
  const char *fault = valid ? NULL : strstr(converted, "\uFFFD");
  text_add_bytes(utf8, converted, (size_t)(fault != NULL ? fault - converted : length));
  free(wide);
  free(converted);
  return valid && (count % 2 == 0 || !encoding_is_utf16(encoding));
}
