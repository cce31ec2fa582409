# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: red_vector
doc: Atomic operations on vectors of floats in global memory, with no result.
isa: 9.7.15.6
omits: Explicit orders, cache policies and generic addresses go with addition alone, at the usual scopes and sizes.
equivalents: {relaxed: "", gpu: ""}

tables:
  type:
    f16: {bytes: 2}
    bf16: {bytes: 2}
    f16x2: {bytes: 4}
    bf16x2: {bytes: 4}
    f32: {bytes: 4}

entries:
  - ptx: red.<order>.<scope>.global.<op>.v<n>.<type> [$addr], $value
    doc: >-
      Atomically adds a vector of floats to global memory. Subnormals are flushed to zero. Each element is atomic
      alone, not the vector as a whole. `addr` must be aligned to the whole vector. With no order or scope it is
      `relaxed.gpu`.
    operands: {addr: global align <type.bytes * n>, value: <type> x <n>}
    effects: read_write
    selector: {name: red_global_vector, over: [order, scope, op, n, type]}
    variants:
      - {order: "", scope: "", op: add, n: [2, 4], type: f32}
      - {order: [relaxed, release], scope: [gpu, sys], op: add, n: [2, 4], type: f32}
    guarded:
      - {order: "", op: add, n: 4}

  - ptx: red.<order>.<scope>.global.<op>.noftz.v<n>.<type> [$addr], $value
    doc: >-
      Atomically combines a vector of 16-bit floats into global memory. Subnormals are kept. Each element is atomic
      alone, not the vector as a whole. `addr` must be aligned to the whole vector. With no order or scope it is
      `relaxed.gpu`.
    operands: {addr: global align <type.bytes * n>, value: <type> x <n>}
    effects: read_write
    selector: {name: red_global_vector, over: [order, scope, op, n, type]}
    variants:
      - {order: "", scope: "", op: [add, min, max], n: [2, 4, 8], type: [f16, bf16]}
      - {order: "", scope: "", op: [add, min, max], n: [2, 4], type: [f16x2, bf16x2]}
      - {order: [relaxed, release], scope: [gpu, sys], op: add, n: [2, 4], type: [f16x2, bf16x2]}
    guarded:
      - {order: "", op: add, n: 4, type: [f16x2, bf16x2]}

  - ptx: red.global.add.noftz.v<n>.<type> [$addr], $value
    doc: >-
      Atomically adds a vector of floats to global memory, keeping subnormals. Each element is atomic alone, not the
      vector as a whole. `addr` must be aligned to the whole vector. It is `relaxed.gpu`.
    operands: {addr: global align <type.bytes * n>, value: <type> x <n>}
    effects: read_write
    variants:
      - {n: [2, 4], type: f32}

  - ptx: red.global.<op>.L2::cache_hint.v<n>.<type> [$addr], $value, $policy
    doc: >-
      Atomically adds a vector to global memory, under an L2 cache policy. `policy` comes from `createpolicy`, and is
      only a hint. Each element is atomic alone, not the vector as a whole. `addr` must be aligned to the whole
      vector. It is `relaxed.gpu`.
    operands: {addr: global align <type.bytes * n>, value: <type> x <n>, policy: b64}
    effects: read_write
    variants:
      - {op: add, n: [2, 4], type: f32}
      - {op: add.noftz, n: [2, 4], type: [f16x2, bf16x2]}

  - ptx: red.<op>.v<n>.<type> [$addr], $value
    doc: >-
      Atomically adds a vector through a generic address. The address must lie in global memory. Each element is
      atomic alone, not the vector as a whole. `addr` must be aligned to the whole vector. It is `relaxed.gpu`.
    operands: {addr: generic align <type.bytes * n>, value: <type> x <n>}
    effects: read_write
    variants:
      - {op: add, n: [2, 4], type: f32}
      - {op: add.noftz, n: [2, 4], type: [f16, bf16, f16x2, bf16x2]}
