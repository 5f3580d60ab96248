/* A moment as the fragment of the page's address: "#scene=thin-wall&speed=48&frame=3". */
#pragma once

#include "formats/assignments.h"

/* Starts out zeroed. Each string is NULL unless the link has it. */
typedef struct {
  char *scene;      /* A built-in scene or lecture. */
  char *ini, *name; /* In place of that: a scene file's text, and its name. */
  int slide;        /* Of a lecture, from 1. 0: not given. */
  Assignments settings;
} Link;

/* The part after the '#', if the text is a link: a fragment, alone or after the page's address. */
const char *link_fragment(const char *text);

/* Call link_free whatever this returns. */
bool link_read(Link *link, const char *fragment, Error *error);
void link_free(Link *link);

/* The moment of a link that names no lecture. */
bool link_moment(const Link *link, Moment *moment, Error *error);

/* Into an empty text, with its '#'. It names a built-in scene where settings can say all the rest.
 */
void link_write(const Moment *moment, Text *text);
