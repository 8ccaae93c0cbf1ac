#!/usr/bin/env bash
# The example as a user meets it: window.sh PROGRAM, on an X server.
set -euo pipefail
program=$1

refuses() {
    local cause=$1 said
    shift
    if said=$("$@" 2>&1) || [[ $said != *"$cause"* ]]; then
        echo "$* should fail and say $cause, but said: $said" >&2
        exit 1
    fi
}
refuses chess "$program" chess
refuses '"7x"' "$program" tausendeins 7x
refuses Usage "$program" --seed
refuses 'cannot open a window' env -u DISPLAY "$program"

timeout 60 "$program" 'dog-cards(players=4)' 7 &
game=$!
timeout 30 xdotool search --sync --onlyvisible --name '^Pioche$' > /dev/null
xdotool mousemove 500 400
# With no window manager, the keyboard follows the pointer, but not at once.
while kill -0 $game 2> /dev/null; do
    xdotool key Escape sleep 0.3
done
wait $game
