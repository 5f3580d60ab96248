# Where systems differ, each takes its own files of src/os.
OS_posix := system_posix child_posix
OS_windows := system_windows child_absent
OS_web := system_web child_absent
OF_A_SYSTEM := $(patsubst %,src/os/%.c,$(OS_posix) $(OS_windows) $(OS_web))
