#!/bin/sh
# Tries to install spaCy's trained pipelines, which find people, places and organisations. They
# are not on PyPI. The service runs without them, so a failure is reported and passed over.
set -u
python=.venv/bin/python
version=3.8.0
quick="--disable-pip-version-check --quiet --no-deps --retries 1 --timeout 15"

has() {
    $python -c "import importlib.util, sys; sys.exit(not importlib.util.find_spec('$1'))"
}

from_spacy() {
    $python -m spacy download --direct "$1-$version" $quick >/dev/null 2>&1
}

from_conda_forge() {
    command -v micromamba >/dev/null || return 1
    scratch=$(mktemp -d)
    micromamba create --yes --quiet --no-deps --prefix "$scratch/env" --channel conda-forge \
        "spacy-model-$1=$version" >/dev/null 2>&1 &&
        cp -R "$scratch/env/$1" "$scratch/env/$1-$version.dist-info" \
            "$($python -c 'import sysconfig; print(sysconfig.get_path("purelib"))')"
    rm -rf "$scratch"
}

for name in en_core_web_sm zh_core_web_sm; do
    has $name || from_spacy $name || from_conda_forge $name
    has $name || echo "$name could not be installed; going on without its names. To try again: sh $0" >&2
done
exit 0
