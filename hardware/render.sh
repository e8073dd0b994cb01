#!/bin/sh
# Renders the manual's pictures of the printed parts. Needs openscad and xvfb.
set -eu
cd "$(dirname "$0")"

render() {
  name=$1
  shift
  xvfb-run -a openscad -q --colorscheme=Tomorrow --imgsize=900,520 -o "../docs/pictures/$name.png" "$@"
}
render mount --camera=50,0,62,60,0,320,860 -D 'part="exploded"' mount.scad
render lip --render --camera=-60,0,5,35,0,20,400 -D 'part="lip"' mount.scad
render lip-scanner --camera=-55,0,14,62,0,290,330 -D 'part="inside"' -D 'reader="scanner"' mount.scad
render shoe --camera=85,0,78,58,0,325,1040 -D 'part="exploded"' shoe.scad
render faceplate --render --camera=0,-4,0,22,0,0,370 faceplate.scad
