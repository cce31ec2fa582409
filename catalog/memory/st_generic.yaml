# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: st_generic
doc: >-
  Stores through a generic address, whose space is found at run time. Where the space is known, its own stores are
  faster.
isa: 9.7.10.11
omits: >-
  `st.param`, which belongs to the calling convention. Most cache hints on generic addresses: they apply only to
  global memory, and `st_global` has them.
equivalents: {weak: "", s8: b8, s16: b16, u8: b8, u16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

tables:
  width:
    b8: {reg: b8, bytes: 1}
    b16: {reg: b16, bytes: 2}
    b32: {reg: b32, bytes: 4}
    b64: {reg: b64, bytes: 8}
    b128: {reg: b128, bytes: 16}
    v2.b16: {reg: b16 x 2, bytes: 4}
    v4.b16: {reg: b16 x 4, bytes: 8}
    v2.b32: {reg: b32 x 2, bytes: 8}
    v4.b32: {reg: b32 x 4, bytes: 16}
    v8.b32: {reg: b32 x 8, bytes: 32}
    v2.b64: {reg: b64 x 2, bytes: 16}
    v4.b64: {reg: b64 x 4, bytes: 32}

entries:
  - ptx: st.<evict>.<hint>.<width> [$addr], $value, $policy
    doc: >-
      Stores through a generic address, with no ordering. `addr` must be aligned to the whole access, and lie in
      global memory for a 256-bit store or one with a cache hint.
    operands:
      addr: generic align <width.bytes>
      value: <width.reg>
      policy: b64 if <hint>
    effects: write
    variants:
      - {evict: "", hint: "", width: [b8, b16, b32, b64, b128, v2.b16, v4.b16, v2.b32, v4.b32, v8.b32, v2.b64, v4.b64]}
      - {evict: [L1::evict_first, L1::evict_last, L1::no_allocate], hint: "", width: [b32, v4.b32]}
      - {evict: L1::no_allocate, hint: "", width: [b16, b64, v2.b32, v2.b64]}
      - {evict: "", hint: L2::cache_hint, width: [b32, v4.b32]}
    guarded:
      - {evict: "", hint: "", width: [b32, b64, v4.b32]}

  - ptx: st.<order>.<scope>.<width> [$addr], $value
    doc: >-
      Stores to global or shared memory that other threads in the scope may be reading. `relaxed` orders nothing else;
      `release` publishes this thread's earlier accesses to whoever acquires the value. `addr` must be aligned to the
      whole access, and a vector is atomic only element by element.
    operands:
      addr: generic align <width.bytes>
      value: <width.reg>
    effects: write
    variants:
      - {order: [relaxed, release], scope: [cta, gpu, sys], width: [b8, b16, b32, b64, b128, v2.b32, v4.b32, v2.b64]}
      - {order: [relaxed, release], scope: gpu, width: v4.b16}
      - {order: [relaxed, release], scope: cluster, width: [b32, b64]}
