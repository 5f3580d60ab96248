#include "formats/link.h"

#include "base/assets.h"
#include "base/excerpt.h"
#include "base/number.h"
#include "formats/bookmark.h"
#include "formats/scene_file.h"
#include "formats/syntax/decode.h"

#include <stdlib.h>
#include <string.h>

/* A link has these keys besides the options. */
typedef enum {
  KEY_SCENE,
  KEY_INI,
  KEY_NAME,
  KEY_SLIDE,
  KEY_PRESS,
  KEY_SECOND,
  KEY_FORMAT,
  KEY_LENGTH,
  KEY_CODE,
  KEY_CHECK
} LinkKey;
static const char *const LINK_KEYS[] = {"scene",  "ini",    "name",   "slide", "press",
                                        "second", "format", "length", "code",  "check"};

/* In a lecture's link, the user's changes to the slide follow this mark. */
#define HERE "here&"

/* A byte that is escaped, as in "%20", takes this many characters. */
enum { ESCAPE_LENGTH = 3 };

/* Returns whether the first `length` bytes, less any "?query", name an HTML file. */
static bool names_page(const char *text, size_t length) {
  char *address = memory_copy_part(text, (int)length);
  address[strcspn(address, "?")] = '\0';
  const char *ending = strrchr(address, '.');
  const bool names =
      ending != NULL && (utf8_equal_folded(ending, ".html") || utf8_equal_folded(ending, ".htm"));
  free(address);
  return names;
}

const char *link_fragment(const char *text) {
  if (*text == '<') {
    text++;
  }
  const char *mark = strchr(text, '#');
  const bool after_page =
      mark != NULL &&
      (mark == text || names_page(text, (size_t)(mark - text)) || string_starts_with(text, "http"));
  return after_page && strchr(mark, '=') != NULL ? mark + 1 : NULL;
}

/* Returns a copy of `length` bytes, with each "%XX" decoded. A '+', a '%' without two hex digits
 * and "%00" all stay as they are. The caller frees the copy. */
static char *unescaped(const char *text, size_t length) {
  char *plain = memory_alloc(length + 1, 1);
  for (size_t from = 0, to = 0; from < length; to++) {
    const Phrase digits = phrase("%.2s", text + from + 1);
    const long code = text[from] == '%' && strspn(digits.text, "0123456789abcdefABCDEF") == 2
                          ? strtol(digits.text, NULL, 16)
                          : 0;
    plain[to] = (char)(code > 0 ? code : text[from]);
    from += code > 0 ? ESCAPE_LENGTH : 1;
  }
  return plain;
}

static char **string_field(Link *link, LinkKey key) {
  switch (key) {
  case KEY_SCENE: return &link->scene;
  case KEY_INI: return &link->ini;
  default: return &link->name;
  }
}

/* Reads the value of a key that is not an option. */
static bool read_own(Link *link, LinkKey key, const char *value, Error *error) {
  int format = 0;
  if (key == KEY_FORMAT) {
    return value_read_whole_number(value, "the format", 1, &format, error) &&
           (format <= BOOKMARK_FORMAT ||
            fail(error, "it was made by a newer hitstep, in format %d", format));
  }
  if (key == KEY_CODE || key == KEY_CHECK) {
    return true; /* Only the page's lab reads a student's code, and how that is to be checked. */
  }
  if (key == KEY_LENGTH) {
    return value_read_whole_number(value, "the length", 1, &link->length, error);
  }
  if (key == KEY_SLIDE) {
    return value_read_whole_number(value, "the slide", 1, &link->slide, error);
  }
  if (key == KEY_PRESS) {
    return value_read_whole_number(value, "the press", 1, &link->press, error);
  }
  if (key == KEY_SECOND) {
    link->second = true;
    return string_equal(value, "yes") || fail(error, "'second' takes no value");
  }
  char **target = string_field(link, key);
  if (*target != NULL) {
    return fail(error, "'%s' is given twice", LINK_KEYS[key]);
  }
  *target = memory_copy_string(value);
  return true;
}

/* Reads one "key=value" of `length` bytes. A key alone means "key=yes". */
static bool read_pair(Link *link, const char *pair, size_t length, Error *error) {
  const size_t key_length = strcspn(pair, "=&");
  const bool has_value = key_length < length;
  char *raw_key = unescaped(pair, key_length);
  char *raw = has_value ? unescaped(pair + key_length + 1, length - key_length - 1)
                        : memory_copy_string("yes");
  char *key = decode_line(raw_key);
  char *line = decode_line(raw);
  const int own = vocabulary_find(VOCABULARY_OF(LINK_KEYS), key);
  bool read = false;
  if (own >= 0) {
    /* A scene file's text must keep its line ends. */
    read = read_own(link, (LinkKey)own, own == KEY_INI ? raw : line, error);
  } else {
    read = assignments_add_item(&link->settings, &(IniItem){.key = key, .value = line},
                                VOCABULARY_OF(LINK_KEYS), "an option", error);
  }
  free(raw_key);
  free(raw);
  free(key);
  free(line);
  return read;
}

