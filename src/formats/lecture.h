/* A lecture file, read but not yet tried against its scenes. */
#pragma once

#include "formats/assignments.h"

enum { MAX_SLIDES = 500, MAX_WALK = 1000 };

typedef enum { SLIDE_STILL, SLIDE_PLAYS, SLIDE_WALKS_FRAMES, SLIDE_WALKS_STEPS } SlideMode;

typedef struct {
  char *scene; /* NULL: the [lecture] section's. */
  Assignments settings;
  SlideMode mode;
  int first, last; /* Of a walk. A last step of 0 is the frame's last. */
  int line, scene_line, mode_line;
} Slide;

typedef struct {
  Slide defaults; /* The [lecture] section. */
  Slide *slides;
  int count;
} Lecture;

/* Whether this text is meant as a lecture, not as a scene. */
bool lecture_recognise(const char *bytes, size_t count);

/* It keeps the pointer to the file's name. Call lecture_free whatever this returns. */
bool lecture_read(Lecture *lecture, const char *file_name, const char *bytes, size_t count,
                  Error *error);
void lecture_free(Lecture *lecture);
