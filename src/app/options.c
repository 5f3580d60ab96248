#include "app/options.h"

#include "base/utf8.h"
#include "files/decode.h"

#include <string.h>

enum { MOST_NAMES = 48 };

static const OptionInfo OPTIONS[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"output", "FILE", "The file to write; the same as -o"},
    [OPTION_SHOTS] = {"shots", "DIR", "Where the window saves pictures (default: screenshots)"},
    [OPTION_FULLSCREEN] = {"fullscreen", NULL, "Start in full screen"},
    [OPTION_DESKTOP] = {"desktop", NULL, "Save under Pictures, and show errors in a message box"},
    [OPTION_CLICKER] = {"clicker", "arrows",
                        "In a lecture, Right and Left act as PageDown and PageUp"},
    [OPTION_PAPER] = {"paper", "SIZE", "worksheet: a4 (the default) or letter"},
    [OPTION_FROM] = {"from", "A", "speeds: the first speed"},
    [OPTION_TO] = {"to", "B", "speeds: the last speed"},
    [OPTION_BY] = {"by", "D", "speeds: from one speed to the next (default 1)"},
};

typedef struct {
  char *const *at, *const *end;
  const char *command;
  unsigned takes;
} Parser;

const OptionInfo *option_info(OptionId option) {
  return &OPTIONS[option];
}

static bool unknown_option(const char *name, Error *error) {
  Label dashed[MOST_NAMES];
  const char *names[MOST_NAMES];
  const int count = OPTION_COUNT + settings_names().count;
  for (int i = 0; i < count; i++) {
    const char *known = i < OPTION_COUNT ? OPTIONS[i].name : setting_at(i - OPTION_COUNT)->name;
    dashed[i] = label_of(phrase("--%s", known).text);
    names[i] = dashed[i].text;
  }
  const Phrase advice = words_advice((Words){names, sizeof *names, count}, name);
  return fail(error, "'%s' is not an option; %s", name,
              string_starts_with(advice.text, "did") ? advice.text : "see hitstep --help");
}

/* `attached` is what follows the '=' in --name=value, or NULL. */
static const char *take_value(Parser *parser, const char *name, const char *argument,
                              const char *attached, Error *error) {
  if (attached != NULL || argument == NULL) {
    return attached != NULL ? attached : "yes";
  }
  if (parser->at == parser->end) {
    fail(error, "%s needs a value: %s %s", name, name, argument);
    return NULL;
  }
  return *parser->at++;
}

static bool add_own(Options *options, OptionId option, const char *name, const char *value,
                    Error *error) {
  if (options->values[option] != NULL) {
    return fail(error, "%s is given twice", name);
  }
  if (OPTIONS[option].argument == NULL && !string_equal(value, "yes")) {
    return fail(error, "%s takes no value", name);
  }
  options->values[option] = value;
  return value[0] != '\0' || fail(error, "%s needs a value that is not empty", name);
}

static bool parse_option(Parser *parser, Options *options, const char *argument, Error *error) {
  const char *equals = strchr(argument, '=');
  const Phrase name = phrase("%.*s", (int)strcspn(argument, "="), argument);
  const char *word = string_equal(name.text, "-o")         ? "output"
                     : string_starts_with(name.text, "--") ? name.text + 2
                                                           : "";
  const int own = words_find(WORDS_OF(OPTIONS), word);
  const int setting = words_find(settings_names(), word);
  if (own < 0 && setting < 0) {
    return unknown_option(utf8_prefix(name.text, 60).text, error);
  }
  if (!(parser->takes & (own >= 0 ? TAKES(own) : TAKES_SETTINGS))) {
    return fail(error, "%s is not an option of %s; see hitstep --help", name.text, parser->command);
  }
  const char *wanted = own >= 0 ? OPTIONS[own].argument : setting_at(setting)->argument;
  const char *value = take_value(parser, name.text, wanted, equals ? equals + 1 : NULL, error);
  if (value == NULL) {
    return false;
  }
  return own >= 0 ? add_own(options, (OptionId)own, name.text, value, error)
                  : assignments_add(&options->settings, setting_at(setting),
                                    decode_line(value).text, 0, error);
}

bool options_parse(Options *options, int count, char *const *arguments, const char *command,
                   unsigned takes, Error *error) {
  *options = (Options){0};
  Parser parser = {arguments, arguments + count, command, takes};
  bool options_ended = false;
  while (parser.at < parser.end) {
    const char *argument = *parser.at++;
    if (!options_ended && string_equal(argument, "--")) {
      options_ended = true;
    } else if (!options_ended && argument[0] == '-') {
      if (!parse_option(&parser, options, argument, error)) {
        return false;
      }
    } else if (options->source == NULL && (takes & TAKES_SOURCE)) {
      options->source = argument;
    } else {
      return fail(error, "'%s' is one word too many for %s; see hitstep --help", argument, command);
    }
  }
  return true;
}

void options_free(Options *options) {
  assignments_free(&options->settings);
}

bool options_apply(const Options *options, Moment *moment, Error *error) {
  const Assignment *failed = NULL;
  return assignments_apply(&options->settings, moment, &failed, error) ||
         fail(error, "--%s: %s", failed->setting->name, error->text);
}
