/* These tests check that the bookmark is found among a PNG's text chunks, however another program
 * has stored them. */
#include "tests/unit/support.h"

#include "formats/png_read.h"

#include <png.h>

/* A text chunk has one of four forms: tEXt, zTXt, plain iTXt or compressed iTXt. */
static const int FORMS[] = {PNG_TEXT_COMPRESSION_NONE, PNG_TEXT_COMPRESSION_zTXt,
                            PNG_ITXT_COMPRESSION_NONE, PNG_ITXT_COMPRESSION_zTXt};

typedef enum { BEFORE_PIXELS, AFTER_PIXELS } ChunkOrder;

static png_text chunk(int form, const char *key, const char *text) {
  return (png_text){.compression = form, .key = (char *)key, .text = (char *)text};
}

static void put_bytes(png_structp png, png_bytep bytes, size_t count) {
  text_add_bytes(png_get_io_ptr(png), bytes, count);
}

/* Returns the file of a picture of one pixel with these chunks. */
static Text picture_with(const png_text *chunks, int count, ChunkOrder order) {
  Text file = {0};
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct(png);
  png_set_write_fn(png, &file, put_bytes, NULL);
  png_set_IHDR(png, info, 1, 1, 8, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE, 0, 0);
  if (order == BEFORE_PIXELS) {
    png_set_text(png, info, chunks, count);
  }
  png_write_info(png, info);
  png_write_row(png, (const png_byte[]){0});
  if (order == AFTER_PIXELS) {
    png_set_text(png, info, chunks, count);
  }
  png_write_end(png, info);
  png_destroy_write_struct(&png, &info);
  return file;
}

/* Returns the bookmark in the first `count` bytes of the file, or else the error. */
static Text read_part(const Text *file, size_t count) {
  Text result = {0};
  Error error;
  if (!png_read_bookmark("a.png", file->data, count, &result, &error)) {
    text_add(&result, error.text);
  }
  return result;
}

static Text read_back(const png_text *chunks, int count, ChunkOrder order) {
  Text file = picture_with(chunks, count, order);
  const Text result = read_part(&file, file.length);
  text_free(&file);
  return result;
}

static void assert_refused(const Text *file, size_t count, const char *message) {
  Text read = read_part(file, count);
  assert_string_equal(user_text_of(read.data).text, message);
  text_free(&read);
}

static char *letters(size_t count) {
  return memset(memory_alloc(count + 1, 1), 'a', count);
}

TEST(a_pngs_bookmark_is_found_in_any_form_among_any_other_text) {
  png_text chunks[201];
  for (int i = 0; i < COUNT_OF(chunks); i++) {
    chunks[i] = chunk(FORMS[i % COUNT_OF(FORMS)], "hitstep too", "other");
  }
  for (ChunkOrder order = BEFORE_PIXELS; order <= AFTER_PIXELS; order++) {
    for (int form = 0; form < COUNT_OF(FORMS); form++) {
      chunks[100] = chunk(FORMS[form], "hitstep", "[moment]");
      Text read = read_back(chunks, COUNT_OF(chunks), order);
      assert_string_equal(read.data, "[moment]");
      text_free(&read);
    }
  }
}

TEST(a_pngs_bookmark_may_have_almost_5_mb) {
  char *text = letters(5000000);
  for (int form = 0; form < COUNT_OF(FORMS); form++) {
    Text read = read_back((png_text[]){chunk(FORMS[form], "hitstep", text)}, 1, BEFORE_PIXELS);
    assert_int_equal(read.length, 5000000);
    text_free(&read);
  }
  free(text);
}

/* If either later chunk were unpacked, it would be taken for the bookmark. */
TEST(a_pngs_larger_bookmark_is_refused_and_no_more_text_is_unpacked) {
  char *text = letters(MAX_BOOKMARK_SIZE + 1);
  for (int form = 0; form < COUNT_OF(FORMS); form++) {
    const png_text chunks[] = {chunk(FORMS[form], "hitstep", text),
                               chunk(PNG_TEXT_COMPRESSION_zTXt, "Comment", "other"),
                               chunk(PNG_TEXT_COMPRESSION_zTXt, "hitstep", "second")};
    Text read = read_back(chunks, COUNT_OF(chunks), BEFORE_PIXELS);
    assert_string_equal(user_text_of(read.data).text,
                        "a.png: this PNG's scene is too large; the limit is 5 MB");
    text_free(&read);
  }
  free(text);
}

/* The web page reads MAX_PNG_SIZE bytes of a longer file, and the desktop program reads one
 * more. */
TEST(a_png_that_is_too_large_to_be_read_whole_is_not_called_cut_short) {
  char *text = letters(MAX_PNG_SIZE);
  Text file = picture_with((png_text[]){chunk(PNG_ITXT_COMPRESSION_NONE, "hitstep", text)}, 1,
                           BEFORE_PIXELS);
  free(text);
  assert_refused(&file, MAX_PNG_SIZE + 1, "a.png: this PNG is too large; the limit is 64 MB");
  assert_refused(&file, MAX_PNG_SIZE, "a.png: this PNG is too large; the limit is 64 MB");
  assert_refused(&file, MAX_PNG_SIZE - 1, "a.png: this PNG is damaged: the file is cut short");
  text_free(&file);
}

TEST(a_pngs_small_bookmark_that_cannot_be_unpacked_is_not_called_too_large) {
  /* After the pixel and before the closing chunk comes a zTXt chunk with a right checksum, whose
   * text was never compressed. */
  static const char ending[] = "\0\0\0\x0CzTXthitstep\0\0xyz\x70\xA6\xFA\xAD"
                               "\0\0\0\0IEND\xAE\x42\x60\x82";
  enum { CLOSING_CHUNK_SIZE = 12 };
  Text file = picture_with(NULL, 0, BEFORE_PIXELS);
  file.length -= CLOSING_CHUNK_SIZE;
  text_add_bytes(&file, ending, sizeof ending - 1);
  assert_refused(&file, file.length, "a.png: this PNG's scene is damaged");
  text_free(&file);
}

TEST(a_very_wide_png_is_not_called_damaged) {
  static const png_byte row[20000];
  Text file = {0};
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
  png_infop info = png_create_info_struct(png);
  png_set_write_fn(png, &file, put_bytes, NULL);
  png_set_IHDR(png, info, sizeof row, 1, 8, PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE, 0, 0);
  png_write_info(png, info);
  png_write_row(png, row);
  png_write_end(png, info);
  png_destroy_write_struct(&png, &info);
  Text read = read_part(&file, file.length);
  assert_contains(read.data, "this PNG holds no scene");
  text_free(&read);
  text_free(&file);
}
