# Where systems differ, each takes its own files of src/os.
OS_posix := child_posix console_posix encoding_posix fonts_posix guard_posix system_posix
OS_windows := child_absent console_windows encoding_windows fonts_windows guard_absent system_windows
OS_web := child_absent encoding_posix fonts_web guard_absent system_web
OF_A_SYSTEM := $(patsubst %,src/os/%.c,$(OS_posix) $(OS_windows) $(OS_web))
