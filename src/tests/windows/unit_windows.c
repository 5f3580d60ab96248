/* These unit tests are built only for Windows. */
#include "tests/unit/support.h"

#include "os/disk.h"
#include "os/system.h"

#include <errno.h>
#include <malloc.h>
#include <windows.h>

size_t __sanitizer_get_current_allocated_bytes(void);

/* The test in monkey.c asks AddressSanitizer how many bytes the heap holds. The Windows build has
 * no sanitizer, so this function walks the heap and counts them. */
size_t __sanitizer_get_current_allocated_bytes(void) {
  size_t total = 0;
  for (_HEAPINFO block = {0}; _heapwalk(&block) == _HEAPOK;) {
    if (block._useflag == _USEDENTRY) {
      total += block._size;
    }
  }
  return total;
}

/* Closes the file's handle after 100 ms. It runs in a thread of its own. */
static DWORD WINAPI let_go_soon(void *file) {
  Sleep(100);
  return (DWORD)CloseHandle(file);
}

/* Opens the file as a virus scanner does. Until the handle is closed, the file cannot be renamed or
 * replaced. */
static HANDLE hold(const char *path) {
  return CreateFileA(path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
}

TEST(a_rename_waits_for_a_virus_scanner_but_not_for_ever) {
  const Folder folder = folder_make();
  const Phrase from = folder_write(&folder, "new.tmp", "new");
  const Phrase taken = folder_write(&folder, "taken.png", "old");
  const Phrase unused = phrase("%s-2", taken.text);
  assert_false(system_rename_if_free(from.text, taken.text));
  assert_int_equal(errno, EEXIST);
  const HANDLE held = hold(from.text);
  assert_false(system_rename_over(from.text, taken.text));
  assert_int_equal(errno, EACCES);
  CloseHandle(CreateThread(NULL, 0, let_go_soon, held, 0, NULL));
  assert_true(system_rename_if_free(from.text, unused.text));
  CloseHandle(CreateThread(NULL, 0, let_go_soon, hold(taken.text), 0, NULL));
  assert_true(system_rename_over(unused.text, taken.text));
  assert_int_equal(disk_kind(unused.text), DISK_NOTHING);
  folder_remove(&folder);
}

static bool new_window_has_input_method(void) {
  const HWND window = CreateWindowA("STATIC", "", WS_POPUP, 0, 0, 9, 9, NULL, NULL, NULL, NULL);
  const bool has = ImmGetDefaultIMEWnd(window) != NULL;
  DestroyWindow(window);
  return has;
}

TEST(no_input_method_gets_the_letter_keys) {
  assert_true(new_window_has_input_method());
  system_start();
  assert_false(new_window_has_input_method());
}
