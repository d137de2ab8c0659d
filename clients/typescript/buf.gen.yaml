version: v2
inputs:
  - directory: ../../protos
plugins:
  - local: protoc-gen-es
    out: src/generated
    opt: [target=ts, import_extension=js]
