# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: st_global_ordered_policy
doc: Relaxed and release stores to global memory, with an L2 policy from `createpolicy`.
isa: 9.7.10.11
equivalents: {s8: b8, s16: b16, u8: b8, u16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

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

entries:
  - ptx: st.<order>.<scope>.global.<evict>.L2::cache_hint.<width> [$addr], $value, $policy
    doc: >-
      Stores to global memory that other threads in the scope may be reading. `relaxed` orders nothing else; `release`
      publishes this thread's earlier accesses to whoever acquires the value. `addr` must be aligned to the whole
      access, and a vector is atomic only element by element. The eviction priority and the `policy` are only hints.
    operands:
      addr: global align <width.bytes>
      value: <width.reg>
      policy: b64
    effects: write
    variants:
      - order: [relaxed, release]
        scope: [cta, cluster, gpu, sys]
        evict: ["", L1::evict_first, L1::evict_last, L1::no_allocate]
        width: [b8, b16, b32, b64, b128, v2.b32, v4.b32, v2.b64]
