/* The page uses this file too. */
#include "os/utf16.h"

#include "base/memory.h"

#include <SDL_stdinc.h>

/* Not SDL_iconv_string: that passes over what is malformed, and in SDL 2.26 leaves a result that
 * fills its buffer unterminated. */
bool utf16_decode(const char *bytes, size_t count, bool little_endian, Text *utf8) {
  size_t room = 2 * count;
  char *converted = memory_alloc(room, 1);
  char *end = converted;
  SDL_iconv_t converter = SDL_iconv_open("UTF-8", little_endian ? "UTF-16LE" : "UTF-16BE");
  SDL_iconv(converter, &bytes, &count, &end, &room);
  SDL_iconv_close(converter);
  text_add_bytes(utf8, converted, (size_t)(end - converted));
  free(converted);
  return count == 0;
}
