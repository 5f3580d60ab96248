#include "app/commands/commands.h"
#include "files/decode.h"

#include <stdio.h>

static bool print_source(const Source *source, Error *error) {
  Moment moment;
  if (!source_moment(source, &moment, error)) {
    return false;
  }
  Text text = {0};
  decode_text(source->bytes.data, source->bytes.length, &text);
  fputs(text.data, stdout);
  text_free(&text);
  moment_free(&moment);
  return true;
}

Status command_show(const Options *options, Error *error) {
  if (options->source == NULL) {
    fail(error, "show needs a scene, as in: hitstep show " DEFAULT_SCENE);
    return STATUS_WRONG_CALL;
  }
  Source source;
  const bool shown =
      source_open(&source, options->source, ".", error) && print_source(&source, error);
  source_free(&source);
  return shown ? STATUS_OK : STATUS_UNUSABLE;
}
