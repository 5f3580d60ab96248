#include "formats/syntax/decode.h"

#include "base/memory.h"
#include "os/encoding.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
  END_OF_FILE_MARK = 0x1A, /* DOS ends a file with this control character. utf8proc drops it. */
  DELETE_CHARACTER = 0x7F,
  NON_JOINER = 0x200C,
  JOINER = 0x200D,
};

int decode_line_of_stray_byte(const char *bytes, size_t count) {
  const size_t valid =
      encoding_of(bytes, count) == ENCODING_1252 ? utf8_valid_size(bytes, count) : count;
  int line = 1;
  for (size_t i = 0; i < valid; i++) {
    if (bytes[i] == '\n' || (bytes[i] == '\r' && bytes[i + 1] != '\n')) {
      line++;
    }
  }
  return valid < count ? line : 0;
}

static bool to_utf8(const char *bytes, size_t count, Text *utf8) {
  /* A UTF-8 file with a stray byte may still start with a byte order mark. */
  const size_t mark = encoding_mark_size(bytes);
  return encoding_convert(encoding_of(bytes, count), bytes + mark, count - mark, utf8);
}

/* Returns the plain form of a character. An invisible one becomes END_OF_FILE_MARK, so that
 * utf8proc drops it. UTF8PROC_IGNORE would also drop the joiners, which Persian and Hindi are
 * spelled with. */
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
  return (byte >= ' ' && byte != DELETE_CHARACTER) || (byte >= '\t' && byte <= '\r') ||
         byte == END_OF_FILE_MARK;
}

/* Returns how many bytes come before the first that no text has. */
static size_t plain_length(const char *bytes) {
  size_t length = 0;
  while (is_text((unsigned char)bytes[length])) {
    length++;
  }
  return length;
}

bool decode_has_control_byte(const char *bytes, size_t count) {
  return plain_length(bytes) < count;
}

bool decode_text(const char *bytes, size_t count, Text *result) {
  Text utf8 = {0};
  const bool converted = to_utf8(bytes, count, &utf8);
  const size_t length = plain_length(utf8.data);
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
