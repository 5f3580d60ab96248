#include "cli/inputs.h"

#include "formats/png_read.h"
#include "os/disk.h"

static bool names_file(const char *source) {
  return source != NULL && !source_needs_no_file(source) && disk_kind(source) == DISK_FILE;
}

bool inputs_spared(const Options *options, const MethodFiles *files, const char *path,
                   Error *error) {
  return (!names_file(options->source) || disk_spares(path, options->source, error)) &&
         method_files_spared(files, path, error);
}

static bool is_png(const char *path) {
  enum { SIGNATURE_SIZE = 8 };
  Text start = {0};
  Error error;
  const bool recognised =
      disk_read(path, SIGNATURE_SIZE, &start, &error) && png_recognise(start.data, start.length);
  text_free(&start);
  return recognised;
}

bool inputs_spared_by_png(const Options *options, const MethodFiles *files, const char *path,
                          Error *error) {
  return names_file(options->source) && is_png(options->source)
             ? method_files_spared(files, path, error)
             : inputs_spared(options, files, path, error);
}

static bool source_spared(const Source *source, const char *path, Error *error) {
  return source->is_builtin || disk_spares(path, source->path.text, error);
}

bool inputs_of_deck_spared(const Deck *deck, const Shelf *shelf, const char *path, Error *error) {
  for (int i = 0; i < shelf->count; i++) {
    if (!source_spared(&shelf->scenes[i]->original.source, path, error)) {
      return false;
    }
  }
  /* The scene of [lecture] is not on the shelf if every slide has its own. */
  const char *common = deck->lecture.defaults.scene;
  if (common != NULL && !source_needs_no_file(common) &&
      !disk_spares(path, path_join(source_folder(&deck->source).text, common).text, error)) {
    return false;
  }
  return source_spared(&deck->source, path, error) &&
         method_files_spared(&shelf->method_files, path, error);
}
