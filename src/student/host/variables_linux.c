/* On Linux, the loader's list of a library's segments tells where its variables are. */
#include "student/host/variables.h"

#include <link.h>
#include <string.h>

typedef struct {
  const char *path;
  Variables found;
} Lookup;

/* dl_iterate_phdr calls this for each loaded library, until it returns 1. The variables are the
 * writable memory, less the part that the loader has made read-only. */
static int look_in(struct dl_phdr_info *library, size_t size, void *context) {
  (void)size;
  Lookup *lookup = context;
  if (strcmp(library->dlpi_name, lookup->path) != 0) {
    return 0;
  }
  ElfW(Addr) read_only_end = 0;
  for (int i = 0; i < library->dlpi_phnum; i++) {
    const ElfW(Phdr) *part = &library->dlpi_phdr[i];
    if (part->p_type == PT_GNU_RELRO) {
      read_only_end = part->p_vaddr + part->p_memsz;
    } else if (part->p_type == PT_TLS) {
      return 1; /* Thread-local variables lie elsewhere, so they could not be put back. */
    }
  }
  int pieces = 0;
  for (int i = 0; i < library->dlpi_phnum; i++) {
    const ElfW(Phdr) *part = &library->dlpi_phdr[i];
    const ElfW(Addr) start = part->p_vaddr > read_only_end ? part->p_vaddr : read_only_end;
    const ElfW(Addr) end = part->p_vaddr + part->p_memsz;
    if (part->p_type == PT_LOAD && (part->p_flags & PF_W) && end > start) {
      /* NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers */
      lookup->found = (Variables){(char *)(library->dlpi_addr + start), end - start};
      pieces++;
    }
  }
  if (pieces != 1) {
    lookup->found.size = 0;
  }
  return 1;
}

Variables variables_of(const char *path) {
  Lookup lookup = {.path = path};
  dl_iterate_phdr(look_in, &lookup);
  return lookup.found;
}
