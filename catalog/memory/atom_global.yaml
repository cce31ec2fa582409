# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: atom_global
doc: >-
  Atomic operations on global memory that return the old value. Where that is not needed, `red_global` is cheaper.
  Vectors are in `atom_vector`.
isa: 9.7.15.5
omits: >-
  The 32-bit operations have every order at `gpu` and `sys` scope. Other widths have fewer, and the `cta` and
  `cluster` scopes go with the operations that threads synchronise by. A cache policy goes with the commonest alone.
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
  - ptx: atom.<order>.<scope>.global.<op>.<type> $old, [$addr], $value
    doc: >-
      Atomically combines `value` into global memory, and returns the old value. `addr` must be aligned to the type.
      With no order or scope it is `relaxed.gpu`. `inc` counts up to `value` and then wraps to 0; `dec` counts down to
      0 and then wraps to `value`. `add.f32` flushes subnormals to zero. No clobber protects `__restrict__` data: a
      read through such a pointer after an acquire can become `ld.global.nc` and return stale data.
    operands: {old: out <type>, addr: global align <type.bytes>, value: <type>}
    effects: read_write
    selector: {name: atom_global, over: [order, scope, op, type]}
    variants:
      - {order: "", scope: "", op: add, type: [u32, s32, u64, f32, f64]}
      - {order: "", scope: "", op: [min, max], type: [u32, s32, u64, s64]}
      - {order: "", scope: "", op: [inc, dec], type: u32}
      - {order: "", scope: "", op: [and, or, xor], type: [b32, b64]}
      - {order: "", scope: "", op: exch, type: [b32, b64, b128]}
      - {order: &orders [relaxed, acquire, release, acq_rel], scope: [gpu, sys], op: add, type: [u32, s32, u64, f32]}
      - {order: *orders, scope: [gpu, sys], op: [min, max], type: [u32, s32]}
      - {order: *orders, scope: [gpu, sys], op: [inc, dec], type: u32}
      - {order: *orders, scope: [gpu, sys], op: [and, or, xor], type: b32}
      - {order: *orders, scope: [gpu, sys], op: exch, type: [b32, b64]}
      - {order: [relaxed, acq_rel], scope: [gpu, sys], op: add, type: f64}
      - {order: [relaxed, acq_rel], scope: [gpu, sys], op: [min, max], type: [u64, s64]}
      - {order: [relaxed, acq_rel], scope: [gpu, sys], op: [and, or, xor], type: b64}
      - {order: [relaxed, acq_rel], scope: [gpu, sys], op: exch, type: b128}
      - {order: *orders, scope: cta, op: add, type: [u32, s32, u64, f32]}
      - {order: *orders, scope: cta, op: exch, type: b32}
      - {order: *orders, scope: cluster, op: add, type: u32}
    guarded:
      - {order: "", op: add}

  - ptx: atom.<order>.<scope>.global.cas.<type> $old, [$addr], $expected, $desired
    doc: >-
      Stores `desired` to global memory if it holds `expected`, and returns the old value. The two steps are one
      atomic operation, which succeeded if the result equals `expected`. `addr` must be aligned to the type. With no
      order or scope it is `relaxed.gpu`. No clobber protects `__restrict__` data: a read through such a pointer after
      an acquire can become `ld.global.nc` and return stale data.
    operands: {old: out <type>, addr: global align <type.bytes>, expected: <type>, desired: <type>}
    effects: read_write
    selector: {name: atom_global_cas, over: [order, scope, type]}
    variants:
      - {order: "", scope: "", type: [b16, b32, b64, b128]}
      - {order: *orders, scope: [gpu, sys], type: [b32, b64, b128]}
      - {order: *orders, scope: cta, type: [b32, b64]}
      - {order: *orders, scope: cluster, type: b32}

  - ptx: atom.<order>.<scope>.global.<op>.noftz.<type> $old, [$addr], $value
    doc: >-
      Atomically adds 16-bit floats to global memory, and returns the old value. `addr` must be aligned to the type.
      With no order or scope it is `relaxed.gpu`. Subnormals are kept, and the halves of a pair are atomic only one by
      one. No clobber protects `__restrict__` data: a read through such a pointer after an acquire can become
      `ld.global.nc` and return stale data.
    operands: {old: out <type>, addr: global align <type.bytes>, value: <type>}
    effects: read_write
    selector: {name: atom_global, over: [order, scope, op, type]}
    variants:
      - {order: "", scope: "", op: add, type: [f16, bf16, f16x2, bf16x2]}
      - {order: *orders, scope: gpu, op: add, type: [f16, bf16, f16x2, bf16x2]}
      - {order: relaxed, scope: sys, op: add, type: [f16, bf16, f16x2, bf16x2]}

  - ptx: atom.global.add.noftz.f32 $old, [$addr], $value
    doc: >-
      Atomically adds a float to global memory, keeping subnormals, and returns the old value. `addr` must be aligned
      to the type.
    operands: {old: out f32, addr: global align 4, value: f32}
    effects: read_write

  - ptx: atom.global.<op>.L2::cache_hint.<type> $old, [$addr], $value, $policy
    doc: >-
      Atomically combines `value` into global memory, under an L2 cache policy. Returns the old value. `policy` comes
      from `createpolicy`, and is only a hint. `addr` must be aligned to the type. With no order or scope it is
      `relaxed.gpu`.
    operands: {old: out <type>, addr: global align <type.bytes>, value: <type>, policy: b64}
    effects: read_write
    variants:
      - {op: add, type: [u32, s32, u64, f32]}
      - {op: add.noftz, type: [f16x2, bf16x2]}
      - {op: exch, type: [b32, b64]}
