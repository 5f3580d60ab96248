/* Reads a lecture file. Such a file has a [slide] section for each slide, and may have a [lecture]
 * section with defaults for all of them. A slide names a scene, and the options to show it with.
 * This module opens no scene, so it cannot tell whether a slide's options fit its scene. */
#pragma once

#include "formats/assignments.h"

enum {
  MAX_SLIDES = 500, /* A lecture may have this many slides. */
  MAX_WALK = 1000,  /* One slide may walk through this many frames or steps. */
};

/* A SlideMode says what a slide does. A slide that "walks" advances by one with each key press. */
typedef enum {
  SLIDE_STILL,        /* The slide neither plays nor walks. */
  SLIDE_PLAYS,        /* The slide plays its scene as an animation. */
  SLIDE_WALKS_FRAMES, /* Each press shows the next frame. */
  /* Each press shows the next step inside one frame, such as a move, a test or a response. */
  SLIDE_WALKS_STEPS
} SlideMode;

/* A Slide holds one section of the file as it was written. The defaults are not merged into it. Its
 * lines are counted from 1, and the Lecture owns its memory, apart from the file name. */
typedef struct {
  /* The slide shows the scene with this built-in name or path. `scene` is NULL if the section names
   * none, and the scene of the [lecture] section then applies. */
  char *scene;
  Assignments settings; /* The section gives these options, such as "speed = 48". */
  SlideMode mode;
  /* A walk goes from the frame or step `first` to `last`, and includes both. Frames count from 0,
   * and steps from 1. A walk through steps stays in the frame that the slide's options choose, and
   * there a `last` of 0 stands for the frame's last step. Both are 0 if the slide does not walk. */
  int first, last;
  int line;       /* The section's header is on this line. */
  int scene_line; /* The `scene` key is on this line. With no such key, it equals `line`. */
  int mode_line;  /* The `play` or `walk` key is on this line. It is 0 for a still slide. */
} Slide;

typedef struct {
  /* `defaults` holds the [lecture] section, and is zeroed if the file has none. That section may
   * give a scene and options, but no `play` or `walk`. */
  Slide defaults;
  Slide *slides; /* The slides are in the file's order. */
  int count;     /* There are this many slides. */
} Lecture;

/* Returns whether the text is meant as a lecture and not as a scene: it has a [slide] or [lecture]
 * section, and no [body]. Only the sections before the first mistake of syntax count. The `count`
 * bytes must be followed by a '\0'. */
bool lecture_recognise(const char *bytes, size_t count);

/* Reads a lecture of at least one slide from `count` bytes, which must be followed by a '\0'.
 * Returns false and sets `error` at the first mistake. The lecture keeps the pointer `file_name`
 * for later messages, so that string must outlive it. Call lecture_free whatever the result. */
bool lecture_read(Lecture *lecture, const char *file_name, const char *bytes, size_t count,
                  Error *error);

void lecture_free(Lecture *lecture);
