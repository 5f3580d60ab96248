/* Reads what the page of format 3 left in a browser's tab. That page stored a whole picture, as a
 * link, for each scene and slide that the user had changed, and for each entry of the history. */
#pragma once

#include "session/session.h"

/* A FormerPlace is one of those stored pictures. No string is NULL, but any may be "". */
typedef struct {
  const char *moment_link;  /* This link gives the picture, with the user's changes. */
  const char *scene_path;   /* The picture's scene had this path or name. It is "" on a slide. */
  const char *scene_link;   /* This link gives that scene as it was written. */
  const char *lecture_path; /* The lecture that was being given had this path or name. */
  const char *lecture_link; /* This link opens that lecture, if it is a built-in one. */
  Stop stop;                /* The lecture had reached this stop. */
  bool predicting;          /* Predict mode was on. */
} FormerPlace;

/* Goes to the place's scene or slide. With `brings_changes`, whatever differs in the place's
 * picture becomes a change or a choice there. Otherwise no scene or slide is changed. A picture
 * that belongs to nothing that is open becomes a scene of its own. */
void page_migration_visit(Session *session, const FormerPlace *place, bool brings_changes);

/* Goes to the scene or lecture that a frame's own link names, as the user left it. Returns false if
 * that is not open. The page of format 3 did not store which one it was. */
bool page_migration_go_to_topic(Session *session, const char *link);
