#!/bin/sh
# Submits an experiment to Slurm as a job array of shards, and a job that merges them into FOLDER.
# Every node must see hexmarch-cli, EXPERIMENT and FOLDER under the same names. Submit it again
# after a time limit or a lost node, and each shard goes on from where it stopped.
#
#   slurm.sh EXPERIMENT FOLDER SHARDS [OPTIONS OF SBATCH...]
set -eu
export EXPERIMENT="$1" FOLDER="$2" SHARDS="$3"
shift 3
mkdir -p "$FOLDER/logs"

array=$(sbatch --parsable --job-name=hexmarch --array="1-$SHARDS" --output="$FOLDER/logs/%a.log" "$@" <<'JOB'
#!/bin/sh
exec hexmarch-cli batch "$EXPERIMENT" --shard "$SLURM_ARRAY_TASK_ID/$SHARDS" \
    --jobs "${SLURM_CPUS_PER_TASK:-1}" -o "$FOLDER/shards/$SLURM_ARRAY_TASK_ID"
JOB
)

# It runs however the shards ended, so that its log names any that did not finish.
sbatch --job-name=hexmarch-merge --dependency="afterany:${array%%;*}" --output="$FOLDER/logs/merge.log" "$@" <<'JOB'
#!/bin/sh
exec hexmarch-cli merge "$FOLDER"/shards/* -o "$FOLDER"
JOB
