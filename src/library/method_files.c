#include "library/method_files.h"

#include "formats/syntax/decode.h"
#include "formats/values.h"
#include "sim/method_table.h"
#include "student/caller.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A method's rule has at most this many characters of its file's name. */
enum { NAME_IN_RULE = 60 };

struct MethodFile {
  Method method;
  StudentFile student; /* The method points to this, and this points to the fields below. */
  bool may_run;        /* One path may have two entries, of which only one may run. */
  char *path, *name;
  Phrase rule;     /* The method's `rule` points to this text. */
  Build *build;    /* The method uses this finished build. It is NULL if there is none. */
  Build *upcoming; /* This build will replace `build`. It is NULL if none has been started. */
  Text source;     /* The code view shows this text of the file. */
  Error problem;   /* If the file does not run, this says why. */
};

void method_files_free(MethodFiles *files) {
  for (int i = 0; i < files->count; i++) {
    MethodFile *file = files->files[i];
    caller_free(file->student.caller);
    build_free(file->build);
    build_free(file->upcoming);
    text_free(&file->source);
    free(file->path);
    free(file->name);
    free(file);
  }
  free(files->files);
}

/* Makes the method use the upcoming build, which must have finished. */
static void adopt_upcoming(MethodFiles *files, MethodFile *file) {
  Build *build = file->upcoming;
  const bool runs = build->state == BUILD_RUNS;
  caller_set_build(file->student.caller, runs ? build : NULL);
  build_free(file->build);
  file->build = build;
  file->upcoming = NULL;
  file->problem = build->problem;
  text_free(&file->source);
  decode_text(text_string(&build->bytes), build->bytes.length, &file->source);
  file->student.source = text_string(&file->source);
  file->student.problem = runs ? NULL : file->problem.text;
  file->student.pending = NULL;
  file->student.blamed_line = runs ? build->warnings.first_line : file->problem.line;
  file->student.version++;
  file->method.uses_ints = build->form.uses_ints;
  file->method.owns_velocity = build->form.owns_velocity;
  fputs(text_string(&build->warnings.lines), stderr);
  for (int i = 0; i < build->header_count; i++) {
    inputs_add(files->inputs, build->headers[i]);
  }
}

static void compile(MethodFiles *files, MethodFile *file) {
  build_free(file->upcoming);
  file->upcoming = build_start(file->path, files->consent.trust);
  if (file->build == NULL) {
    fail(&file->problem, "%s runs as soon as the compiler has finished.", file->path);
    file->student.pending = "Compiling…";
  }
  bool adopts_now = false;
  if (files->in_background) {
    /* A first build that ends at once need not wait for method_files_take_compiled, because no run
     * uses the file's code yet. */
    adopts_now = file->build == NULL && file->upcoming->state != BUILD_UNDER_WAY;
  } else {
    adopts_now = build_await(file->upcoming, INFINITY);
  }
  if (adopts_now) {
    adopt_upcoming(files, file);
  }
}

static MethodFile *find(const MethodFiles *files, const char *path, bool may_run) {
  for (int i = 0; i < files->count; i++) {
    if (files->files[i]->may_run == may_run && string_equal(files->files[i]->path, path)) {
      return files->files[i];
    }
  }
  return NULL;
}

static void mark_as_not_run(const MethodFiles *files, MethodFile *file) {
  if (files->is_page) {
    fail(&file->problem, "%s waits for you to press Run, in “Edit code”.", file->name);
  } else {
    fail(&file->problem,
         "%s was not run: opening a scene, lecture or picture never runs the code that it names. "
         "If you trust that file, start hitstep with --run-code.",
         file->path);
  }
  file->student.source = "";
  file->student.pending = files->is_page ? "Not run yet" : NULL;
  file->student.problem = file->problem.text;
}

/* Adds an entry for the file, but neither reads nor compiles it. */
static MethodFile *add(MethodFiles *files, const char *path, bool may_run) {
  MethodFile *file = memory_alloc(1, sizeof *file);
  file->may_run = may_run;
  file->path = memory_copy_string(path);
  file->name = decode_line(path_file_name(path));
  file->rule = phrase("Work through move_box in %s.", user_text_cut(file->name, NAME_IN_RULE).text);
  file->student = (StudentFile){file->path, .caller = caller_new(file->name), .move = caller_move};
  mark_as_not_run(files, file);
  file->method = (Method){
      .name = file->name, .title = file->name, .rule = file->rule.text, .student = &file->student};
  files->files = memory_append(files->files, files->count, sizeof(MethodFile *));
  files->files[files->count++] = file;
  return file;
}

const Method *method_files_load(MethodFiles *files, const char *path) {
  MethodFile *file = find(files, path, true);
  if (file == NULL) {
    file = add(files, path, true);
  }
  inputs_add(files->inputs, path);
  compile(files, file);
  return &file->method;
}

