/* This file implements system.h for Windows, built with mingw-w64. The program's manifest makes
 * Windows read every char path as UTF-8. */
#include "os/system.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

void system_start(void) {
  _setmode(_fileno(stdout), _O_BINARY);
  _setmode(_fileno(stderr), _O_BINARY);
  /* An input method for Chinese, Japanese or Korean would swallow the letter keys. */
  ImmDisableIME((DWORD)-1);
}

/* hitstep.exe is a console program, so that cmd and PowerShell wait for it and can redirect it. */
unsigned system_console_use_utf8(void) {
  const unsigned encoding = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  return encoding;
}

void system_console_restore(unsigned encoding) {
  SetConsoleOutputCP(encoding);
}

static bool is_redirected(DWORD stream) {
  const HANDLE handle = GetStdHandle(stream);
  DWORD mode = 0;
  return GetFileType(handle) != FILE_TYPE_UNKNOWN && !GetConsoleMode(handle, &mode);
}

bool system_console_leave_if_unread(void) {
  DWORD processes[2];
  const bool has_a_shell = GetConsoleProcessList(processes, 2) > 1;
  if (has_a_shell || is_redirected(STD_OUTPUT_HANDLE) || is_redirected(STD_ERROR_HANDLE)) {
    return false;
  }
  /* Files that are opened later may get the numbers of the console's handles, so nothing must be
   * printed to those any more. */
  freopen("NUL", "wb", stdout);
  freopen("NUL", "wb", stderr);
  FreeConsole();
  return true;
}

FILE *system_open_to_read(const char *path) {
  return fopen(path, "rb");
}

FILE *system_create_file(const char *path) {
  const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_BINARY, 0666);
  return descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
}

/* There is nothing to do, because a new file takes its permissions from its folder. */
void system_copy_permissions(const char *path, FILE *file) {
  (void)path;
  (void)file;
}

bool system_flush_to_disk(FILE *file) {
  const int descriptor = _fileno(file);
  return GetFileType((HANDLE)_get_osfhandle(descriptor)) != FILE_TYPE_DISK ||
         _commit(descriptor) == 0;
}

bool system_make_folder(const char *path) {
  return mkdir(path) == 0;
}

/* Renames a file, and tries again for up to two seconds if it is in use. A virus scanner holds a
 * new file for a moment, and the file cannot be renamed meanwhile. */
static bool rename_patiently(const char *from, const char *to, DWORD flags) {
  enum { MOST_TRIES = 40, PAUSE_MS = 50 };
  for (int tries = 1; !MoveFileExA(from, to, flags); tries++) {
    const DWORD cause = GetLastError();
    if (tries == MOST_TRIES || (cause != ERROR_SHARING_VIOLATION && cause != ERROR_ACCESS_DENIED)) {
      errno = cause == ERROR_ALREADY_EXISTS || cause == ERROR_FILE_EXISTS ? EEXIST : EACCES;
      return false;
    }
    Sleep(PAUSE_MS);
  }
  return true;
}

bool system_rename_over(const char *from, const char *to) {
  return rename_patiently(from, to, MOVEFILE_REPLACE_EXISTING);
}

bool system_rename_if_free(const char *from, const char *to) {
  return rename_patiently(from, to, 0);
}

/* Opens a file or a folder only in order to ask about it. The handle has no access rights, so it
 * stands in no other program's way. */
