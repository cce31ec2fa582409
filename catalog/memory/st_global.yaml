# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: st_global
doc: >-
  Weak stores to global memory, with eviction priorities and L2 cache policies. See also `st_global_ordered` (relaxed
  and release), `st_volatile` and `st_cache_op`.
isa: 9.7.10.11
omits: >-
  `_` in place of a vector's element. The rarer widths and priorities are not crossed with every hint.
equivalents: {weak: "", s8: b8, s16: b16, u8: b8, u16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

tables:
  width:
    b8: {reg: b8, bytes: 1}
    b16: {reg: b16, bytes: 2}
    b32: {reg: b32, bytes: 4}
    b64: {reg: b64, bytes: 8}
    b128: {reg: b128, bytes: 16}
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
  - ptx: st.global.<evict>.<hint>.<width> [$addr], $value, $policy
    doc: >-
      Stores to global memory, with no ordering. `addr` must be aligned to the whole access. The eviction priority and
      the `policy`, which comes from `createpolicy`, are only hints: `L1::no_allocate` suits output that this block
      will not read back.
    operands:
      addr: global align <width.bytes>
      value: <width.reg>
      policy: b64 if <hint>
    effects: write
    variants:
      - evict: ["", L1::evict_first, L1::evict_last, L1::no_allocate]
        hint: ["", L2::cache_hint]
        width: [b8, b16, b32, b64, b128, v2.b32, v4.b32, v8.b32, v2.b64, v4.b64]
      - {evict: [L1::evict_normal, L1::evict_unchanged], hint: "", width: [b32, b64, v2.b32, v4.b32]}
      - {evict: L1::no_allocate, hint: "", width: [v2.b16, v4.b16]}
      - {evict: "", hint: "", width: [v2.b8, v4.b8, v2.b16, v4.b16]}
    guarded:
      - {evict: "", hint: "", width: [b8, b16, b32, b64, b128, v2.b32, v4.b32, v8.b32, v2.b64, v4.b64]}
      - {evict: [L1::evict_first, L1::no_allocate], hint: "", width: [b32, v2.b32, v4.b32]}
      - {evict: "", hint: L2::cache_hint, width: [b32, v2.b32, v4.b32]}

  - ptx: st.global.<evict>.<l2_evict>.<width> [$addr], $value
    doc: >-
      Stores 256 bits to global memory, with an eviction priority for L2. The store has no ordering, and the
      priorities are only hints. `addr` must be aligned to 32 bytes. Narrower stores set an L2 priority through
      `L2::cache_hint`.
    operands:
      addr: global align <width.bytes>
      value: <width.reg>
    effects: write
    variants:
      - {evict: "", l2_evict: [L2::evict_normal, L2::evict_first, L2::evict_last], width: [v8.b32, v4.b64]}
      - {evict: L1::no_allocate, l2_evict: [L2::evict_normal, L2::evict_first, L2::evict_last], width: [v8.b32, v4.b64]}
