#include "formats/png_read.h"

#include <png.h>
#include <string.h>

enum { LONGEST_SIDE = 8192, LONGEST_BOOKMARK = 16 << 20, MOST_CHUNKS = 64 };

typedef struct {
  const char *at, *end;
  Phrase cause;
} Reader;

bool png_recognise(const char *bytes, size_t count) {
  return count >= 4 && png_sig_cmp((png_const_bytep)bytes, 0, 4) == 0;
}

static void take_bytes(png_structp png, png_bytep target, size_t count) {
  Reader *reader = png_get_io_ptr(png);
  if (count > (size_t)(reader->end - reader->at)) {
    png_error(png, "the file is cut short");
  }
  memcpy(target, reader->at, count);
  reader->at += count;
}

static void on_error(png_structp png, png_const_charp message) {
  Reader *reader = png_get_error_ptr(png);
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

/* libpng jumps back here on an error. */
static bool read_through(png_structp png, png_infop info) {
  if (setjmp(png_jmpbuf(png)) != 0) {
    return false;
  }
  png_set_user_limits(png, LONGEST_SIDE, LONGEST_SIDE);
  png_set_chunk_malloc_max(png, LONGEST_BOOKMARK);
  png_set_chunk_cache_max(png, MOST_CHUNKS);
  png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
  /* Every other chunk only has its checksum checked, so no pixel is ever decoded. */
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, (png_const_bytep) "IDAT\0PLTE\0tRNS", 3);
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT,
                              (png_const_bytep) "iTXt\0tEXt\0zTXt", 3);
  png_set_read_user_chunk_fn(png, NULL, pass_over);
  png_read_info(png, info);
  /* An editor may have moved the text to the end. */
  png_read_end(png, info);
  return true;
}

static bool find_bookmark(png_structp png, png_infop info, Text *bookmark) {
  png_textp texts = NULL;
  const int count = png_get_text(png, info, &texts, NULL);
  for (int i = 0; i < count; i++) {
    if (string_equal(texts[i].key, PNG_BOOKMARK_KEY)) {
      text_add(bookmark, texts[i].text);
      return true;
    }
  }
  return false;
}

bool png_read_bookmark(const char *file_name, const char *bytes, size_t count, Text *bookmark,
                       Error *error) {
  Reader reader = {bytes, bytes + count, phrase("out of memory")};
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, on_error, on_warning);
  png_infop info = png_create_info_struct(png);
  png_set_read_fn(png, &reader, take_bytes);
  const bool whole = (info != NULL && read_through(png, info)) ||
                     fail(error, "%s: this PNG is damaged: %s", file_name, reader.cause.text);
  const bool found = whole && (find_bookmark(png, info, bookmark) ||
                               fail(error,
                                    "%s: this PNG holds no scene: hitstep did not save it, or "
                                    "another program has saved it since",
                                    file_name));
  png_destroy_read_struct(&png, &info, NULL);
  return found;
}
