#!/bin/sh
# Plays an experiment in shards under GNU parallel, and merges them into FOLDER.
# Run it again after an interruption, and each shard goes on from where it stopped.
#
#   parallel.sh EXPERIMENT FOLDER SHARDS [OPTIONS OF PARALLEL...]
set -eu
experiment=$1 folder=$2 shards=$3
shift 3

seq "$shards" | parallel --quote "$@" \
    hexmarch-cli batch "$experiment" --shard "{}/$shards" --jobs 1 -o "$folder/shards/{}"
hexmarch-cli merge "$folder"/shards/* -o "$folder"
