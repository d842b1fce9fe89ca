# shellcheck shell=bash
# Steps for a test's script, which runs inside run.sh, in a scratch folder. $AIRGLYPH is the program.

here=$(dirname "${BASH_SOURCE[0]}")

# await TEXT FILE: waits for the text to appear, as long as the program runs.
await() {
    local deadline=$((SECONDS + 60))
    until grep -qs -- "$1" "$2"; do
        if ((SECONDS > deadline)) || ! kill -0 "$app"; then
            cat app.err >&2
            return 1
        fi
        sleep 0.05
    done
}

# launch ARGUMENT...: starts the program.
launch() {
    "$AIRGLYPH" "$@" >app.out 2>app.err &
    app=$!
}

# start ARGUMENT...: starts the program, and waits until it takes input.
start() {
    launch "$@"
    await ready app.err
}

# finish: waits for the program to end, or else ends it, and notes its exit status.
finish() {
    local status=0
    timeout 90 tail --pid="$app" --sleep-interval=0.05 -f /dev/null || kill -KILL "$app"
    wait "$app" || status=$?
    echo "$status" >app.status
}

stop() {
    kill -TERM "$app"
    finish
}

feed() { "$here/feed.py" "$@"; }

# The id by which monado-ctl knows the program.
client() { monado-ctl | sed -n 's/^\s*id: *\([0-9]*\).*airglyph.*/\1/p' | head -n 1; }

# screenshot FILE.png: both eyes fill the top left 960 by 540 pixels.
screenshot() { xwd -root -silent | xwdtopnm -quiet | pnmtopng >"$1"; }
