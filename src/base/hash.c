#include "base/hash.h"

#include <string.h>

uint64_t hash_with_bytes(uint64_t hash, const void *bytes, size_t size) {
  const unsigned char *at = bytes;
  size_t done = 0;
  for (uint64_t word; size - done >= sizeof word; done += sizeof word) {
    memcpy(&word, at + done, sizeof word);
    hash = hash_with(hash, word);
  }
  for (; done < size; done++) {
    hash = hash_with(hash, at[done]);
  }
  return hash_with(hash, size);
}
