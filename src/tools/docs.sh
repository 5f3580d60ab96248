#!/bin/sh
# Usage: docs.sh PROGRAM
# Regenerates the manual's pictures in docs/pictures, with PROGRAM as hitstep.
set -eu

program=$1
folder=docs/pictures
mkdir -p $folder

picture() {
  name=$1
  shift
  "$program" shot "$@" --size 1280x720 -o "$folder/$name"
}

picture thin-wall.gif thin-wall
picture hit.png thin-wall
picture gap.png floor-gap
picture overlap.png overlap
picture shake.png shake
picture push.png push-example --phase 3
picture code.png thin-wall --view code --phase 3
picture axes.png sticky-wall --frame 10
picture predict.png thin-wall --speed 30 --predict
picture tunnel.png thin-wall --speed 48
picture chart.png thin-wall --view chart --speed 60
picture lag.png lag-spike
picture cures.png cures
picture rates.png two-rates --frame highlight --hide closeup
