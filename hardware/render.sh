#!/bin/sh
# Renders the manual's pictures of the printed parts. Needs openscad and xvfb.
set -eu
cd "$(dirname "$0")"

render() {
  name=$1
  shift
  xvfb-run -a openscad -q --colorscheme=Tomorrow --imgsize=900,520 -o "../docs/pictures/$name.png" "$@"
}
render shoe --camera=85,0,58,58,0,325,960 -D 'part="exploded"' shoe.scad
render shoe-scanner --camera=-20,0,48,56,0,305,820 -D decks=2 -D 'reader="scanner"' shoe.scad
render lip --camera=-52,0,5,48,0,30,340 -D 'part="lip"' shoe.scad
render faceplate --render --camera=0,-4,0,22,0,0,370 faceplate.scad
