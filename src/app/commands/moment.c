#include "app/commands/commands.h"

Status command_moment(const Options *options, Moment *moment, Error *error) {
  Source source;
  if (!source_open(&source, options->source ? options->source : DEFAULT_SCENE, ".", error)) {
    return STATUS_UNUSABLE;
  }
  const bool read = source_moment(&source, moment, error);
  source_free(&source);
  if (!read) {
    return STATUS_UNUSABLE;
  }
  if (!options_apply(options, moment, error)) {
    moment_free(moment);
    return STATUS_WRONG_CALL;
  }
  return STATUS_OK;
}
