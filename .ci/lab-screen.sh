#!/usr/bin/env bash
# What lab-window and lab-web share: a virtual screen, and checks on its picture.

work=$(mktemp -d)
started=()

stop_all() {
    local index
    for ((index = ${#started[@]} - 1; index >= 0; index--)); do
        kill "${started[index]}" 2>/dev/null || true
        wait "${started[index]}" 2>/dev/null || true
    done
    rm -rf "$work" || true
}
trap stop_all EXIT

# Runs a command in the background until the script ends.
start() {
    "$@" >>"$work/log" 2>&1 &
    started+=($!)
}

# Repeats a check until it passes, and fails after a minute.
expect() {
    local claim=$1 deadline=$((SECONDS + 60))
    shift
    until "$@"; do
        if ((SECONDS > deadline)); then
            echo "FAILED: $claim" >&2
            tail -n 30 "$work/log" >&2
            exit 1
        fi
        sleep 0.3
    done
    echo "ok: $claim"
}

start_screen() {
    .ci/install xvfb xdotool imagemagick
    # A server that resets as each screenshot ends refuses whoever connects just then.
    start Xvfb -noreset -displayfd 3 -screen 0 1280x800x24 -nolisten tcp 3>"$work/display"
    expect "the screen is up" test -s "$work/display"
    DISPLAY=:$(<"$work/display")
    export DISPLAY
    unset WAYLAND_DISPLAY
}

# A hash of the screen, or of a part of it such as 100x50+0+0.
picture() {
    import -silent -window root -crop "${1:-1280x800+0+0}" -depth 8 rgb:- | cksum
}

# How many different pictures there are in five, taken over two seconds or more.
pictures() {
    for _ in 1 2 3 4 5; do
        picture
        sleep 0.5
    done | sort -u | wc -l
}

# A blank window, or one with a message, has far fewer colours.
is_drawn() { (($(import -silent -window root -format %k info:) > 500)); }
moves() { (($(pictures) >= 4)); }
stands_still() { (($(pictures) == 1)); }

# With no window manager, nothing else gives the focus.
focus() {
    xdotool search --onlyvisible --name 'midstep lab' windowfocus --sync mousemove 900 70 click 1
}

check_pause() {
    expect "$1 moves" moves
    xdotool key space
    expect "pause stops $1" stands_still
    xdotool key space
    expect "$1 moves again" moves
}

tabs() { picture 800x40+0+0; }
tabs_are() { [[ $(tabs) == "$1" ]]; }
tabs_are_not() { ! tabs_are "$1"; }

# Checks a lab that was asked to open on its fifth page, the curves.
check_lab() {
    expect "the lab is drawn" is_drawn
    expect "the lab takes the focus" focus
    check_pause "the curves page"
    local opened
    opened=$(tabs)
    xdotool key 1
    expect "key 1 changes the page" tabs_are_not "$opened"
    check_pause "the game loop"
    xdotool key 5
    expect "it had opened on the page that was asked for" tabs_are "$opened"
}
