/* trace and speeds. */
#include "base/number.h"
#include "cli/commands.h"
#include "formats/csv.h"
#include "formats/values.h"

#include <math.h>

enum { MOST_SPEEDS = 10000 };

static bool read_speed(const Options *options, OptionId option, double fps, double *speed,
                       Error *error) {
  const char *text = options->values[option];
  const char *name = OPTIONS[option].name;
  if (text == NULL) {
    return option == OPTION_BY || fail(error, "speeds needs --%s, as in: --from 1 --to 80", name);
  }
  return quantity_read(&QUANTITY_SPEED, text, fps, speed, error) > 0 ||
         fail(error, "--%s: %s", name, error->text);
}

static bool read_range(const Options *options, double fps, SpeedRange *range, Error *error) {
  double last = 0;
  range->spacing = 1;
  if (!read_speed(options, OPTION_FROM, fps, &range->first, error) ||
      !read_speed(options, OPTION_TO, fps, &last, error) ||
      !read_speed(options, OPTION_BY, fps, &range->spacing, error)) {
    return false;
  }
  if (last < range->first) {
    return fail(error, "--to %s is below --from %s", EXACT(last), EXACT(range->first));
  }
  const double count = floor((last - range->first) / range->spacing + 1e-7) + 1;
  if (count > MOST_SPEEDS) {
    return fail(error, "that makes %s speeds; the limit is %d", EXACT(count), MOST_SPEEDS);
  }
  range->count = (int)count;
  return true;
}

/* The rows that were written stand, but a student's failed call fails the command. */
static bool finish(Moment *moment, MethodFiles *files, bool read, Error *error) {
  const bool worked = read && method_files_check(files, error);
  moment_free(moment);
  method_files_free(files);
  return worked;
}

bool command_speeds(const Options *options, Error *error) {
  Moment moment;
  MethodFiles files = options_method_files(options);
  SpeedRange range = {0};
  const bool read = options_moment(options, &files, &moment, error) &&
                    (read_range(options, moment.scene->fps, &range, error) || blame_call(error));
  if (read) {
    csv_write_speeds(stdout, moment.scene, range);
  }
  return finish(&moment, &files, read, error);
}

bool command_trace(const Options *options, Error *error) {
  Moment moment;
  MethodFiles files = options_method_files(options);
  const bool read = options_moment(options, &files, &moment, error);
  if (read) {

    const int frame =
        moment.place.frame == HIGHLIGHT_FRAME ? scene_highlight(moment.scene) : moment.place.frame;
    csv_write_trace(stdout, moment.scene,
                    assignments_find(&options->settings, "frames") != NULL ? 0 : frame);
  }
  return finish(&moment, &files, read, error);
}
