# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: red_global
doc: Atomic operations on global memory with no result, which the thread need not wait for. Vectors are in `red_vector`.
isa: 9.7.15.6
omits: >-
  Every operation is there as `relaxed`. `release`, the `cta` and `cluster` scopes and a cache policy go with the
  commonest.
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
  - ptx: red.<order>.<scope>.global.<op>.<type> [$addr], $value
    doc: >-
      Atomically combines `value` into global memory. `addr` must be aligned to the type. With no order or scope it is
      `relaxed.gpu`. `inc` counts up to `value` and then wraps to 0; `dec` counts down to 0 and then wraps to `value`.
      `add.f32` flushes subnormals to zero.
    operands: {addr: global align <type.bytes>, value: <type>}
    effects: read_write
    selector: {name: red_global, over: [order, scope, op, type]}
    variants:
      - {order: "", scope: "", op: add, type: [u32, s32, u64, f32, f64]}
      - {order: "", scope: "", op: [min, max], type: [u32, s32, u64, s64]}
      - {order: "", scope: "", op: [inc, dec], type: u32}
      - {order: "", scope: "", op: [and, or, xor], type: [b32, b64]}
      - {order: relaxed, scope: [gpu, sys], op: add, type: [u32, s32, u64, f32, f64]}
      - {order: relaxed, scope: [gpu, sys], op: [min, max], type: [u32, s32, u64, s64]}
      - {order: relaxed, scope: [gpu, sys], op: [inc, dec], type: u32}
      - {order: relaxed, scope: [gpu, sys], op: [and, or, xor], type: [b32, b64]}
      - {order: release, scope: [gpu, sys], op: add, type: [u32, s32, u64, f32]}
      - {order: release, scope: [gpu, sys], op: [min, max], type: [u32, s32, u64]}
      - {order: release, scope: [gpu, sys], op: inc, type: u32}
      - {order: release, scope: [gpu, sys], op: [and, or, xor], type: [b32, b64]}
      - {order: [relaxed, release], scope: cta, op: add, type: [u32, s32, u64, f32]}
      - {order: [relaxed, release], scope: cluster, op: add, type: u32}
    guarded:
      - {order: "", op: add}
      - {order: release, op: add, type: [u32, s32]}
    rejects:
      - where: {order: [acquire, acq_rel], scope: gpu, op: add, type: u32}
        because: A reduction returns nothing, so it can't acquire. Use `atom`.

  - ptx: red.<order>.<scope>.global.<op>.noftz.<type> [$addr], $value
    doc: >-
      Atomically adds 16-bit floats to global memory. `addr` must be aligned to the type. With no order or scope it is
      `relaxed.gpu`. Subnormals are kept, and the halves of a pair are atomic only one by one.
    operands: {addr: global align <type.bytes>, value: <type>}
    effects: read_write
    selector: {name: red_global, over: [order, scope, op, type]}
    variants:
      - {order: "", scope: "", op: add, type: [f16, bf16, f16x2, bf16x2]}
      - {order: relaxed, scope: [gpu, sys], op: add, type: [f16, bf16, f16x2, bf16x2]}
      - {order: release, scope: [gpu, sys], op: add, type: [f16x2, bf16x2]}
    guarded:
      - {order: "", type: [f16x2, bf16x2]}

  - ptx: red.global.add.noftz.f32 [$addr], $value
    doc: >-
      Atomically adds a float to global memory, keeping subnormals. `addr` must be aligned to the type. With no order
      or scope it is `relaxed.gpu`.
    operands: {addr: global align 4, value: f32}
    effects: read_write

  - ptx: red.global.<op>.L2::cache_hint.<type> [$addr], $value, $policy
    doc: >-
      Atomically combines `value` into global memory, under an L2 cache policy. `policy` comes from `createpolicy`,
      and is only a hint. `addr` must be aligned to the type. With no order or scope it is `relaxed.gpu`.
    operands: {addr: global align <type.bytes>, value: <type>, policy: b64}
    effects: read_write
    variants:
      - {op: add, type: [u32, s32, u64, f32]}
      - {op: add.noftz, type: [f16x2, bf16x2]}
