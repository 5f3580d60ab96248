#include "app/commands/commands.h"
#include "base/number.h"
#include "files/csv.h"
#include "files/values.h"

#include <math.h>

enum { MOST_SPEEDS = 10000 };

static bool read_speed(const Options *options, OptionId option, double fps, double *speed,
                       Error *error) {
  const char *text = options->values[option];
  const char *name = option_info(option)->name;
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

Status command_speeds(const Options *options, Error *error) {
  Moment moment;
  const Status status = command_moment(options, &moment, error);
  if (status != STATUS_OK) {
    return status;
  }
  SpeedRange range = {0};
  const bool read = read_range(options, moment_fps(&moment), &range, error);
  if (read) {
    csv_write_speeds(stdout, moment.scene, &moment.run, range);
  }
  moment_free(&moment);
  return read ? STATUS_OK : STATUS_WRONG_CALL;
}
