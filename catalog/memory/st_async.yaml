# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: st_async
doc: Stores that the thread does not wait for, to a cluster's shared memory or to global memory.
isa: 9.7.10.12
equivalents: {weak: "", u8: b8, s8: b8, u16: b16, s16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

tables:
  width:
    b8: {reg: b8, bytes: 1}
    b16: {reg: b16, bytes: 2}
    b32: {reg: b32, bytes: 4}
    b64: {reg: b64, bytes: 8}
    b128: {reg: b128, bytes: 16}
    v2.b32: {reg: b32 x 2, bytes: 8}
    v4.b32: {reg: b32 x 4, bytes: 16}
    v2.b64: {reg: b64 x 2, bytes: 16}
  space:
    "": {kind: generic}
    global: {kind: global}
    shared::cluster: {kind: cluster}

entries:
  - ptx: st.async.<space>.mbarrier::complete_tx::bytes.<width> [$addr], $value, [$barrier]
    doc: >-
      Starts a store to the shared memory of a block in the cluster, and signals an mbarrier there. When it is done,
      the bytes stored count towards the transactions that `barrier` expects; readers wait on that barrier. `addr`,
      aligned to the whole access, and `barrier` must lie in the same block, and the cluster must have more than one.
    operands:
      addr: <space.kind> align <width.bytes>
      value: <width.reg>
      barrier: <space.kind> align 8
    effects: read_write
    variants:
      - {space: [shared::cluster, ""], width: [b32, b64, b128, v2.b32, v4.b32, v2.b64]}

  - ptx: st.async.<mmio>.release.<scope>.<space>.<width> [$addr], $value
    doc: >-
      Starts a release store to global memory, without waiting for it. It publishes this thread's earlier accesses to
      whoever acquires the value. `addr` must lie in global memory and be aligned to the access. `mmio` is for a
      memory-mapped device register.
    operands:
      addr: <space.kind> align <width.bytes>
      value: <width.reg>
    effects: write
    variants:
      - {mmio: "", scope: [gpu, sys], space: [global, ""], width: [b8, b16, b32, b64]}
      - {mmio: mmio, scope: sys, space: global, width: [b8, b16, b32, b64]}
    omits: "`mmio` through a generic address."
