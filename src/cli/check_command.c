/* hitstep check: tests methods against the laws, and saves the scenes in which they fail. */
#include "base/memory.h"
#include "base/number.h"
#include "check/check.h"
#include "cli/commands.h"
#include "os/disk.h"
#include "os/output.h"

#include <stdlib.h>

typedef struct {
  const Options *options;
  const Inputs *inputs;
  const char *folder; /* NULL: no scenes are saved. */
  Table table;        /* With no file, there is a line for each law instead. */
  int failed, unusable;
} Checking;

static Phrase safe_stem(const char *path) {
  return path_safe_name(path_stem(path).text);
}

/* A class's files often share a name. Each of those gets its number in the list. */
static Phrase scene_stem(const Options *options, int index) {
  const Phrase stem = safe_stem(options->files[index]);
  for (int i = 0; i < options->file_count; i++) {
    if (i != index && utf8_equal_folded(safe_stem(options->files[i]).text, stem.text)) {
      return phrase("%s.%d", stem.text, index + 1);
    }
  }
  return stem;
}

static int failing_frame(const Finding *finding) {
  return finding->earlier_calls > 0 ? finding->earlier_calls + 1 : finding->trial.frames;
}

/* The scene names no C file, so opening it runs no code. */
static bool save_scene(const char *path, const char *name, const Law *law, const Finding *finding,
                       Error *error) {
  const char *built_in = candidate_built_in(name);
  Trial trial = finding->trial;
  trial.frames = failing_frame(finding);
  Text text = {0};
  text_add(&text, "# ");
  finding_describe(finding, &text);
  text_add(&text, "\n");
  trial_write(&trial, phrase("The law '%s', in frame %d", law->name, trial.frames).text,
              phrase("A correct box %s.", law->promise).text, built_in != NULL ? built_in : "undo",
              &text);
  Output output;
  bool saved = output_open(&output, path, OUTPUT_REPLACE, error);
  if (saved) {
    output_write(&output, text.data, text.length);
    saved = output_finish(&output, error);
  }
  text_free(&text);
  return saved;
}

static bool save_failures(const Checking *checking, int index, const Verdict *verdict,
                          Error *error) {
  const char *name = checking->options->files[index];
  for (int law = 0; law < LAW_COUNT && checking->folder != NULL; law++) {
    if (!verdict->findings[law].found) {
      continue;
    }
    const Phrase file =
        phrase("%s-%s.ini", scene_stem(checking->options, index).text, LAWS[law].name);
    const FilePath path = path_join(checking->folder, file.text);
    if (!inputs_check_output(checking->inputs, path.text, NULL, error) ||
        !save_scene(path.text, name, &LAWS[law], &verdict->findings[law], error)) {
      return false;
    }
    if (checking->table.file == NULL) {
      printf("To see it: hitstep %s --left %s --frame %d\n", path.text, name,
             failing_frame(&verdict->findings[law]));
    }
  }
  return true;
}

static bool judge(Checking *checking, int index, const Candidate *candidate, Error *error) {
  Verdict *verdict = memory_alloc(1, sizeof *verdict);
  search_for_failures(candidate, verdict);
  checking->failed += !verdict_passes(verdict);
  if (checking->table.file != NULL) {
    report_row(&checking->table, checking->options->files[index], verdict);
  } else {
    report_lines(stdout, verdict);
  }
  const bool saved = save_failures(checking, index, verdict, error);
  free(verdict);
  return saved;
}

/* In a table, a file that cannot be checked gets its row, and the rest go on. */
static bool check_file(Checking *checking, int index, Error *error) {
  const char *name = checking->options->files[index];
  Candidate candidate;
  bool goes_on = checking->table.file != NULL;
  if (candidate_open(&candidate, name, error)) {
    goes_on = judge(checking, index, &candidate, error);
  } else if (goes_on) {
    report_error_row(&checking->table, name, error);
    checking->unusable++;
  }
  candidate_close(&candidate);
  return goes_on;
}

static Table table_for(const Options *options) {
  Table table = {.is_csv = options->values[OPTION_CSV] != NULL, .name_width = utf8_length("file")};
  table.file = table.is_csv || options->file_count > 1 ? stdout : NULL;
  for (int i = 0; i < options->file_count; i++) {
    table.name_width = int_max(table.name_width, utf8_length(options->files[i]));
  }
  return table;
}

static bool sum_up(const Checking *checking, Error *error) {
  const Options *options = checking->options;
  fflush(stdout);
  if (checking->unusable > 0) {
    return fail(error, "%d of %d could not be checked", checking->unusable, options->file_count);
  }
  if (checking->failed == 0) {
    return true;
  }
  if (options->file_count == 1) {
    fail(error, "%s breaks a law", options->files[0]);
  } else {
    fail(error, "%d of %d broke a law", checking->failed, options->file_count);
  }
  error->kind = ERROR_LAW_BROKEN;
  return false;
}

bool command_check(const Options *options, Library *library, Error *error) {
  if (options->file_count == 0) {
    return FAIL_USAGE(error, "check needs a C file or a method, as in: hitstep check mine.c");
  }
  for (int i = 0; i < options->file_count; i++) {
    inputs_add(&library->inputs, options->files[i]);
  }
  Checking checking = {options, &library->inputs, options->values[OPTION_OUTPUT],
                       .table = table_for(options)};
  if (checking.folder != NULL && !disk_make_folder(checking.folder, error)) {
    return false;
  }
  if (checking.table.file != NULL) {
    report_heading(&checking.table);
  }
  for (int i = 0; i < options->file_count; i++) {
    if (!check_file(&checking, i, error)) {
      return false;
    }
  }
  return sum_up(&checking, error);
}
