/* These functions build a 64-bit hash, a number that stands for some data and is all but certain to
 * differ for other data. The order in which things are mixed in counts. A hash may differ from one
 * kind of computer to another, so it must not be saved to a file. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Returns the hash with one more number mixed in. */
static inline uint64_t hash_with(uint64_t hash, uint64_t number) {
  /* The multiplier is 2 to the 64th, divided by the golden ratio. A product carries changes only to
   * higher bits, so its high half is then folded onto its low half. */
  const uint64_t multiplier = 0x9E3779B97F4A7C15U;
  enum { HALF_BITS = 32 };
  /* The number may be a hash too. If the two were joined as they are, equal ones would cancel out.
   */
  hash = (hash * multiplier ^ number) * multiplier + 1;
  return hash ^ hash >> HALF_BITS;
}

/* Returns the hash with `size` bytes mixed in. The bytes must not include a struct's padding. */
uint64_t hash_with_bytes(uint64_t hash, const void *bytes, size_t size);
