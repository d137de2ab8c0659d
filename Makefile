# onnxruntime and cmarkgfm have no build for a later Python yet.
PYTHON_VERSION := $(shell cat .python-version)
PYTHON ?= python$(PYTHON_VERSION)
BIN := .venv/bin
STUBS ?= clients/python

.PHONY: install run test test-slow demo up lint bench stubs python-stubs lock

install: .venv/installed
	@$(BIN)/memory-service prepare

run: .venv/installed
	@exec $(BIN)/memory-service serve $(ARGS)

test: install
	$(BIN)/pytest $(ARGS)

test-slow: install
	$(BIN)/pytest -m slow $(ARGS)
	$(BIN)/pytest --replicas $(ARGS)

demo: install
	@$(BIN)/python -m examples.demo $(ARGS)

up: .env
	docker compose up --build --detach --wait

.env:
	@umask 077; echo "MEMORY_SERVICE_KEY=$$(od -An -N32 -tx1 /dev/urandom | tr -d ' \n')" > $@
	@echo "Your backend's key is in .env"

lint: .venv/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: install
	@test -n "$(DATA)" || { echo 'Name the data: make bench DATA=locomo10.json' >&2; exit 1; }
	$(BIN)/python -m benchmarks "$(DATA)" $(ARGS)

stubs: python-stubs
	cd clients/typescript && npm ci --silent --ignore-scripts && npm run --silent generate

python-stubs:
	PATH="$(CURDIR)/$(BIN):$$PATH" python -m grpc_tools.protoc -Iprotos --python_out=$(STUBS) \
		--grpc_python_out=$(STUBS) --mypy_out=quiet:$(STUBS) --mypy_grpc_out=quiet:$(STUBS) \
		protos/memory/v1/*.proto

# GPU libraries are left out: scripts/install.sh picks the CPU build of torch.
lock:
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version $(PYTHON_VERSION) \
		--quiet $(ARGS) --no-header --no-annotate --output-file requirements.lock
	grep -vE '^(nvidia|cuda|triton)' requirements.lock > requirements.tmp
	mv requirements.tmp requirements.lock

.venv/installed: .python-version requirements.lock pyproject.toml scripts/install.sh
	@sh scripts/install.sh $(PYTHON)
	@touch $@
