#include "formats/syntax/decode.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "os/utf16.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* DOS ends a file with this control character, and utf8proc drops it. */
enum { END_OF_FILE_MARK = 0x1A, NON_JOINER = 0x200C, JOINER = 0x200D };

/* SDL's iconv knows this code page only where the system has an iconv of its own. */
static void from_windows_1252(const char *bytes, size_t count, Text *utf8) {
  static const char from_0x80[] = "€\1‚ƒ„…†‡ˆ‰Š‹Œ\1Ž\1\1‘’“”•–—˜™š›œ\1žŸ";
  for (size_t i = string_starts_with(bytes, "\xEF\xBB\xBF") ? 3 : 0; i < count; i++) {
    const unsigned char byte = (unsigned char)bytes[i];
    const char *special = byte >= 0x80 && byte < 0xA0 ? utf8_skip(from_0x80, byte - 0x80) : NULL;
    text_add(utf8, utf8_encode(special != NULL ? utf8_next(&special) : byte > 0 ? byte : 1).text);
  }
}

/* Without a mark, UTF-16 shows in the zero half of its first two characters. */
static bool is_little_utf16(const char *bytes, size_t count) {
  return string_starts_with(bytes, "\xFF\xFE") ||
         (count >= 4 && bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0);
}

static bool is_utf16(const char *bytes, size_t count) {
  return is_little_utf16(bytes, count) || string_starts_with(bytes, "\xFE\xFF") ||
         (count >= 4 && bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0);
}

int decode_line_of_stray_byte(const char *bytes, size_t count) {
  const size_t valid = is_utf16(bytes, count) ? count : utf8_valid_size(bytes, count);
  int line = 1;
  for (size_t i = 0; i < valid; i++) {
    line += bytes[i] == '\n' || (bytes[i] == '\r' && bytes[i + 1] != '\n');
  }
  return valid < count ? line : 0;
}

static bool to_utf8(const char *bytes, size_t count, Text *utf8) {
  text_add(utf8, "");
  if (is_utf16(bytes, count)) {
    return utf16_decode(bytes, count, is_little_utf16(bytes, count), utf8);
  }
  if (utf8_valid_size(bytes, count) == count) {
    text_add_bytes(utf8, bytes, count);
  } else {
    from_windows_1252(bytes, count, utf8);
  }
  return true;
}

/* UTF8PROC_IGNORE would also drop the joiners, which Persian and Hindi are spelled with. */
static utf8proc_int32_t plainer(utf8proc_int32_t character, __attribute__((unused)) void *context) {
  const utf8proc_property_t *property = utf8proc_get_property(character);
  switch (property->category) {
  case UTF8PROC_CATEGORY_ZS: return ' ';
  case UTF8PROC_CATEGORY_ZL:
  case UTF8PROC_CATEGORY_ZP: return '\n';
  case UTF8PROC_CATEGORY_CF:
    return property->ignorable && character != NON_JOINER && character != JOINER ? END_OF_FILE_MARK
                                                                                 : character;
  default: return character == '\v' || character == '\f' ? ' ' : character;
  }
}

static void add_plain(Text *result, const char *utf8, size_t count, utf8proc_option_t line_ends) {
  uint8_t *plain = NULL;
  utf8proc_map_custom((const uint8_t *)utf8, (utf8proc_ssize_t)count, &plain,
                      UTF8PROC_STRIPCC | line_ends, plainer, NULL);
  text_add(result, plain != NULL ? (const char *)plain : "");
  free(plain);
}

static bool is_text(unsigned char byte) {
  return (byte >= ' ' && byte != 0x7F) || (byte >= '\t' && byte <= '\r') ||
         byte == END_OF_FILE_MARK;
}

bool decode_text(const char *bytes, size_t count, Text *result) {
  Text utf8 = {0};
  const bool converted = to_utf8(bytes, count, &utf8);
  size_t length = 0;
  while (is_text((unsigned char)utf8.data[length])) {
    length++;
  }
  add_plain(result, utf8.data, length, UTF8PROC_NLF2LF);
  const bool whole = converted && length == utf8.length;
  text_free(&utf8);
  return whole;
}

char *decode_line(const char *argument) {
  Text utf8 = {0};
  Text line = {0};
  to_utf8(argument, strlen(argument), &utf8);
  /* With no option for them, line ends become spaces. */
  add_plain(&line, utf8.data, utf8.length, 0);
  while (line.length > 0 && line.data[line.length - 1] == ' ') {
    line.data[--line.length] = '\0';
  }
  char *trimmed = memory_copy_string(line.data + strspn(line.data, " "));
  text_free(&utf8);
  text_free(&line);
  return trimmed;
}
