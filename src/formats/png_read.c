#include "formats/png_read.h"

#include <png.h>
#include <string.h>

enum { LONGEST_SIDE = 8192, LONGEST_CHUNK = 16 << 20, CHUNK_TYPE_SIZE = 4 };

typedef struct {
  const char *at, *end;
  bool met_bookmark, in_bookmark, met_end;
  Phrase cause;
} PngReader;

bool png_recognise(const char *bytes, size_t count) {
  return count >= 4 && png_sig_cmp((png_const_bytep)bytes, 0, 4) == 0;
}

/* For a reader that stands just after a chunk's length and type. */
static bool is_at_bookmark(const PngReader *reader) {
  const char *type = reader->at - CHUNK_TYPE_SIZE;
  return (string_starts_with(type, "iTXt") || string_starts_with(type, "tEXt") ||
          string_starts_with(type, "zTXt")) &&
         memcmp(reader->at, PNG_BOOKMARK_KEY, sizeof PNG_BOOKMARK_KEY) == 0;
}

/* A little compressed text can unpack to a great deal. So libpng gets to know the text chunks only
 * for as long as it reads the first bookmark, and passes over all other text. */
static void begin_chunk(png_structp png, PngReader *reader) {
  const bool wanted = !reader->met_bookmark &&
                      (size_t)(reader->end - reader->at) >= sizeof PNG_BOOKMARK_KEY &&
                      is_at_bookmark(reader);
  if (wanted != reader->in_bookmark) {
    png_set_keep_unknown_chunks(png, wanted ? PNG_HANDLE_CHUNK_AS_DEFAULT : PNG_HANDLE_CHUNK_NEVER,
                                (png_const_bytep) "iTXt\0tEXt\0zTXt", 3);
    png_set_chunk_malloc_max(png, wanted ? MAX_BOOKMARK_SIZE : LONGEST_CHUNK);
  }
  reader->in_bookmark = wanted;
  reader->met_bookmark |= wanted;
}

/* libpng 1.6.48 refuses the closing chunk of a file whose pixels it has passed over. That
 * chunk is always the same, so the reading ends just before it. */
static void stop_at_end(png_structp png, PngReader *reader) {
  static const char closing[] = "\0\0\0\0IEND\xAE\x42\x60\x82";
  const size_t size = sizeof closing - 1;
  if ((size_t)(reader->end - reader->at) >= size && memcmp(reader->at, closing, size) == 0) {
    reader->met_end = true;
    png_longjmp(png, 1);
  }
}

static void take_bytes(png_structp png, png_bytep target, size_t count) {
  PngReader *reader = png_get_io_ptr(png);
  if (count > (size_t)(reader->end - reader->at)) {
    png_error(png, "the file is cut short");
  }
  const bool starts_chunk = (png_get_io_state(png) & PNG_IO_CHUNK_HDR) != 0;
  if (starts_chunk) {
    stop_at_end(png, reader);
  }
  memcpy(target, reader->at, count);
  reader->at += count;
  if (starts_chunk) {
    begin_chunk(png, reader);
  }
}

static void on_error(png_structp png, png_const_charp message) {
  PngReader *reader = png_get_error_ptr(png);
  reader->cause = phrase("%s", message);
  png_longjmp(png, 1);
}

static int pass_over(png_structp png, png_unknown_chunkp chunk) {
  (void)png;
  (void)chunk;
  return 1;
}

static void on_warning(png_structp png, png_const_charp message) {
  (void)png;
  (void)message;
}

/* libpng jumps back here at the end, or on an error. */
static bool read_through(png_structp png, png_infop info, const PngReader *reader) {
  if (setjmp(png_jmpbuf(png)) != 0) {
    return reader->met_end;
  }
  png_set_user_limits(png, LONGEST_SIDE, LONGEST_SIDE);
  png_set_chunk_malloc_max(png, LONGEST_CHUNK);
  png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
  /* A chunk only has its checksum checked, so no pixel is ever decoded. */
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  /* IDAT also keeps libpng 1.6.39 from a use after free in png_read_end (CVE-2026-46675). */
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, (png_const_bytep) "IDAT\0PLTE\0tRNS", 3);
  png_set_read_user_chunk_fn(png, NULL, pass_over);
  png_read_info(png, info);
  /* An editor may have moved the text to the end. */
  png_read_end(png, info);
  return true;
}

bool png_read_bookmark(const char *file_name, const char *bytes, size_t count, Text *bookmark,
                       Error *error) {
  PngReader reader = {bytes, bytes + count, .cause = phrase("out of memory")};
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, on_error, on_warning);
  png_infop info = png_create_info_struct(png);
  png_set_read_fn(png, &reader, take_bytes);
  png_textp text = NULL;
  bool found = false;
  if (info == NULL || !read_through(png, info, &reader)) {
    fail(error, "%s: this PNG is damaged: %s", file_name, reader.cause.text);
  } else if (!reader.met_bookmark) {
    fail(error,
         "%s: this PNG holds no scene: hitstep did not save it, or another program has saved it "
         "since",
         file_name);
  } else if (png_get_text(png, info, &text, NULL) == 0 || strlen(text->text) > MAX_BOOKMARK_SIZE) {
    fail(error, "%s: this PNG's scene is damaged, or larger than the limit of 5 MB", file_name);
  } else {
    text_add(bookmark, text->text);
    found = true;
  }
  png_destroy_read_struct(&png, &info, NULL);
  return found;
}
