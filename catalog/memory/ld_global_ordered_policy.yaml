# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: ld_global_ordered_policy
doc: Relaxed and acquire loads from global memory, with an L2 policy from `createpolicy`.
isa: 9.7.10.8
equivalents: {u8: b8, u16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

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
  - ptx: ld.<order>.<scope>.global.<evict>.L2::cache_hint.<width> $value, [$addr], $policy
    doc: >-
      Loads global memory that other threads in the scope may be writing. `relaxed` orders nothing else; after an
      `acquire` that reads a released value, this thread sees what the writer did before its release. `addr` must be
      aligned to the whole access, and a vector is atomic only element by element. The eviction priority and the
      `policy` are only hints. No clobber protects `__restrict__` data: a read through such a pointer after an acquire
      can become `ld.global.nc` and return stale data.
    operands:
      value: out <width.reg>
      addr: const global align <width.bytes>
      policy: b64
    effects: read
    variants:
      - order: [relaxed, acquire]
        scope: [cta, cluster, gpu, sys]
        evict: ["", L1::evict_first, L1::evict_last, L1::no_allocate]
        width: [b8, b16, b32, b64, b128, v2.b32, v4.b32, v2.b64]
