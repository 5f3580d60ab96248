#include "library/library.h"

#include "formats/bookmark.h"
#include "formats/scene_file.h"
#include "os/disk.h"

#include <stdlib.h>
#include <string.h>

/* A scene that is made of a lost slide has at most this many characters of its lecture's name. */
enum { LECTURE_NAME_LENGTH = 60 };

void library_start(Library *library, const Assignments *options, Consent consent) {
  *library = (Library){.method_files = {options, consent, .inputs = &library->inputs}};
}

void library_free(Library *library) {
  for (int i = 0; i < library->lecture_count; i++) {
    deck_free(library->lectures[i]);
  }
  for (int i = 0; i < library->scene_count; i++) {
    document_free(&library->scenes[i]->document);
    source_free(&library->scenes[i]->source);
    free(library->scenes[i]);
  }
  free(library->lectures);
  free(library->scenes);
  method_files_free(&library->method_files);
  inputs_free(&library->inputs);
  text_free(&library->warnings);
}

/* Adds the file to the inputs. Does nothing for NULL, a built-in name or a link. */
static void note_input(Library *library, const char *name, const char *folder) {
  if (name != NULL && !source_needs_no_file(name)) {
    inputs_add(&library->inputs, path_join(folder, name).text);
  }
}

int library_find_scene(const Library *library, const Source *source) {
  for (int i = 0; i < library->scene_count; i++) {
    if (source_is_same_file(&library->scenes[i]->source, source)) {
      return i;
    }
  }
  return -1;
}

int library_find_lecture(const Library *library, const Source *source) {
  for (int i = 0; i < library->lecture_count; i++) {
    if (source_is_same_file(&library->lectures[i]->source, source)) {
      return i;
    }
  }
  return -1;
}

/* Loads a file in the web page. There a file comes without its folder, and can be read only while
 * the user opens it. So a lecture that is opened alone gets the scenes that are open already. */
static bool open_page_file(const Library *library, Source *source, const char *name, Error *error) {
  if (disk_kind(name) != DISK_NOTHING) {
    return source_open_path(source, name, error);
  }
  *source = (Source){.path = path_of("%s", name)};
  const int scene = library_find_scene(library, source);
  if (scene >= 0) {
    const Source *open = &library->scenes[scene]->source;
    source->kind = open->kind;
    source->is_outdated = open->is_outdated;
    text_add_bytes(&source->bytes, open->bytes.data, open->bytes.length);
    return true;
  }
  if (strchr(name, '.') == NULL) {
    return source_open(source, name, ".", error);
  }
  return fail(error, "%s is not open. Choose the lecture together with its scene files.", name);
}

static bool open_source(Library *library, Source *source, const char *name, const char *folder,
                        Error *error) {
  if (library->method_files.is_page && !source_needs_no_file(name)) {
    return open_page_file(library, source, path_file_name(name), error);
  }
  note_input(library, name, folder);
  return source_open(source, name, folder, error);
}

static OpenScene *append_scene(Library *library) {
  OpenScene *scene = memory_alloc(1, sizeof *scene);
  scene->document = (Document){&scene->source, .method_files = &library->method_files};
  library->scenes = memory_append(library->scenes, library->scene_count, sizeof(OpenScene *));
  library->scenes[library->scene_count++] = scene;
  return scene;
}

/* Returns the bytes of a map's file that the page has from earlier, or NULL if it has none. */
static const Text *kept_map(const Library *library, const char *path) {
  for (int i = 0; i < library->scene_count; i++) {
    const Source *source = &library->scenes[i]->source;
    if (string_equal(source->map_path.text, path)) {
      return &source->map_bytes;
    }
    if (source->is_grid && string_equal(source->path.text, path)) {
      return &source->bytes;
    }
  }
  return NULL;
}

