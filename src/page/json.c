#include "page/json.h"

#include <math.h>

/* Appends what goes before a value: a comma, unless the value is the first, and any name. */
static void begin_value(Text *json, const char *name) {
  const char last = json->data[json->length - 1];
  if (last != '{' && last != '[') {
    text_add(json, ",");
  }
  if (name != NULL) {
    text_add(json, "\"");
    text_add(json, name);
    text_add(json, "\":");
  }
}

void put_raw(Text *json, const char *name, const char *value) {
  begin_value(json, name);
  text_add(json, value);
}

void put_flag(Text *json, const char *name, bool value) {
  put_raw(json, name, value ? "true" : "false");
}

void put_number(Text *json, const char *name, double value) {
  put_raw(json, name, phrase("%.7g", isfinite(value) ? value : 0).text);
}

void put_string(Text *json, const char *name, const char *value) {
  put_raw(json, name, "\"");
  for (const char *at = value; at != NULL && *at != '\0'; at++) {
    if ((unsigned char)*at < ' ' || *at == '"' || *at == '\\') {
      text_addf(json, "\\u%04x", *at);
    } else {
      text_add_bytes(json, at, 1);
    }
  }
  text_add(json, "\"");
}