static HANDLE open_to_ask(const char *path) {
  return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                     OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static time_t unix_time(FILETIME time) {
  const long long ticks_per_second = 10000000;
  const long long seconds_from_1601_to_1970 = 11644473600;
  const ULARGE_INTEGER ticks = {{time.dwLowDateTime, time.dwHighDateTime}};
  return (long long)ticks.QuadPart / ticks_per_second - seconds_from_1601_to_1970;
}

bool system_file_status(const char *path, struct stat *status) {
  const HANDLE handle = open_to_ask(path);
  if (handle == INVALID_HANDLE_VALUE) {
    return stat(path, status) == 0;
  }
  BY_HANDLE_FILE_INFORMATION about = {0};
  const bool on_disk = GetFileType(handle) == FILE_TYPE_DISK;
  const bool known = !on_disk || GetFileInformationByHandle(handle, &about);
  CloseHandle(handle);
  unsigned short mode = S_IFREG;
  if (!on_disk) {
    mode = S_IFCHR;
  } else if ((about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
    mode = S_IFDIR;
  }
  *status = (struct stat){.st_mode = mode,
                          .st_ino = (ino_t)about.nFileIndexLow,
                          .st_size = (off_t)about.nFileSizeLow,
                          .st_mtime = unix_time(about.ftLastWriteTime),
                          .st_ctime = unix_time(about.ftCreationTime)};
  return known || stat(path, status) == 0;
}

/* This also resolves short names such as LECTUR~1, and drives that stand for folders. */
char *system_follow_links(const char *path) {
  static const char share[] = "\\\\?\\UNC\\";
  static const char drive[] = "\\\\?\\";
  const HANDLE handle = open_to_ask(path);
  if (handle == INVALID_HANDLE_VALUE) {
    return NULL;
  }
  FilePath real;
  const DWORD length = GetFinalPathNameByHandleA(handle, real.text, sizeof real.text, 0);
  CloseHandle(handle);
  if (length == 0 || length >= sizeof real.text || !string_starts_with(real.text, drive)) {
    return _fullpath(NULL, path, 0);
  }
  return memory_copy_string(string_starts_with(real.text, share)
                                ? path_of("\\\\%s", real.text + strlen(share)).text
                                : real.text + strlen(drive));
}

/* Windows has to be asked, because the user or OneDrive may have moved the folder anywhere. */
char *system_pictures_folder(void) {
  wchar_t *wide = NULL;
  FilePath folder;
  const bool known =
      SUCCEEDED(SHGetKnownFolderPath(&FOLDERID_Pictures, KF_FLAG_CREATE, NULL, &wide)) &&
      WideCharToMultiByte(CP_UTF8, 0, wide, -1, folder.text, sizeof folder.text, NULL, NULL) > 0;
  CoTaskMemFree(wide);
  return known ? memory_copy_string(folder.text) : NULL;
}

char *system_read_link(const char *path) {
  (void)path;
  return NULL;
}

void system_file_written(const char *path) {
  (void)path;
}

struct SystemFonts {
  char windows_folder[MAX_PATH];
};

/* This table names the files of fonts that come with Windows, and the scripts that each is for.
 * Each is tried only for the characters from `first` to `last`, since some files are large. */
static const struct {
  const char *file;
  uint32_t first, last;
} FALLBACKS[] = {
    {"segoeui.ttf", 0, 0xFFFF},        /* Arabic, Armenian, Georgian, Hebrew */
    {"Nirmala.ttf", 0x0900, 0x0DFF},   /* The scripts of India and Sri Lanka */
    {"Nirmala.ttc", 0x0900, 0x0DFF},   /* Those scripts in later versions of Windows */
    {"LeelawUI.ttf", 0x0E00, 0x19FF},  /* Thai, Lao, Khmer */
    {"himalaya.ttf", 0x0F00, 0x0FFF},  /* Tibetan */
    {"mmrtext.ttf", 0x1000, 0x109F},   /* Burmese */
    {"ebrima.ttf", 0x1200, 0x139F},    /* Ethiopic */
    {"msyh.ttc", 0x2E80, 0xFFEF},      /* Chinese, and Japanese kana */
    {"YuGothR.ttc", 0x2E80, 0x2FFFF},  /* Japanese */
    {"malgun.ttf", 0x1100, 0xD7FF},    /* Korean */
    {"seguisym.ttf", 0x2000, 0x1FFFF}, /* Symbols */
    {"arial.ttf", 0, 0xFFFF},          /* The last resort */
};

SystemFonts *system_fonts_open(void) {
  SystemFonts *fonts = memory_alloc(1, sizeof *fonts);
  GetSystemWindowsDirectoryA(fonts->windows_folder, sizeof fonts->windows_folder);
  return fonts;
}

void system_fonts_close(SystemFonts *fonts) {
  free(fonts);
}

bool system_fonts_next(const SystemFonts *fonts, uint32_t character, int *cursor,
                       SystemFont *font) {
  while (*cursor < COUNT_OF(FALLBACKS)) {
    const int i = (*cursor)++;
    *font = (SystemFont){path_of("%s\\Fonts\\%s", fonts->windows_folder, FALLBACKS[i].file), 0};
    if (character >= FALLBACKS[i].first && character <= FALLBACKS[i].last &&
        GetFileAttributesA(font->path.text) != INVALID_FILE_ATTRIBUTES) {
      return true;
    }
  }
  return false;
}