/* Gives a scene's source the file that it names as its map, unless it has that already. */
static bool load_map(Library *library, Source *source, Error *error) {
  const bool is_page = library->method_files.is_page;
  int line = 0;
  if (source->kind != SOURCE_SCENE || source->is_builtin || source->map_path.text[0] != '\0') {
    return true;
  }
  const UserText name = scene_map_file_named(&source->bytes, &line);
  if (line == 0) {
    return true;
  }
  source->map_path = is_page ? path_of("%s", path_file_name(name.text))
                             : path_join(source_folder(source).text, name.text);
  const char *path = source->map_path.text;
  bool loaded = true;
  if (name.text[0] == '\0') {
    loaded = fail(error, "the name of the map's file is missing, as in 'map = level.csv'");
  } else if (!is_page) {
    inputs_add(&library->inputs, path);
    loaded = source_read_map(source, error);
  } else if (disk_kind(path) != DISK_NOTHING) {
    loaded = source_read_map(source, error);
  } else if (kept_map(library, path) != NULL) {
    text_add_bytes(&source->map_bytes, kept_map(library, path)->data,
                   kept_map(library, path)->length);
  } else {
    loaded = fail(error, "%s is not open. Choose the scene together with its map's file.", path);
  }
  return loaded || blame_line(error, source->path.text, line);
}

/* Notes that the open scene with this index, or -1, has a newer version that was refused. */
static void mark_outdated(Library *library, int index, const Source *refused) {
  if (index < 0) {
    return;
  }
  Source *source = &library->scenes[index]->source;
  source->is_outdated = true;
  /* The mistake may be mended by saving the map that the newer version names. */
  if (!library->method_files.is_page && refused->map_path.text[0] != '\0') {
    source->map_path = refused->map_path;
  }
}

/* Adds the source's scene, or brings it up to date if it is open already. Takes ownership of the
 * source. Returns the scene's index, or -1 after an error. */
static int add_scene(Library *library, Source *source, Error *error) {
  int index = library_find_scene(library, source);
  const Source *open = index >= 0 ? &library->scenes[index]->source : NULL;
  const bool has_map = load_map(library, source, error);
  if (has_map && open != NULL && text_equal(&open->bytes, &source->bytes) &&
      text_equal(&open->map_bytes, &source->map_bytes)) {
    library->scenes[index]->source.is_outdated = source->is_outdated;
    library->scenes[index]->source.map_path = source->map_path;
    source_free(source);
    return index;
  }
  if (!has_map || !source_read_moment(source, library->grid, &library->warnings, error)) {
    mark_outdated(library, index, source);
    source_free(source);
    return -1;
  }
  if (index < 0) {
    index = library->scene_count;
    append_scene(library);
  }
  OpenScene *scene = library->scenes[index];
  source_free(&scene->source);
  scene->source = *source;
  for (int i = 0; i < library->lecture_count; i++) {
    if (deck_uses(library->lectures[i], &scene->source)) {
      deck_count_stops(library->lectures[i]);
    }
  }
  return index;
}

static int open_scene(Library *library, const char *name, const char *folder, Error *error) {
  Source source;
  if (!open_source(library, &source, name, folder, error)) {
    return -1;
  }
  return add_scene(library, &source, error);
}

/* Returns the name of the slide's scene, or NULL if it has none. A slide of text shows no scene, so
 * it gets the default one if it names none. */
static const char *scene_name_of(const Lecture *lecture, int index) {
  const Slide *slide = &lecture->slides[index];
  const char *name = slide->scene != NULL ? slide->scene : lecture->defaults.scene;
  return name == NULL && assignments_find(&slide->settings, "text") != NULL ? DEFAULT_SCENE : name;
}

/* Returns whether these are paths of two files that have the same name. */
static bool are_namesakes(const char *a, const char *b) {
  return string_equal(path_file_name(a), path_file_name(b)) &&
         !string_equal(path_folder(a).text, path_folder(b).text) && !source_needs_no_file(a) &&
         !source_needs_no_file(b);
}

/* Returns the source of the slide's scene, or NULL after an error. A file is read only for the
 * first slide that names it. */
