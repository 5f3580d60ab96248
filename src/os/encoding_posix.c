#include "os/encoding.h"

#include "base/memory.h"

#include <iconv.h>
#include <stdlib.h>

/* Not SDL_iconv_string: that passes over what is malformed, and not every build of SDL knows
 * Windows-1252. */
bool encoding_convert(Encoding encoding, const char *bytes, size_t count, Text *utf8) {
  static const char *const names[] = {"UTF-8", "UTF-16LE", "UTF-16BE", "CP1252"};
  size_t room = 3 * count;
  char *converted = memory_alloc(room, 1);
  char *end = converted;
  iconv_t converter = iconv_open("UTF-8", names[encoding]);
  iconv(converter, (char **)&bytes, &count, &end, &room);
  iconv_close(converter);
  text_add_bytes(utf8, converted, (size_t)(end - converted));
  free(converted);
  return count == 0;
}
