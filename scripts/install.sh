#!/bin/sh
# Creates .venv with the locked dependencies. The argument is the Python to use.
set -eu
python=$1
wanted=$(cat .python-version)

is_wanted() {
    "$1" --version 2>/dev/null | grep -q "^Python $wanted\."
}

if ! is_wanted .venv/bin/python || ! [ -x .venv/bin/pip ]; then
    is_wanted "$python" || {
        echo "memory-service needs Python $wanted; install it, or name it: make PYTHON=PATH" >&2
        exit 1
    }
    "$python" -m venv --clear .venv
fi
install=".venv/bin/python -m pip install --disable-pip-version-check"

# On Linux the default build of torch brings gigabytes of CUDA, and torch only runs once here,
# on the CPU, to compile the encoder. The default build for macOS has no CUDA.
if [ "$(uname)" = Linux ]; then
    torch=$(grep -o '^torch==[^ ;]*' requirements.lock)
    echo "[1/4] Installing the CPU build of torch"
    $install --no-deps "$torch+cpu" 2>/dev/null ||
        $install --no-deps --retries 1 --index-url https://download.pytorch.org/whl/cpu "$torch+cpu" || {
        echo "No CPU build of torch can be had here; installing the default build." >&2
        $install --constraint requirements.lock "$torch"
    }
fi
echo "[2/4] Installing the locked dependencies"
$install --no-deps --requirement requirements.lock
echo "[3/4] Installing memory-service"
$install --quiet --no-deps --no-build-isolation --editable .
echo "[4/4] Installing spaCy's trained pipelines"
sh scripts/install-pipelines.sh
