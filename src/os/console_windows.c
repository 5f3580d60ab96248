/* hitstep.exe is a console program, so that cmd and PowerShell wait for it and can redirect it. */
#include "os/console.h"

#include <stdio.h>
#include <windows.h>

unsigned console_use_utf8(void) {
  const unsigned encoding = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  return encoding;
}

void console_restore(unsigned encoding) {
  SetConsoleOutputCP(encoding);
}

static bool is_redirected(DWORD stream) {
  const HANDLE handle = GetStdHandle(stream);
  DWORD mode = 0;
  return GetFileType(handle) != FILE_TYPE_UNKNOWN && !GetConsoleMode(handle, &mode);
}

bool console_leave_if_unread(void) {
  DWORD processes[2];
  const bool has_a_shell = GetConsoleProcessList(processes, 2) > 1;
  if (has_a_shell || is_redirected(STD_OUTPUT_HANDLE) || is_redirected(STD_ERROR_HANDLE)) {
    return false;
  }
  /* The numbers of the console's handles may go to files that are opened later. */
  freopen("NUL", "wb", stdout);
  freopen("NUL", "wb", stderr);
  FreeConsole();
  return true;
}
