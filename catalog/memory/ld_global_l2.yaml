# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: ld_global_l2
doc: Weak loads from global memory that ask L2 to fetch ahead, or set the data's priority there.
isa: 9.7.10.8
omits: >-
  Only `L2::256B` is crossed with every L1 priority and the cache policy. An L2 priority is not combined with a cache
  policy, which sets the same thing.
equivalents: {weak: "", u8: b8, u16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

tables:
  width:
    b8: {reg: b8, bytes: 1}
    b16: {reg: b16, bytes: 2}
    b32: {reg: b32, bytes: 4}
    b64: {reg: b64, bytes: 8}
    b128: {reg: b128, bytes: 16}
    v2.b32: {reg: b32 x 2, bytes: 8}
    v4.b32: {reg: b32 x 4, bytes: 16}
    v8.b32: {reg: b32 x 8, bytes: 32}
    v2.b64: {reg: b64 x 2, bytes: 16}
    v4.b64: {reg: b64 x 4, bytes: 32}

entries:
  - ptx: ld.global.<evict>.<hint>.<prefetch>.<width> $value, [$addr], $policy
    doc: >-
      Loads from global memory, and hints that L2 fetch a larger block with it. The load has no ordering. `addr` must
      be aligned to the whole access, but not to the block. `policy` comes from `createpolicy`.
    operands:
      value: out <width.reg>
      addr: const global align <width.bytes>
      policy: b64 if <hint>
    effects: read
    variants:
      - evict: ["", L1::no_allocate]
        hint: ""
        prefetch: [L2::128B, L2::256B]
        width: [b8, b16, b32, b64, b128, v2.b32, v4.b32, v8.b32, v2.b64, v4.b64]
      - evict: [L1::evict_first, L1::evict_last]
        hint: ""
        prefetch: [L2::128B, L2::256B]
        width: [b32, b64, v2.b32, v4.b32, v2.b64]
      - {evict: [L1::evict_first, L1::evict_last], hint: "", prefetch: L2::256B, width: [b8, b16, b128]}
      - evict: ["", L1::evict_first, L1::evict_last, L1::no_allocate]
        hint: L2::cache_hint
        prefetch: L2::256B
        width: [b8, b16, b32, b64, b128, v4.b32]
      - {evict: ["", L1::no_allocate], hint: L2::cache_hint, prefetch: L2::256B, width: [v2.b32, v8.b32, v2.b64]}
      - {evict: ["", L1::no_allocate], hint: L2::cache_hint, prefetch: L2::128B, width: [b32, v2.b32, v4.b32, v8.b32]}
      - {evict: ["", L1::no_allocate], hint: "", prefetch: L2::64B, width: [b32, b64, v2.b32, v4.b32]}
    guarded:
      - {evict: "", hint: "", prefetch: L2::128B, width: [b16, b32, v2.b32, v4.b32, v4.b64]}

  - ptx: ld.global.<evict>.<l2_evict>.<width> $value, [$addr]
    doc: >-
      Loads 256 bits from global memory, with an eviction priority for L2. The load has no ordering, and the
      priorities are only hints. `addr` must be aligned to 32 bytes. Narrower loads set an L2 priority through
      `L2::cache_hint`.
    operands:
      value: out <width.reg>
      addr: const global align <width.bytes>
    effects: read
    variants:
      - {evict: "", l2_evict: &priorities [L2::evict_normal, L2::evict_first, L2::evict_last], width: [v8.b32, v4.b64]}
      - {evict: L1::no_allocate, l2_evict: *priorities, width: [v8.b32, v4.b64]}
      - {evict: L1::evict_first, l2_evict: L2::evict_first, width: [v8.b32, v4.b64]}
      - {evict: L1::evict_last, l2_evict: L2::evict_last, width: [v8.b32, v4.b64]}
    rejects:
      - where: {evict: "", l2_evict: L2::evict_first, width: [b32, v4.b32]}
        because: Only 256-bit accesses take an L2 priority. Use `L2::cache_hint`.
