/* hitstep check: judges files and methods, several at a time, and saves the scenes in which they
 * fail. */
#include "base/memory.h"
#include "base/number.h"
#include "check/verdict.h"
#include "cli/commands.h"
#include "formats/scene_file.h"
#include "os/disk.h"
#include "os/output.h"

#include <SDL.h>

enum { MOST_AT_ONCE = 8, POLL_MILLISECONDS = 2 };

/* One file's judging, in a thread of its own. */
typedef struct {
  const char *name;
  const Scene *world; /* That of --in, or NULL. */
  bool is_trusted;
  SDL_Thread *thread;
  SDL_atomic_t finished;
  Verdict *verdict; /* NULL if it could not be checked. */
  Error error;
  bool is_machine_unfit, owns_velocity;
  Text warnings, printed;
} Job;

typedef struct {
  const Options *options;
  const Inputs *inputs;
  const char *folder; /* NULL: no scenes are saved. */
  Table table;        /* With no file, there is a report instead. */
  int mark;           /* The level of --level, or 0. */
  int failed, unusable;
} Checking;

static int judge(void *context) {
  Job *job = context;
  Candidate candidate;
  if (candidate_open(&candidate, job->name, job->is_trusted, &job->error)) {
    job->verdict = verdict_of(&candidate, job->world, &job->error);
  }
  if (candidate.build != NULL) {
    job->is_machine_unfit = candidate.build->state == BUILD_UNFIT_MACHINE;
    job->owns_velocity = candidate.form.owns_velocity;
    text_add(&job->warnings, text_string(&candidate.build->warnings.lines));
    text_add(&job->printed, text_string(&candidate.printed));
  }
  candidate_close(&candidate);
  SDL_AtomicSet(&job->finished, 1);
  return 0;
}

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

/* Of a level, or if that is 0, of the mark's law. */
static FilePath scene_path(const Checking *checking, int index, Mark mark, int level) {
  const Phrase what = level > 0 ? phrase("level-%d", level) : phrase("%s", LAWS[mark.law].name);
  return path_join(checking->folder,
                   phrase("%s-%s.ini", scene_stem(checking->options, index).text, what.text).text);
}

/* The scene names no C file, so opening it runs no code. */
static bool save_scene(const Checking *checking, int index, Mark mark, int level, Error *error) {
  if (mark.tick != TICK_FAILS) {
    return true;
  }
  const FilePath path = scene_path(checking, index, mark, level);
  const Method *built_in = candidate_built_in(checking->options->files[index]);
  Scene *scene = mark_scene(mark, level, built_in != NULL ? built_in : candidate_built_in("undo"));
  Text text = {0};
  text_add(&text, "# ");
  finding_describe(mark.finding, &text);
  text_add(&text, "\n");
  scene_write(scene, &text);
  scene_free(scene);
  Output output;
  bool saved = inputs_check_output(checking->inputs, path.text, NULL, error) &&
               output_open(&output, path.text, OUTPUT_REPLACE, error);
  if (saved) {
    output_write(&output, text.data, text.length);
    saved = output_finish(&output, error);
  }
  text_free(&text);
  return saved;
}

static bool save_scenes(const Checking *checking, int index, const Verdict *verdict, Error *error) {
  bool saved = true;
  for (int law = 0; law < LAW_COUNT && saved; law++) {
    saved = save_scene(checking, index, verdict->laws[law], 0, error);
  }
  for (int i = 0; i < LEVEL_COUNT && saved; i++) {
    saved = save_scene(checking, index, verdict->levels[i], i + 1, error);
  }
  return saved;
}

/* As a shell takes it for one word, and hitstep for no option. */
static void print_word(const char *raw_path) {
  Text shown = text_printable(raw_path);
  const char *path = text_string(&shown);
  bool is_plain = true;
  for (const char *at = path; *at != '\0'; at++) {
    is_plain = is_plain && (is_letter(*at) || is_digit(*at) || strchr("_-+./", *at) != NULL);
  }
  printf("%s%s", is_plain ? "" : "'", path[0] == '-' ? "./" : "");
  for (const char *at = path; *at != '\0'; at++) {
    fputs(*at == '\'' ? "'\\''" : (const char[]){*at, '\0'}, stdout);
  }
  fputs(is_plain ? "" : "'", stdout);
  text_free(&shown);
}

