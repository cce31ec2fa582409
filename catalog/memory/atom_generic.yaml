# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: atom_generic
doc: Atomic operations through a generic address, that return the old value. Vectors are in `atom_vector`.
isa: 9.7.15.5
omits: >-
  Most 32- and 64-bit operations are also there as `relaxed.sys`. Other orders and scopes go with the operations that
  threads synchronise by. Cache policies, which apply only to global memory, are in `atom_global`.
equivalents: {relaxed: "", gpu: ""}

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
  - ptx: atom.<order>.<scope>.<op>.<type> $old, [$addr], $value
    doc: >-
      Atomically combines `value` into a generic address, and returns the old value. `addr` must be aligned to the
      type. It must lie in global or shared memory. With no order or scope it is `relaxed.gpu`. `inc` counts up to
      `value` and then wraps to 0; `dec` counts down to 0 and then wraps to `value`. `add.f32` flushes subnormals to
      zero in global memory, but not in shared. Contrary to the manual, 64-bit `min`, `max`, `and`, `or` and `xor`
      lose updates in another block's shared memory on an H100: ptxas (13.0 and 13.5) makes a plain load and store of
      them there. No clobber protects `__restrict__` data: a read through such a pointer after an acquire can become
      `ld.global.nc` and return stale data.
    operands: {old: out <type>, addr: generic align <type.bytes>, value: <type>}
    effects: read_write
    selector: {name: atom_generic, over: [order, scope, op, type]}
    variants:
      - {order: "", scope: "", op: add, type: [u32, s32, u64, f32, f64]}
      - {order: "", scope: "", op: [min, max], type: [u32, s32, u64, s64]}
      - {order: "", scope: "", op: [inc, dec], type: u32}
      - {order: "", scope: "", op: [and, or, xor], type: [b32, b64]}
      - {order: "", scope: "", op: exch, type: [b32, b64, b128]}
      - {order: relaxed, scope: sys, op: add, type: [f32, f64]}
      - {order: relaxed, scope: sys, op: [min, max], type: [u32, s32, u64, s64]}
      - {order: relaxed, scope: sys, op: [inc, dec], type: u32}
      - {order: relaxed, scope: sys, op: [and, or, xor], type: [b32, b64]}
      - {order: [relaxed, acquire, release, acq_rel], scope: [cta, gpu, sys], op: add, type: [u32, s32, u64]}
      - {order: [relaxed, acquire, release, acq_rel], scope: [cta, gpu, sys], op: exch, type: [b32, b64]}
      - {order: [acquire, release, acq_rel], scope: gpu, op: inc, type: u32}
      - {order: [acquire, release, acq_rel], scope: gpu, op: [and, or], type: b32}

  - ptx: atom.<order>.<scope>.cas.<type> $old, [$addr], $expected, $desired
    doc: >-
      Stores `desired` to a generic address if it holds `expected`, and returns the old value. The two steps are one
      atomic operation, which succeeded if the result equals `expected`. `addr` must be aligned to the type. It must
      lie in global or shared memory. With no order or scope it is `relaxed.gpu`. No clobber protects `__restrict__`
      data: a read through such a pointer after an acquire can become `ld.global.nc` and return stale data.
    operands: {old: out <type>, addr: generic align <type.bytes>, expected: <type>, desired: <type>}
    effects: read_write
    selector: {name: atom_generic_cas, over: [order, scope, type]}
    variants:
      - {order: "", scope: "", type: [b16, b32, b64, b128]}
      - {order: [relaxed, acquire, release, acq_rel], scope: [cta, gpu, sys], type: [b32, b64]}

  - ptx: atom.<order>.<scope>.<op>.noftz.<type> $old, [$addr], $value
    doc: >-
      Atomically adds 16-bit floats to a generic address, and returns the old value. `addr` must be aligned to the
      type. It must lie in global or shared memory. With no order or scope it is `relaxed.gpu`. Subnormals are kept,
      and the halves of a pair are atomic only one by one. Contrary to the manual, `f16x2` and `bf16x2` give wrong
      sums in another block's shared memory on an H100: ptxas (13.0 and 13.5) adds their bits as an integer there.
      `f16` and `bf16` are right.
    operands: {old: out <type>, addr: generic align <type.bytes>, value: <type>}
    effects: read_write
    selector: {name: atom_generic, over: [order, scope, op, type]}
    variants:
      - {order: "", scope: "", op: add, type: [f16, bf16, f16x2, bf16x2]}

  - ptx: atom.add.noftz.f32 $old, [$addr], $value
    doc: >-
      Atomically adds a float to a generic address, keeping subnormals, and returns the old value. `addr` must be
      aligned to the type. It must lie in global or shared memory.
    operands: {old: out f32, addr: generic align 4, value: f32}
    effects: read_write
