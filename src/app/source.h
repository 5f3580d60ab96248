/* What a name on the command line stands for: something built in, or a file. */
#pragma once

#include "base/text.h"
#include "playback/moment.h"

#define DEFAULT_SCENE "thin-wall"

typedef enum { SOURCE_SCENE, SOURCE_LECTURE, SOURCE_PICTURE } SourceKind;

typedef struct {
  SourceKind kind;
  bool is_builtin;
  bool is_plain_file; /* Not a pipe, so it can be read again. */
  Phrase path;        /* Or the built-in name. */
  Text bytes;         /* Of a picture, only its bookmark. */
} Source;

/* A relative path starts at `folder`. A built-in name goes before a file of that name. */
bool source_open(Source *source, const char *name, const char *folder, Error *error);
/* The same file, as it is now. */
bool source_reopen(Source *source, const Source *earlier, Error *error);
void source_free(Source *source);

bool source_moment(const Source *source, Moment *moment, Error *error);
