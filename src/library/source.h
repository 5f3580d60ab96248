/* A source is what a name stands for, as it was last read. The name, as the user gives it on the
 * command line or in a lecture, may be that of a built-in scene or lecture, a link to hitstep's web
 * page, or the path of a file. */
#pragma once

#include "formats/link.h"
#include "formats/scene_map.h"
#include "os/path.h"
#include "sim/moment.h"

/* This built-in scene is used when the user names none. */
#define DEFAULT_SCENE "thin-wall"

/* A SourceKind says what a source's `bytes` hold. */
typedef enum {
  SOURCE_SCENE,   /* The bytes are a scene file. */
  SOURCE_LECTURE, /* The bytes are a lecture file. */
  /* The bytes are a bookmark, which is a moment written as text. A PNG that hitstep saved is of
   * this kind, and so is a link to a scene. */
  SOURCE_PICTURE
} SourceKind;

typedef struct {
  SourceKind kind;
  bool is_builtin; /* The source has no file on disk, as it is built in or comes from a link. */
  /* A file has its path here, and something built in has its name. A link to a scene has a name
   * that is made up from its contents. */
  FilePath path;
  Text bytes; /* The source has this text. For a PNG it is only the bookmark. */
  /* The file has been read again since, and was refused for a mistake. So `bytes` is an older
   * version. */
  bool is_outdated;
  /* A scene that names a file as its map has that file's path here, and its bytes as they were last
   * read. Any other source has neither. */
  FilePath map_path;
  Text map_bytes;
  bool is_grid; /* source_read_moment has found the scene to be a bare grid, with no sections. */
  Link link;    /* This link named the lecture. It is zeroed for any other source. */
  /* The moment is the scene, how it is shown, and the frame that is shown. It is zeroed until
   * source_read_moment fills it in. */
  Moment moment;
} Source;

/* Returns whether `name` is a built-in name or a link, so that opening it reads no file. */
bool source_needs_no_file(const char *name);

/* Loads the bytes that a built-in name, a link or a path stands for. A relative path starts at
 * `folder`, which may be ".". A built-in name is preferred to a file of that name. A file's
 * contents decide its kind, except that a text named *.lecture is always a lecture. On success the
 * caller frees the source with source_free. On failure it returns false and sets `error`, with
 * nothing to free. */
bool source_open(Source *source, const char *name, const char *folder, Error *error);

/* Loads the file at `path`, even if the path looks like a built-in name or a link. On success the
 * caller frees the source with source_free. On failure it returns false and sets `error`, with
 * nothing to free. */
bool source_open_path(Source *source, const char *path, Error *error);

/* Makes the source of a file at `path` whose contents are `text`, and reads no file. On failure it
 * returns false and sets `error`, with nothing to free. */
bool source_of_text(Source *source, const char *path, const char *text, Error *error);

/* Reads the file at the source's `map_path` into its `map_bytes`. */
bool source_read_map(Source *source, Error *error);

/* Returns the map's file that the source has read, if any. The result points into the source. */
MapSupply source_map_supply(const Source *source);

/* Returns whether both sources are the same built-in, or the same file under whatever paths. */
bool source_is_same_file(const Source *a, const Source *b);

/* Returns the folder at which the relative paths inside the source start. That is its file's
 * folder, or "." if it has no file. */
FilePath source_folder(const Source *source);

void source_free(Source *source);

/* Parses the bytes into `source->moment`, which must not be filled in yet. A bare grid is read with
 * the options `grid`. Returns false and sets `error` if the bytes have a mistake, or are a lecture.
 * Warnings go where those of source_warn do. */
bool source_read_moment(Source *source, GridOptions grid, Text *told, Error *error);

/* Prints a warning to standard error for lines of a scene or lecture file that the writer may not
 * have meant, such as a list that a ';' cuts short by starting a comment. Also appends the warnings
 * to `told`, unless that is NULL. */
void source_warn(const Source *source, Text *told);
