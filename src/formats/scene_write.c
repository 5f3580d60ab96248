#include "formats/scene_file.h"

#include "base/number.h"
#include "formats/pane_keys.h"
#include "formats/scene_keys.h"
#include "formats/values.h"
#include "os/disk.h"
#include "sim/method_table.h"
#include "sim/run.h"

#include <math.h>
#include <string.h>

/* Per second where that is shorter and exact: 220 px/s, not 3.6666666666666665. */
static Phrase rates_text(const double *values, int count, double fps, int power) {
  const double factor = pow(fps, power);
  Phrase per_frame = phrase("%s", "");
  Phrase per_second = per_frame;
  bool exact = true;
  for (int i = 0; i < count; i++) {
    const double rate = round(values[i] * factor * 1000) / 1000;
    exact = exact && rate / factor == values[i];
    phrase_add(&per_frame, "%s%s", i > 0 ? ", " : "", EXACT(values[i]));
    phrase_add(&per_second, "%s%s", i > 0 ? ", " : "", EXACT(rate));
  }
  phrase_add(&per_second, power == 1 ? " px/s" : " px/s^2");
  return exact && strlen(per_second.text) < strlen(per_frame.text) ? per_second : per_frame;
}

static void write_header(const Scene *scene, Text *text) {
  text_add(text, "[scene]\n");
  ini_write_if(text, scene->title.text[0] != '\0', "title", ini_quoted(scene->title.text).text);
  ini_write_if(text, scene->caption.text[0] != '\0', "caption",
               ini_quoted(scene->caption.text).text);
  text_addf(text, "size = %s, %s\nedges = %s\nfps = %s\n", EXACT(scene->size.x),
            EXACT(scene->size.y), scene->solid_edges ? "solid" : "open", EXACT(scene->written_fps));
  ini_write_if(text, scene->speeds.count > 0, "speeds",
               rates_text(scene->speeds.values, scene->speeds.count, scene->written_fps, 1).text);
  ini_write_if(text, scene->frames != NO_FRAME, "frames", EXACT(scene->frames));
  ini_write_if(text, scene->max_dt > 0, "max_dt", EXACT(scene->max_dt));
  for (int i = 0; i < scene->lag_count; i++) {
    text_addf(text, "%s%d: %s%s", i == 0 ? "lag = " : ", ", scene->lags[i].frame,
              EXACT(scene->lags[i].seconds), i + 1 == scene->lag_count ? "\n" : "");
  }
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    text_addf(text, "%s = %s\n", pane_name(pane),
              ini_quoted(label_of(method_as_written(scene, pane)).text).text);
  }
  ini_write_if(text, scene->numbers != NUMBERS_EXACT, "numbers", NUMBERS_NAMES[scene->numbers]);
  ini_write_if(text, scene->view != VIEW_SCENE, "view", VIEW_NAMES[scene->view]);
  ini_write_if(text, scene->camera.w > 0, "camera", value_rect_text(scene->camera).text);
  ini_write_if(text, scene_highlight(scene) != NO_FRAME, "highlight", EXACT(scene->highlight));
}

static void write_body(const Body *body, double fps, Text *text) {
  text_addf(text, "\n[body %s]\nrect = %s\nvelocity = %s\n", ini_quoted(body->name.text).text,
            value_rect_text(body->rect).text,
            rates_text(body->velocity.on, AXIS_COUNT, fps, 1).text);
  ini_write_if(text, body->gravity != 0, "gravity", rates_text(&body->gravity, 1, fps, 2).text);
  text_addf(text, "on_hit = %s\n", value_on_hit_text(body->on_hit).text);
}

/* The text has the rate that the scene was written at. If the rate has changed since, a pane's own
 * that only repeats the new one would make two rates, which `lag` forbids. */
static void write_pane(const Scene *scene, int pane, Text *text) {
  PaneSettings own = scene->panes[pane];
  if (scene->lag_count > 0 && scene->fps != scene->written_fps && own.fps == scene->fps) {
    own.fps = 0;
  }
  pane_keys_write_section(&own, pane_name(pane), text);
}

void scene_write(const Scene *scene, Text *text) {
  write_header(scene, text);
  for (int i = 0; i < scene->body_count; i++) {
    write_body(&scene->bodies[i], scene->written_fps, text);
  }
  for (int i = 0; i < scene->wall_count; i++) {
    text_addf(text, "%s%s = %s\n", i == 0 ? "\n[walls]\n" : "",
              ini_quoted(scene->walls[i].name.text).text,
              value_rect_text(scene->walls[i].rect).text);
  }
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    write_pane(scene, pane, text);
  }
  held_keys_write_section(scene, text);
}

void scene_name_files_from(Scene *scene, const char *folder) {
  for (int pane = 0; pane < PANE_COUNT; pane++) {
    if (scene->methods[pane]->student != NULL) {
      scene->named_files[pane] = label_of(disk_way_to(method_as_written(scene, pane), folder).text);
      scene_swap_method(scene, pane, &METHOD_NAMED_FILE);
    }
  }
}
