# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: atom_vector
doc: Atomic operations on vectors of floats in global memory, that return the old values.
isa: 9.7.15.5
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
  - ptx: atom.<order>.<scope>.global.<op>.v<n>.<type> $old, [$addr], $value
    doc: >-
      Atomically adds a vector of floats to global memory, and returns the old one. Subnormals are flushed to zero.
      Each element is atomic alone, not the vector as a whole. `addr` must be aligned to the whole vector. With no
      order or scope it is `relaxed.gpu`. No clobber protects `__restrict__` data: a read through such a pointer after
      an acquire can become `ld.global.nc` and return stale data.
    operands: {old: out <type> x <n>, addr: global align <type.bytes * n>, value: <type> x <n>}
    effects: read_write
    selector: {name: atom_global_vector, over: [order, scope, op, n, type]}
    variants:
      - {order: "", scope: "", op: add, n: [2, 4], type: f32}
      - {order: [relaxed, acquire, release, acq_rel], scope: gpu, op: add, n: [2, 4], type: f32}

  - ptx: atom.<order>.<scope>.global.<op>.noftz.v<n>.<type> $old, [$addr], $value
    doc: >-
      Atomically combines a vector of 16-bit floats into global memory, and returns the old one. Subnormals are kept.
      Each element is atomic alone, not the vector as a whole. `addr` must be aligned to the whole vector. With no
      order or scope it is `relaxed.gpu`. No clobber protects `__restrict__` data: a read through such a pointer after
      an acquire can become `ld.global.nc` and return stale data.
    operands: {old: out <type> x <n>, addr: global align <type.bytes * n>, value: <type> x <n>}
    effects: read_write
    selector: {name: atom_global_vector, over: [order, scope, op, n, type]}
    variants:
      - {order: "", scope: "", op: [add, min, max], n: [2, 4, 8], type: [f16, bf16]}
      - {order: "", scope: "", op: [add, min, max], n: [2, 4], type: [f16x2, bf16x2]}
      - {order: [acquire, release, acq_rel], scope: gpu, op: add, n: [2, 4], type: [f16, bf16]}
      - {order: [relaxed, acquire, release, acq_rel], scope: gpu, op: add, n: 4, type: [f16x2, bf16x2]}

  - ptx: atom.global.add.noftz.v<n>.<type> $old, [$addr], $value
    doc: >-
      Atomically adds a vector of floats to global memory, keeping subnormals. Returns the old vector. Each element is
      atomic alone, not the vector as a whole. `addr` must be aligned to the whole vector. It is `relaxed.gpu`.
    operands: {old: out <type> x <n>, addr: global align <type.bytes * n>, value: <type> x <n>}
    effects: read_write
    variants:
      - {n: [2, 4], type: f32}

  - ptx: atom.global.<op>.L2::cache_hint.v<n>.<type> $old, [$addr], $value, $policy
    doc: >-
      Atomically adds a vector to global memory, under an L2 cache policy. Returns the old vector. `policy` comes from
      `createpolicy`, and is only a hint. Each element is atomic alone, not the vector as a whole. `addr` must be
      aligned to the whole vector. It is `relaxed.gpu`.
    operands: {old: out <type> x <n>, addr: global align <type.bytes * n>, value: <type> x <n>, policy: b64}
    effects: read_write
    variants:
      - {op: add, n: 4, type: f32}
      - {op: add.noftz, n: 4, type: [f16x2, bf16x2]}

  - ptx: atom.<op>.v<n>.<type> $old, [$addr], $value
    doc: >-
      Atomically adds a vector through a generic address, and returns the old one. The address must lie in global
      memory. Each element is atomic alone, not the vector as a whole. `addr` must be aligned to the whole vector. It
      is `relaxed.gpu`.
    operands: {old: out <type> x <n>, addr: generic align <type.bytes * n>, value: <type> x <n>}
    effects: read_write
    variants:
      - {op: add, n: [2, 4], type: f32}
      - {op: add.noftz, n: [2, 4], type: [f16, bf16, f16x2, bf16x2]}
