/* This header declares what has to be done differently on each system: the console, files and
 * installed fonts. system_posix.c, system_windows.c and system_web.c (for the browser) implement
 * it, and systems.mk picks one of them for the build. */
#pragma once

#include "os/path.h"

#include <stdio.h>
#include <sys/stat.h>

/* Prepares the process. On POSIX systems, a write to a closed pipe then fails instead of ending the
 * program. On Windows, standard output and error become binary. Call it once, before anything is
 * read or printed. */
void system_start(void);

/* The three console functions do something only on Windows. The browser's build does not define
 * them, so it must not call them. */

/* Makes the console show UTF-8. Returns its previous encoding, for system_console_restore. */
unsigned system_console_use_utf8(void);

/* Gives the console back the encoding that system_console_use_utf8 returned. */
void system_console_restore(unsigned encoding);

/* Closes the console and returns true if nobody would read what is printed there, as when the
 * program was started by a double click. Otherwise it does nothing, and returns false. */
bool system_console_leave_if_unread(void);

/* From here to system_rename_if_free, a function that fails returns false or NULL, and sets
 * errno. */

/* Fills in *status as stat() does. On Windows, rely only on the kind, the size, the times and
 * st_ino. Unlike Windows' own stat(), it also knows devices and network shares. */
bool system_file_status(const char *path, struct stat *status);

/* Opens a file to read its bytes. A named pipe that nobody writes to reads as empty, and does not
 * hang. In the browser, the path's folder is ignored. */
FILE *system_open_to_read(const char *path);

/* Creates a new file, and opens it for writing bytes. Fails with EEXIST if the name is taken. */
FILE *system_create_file(const char *path);

/* Gives the open file the permissions and the owner of the file at `path`, as far as the system
 * allows that. On Windows and in the browser, it does nothing. */
void system_copy_permissions(const char *path, FILE *file);

/* Waits until the system has stored the file's bytes on the disk. Call fflush first. It succeeds
 * for something that has no disk, such as a pipe. */
bool system_flush_to_disk(FILE *file);

/* Makes one folder, whose parent must exist. Fails with EEXIST if the name is taken. */
bool system_make_folder(const char *path);

/* Renames a file, and replaces any file that has the new name. */
bool system_rename_over(const char *from, const char *to);

/* Renames a file, but fails with EEXIST if the new name is taken. */
bool system_rename_if_free(const char *from, const char *to);

/* Call this for each file that has been written completely. In the browser, it hands the file to
 * the user as a download. On other systems, it does nothing. */
void system_file_written(const char *path);

/* Returns the absolute path of an existing file or folder, with every link followed. The caller
 * frees the string. Returns NULL if the path cannot be resolved, and always in the browser. */
char *system_follow_links(const char *path);

/* Returns the path that a symbolic link holds, which may be relative to the link's folder. The
 * caller frees the string. Returns NULL if `path` is not a link, and always on Windows and in the
 * browser. */
char *system_read_link(const char *path);

/* Returns the path of the user's folder for pictures, or NULL if that is not known. The caller
 * frees the string. */
char *system_pictures_folder(void);

/* SystemFonts lists the installed fonts. They supply characters that the built-in fonts lack. */
typedef struct SystemFonts SystemFonts;

/* A SystemFont says where to load one installed font from. */
typedef struct {
  FilePath path;
  /* The low 16 bits say which face of the file to use. The bits above them choose an instance of a
   * variable font. */
  int index;
} SystemFont;

/* Lists the installed fonts, which may take a while. Release the list with system_fonts_close.
 * Returns NULL in the browser, where the two functions below accept that as an empty list. */
SystemFonts *system_fonts_open(void);

/* Frees the list. NULL is allowed. */
void system_fonts_close(SystemFonts *fonts);

/* Sets *font to the next font that may have the character, a Unicode code point. The best font
 * comes first. Set *cursor to 0 before the first call, and leave it alone between calls. Returns
 * false when there are no more. */
bool system_fonts_next(const SystemFonts *fonts, uint32_t character, int *cursor, SystemFont *font);
