/* Where a session stands, in a form that a page can keep in its address and its history. */
#pragma once

#include "session/session.h"

/* More than a link says: what the picture is a change of, and the lecture behind a detour. A path
 * is that of a source in the library, and a link is for a library that lacks it. Any text may be
 * "". Its links keep the whole paths of students' files, so they must stay in the tab. */
typedef struct {
  const char *moment;                  /* A link to the picture alone. */
  const char *scene_path, *scene_link; /* Empty on a slide. */
  const char *lecture_path;            /* Empty outside a lecture. */
  const char *lecture_link;            /* Only a built-in one has it. */
  Stop stop;
  bool predicting, second;
} Standing;

/* The link that comes nearest: in a built-in lecture it names the slide. Into an empty text. */
void address_write(const Session *session, Text *link);

/* Release it with address_free_standing. */
Standing address_standing(const Session *session);
void address_free_standing(Standing *standing);

/* Goes back there, in this session or a new one. What the library lacks is left out, with a
 * message. */
void address_return(Session *session, const Standing *standing);
/* For a link that comes from outside. With a bad one or "", the default scene is shown. */
void address_follow(Session *session, const char *link);
