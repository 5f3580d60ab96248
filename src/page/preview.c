#include "page/preview.h"

#include "page/json.h"

/* One call of preview_work simulates this much, which takes a few milliseconds. */
enum { WORK_PER_PREVIEW_SLICE = 2000000 };

void preview_open(Preview *preview, const Player *shown) {
  preview_close(preview);
  preview->player = player_new(moment_copy(player_moment(shown)));
}

void preview_close(Preview *preview) {
  player_free(preview->player);
  *preview = (Preview){0};
}

void preview_choose(Preview *preview, PictureForm form, ShownPanes panes, bool dark) {
  Look look = player_moment(preview->player)->look;
  look.panes = panes;
  look.dark = dark;
  player_set_look(preview->player, &look);
  preview->form = form;
}

bool preview_work(Preview *preview) {
  return player_work(preview->player, &(Budget){WORK_PER_PREVIEW_SLICE});
}

void preview_write_state(const Preview *preview, Text *json) {
  const Look *look = &player_moment(preview->player)->look;
  Error error;
  const bool exists = picture_check(PICTURE_PNG, preview->form, preview->player, &error);
  text_add(json, "{");
  put_number(json, "panes", look->panes);
  put_flag(json, "dark", look->dark);
  put_flag(json, "hasRun", look->line_count == 0);
  put_string(json, "trouble", exists ? "" : error.text);
  text_add(json, "}");
}

void preview_write_png(const Preview *preview, Fonts *fonts) {
  const Phrase name = picture_file_name(PICTURE_PNG, preview->form, preview->player);
  Output output;
  Error error;
  if (picture_check(PICTURE_PNG, preview->form, preview->player, &error) &&
      output_open(&output, name.text, OUTPUT_NEW, &error)) {
    picture_write(PICTURE_PNG, preview->form, &output, preview->player, fonts);
    output_finish(&output, &error);
  }
}

void preview_save(const Preview *preview, Saver *saver, PictureType type, int slowdown) {
  if (type == PICTURE_GIF) {
    saver_start_gif(saver, preview->player, slowdown);
  } else {
    saver_save_still(saver, type, preview->form, preview->player);
  }
}
