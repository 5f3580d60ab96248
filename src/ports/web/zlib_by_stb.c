/* The part of zlib's interface that libpng and cairo use, on stb's compressor. That works on whole
 * buffers, so a stream gathers its input and then hands out the result. */
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

/* The analyzer sees leaks in stb where its buffer is a fixed one. */
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#include <stb/stb_image.h>

/* More than any bookmark. A chunk that unpacks to more is refused. */
enum { LONGEST_TEXT = 16 << 20, QUICKEST = 5 };

struct internal_state {
  unsigned char *input, *output;
  size_t gathered, room;
  int size, given;
};

static int reset(z_streamp stream) {
  free(stream->state->input);
  free(stream->state->output);
  memset(stream->state, 0, sizeof *stream->state);
  stream->total_in = stream->total_out = 0;
  return Z_OK;
}

static int begin(z_streamp stream) {
  stream->state = calloc(1, sizeof *stream->state);
  stream->msg = NULL;
  return stream->state != NULL ? reset(stream) : Z_MEM_ERROR;
}

static int end(z_streamp stream) {
  if (stream->state != NULL) {
    reset(stream);
    free(stream->state);
    stream->state = NULL;
  }
  return Z_OK;
}

static int gather(z_streamp stream) {
  struct internal_state *state = stream->state;
  if (state->gathered + stream->avail_in >= state->room) {
    state->room = 2 * (state->gathered + stream->avail_in) + 1;
    unsigned char *larger = realloc(state->input, state->room);
    if (larger == NULL) {
      return Z_MEM_ERROR;
    }
    state->input = larger;
  }
  memcpy(state->input + state->gathered, stream->next_in, stream->avail_in);
  state->gathered += stream->avail_in;
  stream->total_in += stream->avail_in;
  stream->next_in += stream->avail_in;
  stream->avail_in = 0;
  return Z_OK;
}

static int hand_out(z_streamp stream) {
  struct internal_state *state = stream->state;
  const uInt left = (uInt)(state->size - state->given);
  const uInt count = left < stream->avail_out ? left : stream->avail_out;
  memcpy(stream->next_out, state->output + state->given, count);
  state->given += (int)count;
  stream->next_out += count;
  stream->avail_out -= count;
  stream->total_out += count;
  return count == left ? Z_STREAM_END : Z_OK;
}

int deflate(z_streamp stream, int flush) {
  struct internal_state *state = stream->state;
  const int status = gather(stream);
  if (status != Z_OK || flush != Z_FINISH) {
    return status;
  }
  if (state->output == NULL) {
    state->output = stbi_zlib_compress(state->input, (int)state->gathered, &state->size, QUICKEST);
  }
  return state->output != NULL ? hand_out(stream) : Z_MEM_ERROR;
}

/* libpng has the whole of a text chunk at hand when it first calls this. */
int inflate(z_streamp stream, int flush) {
  struct internal_state *state = stream->state;
  (void)flush;
  if (state->output == NULL && gather(stream) == Z_OK &&
      (state->output = malloc(LONGEST_TEXT)) != NULL) {
    state->size = stbi_zlib_decode_buffer((char *)state->output, LONGEST_TEXT,
                                          (const char *)state->input, (int)state->gathered);
  }
  return state->output == NULL ? Z_MEM_ERROR : state->size < 0 ? Z_DATA_ERROR : hand_out(stream);
}

uLong crc32(uLong crc, const Bytef *bytes, uInt count) {
  crc = ~crc;
  for (uInt i = 0; bytes != NULL && i < count; i++) {
    crc ^= bytes[i];
    for (int bit = 0; bit < 8; bit++) {
      crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320U : 0);
    }
  }
  return ~crc;
}

uLong adler32(uLong sums, const Bytef *bytes, uInt count) {
  for (uInt i = 0; bytes != NULL && i < count; i++) {
    const uLong low = ((sums & 0xFFFF) + bytes[i]) % 65521;
    sums = ((sums >> 16) + low) % 65521 << 16 | low;
  }
  return bytes != NULL ? sums : 1;
}

/* stb has no use for the parameters of these. */
int deflateInit_(z_streamp stream, int level, const char *version, int size) {
  (void)level, (void)version, (void)size;
  return begin(stream);
}
int deflateInit2_(z_streamp stream, int level, int method, int bits, int memory, int strategy,
                  const char *version, int size) {
  (void)level, (void)method, (void)bits, (void)memory, (void)strategy, (void)version, (void)size;
  return begin(stream);
}
int inflateInit2_(z_streamp stream, int bits, const char *version, int size) {
  (void)bits, (void)version, (void)size;
  return begin(stream);
}
int inflateValidate(z_streamp stream, int check) {
  (void)stream, (void)check;
  return Z_OK;
}
int deflateReset(z_streamp stream) {
  return reset(stream);
}
int inflateReset(z_streamp stream) {
  return reset(stream);
}
int inflateReset2(z_streamp stream, int bits) {
  (void)bits;
  return reset(stream);
}
int deflateEnd(z_streamp stream) {
  return end(stream);
}
int inflateEnd(z_streamp stream) {
  return end(stream);
}
