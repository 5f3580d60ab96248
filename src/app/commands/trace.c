#include "app/commands/commands.h"
#include "files/csv.h"

Status command_trace(const Options *options, Error *error) {
  Moment moment;
  const Status status = command_moment(options, &moment, error);
  if (status == STATUS_OK) {
    Run run;
    run_prepare(&run, moment.scene, &moment.run);
    csv_write_trace(stdout, &run, moment.run.has_frames ? 0 : moment.frame);
    moment_free(&moment);
  }
  return status;
}
