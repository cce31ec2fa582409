# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: red_async
doc: Atomic operations that the thread does not wait for, on another block's shared memory or on global memory.
isa: 9.7.15.7
omits: Generic addresses, but for addition to shared memory.

tables:
  type:
    b32: {bytes: 4}
    u32: {bytes: 4}
    s32: {bytes: 4}
    u64: {bytes: 8}
    s64: {bytes: 8}
  space:
    "": {kind: generic}
    shared::cluster: {kind: cluster}

entries:
  - ptx: red.async.relaxed.cluster.<space>.mbarrier::complete_tx::bytes.<op>.<type> [$addr], $value, [$barrier]
    doc: >-
      Starts an atomic operation on another block's shared memory, and signals an mbarrier there. When it is done, the
      size of `value` counts towards the transactions that `barrier` expects; readers wait on that barrier. `addr`,
      aligned to the type, and `barrier` must lie in one block of the cluster, which is not the caller's.
    operands:
      addr: <space.kind> align <type.bytes>
      value: <type>
      barrier: <space.kind> align 8
    effects: read_write
    variants:
      - {space: [shared::cluster, ""], op: add, type: [u32, s32, u64]}
      - {space: shared::cluster, op: [min, max], type: [u32, s32]}
      - {space: shared::cluster, op: [inc, dec], type: u32}
      - {space: shared::cluster, op: [and, or, xor], type: b32}

  - ptx: red.async.<mmio>.release.<scope>.global.add.<type> [$addr], $value
    doc: >-
      Starts an atomic release addition to global memory, without waiting for it. It publishes this thread's earlier
      accesses to whoever acquires the value. `addr` must be aligned to the type. `mmio` is for a memory-mapped device
      register.
    operands: {addr: global align <type.bytes>, value: <type>}
    effects: read_write
    variants:
      - {mmio: "", scope: [gpu, sys], type: [u32, s32, u64, s64]}
      - {mmio: mmio, scope: sys, type: [u32, s32, u64, s64]}
