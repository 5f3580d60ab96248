#include "app/commands/commands.h"
#include "app/deck.h"
#include "files/decode.h"
#include "files/scene_write.h"

#include <stdio.h>

/* What is printed has been read without a mistake. */
static bool text_of(const Source *source, Text *text, Error *error) {
  if (source->kind == SOURCE_LECTURE) {
    Lecture lecture;
    const bool read =
        lecture_read(&lecture, source->path.text, source->bytes.data, source->bytes.length, error);
    lecture_free(&lecture);
    return read && decode_text(source->bytes.data, source->bytes.length, text);
  }
  Moment moment;
  if (!source_moment(source, &moment, error)) {
    return false;
  }
  if (source->kind == SOURCE_PICTURE) {
    scene_write(moment.scene, text);
  } else {
    decode_text(source->bytes.data, source->bytes.length, text);
  }
  moment_free(&moment);
  return true;
}

Status command_show(const Options *options, Error *error) {
  if (options->source == NULL) {
    fail(error, "show needs a scene, as in: hitstep show " DEFAULT_SCENE);
    return STATUS_WRONG_CALL;
  }
  Source source;
  Text text = {0};
  const bool shown =
      source_open(&source, options->source, ".", error) && text_of(&source, &text, error);
  fputs(text_string(&text), stdout);
  text_free(&text);
  source_free(&source);
  return shown ? STATUS_OK : STATUS_UNUSABLE;
}
