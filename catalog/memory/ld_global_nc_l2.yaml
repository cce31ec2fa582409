# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: ld_global_nc_l2
doc: Loads of read-only global data that ask L2 to fetch ahead, or set the data's priority there.
isa: 9.7.10.9
omits: >-
  Only `L2::256B` is crossed with every L1 priority and the cache policy, and only the usual streaming loads are also
  `invariant`. An L2 priority is not combined with a cache policy, which sets the same thing.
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
    v8.b32: {reg: b32 x 8, bytes: 32}
    v2.b64: {reg: b64 x 2, bytes: 16}
    v4.b64: {reg: b64 x 4, bytes: 32}

entries:
  - ptx: ld.global.nc.<evict>.<hint>.<prefetch>.<width> $value, [$addr], $policy
    doc: >-
      Loads read-only global data, and hints that L2 fetch a larger block with it. Nothing may write the data while
      the kernel runs, and `addr` must be aligned to the whole access. `policy` comes from `createpolicy`.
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
      - {evict: "", hint: "", prefetch: L2::128B, width: [b32, v2.b32, v4.b32]}

  - ptx: ld.global.nc.<evict>.<prefetch>.<width> $value, [$addr]
    suffix: invariant
    doc: >-
      Loads read-only global data with an L2 prefetch hint, scheduled freely by the compiler. Nothing may write the
      data while the kernel runs, and `addr` must be aligned to the whole access. The compiler may merge, move or drop
      the load, so `addr` must be valid even where the result goes unused.
    operands:
      value: out <width.reg>
      addr: const global align <width.bytes>
    effects: invariant
    variants:
      - {evict: ["", L1::no_allocate], prefetch: [L2::128B, L2::256B], width: [b32, b64, v2.b32, v4.b32]}

  - ptx: ld.global.nc.<evict>.<l2_evict>.<prefetch>.<width> $value, [$addr]
    doc: >-
      Loads 256 bits of read-only global data, with an eviction priority for L2. Nothing may write the data while the
      kernel runs, and `addr` must be aligned to 32 bytes. The priorities and the prefetch size are only hints.
    operands:
      value: out <width.reg>
      addr: const global align <width.bytes>
    effects: read
    variants:
      - evict: ""
        l2_evict: [L2::evict_normal, L2::evict_first, L2::evict_last]
        prefetch: ""
        width: [v8.b32, v4.b64]
      - evict: L1::no_allocate
        l2_evict: [L2::evict_normal, L2::evict_first, L2::evict_last]
        prefetch: ["", L2::256B]
        width: [v8.b32, v4.b64]
      - {evict: L1::evict_normal, l2_evict: L2::evict_normal, prefetch: L2::256B, width: [v8.b32, v4.b64]}
      - {evict: L1::evict_first, l2_evict: L2::evict_first, prefetch: "", width: [v8.b32, v4.b64]}
      - {evict: L1::evict_last, l2_evict: L2::evict_last, prefetch: "", width: [v8.b32, v4.b64]}
