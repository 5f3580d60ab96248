#include "library/method_files.h"

#include "formats/syntax/decode.h"
#include "os/disk.h"
#include "sim/method_table.h"
#include "student/caller.h"

#include <stdlib.h>

struct MethodFile {
  Method method;
  StudentFile student;
  bool may_run;
  char *path, *name;
  Phrase rule;
  Text source;
  Error problem;
};

void method_files_free(MethodFiles *files) {
  for (int i = 0; i < files->count; i++) {
    MethodFile *file = files->files[i];
    caller_free(file->student.caller);
    text_free(&file->source);
    free(file->path);
    free(file->name);
    free(file);
  }
  free(files->files);
}

static bool read_source(MethodFile *file) {
  Text bytes = {0};
  const bool read = disk_read(file->path, MAX_FILE_SIZE, &bytes, &file->problem);
  text_free(&file->source);
  if (read) {
    decode_text(bytes.data, bytes.length, &file->source);
  }
  text_free(&bytes);
  file->student.source = text_string(&file->source);
  return read;
}

static void compile(MethodFile *file) {
  StudentProgram *program = read_source(file) ? student_compile(file->path, &file->problem) : NULL;
  file->student.problem = program == NULL ? file->problem.text : NULL;
  file->student.problem_line = program == NULL ? file->problem.line : 0;
  file->student.version++;
  file->method.uses_ints = program != NULL && student_uses_ints(program);
  caller_set_program(file->student.caller, program);
}

static MethodFile *find(const MethodFiles *files, const char *path, bool may_run) {
  for (int i = 0; i < files->count; i++) {
    if (files->files[i]->may_run == may_run && string_equal(files->files[i]->path, path)) {
      return files->files[i];
    }
  }
  return NULL;
}

/* Nothing is read yet. */
static MethodFile *add(MethodFiles *files, const char *path, bool may_run) {
  MethodFile *file = memory_alloc(1, sizeof *file);
  file->may_run = may_run;
  file->path = memory_copy_string(path);
  file->name = decode_line(path_file_name(path));
  file->rule = phrase("Work through move_box in %s.", label_cut(file->name, 60).text);
  fail(&file->problem,
       "%s was not run: opening a scene, lecture or picture never runs the code that it names. "
       "If you trust that file, %s.",
       path, files->has_no_options ? "open it too" : "start hitstep with --run-code");
  file->student = (StudentFile){file->path, "", file->problem.text,
                                .caller = caller_new(file->name), .move = caller_move};
  file->method = (Method){
      .name = file->name, .title = file->name, .rule = file->rule.text, .student = &file->student};
  files->files = memory_append(files->files, files->count, sizeof(MethodFile *));
  files->files[files->count++] = file;
  return file;
}

const Method *method_files_load(MethodFiles *files, const char *path) {
  MethodFile *file = find(files, path, true);
  file = file != NULL ? file : add(files, path, true);
  inputs_add(files->inputs, path);
  compile(file);
  return &file->method;
}

static const Method *method_at(MethodFiles *files, const char *path, bool may_run) {
  const MethodFile *known = find(files, path, may_run);
  if (known != NULL) {
    return &known->method;
  }
  return may_run ? method_files_load(files, path) : &add(files, path, false)->method;
}

/* The topmost layer that gives this pane that file, or NULL if the scene itself does. */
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
    const FilePath start = layer == NULL              ? path_of("%s", folder)
                           : layer->file_name != NULL ? path_folder(layer->file_name)
                                                      : path_of(".");
    scene_swap_method(
        scene, pane,
        method_at(files, path_join(start.text, name).text, by_user || files->run_code));
    moment_replace_scene(moment, scene);
  }
}

bool method_files_has(const MethodFiles *files, const char *path) {
  return find(files, path, true) != NULL;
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
