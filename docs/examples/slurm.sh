#!/bin/sh
# Submits an experiment to Slurm as a job array of shards, and a job that merges them into FOLDER.
# Every node must see hexmarch-cli, EXPERIMENT and FOLDER under the same names. Submit it again
# after a time limit or a lost node, and each shard goes on from where it stopped.
#
#   slurm.sh EXPERIMENT FOLDER SHARDS [OPTIONS OF SBATCH...]
set -eu
absolute() { case $1 in /*) printf %s "$1" ;; *) printf %s "$PWD/$1" ;; esac; }
quoted() { printf "'%s'" "$(printf %s "$1" | sed "s/'/'\\\\''/g")"; }

# The jobs hold whole paths, and so need neither this environment nor this working folder.
program=$(command -v hexmarch-cli) || { echo "hexmarch-cli is not on the PATH" >&2; exit 1; }
program=$(quoted "$(absolute "$program")") experiment=$(quoted "$(absolute "$1")")
folder=$(absolute "$2") shards=$3
shift 3
mkdir -p "$folder/logs"
logs=$(printf %s "$folder/logs" | sed 's/%/%%/g')
folder=$(quoted "$folder")

array=$(sbatch --parsable --job-name=hexmarch --array="1-$shards" --output="$logs/%a.log" "$@" <<JOB
#!/bin/sh
exec $program batch $experiment --shard "\$SLURM_ARRAY_TASK_ID/$shards" \\
    --jobs "\${SLURM_CPUS_PER_TASK:-\${SLURM_CPUS_ON_NODE:-1}}" -o $folder/shards/"\$SLURM_ARRAY_TASK_ID"
JOB
)

# The merge is one small job. It takes the options that say where and for whom to run, and not those
# that size, name or order the shards. Each may come as -c4, -c 4, --long=4 or --long 4.
skip=false
for option do
    shift
    if $skip; then skip=false; continue; fi
    case $option in
    -[acdenoJN] | --arr* | --cpus-per-t* | --ntasks* | --nodes* | --mincpus* | --dep* | \
        --out* | --err* | --job-n*)
        case $option in *=*) ;; *) skip=true ;; esac ;;
    -[acdenoJN]?* | --exclusive*) ;;
    *) set -- "$@" "$option" ;;
    esac
done
unset SBATCH_ARRAY_INX SBATCH_EXCLUSIVE

# It runs however the shards ended, so that its log names any that did not finish.
sbatch --job-name=hexmarch-merge --dependency="afterany:${array%%;*}" --output="$logs/merge.log" "$@" <<JOB
#!/bin/sh
exec $program merge $folder/shards/* -o $folder
JOB