static const Source *scene_of_slide(Library *library, const Deck *deck, int index, Error *error) {
  const char *name = scene_name_of(&deck->lecture, index);
  if (name == NULL) {
    fail(error, "the slide needs a scene, as in 'scene = " DEFAULT_SCENE "'");
    return NULL;
  }
  for (int i = 0; i < index; i++) {
    const char *earlier = scene_name_of(&deck->lecture, i);
    if (string_equal(earlier, name)) {
      return deck->documents[i].source;
    }
    if (library->method_files.is_page && are_namesakes(earlier, name)) {
      fail(error,
           "the page cannot tell %s from %s, because it gets files without their folders. Rename "
           "one of them.",
           name, earlier);
      return NULL;
    }
  }
  const int scene = open_scene(library, name, path_folder(deck->source.path.text).text, error);
  return scene >= 0 ? &library->scenes[scene]->source : NULL;
}

static bool add_slide(Library *library, Deck *deck, int index, Budget *budget, Error *error) {
  const Lecture *lecture = &deck->lecture;
  const Slide *slide = &lecture->slides[index];
  const Slide *naming =
      slide->scene == NULL && lecture->defaults.scene != NULL ? &lecture->defaults : slide;
  const Source *scene = scene_of_slide(library, deck, index, error);
  if (scene == NULL) {
    return blame_line(error, deck->source.path.text, naming->scene_line);
  }
  deck_set_scene(deck, index, scene, &library->method_files);
  return deck_add_stops(deck, index, budget, error);
}

/* Makes a deck with all its slides, and takes ownership of the source. Returns NULL after an
 * error. */
static Deck *load_deck(Library *library, Source *source, Error *error) {
  source_warn(source, &library->warnings);
  Deck *deck = deck_read(source, error);
  if (deck == NULL) {
    return NULL;
  }
  /* The default scene is an input even if no slide uses it, so that no command overwrites it. */
  note_input(library, deck->lecture.defaults.scene, source_folder(&deck->source).text);
  Budget budget = {DECK_CHECKING_WORK};
  for (int i = 0; i < deck->lecture.count; i++) {
    if (!add_slide(library, deck, i, &budget, error)) {
      deck_free(deck);
      return NULL;
    }
  }
  return deck;
}

/* Makes a scene of each slide that is gone from the lecture and had an unsaved change, so that the
 * change is not lost. */
static void rescue_changes(Library *library, Deck *outdated, Opened *opened) {
  for (int i = 0; i < outdated->lecture.count; i++) {
    Document *slide = &outdated->documents[i];
    if (document_has_unsaved(slide)) {
      const UserText lecture =
          user_text_cut(path_stem(outdated->source.path.text).text, LECTURE_NAME_LENGTH);
      const Phrase name = path_safe_name(phrase("%s-old-slide-%d", lecture.text, i + 1).text);
      OpenScene *scene = append_scene(library);
      Error error;
      scene->source = (Source){SOURCE_PICTURE, .is_builtin = true,
                               .path = path_of("%d/%s", library->scene_count, name.text)};
      document_written(slide, &scene->source.moment, &error);
      scene->source.moment.name = user_text_of(name.text);
      bookmark_write(&scene->source.moment, &scene->source.bytes);
      document_move_changes(slide, &scene->document);
      opened->rescued_change = true;
    }
  }
}

void library_append_lecture(Library *library, Deck *deck) {
  library->lectures = memory_append(library->lectures, library->lecture_count, sizeof(Deck *));
  library->lectures[library->lecture_count++] = deck;
}

static void add_lecture(Library *library, Source *source, Opened *opened, Error *error) {
  const int index = library_find_lecture(library, source);
  Deck *deck = load_deck(library, source, error);
  if (deck == NULL) {
    opened->lecture = -1;
    if (index >= 0 && !library->lectures[index]->source.is_builtin) {
      library->lectures[index]->source.is_outdated = true;
    }
  } else if (index < 0) {
    opened->lecture = library->lecture_count;
    library_append_lecture(library, deck);
  } else {
    opened->lecture = index;
    if (deck_inherit(deck, library->lectures[index])) {
      opened->edited = deck;
    }
    rescue_changes(library, library->lectures[index], opened);
    deck_free(library->lectures[index]);
    library->lectures[index] = deck;
  }
}

