#include "app/desktop.h"

#include "files/disk.h"

#include <SDL.h>

static const char *environment(const char *name, const char *otherwise) {
  const char *value = getenv(name);
  return value != NULL && value[0] != '\0' ? value : otherwise;
}

/* The folder's name depends on the user's language. A free desktop lists it in user-dirs.dirs. */
static Phrase pictures_folder_of(const char *home) {
  static const char key[] = "\nXDG_PICTURES_DIR=\"";
  const Phrase usual_config = path_join(home, ".config");
  const Phrase list =
      path_join(environment("XDG_CONFIG_HOME", usual_config.text), "user-dirs.dirs");
  Phrase folder = path_join(home, "Pictures");
  Text text = {0};
  Error error;
  text_add(&text, "\n");
  const char *entry = disk_read(list.text, 1 << 16, &text, &error) ? strstr(text.data, key) : NULL;
  if (entry != NULL) {
    entry += strlen(key);
    entry += string_starts_with(entry, "$HOME/") ? strlen("$HOME/") : 0;
    folder = path_join(home, phrase("%.*s", (int)strcspn(entry, "\"\n"), entry).text);
  }
  text_free(&text);
  return folder;
}

Phrase desktop_pictures_folder(void) {
  return path_join(pictures_folder_of(environment("HOME", environment("USERPROFILE", "."))).text,
                   "hitstep");
}

void desktop_show_error(const char *message) {
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "hitstep", message, NULL);
}
