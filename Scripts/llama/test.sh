#!/bin/sh
# Gives a copy of an app a new language through a real llama.cpp server, and fails if `check` then finds a new error.
#
#   Scripts/llama/test.sh L10N FOLDER [OPTION...]      the options go to `l10n translate`, as in --table Main
#
# The model is far too small to translate well. This tests the protocol, and that bad answers stay out.
# LLAMA_SERVER and GGUF name a server and a model to use. Otherwise both are downloaded into .build/llama, the server
# from conda-forge with micromamba.
set -eu
scripts=$(cd "$(dirname "$0")" && pwd)
work=$scripts/../../.build/llama
l10n=$1
source=$2
shift 2
locale=${LOCALE:-eu}
port=${PORT:-18731}
server=${LLAMA_SERVER:-$(command -v llama-server || echo "$work/server/bin/llama-server")}
model=${GGUF:-$work/model.gguf}
mkdir -p "$work"

[ -x "$server" ] || micromamba create --yes --quiet --prefix "$work/server" --channel conda-forge 'llama.cpp=*=cpu*'
if [ ! -f "$model" ]; then
  python3 -m venv "$work/python"
  "$work/python/bin/pip" install --quiet gguf huggingface_hub
  "$work/python/bin/python" "$scripts/convert-model.py" HuggingFaceTB/SmolLM2-135M-Instruct "$model.part"
  mv "$model.part" "$model"
fi

: >"$work/server.log"
export OPENAI_API_KEY=made-up-key-$$
LLAMA_API_KEY=$OPENAI_API_KEY "$server" --model "$model" --host 127.0.0.1 --port "$port" --threads 1 --parallel 1 \
  --ctx-size 2048 --n-predict 300 --seed 1 --no-webui --offline >"$work/server.log" 2>&1 &
process=$!
trap 'kill $process 2>/dev/null' EXIT
until grep -q 'server is listening' "$work/server.log"; do
  kill -0 $process 2>/dev/null || { cat "$work/server.log"; exit 1; }
  sleep 1
done

# Not inside this checkout, whose own l10n.json would apply to it.
app=$(mktemp -d)/app
echo "Translating a copy in $app"
cp -R "$source" "$app" && chmod -R u+w "$app"
errors() { LC_ALL=C "$l10n" check -C "$app" --errors-only --quiet | grep -c ': error: ' || true; }
before=$(errors)
# The exit status is 1 if an answer was held back.
"$l10n" translate "$locale" -C "$app" --provider openai --url "http://127.0.0.1:$port/v1" --model local --jobs 1 \
  --batch 4 "$@" || [ $? -eq 1 ]
after=$(errors)
written=$("$l10n" status -C "$app" --format json | python3 -c "
import json, sys
print(sum(row['review'] for row in json.load(sys.stdin)['locales'] if row['locale'] == '$locale'))")
echo "Translations that await review: $written. Errors before: $before, and after: $after."
[ "$written" -gt 0 ] && [ "$after" -le "$before" ]
