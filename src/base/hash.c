#include "base/hash.h"

#include <string.h>

uint64_t hash_with_bytes(uint64_t hash, const void *bytes, size_t size) {
  const unsigned char *at = bytes;
  const unsigned char *end = at + size;
  for (uint64_t word; (size_t)(end - at) >= sizeof word; at += sizeof word) {
    memcpy(&word, at, sizeof word);
    hash = hash_with(hash, word);
  }
  for (; at < end; at++) {
    hash = hash_with(hash, *at);
  }
  return hash_with(hash, size);
}
