# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: ld_global_nc
doc: >-
  Loads of read-only global data through the non-coherent cache. The plain forms stay where they are written; the
  compiler may schedule the `invariant` ones freely. See `ld_global_nc_l2` for prefetch sizes and L2 priorities.
isa: 9.7.10.9
omits: >-
  `_` in place of a vector's element. The rarer widths and priorities are not crossed with every hint.
equivalents: {u8: b8, u16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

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
  - ptx: ld.global.nc.<evict>.<hint>.<width> $value, [$addr], $policy
    doc: >-
      Loads read-only global data through the non-coherent cache. Nothing may write the data while the kernel runs,
      and `addr` must be aligned to the whole access. The eviction priority and the `policy`, which comes from
      `createpolicy`, are only hints. `s8` and `s16` extend the sign to 32 bits.
    operands: &operands
      value: out <width.reg>
      addr: const global align <width.bytes>
      policy: b64 if <hint>
    effects: read
    variants: &variants
      - evict: ["", L1::evict_first, L1::evict_last, L1::no_allocate]
        hint: ["", L2::cache_hint]
        width: [b8, b16, b32, b64, b128, v2.b32, v4.b32, v8.b32, v2.b64, v4.b64]
      - {evict: [L1::evict_normal, L1::evict_unchanged], hint: "", width: [b32, v4.b32]}
      - {evict: L1::no_allocate, hint: "", width: [v2.b16, v4.b16]}
      - {evict: "", hint: "", width: [s8, s16, v2.b8, v4.b8, v2.b16, v4.b16]}
    guarded: &guarded
      - {evict: "", hint: "", width: [b8, b16, b32, b64, v2.b32, v4.b32, v2.b64]}
      - {evict: L1::no_allocate, hint: "", width: v4.b32}

  - ptx: ld.global.nc.<evict>.<hint>.<width> $value, [$addr], $policy
    suffix: invariant
    doc: >-
      Loads read-only global data, and lets the compiler schedule the load freely. Nothing may write the data while
      the kernel runs, and `addr` must be aligned to the whole access. The compiler may merge, move or drop the load,
      so use a guarded form where `addr` may be invalid.
    operands: *operands
    effects: invariant
    variants: *variants
    guarded: *guarded
