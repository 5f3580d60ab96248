/* Windows has no AddressSanitizer here, so the monkey's count of the heap comes from a walk. */
#include <malloc.h>

size_t __sanitizer_get_current_allocated_bytes(void);

size_t __sanitizer_get_current_allocated_bytes(void) {
  size_t total = 0;
  for (_HEAPINFO block = {0}; _heapwalk(&block) == _HEAPOK;) {
    total += block._useflag == _USEDENTRY ? block._size : 0;
  }
  return total;
}
