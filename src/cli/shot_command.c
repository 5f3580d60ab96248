#include "cli/commands.h"
#include "cli/exporter.h"
#include "cli/inputs.h"

/* A call that fails only after the frame of a still picture does not spoil it. */
static bool check_calls(const Player *player, const MethodFiles *files, Error *error) {
  const Snapshot *snapshot = player_snapshot(player);
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    if (snapshot->panes[pane].failure != NULL) {
      return fail(error, "%s", snapshot->panes[pane].failure);
    }
  }
  return snapshot->chart == NULL || method_files_check(files, error);
}

/* Takes the moment over. */
static bool take(Moment moment, const MethodFiles *files, const char *path, Format format,
                 Error *error) {
  Exporter exporter;
  Player *player = player_new(moment);
  const bool taken =
      exporter_start(&exporter, error) && exporter_reach(&exporter, player, error) &&
      check_calls(player, files, error) &&
      (player_check_step(player, moment.place.step_number, error) || blame_call(error)) &&
      exporter_write_picture(&exporter, path, format, player, error) &&
      (format != FORMAT_GIF || method_files_check(files, error));
  exporter_stop(&exporter);
  player_free(player);
  return taken;
}

bool command_shot(const Options *options, Error *error) {
  const char *path = options->values[OPTION_OUTPUT];
  if (path == NULL) {
    return FAIL_CALL(error, "shot needs a file to write, as in: -o slide.png");
  }
  const int format = format_named(path_ending(path), error);
  if (format < 0) {
    return FAIL_CALL(error, "the ending of %s chooses its format: %s", path, error->text);
  }
  Moment moment;
  MethodFiles files = options_method_files(options);
  const bool spared =
      options_moment(options, &files, &moment, error) &&
      (format == FORMAT_PNG ? inputs_spared_by_png : inputs_spared)(options, &files, path, error);
  if (!spared) {
    moment_free(&moment);
  }
  const bool taken = spared && take(moment, &files, path, (Format)format, error);
  method_files_free(&files);
  return taken;
}
