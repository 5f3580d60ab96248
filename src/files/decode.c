#include "files/decode.h"

#include "base/utf8.h"

#include <string.h>

typedef enum { UTF_8, UTF_16_LITTLE, UTF_16_BIG, WINDOWS_1252 } Encoding;

typedef struct {
  const char *at, *end;
  Encoding encoding;
} Decoder;

enum { NOT_TEXT = 0, END_OF_FILE_MARK = 0x1A };

static uint32_t next_windows_1252(Decoder *decoder) {
  static const uint16_t from_0x80[] = {
      0x20AC, 0,      0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
      0x2039, 0x0152, 0,      0x017D, 0,      0,      0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
      0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0,      0x017E, 0x0178};
  const unsigned char byte = (unsigned char)*decoder->at++;
  return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

static uint32_t next_utf16_unit(Decoder *decoder) {
  if (decoder->end - decoder->at < 2) {
    decoder->at = decoder->end;
    return NOT_TEXT;
  }
  const uint32_t first = (unsigned char)*decoder->at++;
  const uint32_t second = (unsigned char)*decoder->at++;
  return decoder->encoding == UTF_16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t next_utf16(Decoder *decoder) {
  const uint32_t high = next_utf16_unit(decoder);
  if (high < 0xD800 || high > 0xDFFF) {
    return high;
  }
  const uint32_t low = next_utf16_unit(decoder);
  const bool paired = high < 0xDC00 && low >= 0xDC00 && low <= 0xDFFF;
  return paired ? 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00) : NOT_TEXT;
}

static uint32_t next_character(Decoder *decoder) {
  switch (decoder->encoding) {
  case UTF_8:
    return utf8_next(&decoder->at);
  case WINDOWS_1252:
    return next_windows_1252(decoder);
  default:
    return next_utf16(decoder);
  }
}

static Decoder decoder_for(const char *bytes, size_t count) {
  Decoder decoder = {bytes, bytes + count, UTF_8};
  /* Without a mark, UTF-16 shows in the zero half of its first two characters. */
  const bool zero_odd = count >= 4 && bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0;
  const bool zero_even = count >= 4 && bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0;
  if (string_starts_with(bytes, "\xFF\xFE") || zero_odd) {
    decoder.encoding = UTF_16_LITTLE;
  } else if (string_starts_with(bytes, "\xFE\xFF") || zero_even) {
    decoder.encoding = UTF_16_BIG;
  } else if (!utf8_valid(bytes, count)) {
    decoder.encoding = WINDOWS_1252;
    decoder.at += string_starts_with(bytes, "\xEF\xBB\xBF") ? 3 : 0;
  }
  return decoder;
}

static bool is_space(uint32_t c) {
  return c == '\t' || c == '\v' || c == '\f' || c == 0xA0 || (c >= 0x2000 && c <= 0x200A) ||
         c == 0x202F || c == 0x205F || c == 0x3000;
}

static bool is_line_end(uint32_t c) {
  return c == '\r' || c == '\n' || c == 0x85 || c == 0x2028 || c == 0x2029;
}

static bool is_invisible(uint32_t c) {
  return c == 0xFEFF || c == 0x200B || c == 0x200E || c == 0x200F || c == 0x2060 || c == 0xAD ||
         c == END_OF_FILE_MARK;
}

bool decode_text(const char *bytes, size_t count, Text *result) {
  text_add(result, "");
  uint32_t previous = 0;
  for (Decoder decoder = decoder_for(bytes, count); decoder.at < decoder.end;) {
    const uint32_t character = next_character(&decoder);
    if (is_line_end(character)) {
      text_add(result, previous == '\r' && character == '\n' ? "" : "\n");
    } else if (is_space(character)) {
      text_add(result, " ");
    } else if (!is_invisible(character)) {
      if (character < ' ' || character == 0x7F) {
        return false;
      }
      utf8_add(result, character);
    }
    previous = character;
  }
  return true;
}

Phrase decode_line(const char *argument) {
  Phrase line = phrase("%s", argument);
  for (char *at = line.text; *at != '\0'; at++) {
    if ((unsigned char)*at < ' ' || *at == 0x7F) {
      *at = ' ';
    }
  }
  Text text = {0};
  decode_text(line.text, strlen(line.text), &text);
  for (char *end = strchr(text.data, '\n'); end != NULL; end = strchr(end, '\n')) {
    *end = ' ';
  }
  while (text.length > 0 && text.data[text.length - 1] == ' ') {
    text.data[--text.length] = '\0';
  }
  line = phrase("%s", text.data + strspn(text.data, " "));
  text_free(&text);
  return line;
}
