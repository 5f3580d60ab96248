/* What a name on the command line stands for: something built in, a link, or a file. */
#pragma once

#include "formats/link.h"
#include "os/path.h"
#include "sim/moment.h"

#define DEFAULT_SCENE "thin-wall"

typedef enum { SOURCE_SCENE, SOURCE_LECTURE, SOURCE_PICTURE } SourceKind;

typedef struct {
  SourceKind kind;
  bool is_builtin;
  FilePath path; /* Or the built-in name. */
  Text bytes;    /* Of a picture, only its bookmark. A link to a scene is read as a picture. */
  Link link;     /* Of a lecture: the link that named it, if one did. */
  Moment moment; /* It has no scene until source_read_moment. */
} Source;

/* Whether it is a built-in name or a link. */
bool source_needs_no_file(const char *name);

/* A relative path starts at `folder`. A built-in name goes before a file of that name. */
bool source_open(Source *source, const char *name, const char *folder, Error *error);
/* The same for a file, whatever its name. */
bool source_open_path(Source *source, const char *path, Error *error);
bool source_is_same_file(const Source *a, const Source *b);
/* Where the relative paths that it names start. */
FilePath source_folder(const Source *source);
void source_free(Source *source);

/* Fails for a lecture. */
bool source_read_moment(Source *source, Error *error);

/* Prints what is doubtful in the file to standard error, and adds it to `told` unless that is NULL.
 */
void source_warn(const Source *source, Text *told);
