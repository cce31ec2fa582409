# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: red_generic
doc: Atomic operations through a generic address, with no result. Vectors are in `red_vector`.
isa: 9.7.15.6
omits: >-
  Explicit orders and scopes go with addition, and with setting and clearing flags. Cache policies, which apply only
  to global memory, are in `red_global`.
equivalents: {relaxed: "", gpu: ""}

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
  - ptx: red.<order>.<scope>.<op>.<type> [$addr], $value
    doc: >-
      Atomically combines `value` into a generic address. `addr` must be aligned to the type. It must lie in global or
      shared memory. With no order or scope it is `relaxed.gpu`. `inc` counts up to `value` and then wraps to 0; `dec`
      counts down to 0 and then wraps to `value`. `add.f32` flushes subnormals to zero in global memory, but not in
      shared. Contrary to the manual, 64-bit `min`, `max`, `and`, `or` and `xor` lose updates in another block's
      shared memory on an H100: ptxas (13.0 and 13.5) makes a plain load and store of them there.
    operands: {addr: generic align <type.bytes>, value: <type>}
    effects: read_write
    selector: {name: red_generic, over: [order, scope, op, type]}
    variants:
      - {order: "", scope: "", op: add, type: [u32, s32, u64, f32, f64]}
      - {order: "", scope: "", op: [min, max], type: [u32, s32, u64, s64]}
      - {order: "", scope: "", op: [inc, dec], type: u32}
      - {order: "", scope: "", op: [and, or, xor], type: [b32, b64]}
      - {order: [relaxed, release], scope: [gpu, sys], op: add, type: [u32, s32, u64, f32]}
      - {order: release, scope: [gpu, sys], op: [and, or], type: b32}
      - {order: [relaxed, release], scope: [cta, cluster], op: add, type: [u32, s32]}

  - ptx: red.<order>.<scope>.<op>.noftz.<type> [$addr], $value
    doc: >-
      Atomically adds 16-bit floats to a generic address. `addr` must be aligned to the type. It must lie in global or
      shared memory. With no order or scope it is `relaxed.gpu`. Subnormals are kept, and the halves of a pair are
      atomic only one by one. Contrary to the manual, `f16x2` and `bf16x2` give wrong sums in another block's shared
      memory on an H100: ptxas (13.0 and 13.5) adds their bits as an integer there. `f16` and `bf16` are right.
    operands: {addr: generic align <type.bytes>, value: <type>}
    effects: read_write
    selector: {name: red_generic, over: [order, scope, op, type]}
    variants:
      - {order: "", scope: "", op: add, type: [f16, bf16, f16x2, bf16x2]}

  - ptx: red.add.noftz.f32 [$addr], $value
    doc: >-
      Atomically adds a float to a generic address, keeping subnormals. `addr` must be aligned to the type. It must
      lie in global or shared memory.
    operands: {addr: generic align 4, value: f32}
    effects: read_write
