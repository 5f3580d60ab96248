#include "files/scene_write.h"

#include "base/number.h"
#include "files/ini.h"
#include "files/steers.h"
#include "files/values.h"
#include "sim/method_table.h"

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

static void write_if(Text *text, bool wanted, const char *key, const char *value) {
  if (wanted) {
    text_addf(text, "%s = %s\n", key, value);
  }
}

static void write_header(const Scene *scene, Text *text) {
  text_add(text, "[scene]\n");
  write_if(text, scene->title.text[0] != '\0', "title", ini_quoted(scene->title.text).text);
  write_if(text, scene->caption.text[0] != '\0', "caption", ini_quoted(scene->caption.text).text);
  text_addf(text, "size = %s, %s\nedges = %s\nfps = %s\n", EXACT(scene->size.x),
            EXACT(scene->size.y), scene->solid_edges ? "solid" : "open", EXACT(scene->fps));
  write_if(text, scene->speeds.count > 0, "speeds",
           rates_text(scene->speeds.values, scene->speeds.count, scene->fps, 1).text);
  write_if(text, scene->frames != NO_FRAME, "frames", EXACT(scene->frames));
  write_if(text, scene->max_dt > 0, "max_dt", EXACT(scene->max_dt));
  for (int i = 0; i < scene->lag_count; i++) {
    text_addf(text, "%s%d: %s%s", i == 0 ? "lag = " : ", ", scene->lags[i].frame,
              EXACT(scene->lags[i].seconds), i + 1 == scene->lag_count ? "\n" : "");
  }
  text_addf(text, "left = %s\nright = %s\n", scene->methods[0]->name, scene->methods[1]->name);
  write_if(text, scene->view != VIEW_SCENE, "view", value_view_text(scene->view));
}

static void write_body(const Body *body, double fps, Text *text) {
  text_addf(text, "\n[body %s]\nrect = %s\nvelocity = %s\n", ini_quoted(body->name.text).text,
            value_rect_text(body->rect).text,
            rates_text(body->velocity.on, AXIS_COUNT, fps, 1).text);
  write_if(text, body->gravity != 0, "gravity", rates_text(&body->gravity, 1, fps, 2).text);
  text_addf(text, "on_hit = %s\n", value_on_hit_text(body->on_hit).text);
}

void scene_write(const Scene *scene, Text *text) {
  write_header(scene, text);
  for (int i = 0; i < scene->body_count; i++) {
    write_body(&scene->bodies[i], scene->fps, text);
  }
  for (int i = 0; i < scene->wall_count; i++) {
    text_addf(text, "%s%s = %s\n", i == 0 ? "\n[walls]\n" : "",
              ini_quoted(scene->walls[i].name.text).text,
              value_rect_text(scene->walls[i].rect).text);
  }
  steers_write_section(scene, text);
}
