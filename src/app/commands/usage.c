#include "app/commands/commands.h"

#include <stdio.h>

static void print_option(const char *name, const char *argument, const char *help) {
  printf("  %-21s  %s\n", phrase("--%s %s", name, argument != NULL ? argument : "").text, help);
}

void usage_print(void) {
  puts("hitstep teaches rectangle collision: it runs one scene twice, with two methods.\n\nUsage:");
  for (int i = 0; i < command_names().count; i++) {
    const Command *command = command_at(i);
    printf("  hitstep %s%s%s\n      %s\n", command->name, i > 0 && *command->usage ? " " : "",
           command->usage, command->help);
  }
  puts("  hitstep --help | --version\n\n"
       "SCENE is a built-in name (default " DEFAULT_SCENE
       "), a file, or a PNG that hitstep saved.\n"
       "LECTURE is a file, or the built-in one: collisions.\n\nOptions:");
  for (int i = 0; i < settings_names().count; i++) {
    print_option(setting_at(i)->name, setting_at(i)->argument, setting_at(i)->help);
  }
  for (int i = 0; i < OPTION_COUNT; i++) {
    const OptionInfo *info = option_info((OptionId)i);
    print_option(info->name, info->argument, info->help);
  }
  puts("\nIn the window, H shows every key.");
}