static void print_way_to_see(const Checking *checking, Mark mark, int level) {
  if (mark.tick == TICK_FAILS) {
    fputs("To see it: hitstep ", stdout);
    print_word(scene_path(checking, 0, mark, level).text);
    fputs(" --left ", stdout);
    print_word(checking->options->files[0]);
    printf(" --frame %d\n", finding_frame(mark.finding));
  }
}

static void print_report(const Checking *checking, const Job *job) {
  const Verdict *verdict = job->verdict;
  report_next(stdout, verdict);
  if (verdict->next.tick == TICK_FAILS && checking->folder == NULL) {
    puts("  To see this scene, add -o found/");
  } else if (verdict->next.tick == TICK_FAILS) {
    fputs("  ", stdout);
    print_way_to_see(checking, verdict->next, verdict_has_levels(verdict) ? verdict->level + 1 : 0);
  }
  if (job->owns_velocity) {
    puts("Only where the box ends is judged. Watch its velocity in a pane.");
  }
  if (job->warnings.length > 0) {
    printf("\nThe compiler warns, which may point to a mistake:\n%s", job->warnings.data);
  }
  report_marks(stdout, verdict);
  for (int law = 0; law < LAW_COUNT && checking->folder != NULL; law++) {
    print_way_to_see(checking, verdict->laws[law], 0);
  }
}

/* Writes the lines to standard error. Unless `name` is NULL, each line starts with it. */
static void print_lines(const Text *lines, const char *name) {
  Text prefix = {0};
  if (name != NULL) {
    text_add_printable(&prefix, name, strlen(name));
    text_add(&prefix, ":");
  }
  for (const char *line = text_string(lines); *line != '\0';) {
    const int length = (int)strcspn(line, "\n");
    const bool is_named = string_starts_with(line, text_string(&prefix));
    fprintf(stderr, "%s%s%.*s\n", is_named ? "" : prefix.data, is_named ? "" : " ", length, line);
    line += length + (line[length] == '\n');
  }
  text_free(&prefix);
}

/* With --level, a file that is known to reach it has passed, even if the rest is unknown. */
static void count_result(Checking *checking, const Verdict *verdict) {
  const Tick laws = verdict_of_laws(verdict);
  if (checking->mark == 0) {
    checking->failed += laws == TICK_FAILS;
    checking->unusable += laws == TICK_UNKNOWN;
  } else if (verdict->level < checking->mark) {
    checking->failed += verdict_gives_level(verdict);
    checking->unusable += !verdict_gives_level(verdict);
  }
}

/* In a table, a file that cannot be checked gets its row, and the rest go on. */
static bool report(Checking *checking, const Job *job, int index, Error *error) {
  const Verdict *verdict = job->verdict;
  const Table *table = checking->table.file != NULL ? &checking->table : NULL;
  if (verdict == NULL) {
    *error = job->error;
    checking->unusable++;
    if (table != NULL) {
      report_error_row(table, job->name, error,
                       job->is_machine_unfit || job->world != NULL ? "" : "0");
    }
    return table != NULL;
  }
  const char *name = checking->options->file_count > 1 ? job->name : NULL;
  count_result(checking, verdict);
  print_lines(&job->printed, name);
  if (table != NULL) {
    print_lines(&job->warnings, name);
    report_row(table, job->name, verdict);
  }
  const bool saved = checking->folder == NULL || save_scenes(checking, index, verdict, error);
  if (table == NULL) {
    checking->folder = saved ? checking->folder : NULL;
    print_report(checking, job);
  }
  return saved;
}

static void start(Job *job, const Options *options, int index, const Scene *world) {
  *job = (Job){options->files[index], world, .is_trusted = options->values[OPTION_TRUST] != NULL};
  job->thread = SDL_CreateThread(judge, "check", job);
  if (job->thread == NULL) {
    judge(job);
  }
}

