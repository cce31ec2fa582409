# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: ld_global
doc: >-
  Weak loads from global memory, with L1 eviction priorities and L2 cache policies. See also `ld_global_ordered`
  (relaxed and acquire), `ld_global_l2` (prefetch sizes and L2 priorities), `ld_global_nc` (read-only data),
  `ld_volatile` and `ld_cache_op`.
isa: 9.7.10.8
omits: >-
  `.unified` addresses, which need a variable declared in PTX, and `_` in place of a vector's element. The rarer
  widths and priorities are not crossed with every hint.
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
    v2.b8: {reg: b8 x 2, bytes: 2}
    v4.b8: {reg: b8 x 4, bytes: 4}
    v2.b16: {reg: b16 x 2, bytes: 4}
    v4.b16: {reg: b16 x 4, bytes: 8}
    v2.b32: {reg: b32 x 2, bytes: 8}
    v4.b32: {reg: b32 x 4, bytes: 16}
    v8.b32: {reg: b32 x 8, bytes: 32}
    v2.b64: {reg: b64 x 2, bytes: 16}
    v4.b64: {reg: b64 x 4, bytes: 32}

entries:
  - ptx: ld.global.<evict>.<hint>.<width> $value, [$addr], $policy
    doc: >-
      Loads from global memory, with no ordering. `addr` must be aligned to the whole access. The eviction priority
      and the `policy`, which comes from `createpolicy`, are only hints: `L1::evict_first` and `L1::no_allocate` suit
      data read once, and `L1::evict_last` data read often. `s8` and `s16` extend the sign to 32 bits.
    operands:
      value: out <width.reg>
      addr: const global align <width.bytes>
      policy: b64 if <hint>
    effects: read
    variants:
      - evict: ["", L1::evict_first, L1::evict_last, L1::no_allocate]
        hint: ["", L2::cache_hint]
        width: [b8, b16, b32, b64, b128, v2.b32, v4.b32, v8.b32, v2.b64, v4.b64]
      - {evict: [L1::evict_normal, L1::evict_unchanged], hint: "", width: [b16, b32, b64, v2.b32, v4.b32, v2.b64]}
      - {evict: [L1::evict_first, L1::evict_last, L1::no_allocate], hint: "", width: [v2.b16, v4.b16]}
      - {evict: "", hint: "", width: [s8, s16, v2.b8, v4.b8, v2.b16, v4.b16]}
    guarded:
      - {evict: "", hint: "", width: [b8, b16, b32, b64, b128, v2.b32, v4.b32, v8.b32, v2.b64, v4.b64]}
      - {evict: [L1::evict_first, L1::evict_last, L1::no_allocate], hint: "", width: [b32, v2.b32, v4.b32]}
      - {evict: "", hint: L2::cache_hint, width: [b32, v2.b32, v4.b32]}
