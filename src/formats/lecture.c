#include "formats/lecture.h"

#include <stdlib.h>
#include <string.h>

/* A range is refused unless its text has fewer bytes than this. */
enum { RANGE_SIZE = 100 };

/* A slide has these keys besides the options. [lecture] has only the first. */
typedef enum { KEY_SCENE, KEY_PLAY, KEY_WALK } SlideKey;
static const char *const SLIDE_KEYS[] = {"scene", "play", "walk"};

/* Reads "7 to 9", "7-9", "7..9" or "7, 9". */
static bool read_range(const char *text, int lowest, Slide *slide, Error *error) {
  static const char *const separators[] = {"to", "To", "TO", "..", "-", "–", "−", ",", " "};
  text += strspn(text, " ");
  for (int i = 0; i < COUNT_OF(separators) && strlen(text) < RANGE_SIZE; i++) {
    const char *separator = *text != '\0' ? strstr(text + 1, separators[i]) : NULL;
    if (separator == NULL) {
      continue;
    }
    if (!value_read_whole_number(phrase("%.*s", (int)(separator - text), text).text,
                                 "a walk's start", lowest, &slide->first, error) ||
        !value_read_whole_number(separator + strlen(separators[i]), "a walk's end", slide->first,
                                 &slide->last, error)) {
      return false;
    }
    return slide->last - slide->first < MAX_WALK ||
           fail(error, "the walk is too long; the limit is %d presses", MAX_WALK);
  }
  return fail(error, "a walk needs a range, as in 'frames 7 to 9' or 'steps 1 to 3'");
}

/* Reads "frames 7 to 9", "steps 1 to 3", or "steps" alone for all the steps of the frame. */
static bool read_walk(const char *value, Slide *slide, Error *error) {
  static const char *const kinds[] = {"frames", "steps"};
  Phrase word;
  value_next_word(&value, &word);
  const int kind =
      vocabulary_choose(VOCABULARY_OF(kinds), word.text, "something to walk through", error);
  if (kind < 0) {
    return false;
  }
  slide->mode = kind == 0 ? SLIDE_WALKS_FRAMES : SLIDE_WALKS_STEPS;
  slide->first = 1;
  if (slide->mode == SLIDE_WALKS_STEPS && *value == '\0') {
    return true;
  }
  /* Frames are counted from 0, and steps from 1. */
  const int lowest = slide->mode == SLIDE_WALKS_FRAMES ? 0 : 1;
  return read_range(value, lowest, slide, error);
}

/* Reads a `play` or `walk` line. */
static bool read_mode(SlideKey key, const IniItem *item, Slide *slide, Error *error) {
  bool wanted = true;
  if (key == KEY_PLAY && !value_read_yes_no(item->value, &wanted, error)) {
    return false;
  }
  if (!wanted) {
    return true;
  }
  if (slide->mode != SLIDE_STILL) {
    return fail(error, "a slide either plays or is walked; see line %d", slide->mode_line);
  }
  slide->mode_line = item->line;
  slide->mode = SLIDE_PLAYS;
  return key == KEY_PLAY || read_walk(item->value, slide, error);
}

/* Reads one line of a [slide] or, without `of_slide`, of [lecture]. `lines` holds the line on which
 * each SlideKey was given in this section, or 0. */
static bool read_item(const IniItem *item, Slide *slide, int *lines, bool of_slide, Error *error) {
  Vocabulary own = VOCABULARY_OF(SLIDE_KEYS);
  if (!of_slide) {
    own.count = 1;
  }
  const int key = vocabulary_find(own, item->key);
  if (key < 0) {
    return assignments_add_item(&slide->settings, item, own,
                                of_slide ? "a key of [slide]" : "a key of [lecture]", error);
  }
  if (lines[key] > 0) {
    return fail(error, "'%s' is given twice; the first is on line %d", item->key, lines[key]);
  }
  lines[key] = item->line;
  if (key != KEY_SCENE) {
    return read_mode((SlideKey)key, item, slide, error);
  }
  slide->scene = memory_copy_string(item->value);
  slide->scene_line = item->line;
  return item->value[0] != '\0' || fail(error, "the scene's name is missing");
}

/* Returns the Slide that the section is read into, or NULL after an error. A name in the header, as
 * in [slide 3], is only for people and is ignored. */
static Slide *begin_section(Lecture *lecture, const IniItem *header, Error *error) {
  enum { SECTION_SLIDE, SECTION_LECTURE };
  static const char *const sections[] = {"slide", "lecture"};
  const int kind =
      vocabulary_choose(VOCABULARY_OF(sections), header->key, "a section of a lecture", error);
  if (kind < 0) {
    return NULL;
  }
  if (kind == SECTION_LECTURE && lecture->defaults.line > 0) {
    fail(error, "[lecture] is given twice; the first is on line %d", lecture->defaults.line);
    return NULL;
  }
  if (kind == SECTION_SLIDE && lecture->count == MAX_SLIDES) {
    fail(error, "too many slides; the limit is %d", MAX_SLIDES);
    return NULL;
  }
  Slide *slide = &lecture->defaults;
  if (kind == SECTION_SLIDE) {
    lecture->slides = memory_append(lecture->slides, lecture->count, sizeof(Slide));
    slide = &lecture->slides[lecture->count++];
  }
  *slide = (Slide){.line = header->line, .scene_line = header->line};
  return slide;
}

static bool read_sections(Lecture *lecture, const Ini *ini, Error *error) {
  for (int section = 0; section < ini->count; section = ini_section_end(ini, section)) {
    Slide *slide = begin_section(lecture, &ini->items[section], error);
    if (slide == NULL) {
      return ini_blame(ini, ini->items[section].line, error);
    }
    slide->settings.file_name = ini->file_name;
    int lines[COUNT_OF(SLIDE_KEYS)] = {0};
    for (int i = section + 1; i < ini->count && !ini->items[i].is_section; i++) {
      if (!read_item(&ini->items[i], slide, lines, slide != &lecture->defaults, error)) {
        return ini_blame(ini, ini->items[i].line, error);
      }
    }
  }
  if (lecture->count == 0) {
    fail(error, "the lecture has no [slide]");
    return ini_blame(ini, 1, error);
  }
  return true;
}

bool lecture_recognise(const char *bytes, size_t count) {
  Ini ini;
  Error error;
  /* After a mistake, the sections before it are still there to go by. */
  ini_parse(&ini, "", bytes, count, &error);
  const bool is_lecture =
      ini_find_section(&ini, "body") < 0 &&
      (ini_find_section(&ini, "slide") >= 0 || ini_find_section(&ini, "lecture") >= 0);
  ini_free(&ini);
  return is_lecture;
}

bool lecture_read(Lecture *lecture, const char *file_name, const char *bytes, size_t count,
                  Error *error) {
  *lecture = (Lecture){0};
  Ini ini;
  const bool read =
      ini_parse(&ini, file_name, bytes, count, error) && read_sections(lecture, &ini, error);
  ini_free(&ini);
  return read;
}

static void free_slide(Slide *slide) {
  free(slide->scene);
  assignments_free(&slide->settings);
}

void lecture_free(Lecture *lecture) {
  for (int i = 0; i < lecture->count; i++) {
    free_slide(&lecture->slides[i]);
  }
  free_slide(&lecture->defaults);
  free(lecture->slides);
  *lecture = (Lecture){0};
}