/* While one file is slow, the others go on. The rows come in the order of the files. */
static bool check_files(Checking *checking, const Scene *world, Error *error) {
  const Options *options = checking->options;
  const int at_once = int_min(MOST_AT_ONCE, SDL_GetCPUCount() + 2);
  Job *jobs = memory_alloc((size_t)options->file_count, sizeof *jobs);
  bool goes_on = true;
  for (int started = 0, reported = 0; reported < (goes_on ? options->file_count : started);) {
    int running = 0;
    for (int i = reported; i < started; i++) {
      running += !SDL_AtomicGet(&jobs[i].finished);
    }
    Job *first = &jobs[reported];
    if (goes_on && started < options->file_count && running < at_once) {
      start(&jobs[started], options, started, world);
      started++;
    } else if (SDL_AtomicGet(&first->finished)) {
      SDL_WaitThread(first->thread, NULL);
      goes_on = goes_on && report(checking, first, reported, error);
      free(first->verdict);
      text_free(&first->warnings);
      text_free(&first->printed);
      reported++;
    } else {
      SDL_Delay(POLL_MILLISECONDS);
    }
  }
  free(jobs);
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
  const bool is_one = options->file_count == 1;
  const FilePath who = is_one ? path_of("%s", options->files[0])
                              : path_of("%d of %d", checking->failed, options->file_count);
  fflush(stdout);
  if (checking->unusable > 0) {
    return fail(error, "%d of %d could not be checked", checking->unusable, options->file_count);
  }
  if (checking->failed == 0) {
    return true;
  }
  if (checking->mark > 0) {
    fail(error, "%s did not reach level %d", who.text, checking->mark);
  } else {
    fail(error, "%s %s a law", who.text, is_one ? "breaks" : "broke");
  }
  error->kind = ERROR_LAW_BROKEN;
  return false;
}

static bool read_mark(const Options *options, int *mark, Error *error) {
  const char *text = options->values[OPTION_LEVEL];
  if (text == NULL) {
    return true;
  }
  if (options->values[OPTION_IN] != NULL) {
    return FAIL_USAGE(error,
                      "--in judges the five laws and gives no level, so it takes no --level");
  }
  *mark = strlen(text) == 1 ? text[0] - '0' : 0;
  return (*mark >= 1 && *mark <= LEVEL_COUNT) ||
         FAIL_USAGE(error, "--level must be a whole number from 1 to %d, not '%s'", LEVEL_COUNT,
                    user_text_cut(text, 60).text);
}

static bool make_folder(const char *folder, Error *error) {
  if (utf8_equal_folded(path_ending(folder), "csv") && disk_kind(folder) != DISK_FOLDER) {
    return FAIL_USAGE(
        error, "-o names a folder for scenes; for a table in a file, write --csv > %s", folder);
  }
  return disk_make_folder(folder, error);
}

/* The scene's own methods play no part, so a file that it names is never run. */
static bool read_world(const char *name, Source *source, Inputs *inputs, Error *error) {
  if (!source_needs_no_file(name)) {
    inputs_add(inputs, name);
  }
  if (!source_open(source, name, ".", error)) {
    return false;
  }
  source_warn(source, NULL);
  Game *game = memory_alloc(1, sizeof *game);
  const bool read = source_read_moment(source, error) &&
                    (game_prepare(game, source->moment.scene, false, error) ||
                     fail(error, "--in %s: %s", name, error->text));
  free(game);
  return read;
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
  const char *world = options->values[OPTION_IN];
  Source source = {0};
  bool checked = read_mark(options, &checking.mark, error) &&
                 (world == NULL || read_world(world, &source, &library->inputs, error)) &&
                 (checking.folder == NULL || make_folder(checking.folder, error));
  if (checked && checking.table.file != NULL) {
    report_heading(&checking.table);
  }
  checked =
      checked && check_files(&checking, source.moment.scene, error) && sum_up(&checking, error);
  source_free(&source);
  return checked;
}
