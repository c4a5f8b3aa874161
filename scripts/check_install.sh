#!/usr/bin/env bash
# Install the last commit from a wheel, from a git URL and with no C compiler, each in a new environment, and use it
# outside the checkout.
set -euo pipefail
repository="$(cd "$(dirname "$0")/.." && pwd)"
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT
export PIP_QUIET=1 PIP_DISABLE_PIP_VERSION_CHECK=1
argument="Every goose is a bird. Gertie is a goose. So Gertie is a bird."

python3 -m venv "$scratch/from-wheel"
python3 -m venv "$scratch/from-git"
python3 -m venv "$scratch/no-compiler"
cd "$scratch"
git clone --quiet "$repository" clone
from-wheel/bin/pip wheel --no-deps --wheel-dir wheels ./clone
rm -rf clone
from-wheel/bin/pip install wheels/tollens-*.whl
from-git/bin/pip install "git+file://$repository"
CC=no-such-compiler no-compiler/bin/pip install "git+file://$repository"

for environment in from-wheel from-git no-compiler; do
    build="$("$environment/bin/tollens" --version | tail -n 1)"
    [[ $environment == no-compiler ]] && wanted="not compiled" || wanted="compiled"
    [[ $build == "$wanted"* ]] || { echo "$environment should be $wanted, but is $build"; exit 1; }
    "$environment/bin/tollens" check "$argument" --certificate certificate.json >/dev/null
    "$environment/bin/python" -m tollens_check certificate.json >/dev/null
    echo "{\"text\": \"$argument\"}" | "$environment/bin/tollens" batch - --report report.html >/dev/null 2>&1
    installed="$("$environment/bin/python" -c 'import tollens; print(*tollens.__path__)')"
    git -C "$repository" ls-tree -r --name-only HEAD:src/tollens | (cd "$installed" && xargs ls >/dev/null)
    for command in "serve" "mcp" "batch - --scheduler none://"; do
        # shellcheck disable=SC2086
        message="$("$environment/bin/tollens" $command 2>&1 </dev/null || true)"
        [[ $message == *"pip install"* ]] || { echo "Without its extra, '$command' said: $message"; exit 1; }
    done
    echo "$environment: installs and runs"
done
