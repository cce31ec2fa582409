# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: ld_generic
doc: >-
  Loads through a generic address, whose space is found at run time. Where the space is known, its own loads are
  faster.
isa: 9.7.10.8
omits: Most cache hints on generic addresses. They apply only to global memory, and `ld_global` has them.
equivalents: {weak: "", u8: b8, u16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

tables:
  width:
    b8: {reg: b8, bytes: 1}
    b16: {reg: b16, bytes: 2}
    b32: {reg: b32, bytes: 4}
    b64: {reg: b64, bytes: 8}
    b128: {reg: b128, bytes: 16}
    s8: {reg: s32, bytes: 1}
    s16: {reg: s32, bytes: 2}
    v2.b16: {reg: b16 x 2, bytes: 4}
    v4.b16: {reg: b16 x 4, bytes: 8}
    v2.b32: {reg: b32 x 2, bytes: 8}
    v4.b32: {reg: b32 x 4, bytes: 16}
    v8.b32: {reg: b32 x 8, bytes: 32}
    v2.b64: {reg: b64 x 2, bytes: 16}
    v4.b64: {reg: b64 x 4, bytes: 32}

entries:
  - ptx: ld.<evict>.<hint>.<prefetch>.<width> $value, [$addr], $policy
    doc: >-
      Loads through a generic address, with no ordering. `addr` must be aligned to the whole access, and lie in global
      memory for a 256-bit load or one with a cache hint. `s8` and `s16` extend the sign to 32 bits.
    operands:
      value: out <width.reg>
      addr: const generic align <width.bytes>
      policy: b64 if <hint>
    effects: read
    variants:
      - evict: ""
        hint: ""
        prefetch: ""
        width: [b8, b16, b32, b64, b128, s8, s16, v2.b16, v4.b16, v2.b32, v4.b32, v8.b32, v2.b64, v4.b64]
      - {evict: [L1::evict_first, L1::evict_last, L1::no_allocate], hint: "", prefetch: "", width: [b32, v4.b32]}
      - {evict: L1::no_allocate, hint: "", prefetch: "", width: [b16, b64, v2.b32, v2.b64]}
      - {evict: "", hint: L2::cache_hint, prefetch: "", width: [b32, v4.b32]}
      - {evict: "", hint: "", prefetch: [L2::128B, L2::256B], width: v4.b32}
    guarded:
      - {evict: "", hint: "", prefetch: "", width: [b32, b64, v4.b32]}

  - ptx: ld.<order>.<scope>.<width> $value, [$addr]
    doc: >-
      Loads global or shared memory that other threads in the scope may be writing. `relaxed` orders nothing else;
      after an `acquire` that reads a released value, this thread sees what the writer did before its release. `addr`
      must be aligned to the whole access, and a vector is atomic only element by element. No clobber protects
      `__restrict__` data: a read through such a pointer after an acquire can become `ld.global.nc` and return stale
      data.
    operands:
      value: out <width.reg>
      addr: const generic align <width.bytes>
    effects: read
    variants:
      - {order: [relaxed, acquire], scope: [cta, gpu, sys], width: [b8, b16, b32, b64, b128, v2.b32, v4.b32, v2.b64]}
      - {order: [relaxed, acquire], scope: gpu, width: v4.b16}
      - {order: [relaxed, acquire], scope: cluster, width: [b32, b64]}
