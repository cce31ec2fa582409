# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: multimem_red
doc: Atomic operations, with no result, on every GPU behind a multicast address.
isa: 9.7.10.15
omits: Generic addresses, but for integer sums. Floats at `cta` and `cluster` scope, and the rarer vectors at `gpu`.
equivalents: {relaxed: "", sys: ""}

tables:
  type:
    b32: {bytes: 4}
    b64: {bytes: 8}
    u32: {bytes: 4}
    s32: {bytes: 4}
    u64: {bytes: 8}
    s64: {bytes: 8}
  vec:
    "": {n: 1, list: ""}
    v2: {n: 2, list: x 2}
    v4: {n: 4, list: x 4}
    v8: {n: 8, list: x 8}
  float:
    f32: {reg: f32, bytes: 4}
    f64: {reg: f64, bytes: 8}
    f16: {reg: f16, bytes: 2}
    bf16: {reg: bf16, bytes: 2}
    f16x2: {reg: f16x2, bytes: 4}
    bf16x2: {reg: bf16x2, bytes: 4}

entries:
  - ptx: multimem.red.<order>.<scope>.global.<op>.<type> [$addr], $value
    doc: >-
      Atomically combines an integer into every GPU's copy behind a multicast address. With no order or scope it is
      `relaxed.sys`. `addr` must be a multicast address, aligned to the whole access.
    operands: {addr: global align <type.bytes>, value: <type>}
    effects: read_write
    variants:
      - {order: "", scope: "", op: add, type: [u32, s32, u64]}
      - {order: "", scope: "", op: [min, max], type: [u32, s32, u64, s64]}
      - {order: "", scope: "", op: [and, or, xor], type: [b32, b64]}
      - {order: [relaxed, release], scope: [cta, cluster, gpu, sys], op: add, type: [u32, s32, u64]}
      - {order: [relaxed, release], scope: [cta, cluster, gpu, sys], op: [min, max], type: [u32, s32, u64, s64]}
      - {order: [relaxed, release], scope: [cta, cluster, gpu, sys], op: [and, or, xor], type: [b32, b64]}

  - ptx: multimem.red.<order>.<scope>.add.<type> [$addr], $value
    doc: >-
      Atomically adds an integer to every GPU's copy behind a generic pointer. With no order or scope it is
      `relaxed.sys`. `addr` must be a multicast address, aligned to the whole access.
    operands: {addr: generic align <type.bytes>, value: <type>}
    effects: read_write
    variants:
      - {order: "", scope: "", type: [u32, s32, u64]}
      - {order: [relaxed, release], scope: [gpu, sys], type: [u32, s32, u64]}

  - ptx: multimem.red.<order>.global.add.<vec>.<float> [$addr], $value
    doc: >-
      Atomically adds floats, element by element, to every GPU's copy behind a multicast address. With no order it is
      `relaxed.sys`. `addr` must be a multicast address, aligned to the whole access.
    operands:
      addr: global align <float.bytes * vec.n>
      value: <float.reg> <vec.list>
    effects: read_write
    variants:
      - {order: ["", relaxed.sys, release.sys], vec: ["", v2, v4], float: [f32, f16x2, bf16x2]}
      - {order: ["", relaxed.sys, release.sys], vec: "", float: f64}
      - {order: [relaxed.gpu, release.gpu], vec: ["", v4], float: [f32, f16x2, bf16x2]}
      - {order: "", vec: [v2, v4, v8], float: [f16, bf16]}

  - ptx: multimem.red.async.release.<scope>.global.add.<type> [$addr], $value
    isa: 9.7.15.8
    doc: >-
      Starts a release addition on every GPU behind a multicast address, without waiting for it. It publishes this
      thread's earlier accesses to whoever acquires the value. `addr` must be a multicast address, aligned to the
      whole access.
    operands: {addr: global align <type.bytes>, value: <type>}
    effects: read_write
    variants:
      - {scope: [gpu, sys], type: [u32, s32, u64]}
