/* Here SDL has only its own converter, which passes over half a surrogate pair. */
#include "os/utf16.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

bool utf16_decode(const char *bytes, size_t count, bool little_endian, Text *utf8) {
  const int units = (int)count / 2;
  WCHAR *wide = memory_copy(bytes, count, 1);
  char *converted = memory_alloc(2 * count + 1, 1);
  if (!little_endian) {
    _swab((char *)bytes, (char *)wide, (int)count);
  }
  const bool valid =
      WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, units, NULL, 0, NULL, NULL) > 0;
  const int length = WideCharToMultiByte(CP_UTF8, 0, wide, units, converted, 4 * units, NULL, NULL);
  const char *fault = valid ? NULL : strstr(converted, "\uFFFD");
  text_add_bytes(utf8, converted, (size_t)(fault != NULL ? fault - converted : length));
  free(wide);
  free(converted);
  return valid && count % 2 == 0;
}
