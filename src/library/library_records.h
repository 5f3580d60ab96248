/* Writes all that is open as records, and opens it again from them. The web page needs this to
 * survive a reload. The records hold the contents of the user's files, so opening them again reads
 * no file. Of something built in they hold only the name, so it is always this release's version.
 * Every scene and slide comes back with its choices, its change and its undo list. */
#pragma once

#include "formats/records.h"
#include "library/library.h"

/* Appends the records of every scene and lecture. */
void library_store(const Library *library, Text *records);

/* Opens what library_store wrote. The library must hold nothing but the built-in scenes, with no
 * changes or choices. No student's file is run. If the records are damaged, it returns false and
 * sets `error`, and whatever came before the damage is open. */
bool library_restore(Library *library, RecordReader *reader, Error *error);

/* Appends the records by which library_take_scene or library_take_lecture finds the source. */
void library_store_name(const Source *source, const char *key, Text *records);

/* Each of these two consumes what library_store_name wrote under `key`, if that comes next. It
 * returns the index of that scene or lecture, or -1 if it is not open or nothing was consumed. */
int library_take_scene(const Library *library, RecordReader *reader, const char *key);
int library_take_lecture(const Library *library, RecordReader *reader, const char *key);
