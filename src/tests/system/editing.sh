# shellcheck shell=bash
# These tests change a scene in the real window.

# drag_right FROM TO drags with the mouse from one x of the window to another, across the left pane.
drag_right() {
  point_at "$1" 200
  xdotool mousedown 1
  point_at $(($1 + 20)) 200
  point_at "$2" 200
  xdotool mouseup 1
}

test_thicken_the_wall_save_it_and_open_it_again() {
  hitstep show thin-wall >mine.ini
  open_window mine.ini --speed 48 --frame 3 --size 960x540
  # In the close-up, this moves the wall's right side by 11 px.
  drag_right 252 293
  screenshot_is mine.ini --speed 48 --size 960x540 --rect 'wall: 140, 20, 21, 110'
  press ctrl+q
  eventually contains window.log 'Changes to mine are not saved'
  press ctrl+s
  close_window
  contains mine.ini 'wall = 140, 20, 10, 110'
  hitstep trace mine-2.ini >run.csv
  contains run.csv '3,left,undo,player,112,63,0,0,wall,44,4'
  open_window mine-2.ini
  shows 'speed 48, frame 3, ended'
  close_window
}

test_drive_and_save() {
  open_window sticky-wall --frame 0
  press d
  shows driving
  xdotool keydown Right
  eventually title_matches 'frame [0-9]{2,},'
  xdotool keyup Right
  press Down Escape Left
  shows paused
  take_screenshot
  press ctrl+s
  close_window
  contains screenshots/sticky-wall.ini '1 = right'
  same "$(hitstep trace screenshots/sticky-wall.ini | cksum)" "$(hitstep trace pressed.png | cksum)"
  hitstep trace screenshots/sticky-wall.ini >run.csv
  contains run.csv '9,left,both-undo,player,115,6,7,0,wall,6,1'
}

test_reload_keeps_the_place_and_the_last_good_scene() {
  hitstep show thin-wall >mine.ini
  open_window mine.ini --frame 5 --size 960x540
  sed -i 's/Thin wall/Replaced/' mine.ini
  shows 'Replaced: speed 12, frame 5'
  echo 'roof = 1, 2' >>mine.ini
  eventually contains window.log "mine.ini:$(wc -l <mine.ini): a rect takes 4 numbers"
  # In the whole view, this moves the wall's right side by 11 px.
  drag_right 271 290
  shows 'Replaced: speed 12, frame 9'
  hitstep show thin-wall >mine.ini
  shows 'Thin wall: speed 12, frame 9'
  contains window.log 'replaced your change. Ctrl+Z brings it back'
  press ctrl+z
  screenshot_is --size 960x540 --title Replaced --rect 'wall: 140, 20, 21, 110'
  close_window ctrl+q
}

test_a_lecture_is_reloaded_at_its_slide() {
  printf '[lecture]\nscene = thin-wall\n[slide]\n[slide]\ntitle = Second\n' >talk.lecture
  open_window talk.lecture
  press Next
  shows Second
  sed -i 's/Second/Better/' talk.lecture
  shows Better
  echo 'scene = late.ini' >>talk.lecture
  eventually contains window.log 'talk.lecture:6: late.ini: cannot be read'
  hitstep show bullet >late.ini
  shows 'Better: speed 30'
  close_window
}

test_a_change_stays_on_its_slide() {
  printf '[lecture]\nscene = thin-wall\n[slide]\nspeed = 30\n[slide]\nspeed = 48\n' >talk.lecture
  open_window talk.lecture --size 960x540
  # In the close-up, this moves the wall's right side by 11 px.
  drag_right 278 323
  press u Next
  screenshot_is --size 960x540 --speed 48
  press ctrl+s ctrl+q
  eventually contains window.log 'Changes to slide 1 of talk are not saved'
  press Prior
  screenshot_is --size 960x540 --fps 30 --speed 60 --rect 'wall: 140, 20, 21, 110'
  press x
  screenshot_is --size 960x540 --speed 30
  close_window
}
