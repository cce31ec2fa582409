# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: red_shared
doc: Atomic operations on the shared memory of a block or its cluster, with no result.
isa: 9.7.15.6
omits: >-
  Explicit scopes beyond the cluster, which no other thread can reach. Explicit orders go with the operations that
  threads synchronise by, and `shared::cluster` mostly with 32-bit types. `add.noftz.f32`, since shared memory keeps
  subnormals anyway. `add.noftz.f16x2` and `.bf16x2` on `shared::cluster`: in another block's memory ptxas (13.0 and
  13.5) adds their bits as an integer, and an H100 gives wrong sums. Add each half through a generic pointer instead.
equivalents: {relaxed: "", gpu: "", shared::cta: shared}

tables:
  type:
    b32: {bytes: 4}
    b64: {bytes: 8}
    u32: {bytes: 4}
    s32: {bytes: 4}
    u64: {bytes: 8}
    s64: {bytes: 8}
    f16: {bytes: 2}
    bf16: {bytes: 2}
    f16x2: {bytes: 4}
    bf16x2: {bytes: 4}
    f32: {bytes: 4}
    f64: {bytes: 8}

entries:
  - ptx: red.<order>.<scope>.shared.<op>.<type> [$addr], $value
    doc: >-
      Atomically combines `value` into this block's shared memory. `addr` must be aligned to the type. With no order
      or scope it is `relaxed.gpu`. `inc` counts up to `value` and then wraps to 0; `dec` counts down to 0 and then
      wraps to `value`.
    operands: {addr: shared align <type.bytes>, value: <type>}
    effects: read_write
    selector: {name: red_shared, over: [order, scope, op, type]}
    variants:
      - {order: "", scope: "", op: add, type: [u32, s32, u64, f32, f64]}
      - {order: "", scope: "", op: [min, max], type: [u32, s32, u64, s64]}
      - {order: "", scope: "", op: [inc, dec], type: u32}
      - {order: "", scope: "", op: [and, or, xor], type: [b32, b64]}
      - {order: [relaxed, release], scope: cta, op: add, type: [u32, s32]}
      - {order: relaxed, scope: cta, op: add, type: [u64, f32]}
      - {order: relaxed, scope: cta, op: [min, max], type: [u32, s32]}
      - {order: [relaxed, release], scope: cta, op: [and, or], type: b32}
      - {order: [relaxed, release], scope: cluster, op: add, type: u32}

  - ptx: red.<order>.<scope>.shared.<op>.noftz.<type> [$addr], $value
    doc: >-
      Atomically adds 16-bit floats to this block's shared memory. `addr` must be aligned to the type. With no order
      or scope it is `relaxed.gpu`. Subnormals are kept, and the halves of a pair are atomic only one by one.
    operands: {addr: shared align <type.bytes>, value: <type>}
    effects: read_write
    selector: {name: red_shared, over: [order, scope, op, type]}
    variants:
      - {order: "", scope: "", op: add, type: [f16, bf16, f16x2, bf16x2]}

  - ptx: red.<order>.<scope>.shared::cluster.<op>.<type> [$addr], $value
    doc: >-
      Atomically combines `value` into the cluster's shared memory. `addr` must be aligned to the type. Its block must
      have started and not yet exited. With no order or scope it is `relaxed.gpu`. `inc` counts up to `value` and then
      wraps to 0; `dec` counts down to 0 and then wraps to `value`.
    operands: {addr: cluster align <type.bytes>, value: <type>}
    effects: read_write
    selector: {name: red_shared_cluster, over: [order, scope, op, type]}
    variants:
      - {order: "", scope: "", op: add, type: [u32, s32, u64, f32]}
      - {order: "", scope: "", op: [min, max], type: [u32, s32]}
      - {order: "", scope: "", op: [inc, dec], type: u32}
      - {order: "", scope: "", op: [and, or, xor], type: b32}
      - {order: [relaxed, release], scope: cluster, op: add, type: [u32, s32]}
      - {order: relaxed, scope: cluster, op: add, type: f32}
