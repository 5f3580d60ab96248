#include "formats/pane_keys.h"

#include "base/number.h"
#include "base/utf8.h"
#include "formats/syntax/ini.h"
#include "formats/values.h"

typedef enum { KEY_FPS, KEY_MAX_DT, KEY_ON_HIT, KEY_NUMBERS } PaneKey;
static const char *const PANE_KEYS[] = {"fps", "max_dt", "on_hit", "numbers"};

const Vocabulary PANE_KEY_NAMES = {PANE_KEYS, sizeof *PANE_KEYS, COUNT_OF(PANE_KEYS)};

static bool read_into(PaneSettings *own, const char *key, const char *value, Error *error) {
  const bool given = !utf8_equal_folded(value, "same");
  switch ((PaneKey)vocabulary_find(PANE_KEY_NAMES, key)) {
  case KEY_FPS: own->fps = 0; return !given || value_read_fps(value, &own->fps, error);
  case KEY_MAX_DT:
    own->has_max_dt = given;
    return !given || value_read_max_dt(value, &own->max_dt, error);
  case KEY_ON_HIT:
    own->has_on_hit = given;
    return !given || value_read_on_hit(value, own->on_hit, error);
  default:
    own->has_numbers = given;
    return !given || value_read_numbers(value, &own->numbers, error);
  }
}

bool pane_keys_set(PaneSettings *own, const char *key, const char *value, Error *error) {
  PaneSettings changed = *own;
  const bool read = read_into(&changed, key, value, error);
  *own = read ? changed : *own;
  return read;
}

Phrase pane_keys_value(const PaneSettings *own, const char *key) {
  switch ((PaneKey)vocabulary_find(PANE_KEY_NAMES, key)) {
  case KEY_FPS: return phrase("%s", own->fps > 0 ? EXACT(own->fps) : "same");
  case KEY_MAX_DT:
    return phrase("%s", !own->has_max_dt ? "same" : own->max_dt > 0 ? EXACT(own->max_dt) : "none");
  case KEY_ON_HIT: return own->has_on_hit ? value_on_hit_text(own->on_hit) : phrase("same");
  default: return phrase("%s", own->has_numbers ? NUMBERS_NAMES[own->numbers] : "same");
  }
}

void pane_keys_write_section(const PaneSettings *own, const char *name, Text *text) {
  if (!pane_settings_equal(own, &(PaneSettings){0})) {
    text_addf(text, "\n[%s]\n", name);
  }
  for (int key = 0; key < COUNT_OF(PANE_KEYS); key++) {
    const Phrase value = pane_keys_value(own, PANE_KEYS[key]);
    ini_write_if(text, !string_equal(value.text, "same"), PANE_KEYS[key], value.text);
  }
}