Document *library_document(const Library *library, int index) {
  if (index < library->scene_count) {
    return &library->scenes[index]->document;
  }
  index -= library->scene_count;
  for (int i = 0; i < library->lecture_count; i++) {
    if (index < library->lectures[i]->lecture.count) {
      return &library->lectures[i]->documents[index];
    }
    index -= library->lectures[i]->lecture.count;
  }
  return NULL;
}

/* Brings every document up to date with its files. Returns whether a change was replaced. */
static bool follow_files(Library *library) {
  bool replaced = false;
  Document *document;
  for (int i = 0; (document = library_document(library, i)) != NULL; i++) {
    if (document_follow_files(document)) {
      replaced = true;
    }
  }
  return replaced;
}

bool library_add(Library *library, Source *source, Opened *opened, Error *error) {
  const bool is_lecture = source->kind == SOURCE_LECTURE;
  if (is_lecture) {
    add_lecture(library, source, opened, error);
  } else {
    opened->scene = add_scene(library, source, error);
  }
  if (follow_files(library)) {
    opened->replaced_change = true;
  }
  return (is_lecture ? opened->lecture : opened->scene) >= 0;
}

static bool has_map_at(const Source *source, const char *path) {
  return source->map_path.text[0] != '\0' && string_equal(source->map_path.text, path);
}

bool library_uses_map(const Library *library, const char *path) {
  bool uses_it = false;
  for (int i = 0; i < library->scene_count; i++) {
    uses_it = uses_it || has_map_at(&library->scenes[i]->source, path);
  }
  return uses_it;
}

FilePath library_new_name(const Library *library, const char *stem, const char *ending) {
  Source named = {.path = path_of("%s.%s", stem, ending)};
  for (int number = 2;
       library_find_scene(library, &named) >= 0 || library_find_lecture(library, &named) >= 0;
       number++) {
    named.path = path_of("%s-%d.%s", stem, number, ending);
  }
  return named.path;
}

/* Reads each scene again that is the file at `path`, or has it as its map. */
static bool read_scenes_again(Library *library, const char *path, Opened *opened, Error *error) {
  bool read = true;
  for (int i = 0; i < library->scene_count; i++) {
    const Source *open = &library->scenes[i]->source;
    const bool is_it = !open->is_builtin && string_equal(open->path.text, path);
    if (open->kind == SOURCE_SCENE && (is_it || has_map_at(open, path))) {
      Source source;
      const bool is_there = library->method_files.is_page
                                ? open_page_file(library, &source, open->path.text, error)
                                : source_open_path(&source, open->path.text, error);
      source.is_outdated = false;
      read = is_there && library_add(library, &source, opened, error) && read;
    }
  }
  return read;
}

bool library_open(Library *library, const char *name, Opened *opened, Error *error) {
  Source source;
  *opened = (Opened){.scene = -1, .lecture = -1};
  /* The page cannot watch a file, so opening a map again is how its scenes get the new version. */
  if (library->method_files.is_page && library_uses_map(library, name)) {
    return read_scenes_again(library, name, opened, error);
  }
  if (!open_source(library, &source, name, ".", error) ||
      !library_add(library, &source, opened, error)) {
    return false;
  }
  if (opened->scene >= 0 && library->scenes[opened->scene]->source.kind == SOURCE_PICTURE) {
    if (document_set_aside(&library->scenes[opened->scene]->document)) {
      opened->replaced_change = true;
    }
  }
  return true;
}

const Document *library_give_options(Library *library, int scene) {
  library->scenes[scene]->document.layers[0] = library->method_files.options;
  return &library->scenes[scene]->document;
}

/* Loads the moment of the slide that a link names, and takes ownership of the link's source. */
static bool load_slide(Library *library, Source *source, Moment *moment, Error *error) {
  Opened opened = {0};
  if (!library_add(library, source, &opened, error)) {
    return false;
  }
  const Deck *deck = library->lectures[opened.lecture];
  const int stop = deck_linked_stop(deck);
  document_written(&deck->documents[deck->stops[stop].slide], moment, error);
  if (deck->source.link.here != NULL) {
    const Assignments *options = library->method_files.options;
    const bool fits = link_follow_changes(deck->source.link.here, moment, error) &&
                      (options == NULL || assignments_apply(options, moment, error));
    method_files_bind(&library->method_files, moment, ".", &options, 1);
    return fits;
  }
  Player *player = deck_player(deck, stop, *moment);
  player_work(player, &(Budget){DECK_CHECKING_WORK});
  *moment = moment_copy(player_moment(player));
  player_free(player);
  return true;
}

