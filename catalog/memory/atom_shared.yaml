# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: atom_shared
doc: Atomic operations on the shared memory of a block or its cluster, that return the old value.
isa: 9.7.15.5
omits: >-
  Explicit scopes beyond the cluster, which no other thread can reach. Explicit orders go with the operations that
  threads synchronise by, and `shared::cluster` mostly with 32-bit types. `add.noftz.f32`, since shared memory keeps
  subnormals anyway. `add.noftz.f16x2` and `.bf16x2` on `shared::cluster`: in another block's memory ptxas (13.0 and
  13.5) adds their bits as an integer, and an H100 gives wrong sums. Add each half through a generic pointer instead.
equivalents: {relaxed: "", gpu: "", shared::cta: shared}

tables:
  type:
    b16: {bytes: 2}
    b32: {bytes: 4}
    b64: {bytes: 8}
    b128: {bytes: 16}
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
  - ptx: atom.<order>.<scope>.shared.<op>.<type> $old, [$addr], $value
    doc: >-
      Atomically combines `value` into this block's shared memory, and returns the old value. `addr` must be aligned
      to the type. With no order or scope it is `relaxed.gpu`. `inc` counts up to `value` and then wraps to 0; `dec`
      counts down to 0 and then wraps to `value`. No clobber protects `__restrict__` data: a read through such a
      pointer after an acquire can become `ld.global.nc` and return stale data.
    operands: {old: out <type>, addr: shared align <type.bytes>, value: <type>}
    effects: read_write
    selector: {name: atom_shared, over: [order, scope, op, type]}
    variants:
      - {order: "", scope: "", op: add, type: [u32, s32, u64, f32, f64]}
      - {order: "", scope: "", op: [min, max], type: [u32, s32, u64, s64]}
      - {order: "", scope: "", op: [inc, dec], type: u32}
      - {order: "", scope: "", op: [and, or, xor], type: [b32, b64]}
      - {order: "", scope: "", op: exch, type: [b32, b64, b128]}
      - {order: [relaxed, acquire, release, acq_rel], scope: cta, op: add, type: [u32, s32]}
      - {order: relaxed, scope: cta, op: add, type: [u64, f32]}
      - {order: relaxed, scope: cta, op: [min, max], type: [u32, s32]}
      - {order: [relaxed, acquire, release, acq_rel], scope: cta, op: inc, type: u32}
      - {order: [relaxed, acquire, release, acq_rel], scope: cta, op: [and, or, exch], type: b32}
      - {order: [relaxed, acquire, release, acq_rel], scope: cluster, op: add, type: u32}

  - ptx: atom.<order>.<scope>.shared.cas.<type> $old, [$addr], $expected, $desired
    doc: >-
      Stores `desired` to this block's shared memory if it holds `expected`, and returns the old value. The two steps
      are one atomic operation, which succeeded if the result equals `expected`. `addr` must be aligned to the type.
      With no order or scope it is `relaxed.gpu`. No clobber protects `__restrict__` data: a read through such a
      pointer after an acquire can become `ld.global.nc` and return stale data.
    operands: {old: out <type>, addr: shared align <type.bytes>, expected: <type>, desired: <type>}
    effects: read_write
    selector: {name: atom_shared_cas, over: [order, scope, type]}
    variants:
      - {order: "", scope: "", type: [b16, b32, b64, b128]}
      - {order: [relaxed, acquire, release, acq_rel], scope: cta, type: [b32, b64]}

  - ptx: atom.<order>.<scope>.shared.<op>.noftz.<type> $old, [$addr], $value
    doc: >-
      Atomically adds 16-bit floats to this block's shared memory, and returns the old value. `addr` must be aligned
      to the type. With no order or scope it is `relaxed.gpu`. Subnormals are kept, and the halves of a pair are
      atomic only one by one.
    operands: {old: out <type>, addr: shared align <type.bytes>, value: <type>}
    effects: read_write
    selector: {name: atom_shared, over: [order, scope, op, type]}
    variants:
      - {order: "", scope: "", op: add, type: [f16, bf16, f16x2, bf16x2]}

  - ptx: atom.<order>.<scope>.shared::cluster.<op>.<type> $old, [$addr], $value
    doc: >-
      Atomically combines `value` into the cluster's shared memory, and returns the old value. `addr` must be aligned
      to the type. Its block must have started and not yet exited. With no order or scope it is `relaxed.gpu`. `inc`
      counts up to `value` and then wraps to 0; `dec` counts down to 0 and then wraps to `value`. No clobber protects
      `__restrict__` data: a read through such a pointer after an acquire can become `ld.global.nc` and return stale
      data.
    operands: {old: out <type>, addr: cluster align <type.bytes>, value: <type>}
    effects: read_write
    selector: {name: atom_shared_cluster, over: [order, scope, op, type]}
    variants:
      - {order: "", scope: "", op: add, type: [u32, s32, u64, f32]}
      - {order: "", scope: "", op: [min, max], type: [u32, s32]}
      - {order: "", scope: "", op: [inc, dec], type: u32}
      - {order: "", scope: "", op: [and, or, xor, exch], type: b32}
      - {order: [relaxed, acquire, release, acq_rel], scope: cluster, op: add, type: [u32, s32]}
      - {order: relaxed, scope: cluster, op: add, type: f32}

  - ptx: atom.<order>.<scope>.shared::cluster.cas.<type> $old, [$addr], $expected, $desired
    doc: >-
      Stores `desired` to the cluster's shared memory if it holds `expected`, and returns the old value. The two steps
      are one atomic operation, which succeeded if the result equals `expected`. `addr` must be aligned to the type.
      Its block must have started and not yet exited. With no order or scope it is `relaxed.gpu`. No clobber protects
      `__restrict__` data: a read through such a pointer after an acquire can become `ld.global.nc` and return stale
      data.
    operands: {old: out <type>, addr: cluster align <type.bytes>, expected: <type>, desired: <type>}
    effects: read_write
    selector: {name: atom_shared_cluster_cas, over: [order, scope, type]}
    variants:
      - {order: "", scope: "", type: [b32, b64]}
      - {order: [relaxed, acquire, release, acq_rel], scope: cluster, type: b32}
