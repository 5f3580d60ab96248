/* This file has the `worksheet` command, which saves exercise sheets and their keys as PDF. */
#include "base/number.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/exporter.h"
#include "export/export.h"
#include "formats/syntax/quantity.h"
#include "os/disk.h"

#include <string.h>

/* An Order holds what the options ask for. */
typedef struct {
  const char *path;
  const char *key_path; /* With NULL, the keys follow the sheets in the same file. */
  Paper paper;
  int variants; /* With 0, there is one sheet, and it has no letter. */
} Order;

static bool names_pdf(const char *path) {
  return path != NULL && utf8_equal_folded(path_ending(path), "pdf");
}

static bool check_paths(const Order *order, Error *error) {
  if (!names_pdf(order->path)) {
    return FAIL_USAGE(error, "worksheet needs a PDF to write, as in: -o sheet.pdf");
  }
  if (order->key_path == NULL) {
    return true;
  }
  if (!names_pdf(order->key_path)) {
    return FAIL_USAGE(error, "--key needs a PDF to write, as in: --key key.pdf");
  }
  return !disk_may_clash(order->path, order->key_path) ||
         FAIL_USAGE(error, "--key and -o name the same file; leave --key out to have both in one");
}

static bool read_order(Order *order, const Options *options, Error *error) {
  static const Quantity count = {.name = "--variants",
                                 .measure = MEASURE_COUNT,
                                 .fewest = 1,
                                 .most = 1,
                                 .lowest = 1,
                                 .highest = MAX_VARIANTS};
  const char *const *values = options->values;
  *order = (Order){.path = values[OPTION_OUTPUT], .key_path = values[OPTION_KEY]};
  if (!check_paths(order, error)) {
    return false;
  }
  const int paper =
      values[OPTION_PAPER] != NULL ? paper_named(values[OPTION_PAPER], error) : PAPER_A4;
  double variants = 0;
  if (paper < 0) {
    return blame_usage(error);
  }
  if (values[OPTION_VARIANTS] != NULL &&
      quantity_read(&count, values[OPTION_VARIANTS], 1, &variants, error) == 0) {
    return FAIL_USAGE(error, "--variants takes a whole number from 1 to %d, one for each letter",
                      MAX_VARIANTS);
  }
  order->paper = (Paper)paper;
  order->variants = (int)variants;
  return true;
}

/* Returns the look of a sheet, whose words must not give the answers away. A link or a PNG brings a
 * slide's title and caption along, so only --title and --caption may replace the scene's. The
 * scene's own caption is kept only if it is a single question that has no digit and does not ask
 * why. */
static Look look_of_sheet(const Moment *moment, const Assignments *options) {
  const char *own = moment->scene->caption.text;
  const bool is_safe =
      string_equal(own + strcspn(own, "?0123456789"), "?") && !string_starts_with(own, "Why");
  const bool is_given = assignments_find(options, "caption") != NULL;
  const UserText from_scene = user_text_of(is_safe ? own : "");
  return (Look){.hidden = HIDE_TRAIL,
                .camera = moment->look.camera,
                .has_title = assignments_find(options, "title") != NULL,
                .has_caption = true,
                .title = moment->look.title,
                .caption = is_given ? moment->look.caption : from_scene};
}

/* Returns the playhead that the sheets are about. --frame decides it, if that is given. A link or a
 * PNG may stand at any frame, and a single sheet then asks about the next event from there on.
 * Otherwise the sheets are about the scene's highlight or its first event. */
static Playhead playhead_of_sheet(const Moment *moment, const Assignments *options, int variants) {
  const int frame = moment->playhead.frame;
  if (assignments_find(options, "frame") != NULL) {
    /* Only --predict counts here, and not a question that a link or a PNG stands at. */
    const bool predict = moment->playhead.predict && assignments_find(options, "predict") != NULL;
    return (Playhead){.frame = frame, .predict = predict};
  }
  if (variants == 0 && frame > 0 && frame != scene_highlight(moment->scene)) {
    return (Playhead){.frame = frame, .predict = true};
  }
  return (Playhead){.frame = HIGHLIGHT_FRAME};
}