/* Skips the separators at `at`. A link that was copied out of HTML has "&amp;" for "&". */
static const char *next_pair(const char *at) {
  while (*at == '&') {
    at += string_starts_with(at, "&amp;") ? strlen("&amp;") : 1;
  }
  return at;
}

bool link_read(Link *link, const char *text, Error *error) {
  *link = (Link){.settings.from_link = true};
  const char *start = link_fragment(text) != NULL ? link_fragment(text) : text;
  const size_t size = strlen(start);
  if (size > ESCAPE_LENGTH * MAX_FILE_SIZE) {
    return fail(error, "it is too long");
  }
  /* Mail programs put a link in angle brackets. */
  const bool bracketed = *text == '<' && size > 0 && start[size - 1] == '>';
  char *fragment = memory_copy_part(start, (int)(bracketed ? size - 1 : size));
  bool read = true;
  for (const char *at = next_pair(fragment); read && *at != '\0' && link->here == NULL;) {
    const size_t length = strcspn(at, "&");
    if (string_starts_with(at, HERE)) {
      link->here = memory_copy_string(at + length);
    } else {
      read = read_pair(link, at, length, error);
    }
    at = next_pair(at + length);
  }
  free(fragment);
  const size_t arrived = link->ini != NULL ? strlen(link->ini) : 0;
  if (arrived < (size_t)link->length) {
    return fail(
        error,
        "it was cut short, and has only %zu of its scene's %d bytes. Ask for the whole link.",
        arrived, link->length);
  }
  return read &&
         (link->scene == NULL || link->ini == NULL || fail(error, "it has both 'scene' and 'ini'"));
}

void link_free(Link *link) {
  free(link->scene);
  free(link->ini);
  free(link->name);
  free(link->here);
  assignments_free(&link->settings);
  *link = (Link){0};
}

/* Returns the name of a key that the link has and that only a lecture can use, or NULL. */
static const char *lecture_key_in(const Link *link) {
  if (link->slide > 0) {
    return "slide";
  }
  if (link->press > 0) {
    return "press";
  }
  return link->here != NULL ? "here" : NULL;
}

bool link_moment(const Link *link, Moment *moment, Error *error) {
  const Asset *asset = link->scene != NULL ? asset_find("scenes", link->scene) : &ASSETS[0];
  if (asset == NULL) {
    return fail(error, "'%s' is not a built-in scene; %s",
                user_text_cut(link->scene, LONG_EXCERPT).text,
                vocabulary_advice(value_scene_names(), link->scene, NULL).text);
  }
  const char *lecture_key = lecture_key_in(link);
  if (lecture_key != NULL) {
    return fail(error, "'%s' is for a lecture", lecture_key);
  }
  const char *text = link->ini != NULL ? link->ini : asset->bytes;
  Scene *scene = scene_from_text("ini", text, strlen(text), error);
  if (scene == NULL) {
    return false;
  }
  const char *default_name = link->ini != NULL ? "scene" : asset->name;
  *moment = moment_of_scene(scene, link->name != NULL ? link->name : default_name);
  if (!assignments_apply(&link->settings, moment, error)) {
    moment_free(moment);
  }
  return moment->scene != NULL;
}

/* Appends "&key=value" with the value escaped. The first pair starts with '#' instead. */
static void add_pair(Text *text, const char *key, const char *value) {
  text_addf(text, "%s%s=", text->length > 0 ? "&" : "#", key);
  for (const char *at = value; *at != '\0'; at++) {
    /* A mail program would take a mark at the link's end for punctuation. */
    const bool plain =
        is_letter(*at) || is_digit(*at) || (strchr("-_.,:/", *at) != NULL && at[1] != '\0');
    text_addf(text, plain ? "%c" : "%%%02X", (unsigned char)*at);
  }
}

static void add_named(Text *text, const char *key, const UserText *name, Phrase numbers) {
  Text value = {0};
  text_addf(&value, "%s:%s", name->text, numbers.text);
  add_pair(text, key, value.data);
  text_free(&value);
}

/* Appends a pair for each of the "key = value" lines, and frees `lines`. */
static void add_options(Text *text, Text *lines) {
  Text file = {0};
  Ini ini;
  Error error;
  text_addf(&file, "[moment]\n%s", text_string(lines));
  ini_parse_stored(&ini, "", file.data, file.length, &error);
  for (int i = 1; i < ini.count; i++) {
    add_pair(text, ini.items[i].key, ini.items[i].value);
  }
  ini_free(&ini);
  text_free(&file);
  text_free(lines);
}

