#!/bin/sh
# Plays an experiment in shards under GNU parallel, and merges them into FOLDER.
# With -S, every machine must see EXPERIMENT and FOLDER under the same names.
# Run it again after an interruption, and each shard goes on from where it stopped.
#
#   parallel.sh EXPERIMENT FOLDER SHARDS [OPTIONS OF PARALLEL...]
set -eu
absolute() { case $1 in /*) printf %s "$1" ;; *) printf %s "$PWD/$1" ;; esac; }
quoted() { printf "'%s'" "$(printf %s "$1" | sed "s/'/'\\\\''/g")"; }

# A remote shell starts in another folder, and often with a shorter PATH.
program=$(command -v hexmarch-cli) || { echo "hexmarch-cli is not on the PATH" >&2; exit 1; }
experiment=$(absolute "$1") folder=$(absolute "$2") shards=$3
shift 3
batch="PATH=\$PATH:$(quoted "$(absolute "${program%/*}")") hexmarch-cli batch $(quoted "$experiment")"
output=$(quoted "$folder/shards")

# Whole commands go to parallel, which would take a {} in a template's paths for its own.
for shard in $(seq "$shards"); do
    printf '%s\0' "$batch --shard $shard/$shards --jobs 1 -o $output/$shard"
done | parallel --null "$@"
hexmarch-cli merge "$folder"/shards/* -o "$folder"