static bool load_written(Library *library, const char *name, Moment *moment, Error *error) {
  Source source;
  if (!open_source(library, &source, name, ".", error)) {
    return false;
  }
  if (source.link.slide > 0) {
    return load_slide(library, &source, moment, error);
  }
  const int scene = add_scene(library, &source, error);
  if (scene < 0) {
    return false;
  }
  const Document *document = library_give_options(library, scene);
  return document_written(document, moment, error) &&
         document_check_code_exists(document, moment->scene, error);
}

bool library_load_moment(Library *library, const char *name, Moment *moment, Error *error) {
  *moment = (Moment){0};
  if (!load_written(library, name, moment, error) ||
      !method_files_check(&library->method_files, error)) {
    moment_free(moment);
  }
  return moment->scene != NULL;
}

const Source *library_load_scene(Library *library, const char *name, Error *error) {
  const int scene = open_scene(library, name, ".", error);
  return scene >= 0 ? &library->scenes[scene]->source : NULL;
}

const Deck *library_load_lecture(Library *library, const char *name, Error *error) {
  Source source;
  Opened opened = {0};
  if (!open_source(library, &source, name, ".", error)) {
    return NULL;
  }
  if (source.kind != SOURCE_LECTURE) {
    fail(error, "%s is not a lecture; for one scene, use hitstep shot", source.path.text);
    source_free(&source);
    return NULL;
  }
  if (!library_add(library, &source, &opened, error) ||
      !method_files_check(&library->method_files, error)) {
    return NULL;
  }
  return library->lectures[opened.lecture];
}

static bool read_again(Library *library, const char *path, Opened *opened, Error *error) {
  Source source;
  return source_open_path(&source, path, error) && library_add(library, &source, opened, error);
}

static bool is_file_at(const Source *source, const char *path) {
  return !source->is_builtin && string_equal(source->path.text, path);
}

bool library_reload(Library *library, const char *path, Opened *opened, Error *error) {
  *opened = (Opened){.scene = -1, .lecture = -1};
  bool read = read_scenes_again(library, path, opened, error);
  const bool scene_read = read;
  for (int i = 0; i < library->lecture_count && scene_read; i++) {
    const Source *source = &library->lectures[i]->source;
    if (library->lectures[i]->faulty || is_file_at(source, path)) {
      const bool sound = read_again(library, source->path.text, opened, error);
      library->lectures[i]->faulty = !sound;
      read = read && sound;
    }
  }
  return read;
}

Text library_take_warning(Library *library) {
  Text first = {0};
  const char *all = text_string(&library->warnings);
  text_add_bytes(&first, all, strcspn(all, "\n"));
  text_free(&library->warnings);
  return first;
}

void library_take_warnings(Library *library, Text *warnings) {
  text_add(warnings, text_string(&library->warnings));
  text_free(&library->warnings);
}

void library_name_documents(const Library *library, bool (*test)(const Document *),
                            const Document *also, Text *names) {
  for (int i = 0; i < library->scene_count; i++) {
    const OpenScene *scene = library->scenes[i];
    if (&scene->document == also || test(&scene->document)) {
      text_addf(names, "%s%s", names->length > 0 ? ", " : "", scene->source.moment.name.text);
    }
  }
  for (int i = 0; i < library->lecture_count; i++) {
    const Deck *deck = library->lectures[i];
    for (int slide = 0; slide < deck->lecture.count; slide++) {
      if (&deck->documents[slide] == also || test(&deck->documents[slide])) {
        text_addf(names, "%sslide %d of %s", names->length > 0 ? ", " : "", slide + 1,
                  path_stem(deck->source.path.text).text);
      }
    }
  }
}