/* Appends the options that a scene's own text leaves out, such as the frame and the theme. */
static void add_settings(Text *text, const Moment *moment) {
  Text lines = {0};
  bookmark_write_options(moment, &lines);
  add_options(text, &lines);
}

/* Appends a `rect` option for each wall and body whose rectangle differs from that in `base`. */
static void add_rects(Text *text, const Scene *scene, const Scene *base) {
  for (int i = 0; i < int_min(scene->wall_count, base->wall_count); i++) {
    if (!rect_equal(scene->walls[i], base->walls[i])) {
      add_named(text, "rect", &scene->wall_names[i], value_rect_text(scene->walls[i]));
    }
  }
  for (int i = 0; i < int_min(scene->body_count, base->body_count); i++) {
    if (!rect_equal(scene->bodies[i].rect, base->bodies[i].rect)) {
      add_named(text, "rect", &scene->bodies[i].name, value_rect_text(scene->bodies[i].rect));
    }
  }
}

/* Appends options for the differences from `base` that the user's keys and drags can have made. */
static void add_differences(Text *text, const Moment *moment, const Moment *base) {
  Text lines = {0};
  settings_write_options(moment, base, &lines);
  add_options(text, &lines);
  add_rects(text, moment->scene, base->scene);
}

/* Returns whether opening the fragment would give this very scene. */
static bool gives_scene(const char *fragment, const Scene *scene) {
  Link link;
  Moment moment = {0};
  Error error;
  const bool gives = link_read(&link, fragment, &error) && link_moment(&link, &moment, &error) &&
                     scene_equal(moment.scene, scene);
  link_free(&link);
  moment_free(&moment);
  return gives;
}

void link_write(const Moment *moment, Text *text) {
  const Asset *asset = asset_find("scenes", moment->name.text);
  if (asset != NULL) {
    Error error;
    Scene *built_in = scene_from_text(asset->name, asset->bytes, asset->size, &error);
    add_pair(text, "scene", asset->name);
    const Scene written = scene_as_written(moment->scene);
    add_differences(text, &(Moment){.scene = &written}, &(Moment){.scene = built_in});
    add_settings(text, moment);
    scene_free(built_in);
  }
  if (asset == NULL || !gives_scene(text->data + 1, moment->scene)) {
    Text file = {0};
    scene_write(moment->scene, &file);
    text->length = 0;
    add_pair(text, "name", moment->name.text);
    /* The scene comes last, so that a link which has lost its end has fewer bytes than `length`
     * says. */
    add_settings(text, moment);
    text_addf(text, "&length=%zu", file.length);
    add_pair(text, "ini", file.data);
    text_free(&file);
  }
}

void link_write_look(const Moment *moment, Text *text) {
  const Moment plain = moment_of_scene(moment->scene, "");
  add_differences(text, moment, &plain);
}

void link_write_lecture(const Link *link, Text *text) {
  add_pair(text, "scene", link->scene);
  for (int i = 0; i < link->settings.count; i++) {
    add_pair(text, link->settings.items[i].setting->name, link->settings.items[i].value);
  }
  if (link->slide > 0) {
    text_addf(text, "&slide=%d", link->slide);
  }
  if (link->press > 1) {
    text_addf(text, "&press=%d", link->press);
  }
  if (link->second) {
    text_add(text, "&second");
  }
}

bool link_follow_changes(const char *here, Moment *moment, Error *error) {
  Link link;
  bool read = link_read(&link, here, error);
  moment->playhead = (Playhead){.frame = NO_FRAME};
  if (read && link.scene == NULL && link.ini == NULL) {
    read = assignments_apply(&link.settings, moment, error);
  } else if (read) {
    Moment whole;
    read = link_moment(&link, &whole, error);
    if (read) {
      moment_free(moment);
      *moment = whole;
    }
  }
  link_free(&link);
  return read;
}

void link_write_changes(const Moment *moment, const Moment *slide, Text *text) {
  Moment again = moment_copy(slide);
  Text changes = {0};
  Error error;
  again.playhead = (Playhead){.frame = NO_FRAME};
  add_differences(&changes, moment, &again);
  /* If options alone do not lead back to the moment, the link carries the whole moment. */
  if (changes.length == 0 || !link_follow_changes(changes.data + 1, &again, &error) ||
      !bookmark_equal(&again, moment)) {
    text_free(&changes);
    link_write(moment, &changes);
  }
  text_addf(text, "&" HERE "%s", changes.data + 1);
  text_free(&changes);
  moment_free(&again);
}