/* Fills the set. Fails if the user cancels, or if the scene gives too few exercises. */
static bool find_exercises(Exporter *exporter, ExerciseSet *set, int variants, Error *error) {
  while (!exercise_set_work(set)) {
    if (!exporter_show_progress(exporter, (double)exercise_set_count(set) / int_max(1, variants),
                                error)) {
      return false;
    }
  }
  const int found = exercise_set_count(set);
  if (found == 0) {
    return fail(error, "the two methods give the same answers at every speed that was tried; "
                       "choose others with --left and --right, or another --frame");
  }
  return found >= variants ||
         fail(error,
              "this scene gives only %d of %d sheets with answers of their own; ask for "
              "--variants %d, or choose other methods with --left and --right",
              found, variants, found);
}

/* Writes the sheets and the keys to two files, and closes `sheets`. Neither file gets its name
 * until both are whole on the disk. */
static bool write_apart(Output *sheets, const Order *order, const ExerciseSet *set, Fonts *fonts,
                        Error *error) {
  Output keys;
  if (!output_open(&keys, order->key_path, OUTPUT_REPLACE, error)) {
    output_abandon(sheets);
    return false;
  }
  worksheet_pdf_write(sheets, set, PARTS_SHEETS, order->paper, fonts);
  worksheet_pdf_write(&keys, set, PARTS_KEYS, order->paper, fonts);
  return exporter_finish_both(sheets, &keys, error);
}

static bool write_files(const Order *order, const ExerciseSet *set, Fonts *fonts, Error *error) {
  Output output;
  if (!output_open(&output, order->path, OUTPUT_REPLACE, error)) {
    return false;
  }
  if (order->key_path != NULL) {
    return write_apart(&output, order, set, fonts, error);
  }
  worksheet_pdf_write(&output, set, PARTS_ALL, order->paper, fonts);
  return exporter_finish(&output, true, error);
}

/* Warns if the first sheet's two tables are the same. Only that sheet's speed can be the user's
 * choice, as the search chose all the others. In a set of several sheets, one that tunnels has
 * equal tables on purpose. */
static void warn_of_matching_tables(const Exercise *first, int variants) {
  if (exercise_tables_match(first) && !(variants > 1 && first->tunnels)) {
    fprintf(stderr,
            "hitstep: warning: the two tables%s come out the same at %s px/frame; "
            "try another --speed or --frame, or other methods\n",
            variants > 0 ? " of sheet A" : "", SHOWN(first->picture.speed));
  }
}

bool command_worksheet(const Options *options, Library *library, Error *error) {
  Order order;
  Moment moment;
  if (!read_order(&order, options, error) ||
      !library_load_moment(library, options_scene(options), &moment, error)) {
    return false;
  }
  if (!inputs_check_output(&library->inputs, order.path, NULL, error) ||
      (order.key_path != NULL &&
       !inputs_check_output(&library->inputs, order.key_path, NULL, error)) ||
      !exercise_set_check(&moment, error)) {
    moment_free(&moment);
    return false;
  }
  moment.look = look_of_sheet(&moment, &options->settings);
  moment.playhead = playhead_of_sheet(&moment, &options->settings, order.variants);
  ExerciseSet *set = exercise_set_new(&moment, order.variants,
                                      assignments_find(&options->settings, "speed") == NULL);
  moment_free(&moment);
  Exporter exporter;
  const bool found =
      exporter_start(&exporter, error) && find_exercises(&exporter, set, order.variants, error);
  const bool made = method_files_check(&library->method_files, error) && found &&
                    write_files(&order, set, exporter.fonts, error);
  exporter_stop(&exporter);
  if (made) {
    warn_of_matching_tables(exercise_set_at(set, 0), order.variants);
  }
  exercise_set_free(set);
  return made;
}
