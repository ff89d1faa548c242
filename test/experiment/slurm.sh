#!/usr/bin/env bash
# Runs the toy grid as a job array on a real Slurm of one node, on 127.0.0.1. It kills one task, resubmits, and expects
# the result of an unbroken run. It needs root, a build, and Debian's slurmctld, slurmd, slurm-client and munge.
#   test/experiment/slurm.sh [dist]
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
main=$(realpath "${1:-$root/dist}")/cli/main.js
work=$(mktemp -d)
chmod 755 "$work"
daemons=()

export SLURM_CONF=$work/slurm.conf
finish() {
  [ -z "${array:-}" ] || scancel --signal=KILL --full "$array" 2>/dev/null || true
  [ ${#daemons[@]} -eq 0 ] || kill "${daemons[@]}" 2>/dev/null || true
  wait
  rm -rf "$work"
}
trap finish EXIT

await() {
  for _ in $(seq 1200); do
    if eval "$2"; then return; fi
    sleep 0.25
  done
  echo "Timed out waiting for $1." >&2
  tail -n 20 "$work"/*.log "$work"/runs/*.log >&2
  exit 1
}

cd "$work"
mkdir state spool
cat >slurm.conf <<CONF
ClusterName=parakeep
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthInfo=socket=$work/munge.socket
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
MailProg=/bin/true
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
SlurmdParameters=config_overrides
NodeName=local NodeHostname=$(hostname -s) NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=local Default=YES State=UP
CONF
(umask 077 && head -c 128 /dev/urandom >munge.key)
munged --foreground --key-file="$work/munge.key" --socket="$work/munge.socket" \
  --pid-file="$work/munge.pid" --seed-file="$work/munge.seed" >munge.log 2>&1 &
daemons+=($!)
await munge "[ -S munge.socket ]"
slurmctld -D >slurmctld.log 2>&1 &
daemons+=($!)
slurmd -D -N local >slurmd.log 2>&1 &
daemons+=($!)
await "the node" '[ "$(sinfo -h -o %T 2>/dev/null)" = idle ]'

cp -r "$root"/test/fixtures/{grid-v1,bert-tiny,transformer-v1} .
cat >grid-v1/grid.yaml <<GRID
bert: ../bert-tiny
cells:
  - { name: copy, model: Copy, data: quora1, baseline: copy }
  - { name: star, model: TFM*, data: quora1, recipe: recipe.yaml, with: { steps: 500, learningRate: 0.005, validateEvery: 500 } }
GRID
rm -r grid-v1/results
cp -r grid-v1 unbroken
grid() { node "$main" experiment "$1/grid.yaml" --data grid-v1/data --threads 1 "${@:2}"; }
submit() { array=$(grid grid-v1 --runs runs --slurm | tee array.sh | sbatch --parsable); }
drained='[ -z "$(squeue -h)" ]'

submit
grep -q -- '--array=0-1$' array.sh
await "training to begin" '[ "$(cat runs/star.*/log.jsonl 2>/dev/null | wc -l)" -ge 5 ]'
scancel "${array}_1"
await "the array to end" "$drained"
[ -f grid-v1/results/copy.0.json ]
[ ! -f grid-v1/results/star.0.json ]
ls runs/star.*/checkpoint.safetensors >/dev/null
stopped=$(head -n 1 runs/star.*/log.jsonl)
echo "Killed task 1 at step $(cat runs/star.*/log.jsonl | wc -l) of 500."

submit
grep -q -- '--array=1$' array.sh
await "the array to end" "$drained"
# The first step's line has its time, so it would differ had the run begun again.
[ "$(head -n 1 runs/star.*/log.jsonl)" = "$stopped" ]
[ -z "$(grid grid-v1 --runs runs --slurm --quiet)" ]

grid unbroken --runs unbroken-runs --quiet >/dev/null
diff -r grid-v1/results unbroken/results
cmp runs/star.*/model.safetensors unbroken-runs/star.*/model.safetensors
echo "The resubmitted task resumed, and ended with the weights and results of an unbroken run."
