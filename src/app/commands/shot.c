#include "app/commands/commands.h"
#include "app/commands/exporter.h"
#include "files/disk.h"

static Status take_shot(const char *path, const Format *format, Player *player, Error *error) {
  Exporter exporter;
  if (!exporter_start(&exporter, error)) {
    return STATUS_UNUSABLE;
  }
  const int phase = player->moment.phase;
  Status status = STATUS_UNUSABLE;
  if (exporter_reach(&exporter, player, error)) {
    status = player_check_phase(player, phase, error)
                 ? exporter_write_picture(&exporter, path, format, player, error)
                 : STATUS_WRONG_CALL;
  }
  exporter_stop(&exporter);
  return status;
}

Status command_shot(const Options *options, Error *error) {
  const char *path = options->values[OPTION_OUTPUT];
  if (path == NULL) {
    fail(error, "shot needs a file to write, as in: -o slide.png");
    return STATUS_WRONG_CALL;
  }
  const Format *format = format_named(path_ending(path), error);
  if (format == NULL) {
    fail(error, "the ending of %s chooses its format: %s", path, error->text);
    return STATUS_WRONG_CALL;
  }
  Moment moment;
  Status status = command_moment(options, &moment, error);
  if (status == STATUS_OK) {
    Player *player = player_new(moment);
    status = take_shot(path, format, player, error);
    player_free(player);
  }
  return status;
}