void method_files_unload(MethodFiles *files) {
  for (int i = 0; i < files->count; i++) {
    MethodFile *file = files->files[i];
    caller_set_build(file->student.caller, NULL);
    build_free(file->build);
    build_free(file->upcoming);
    file->build = file->upcoming = NULL;
    file->method.uses_ints = file->method.owns_velocity = false;
    file->student.blamed_line = 0;
    file->student.version++;
    mark_as_not_run(files, file);
  }
}

/* Returns the file's method. A file that is new and may run is compiled first. */
static const Method *method_at(MethodFiles *files, const char *path, bool may_run) {
  const MethodFile *known = find(files, path, may_run || files->is_page);
  if (known != NULL) {
    return &known->method;
  }
  if (may_run) {
    return method_files_load(files, path);
  }
  return &add(files, path, files->is_page)->method;
}

const Method *method_files_named(MethodFiles *files, const char *name) {
  const int built_in = vocabulary_find(value_method_names(), name);
  return built_in >= 0 ? &METHODS[built_in] : method_at(files, name, false);
}

/* Returns the last layer that gives the pane the file `name`, or NULL if the scene itself names
 * it. */
static const Assignments *layer_naming(const Assignments *const *layers, int count, int pane,
                                       const char *name) {
  for (int i = count - 1; i >= 0; i--) {
    const Assignment *found =
        layers[i] != NULL ? assignments_find(layers[i], pane_name(pane)) : NULL;
    if (found != NULL && string_equal(found->value, name)) {
      return layers[i];
    }
  }
  return NULL;
}

/* Returns the folder at which a relative path starts, given the layer that names it. */
static FilePath starting_folder(const Assignments *layer, const char *scene_folder) {
  if (layer == NULL) {
    return path_of("%s", scene_folder);
  }
  return layer->file_name != NULL ? path_folder(layer->file_name) : path_of(".");
}

void method_files_bind(MethodFiles *files, Moment *moment, const char *folder,
                       const Assignments *const *layers, int layer_count) {
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    if (moment->scene->methods[pane] != &METHOD_NAMED_FILE) {
      continue;
    }
    Scene *scene = moment_take_scene(moment);
    const char *name = scene->named_files[pane].text;
    const Assignments *layer = layer_naming(layers, layer_count, pane, name);
    const bool by_user = layer != NULL && layer == files->options;
    const FilePath start = starting_folder(layer, folder);
    scene_swap_method(
        scene, pane,
        method_at(files, path_join(start.text, name).text, by_user || files->consent.run_code));
    moment_replace_scene(moment, scene);
  }
}

static bool depends_on(const MethodFile *file, const char *path) {
  for (int i = 0; file->build != NULL && i < file->build->header_count; i++) {
    if (string_equal(file->build->headers[i], path)) {
      return true;
    }
  }
  return file->may_run && string_equal(file->path, path);
}

bool method_files_reload(MethodFiles *files, const char *saved) {
  bool any = false;
  for (int i = 0; i < files->count; i++) {
    if (depends_on(files->files[i], saved)) {
      compile(files, files->files[i]);
      any = true;
    }
  }
  return any;
}

const Method *method_files_compiling(const MethodFiles *files) {
  for (int i = 0; i < files->count; i++) {
    if (files->files[i]->upcoming != NULL) {
      return &files->files[i]->method;
    }
  }
  return NULL;
}

static MethodFile *first_compiled(const MethodFiles *files) {
  for (int i = 0; i < files->count; i++) {
    if (files->files[i]->upcoming != NULL && build_await(files->files[i]->upcoming, 0)) {
      return files->files[i];
    }
  }
  return NULL;
}

bool method_files_has_compiled(MethodFiles *files) {
  return first_compiled(files) != NULL;
}

const Method *method_files_take_compiled(MethodFiles *files) {
  MethodFile *file = first_compiled(files);
  adopt_upcoming(files, file);
  return &file->method;
}

Phrase method_files_warning(const MethodFiles *files, const Method *method) {
  const MethodFile *file =
      method->student != NULL ? find(files, method->student->path, true) : NULL;
  const char *lines =
      file != NULL && file->build != NULL ? text_string(&file->build->warnings.lines) : "";
  return phrase("%.*s", (int)strcspn(lines, "\n"), lines);
}

bool method_files_check(const MethodFiles *files, Error *error) {
  for (int i = 0; i < files->count; i++) {
    const MethodFile *file = files->files[i];
    if (file->student.problem != NULL) {
      *error = file->problem;
      return false;
    }
    if (caller_failure(file->student.caller) != NULL) {
      return fail(error, "%s", caller_failure(file->student.caller));
    }
  }
  return true;
}
