# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: ld_cache_op
doc: >-
  Weak loads with the legacy cache operators `ca`, `cg`, `cs`, `lu` and `cv`. New code should prefer the eviction
  priorities of `ld_global`, which also combine with relaxed and acquire.
isa: 9.7.10.8
omits: Most combinations of a cache operator with a cache policy or a prefetch size, or in other spaces than global.
equivalents: {weak: "", u8: b8, u16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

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
  space:
    "": {kind: generic}
    global: {kind: global}
    local: {kind: local}

entries:
  - ptx: ld.<space>.<cop>.<hint>.<prefetch>.<width> $value, [$addr], $policy
    doc: >-
      Loads with a legacy cache operator; prefer the L1 eviction priorities. `ca` caches at every level, `cg` in L2
      alone, `cs` and `lu` mark the data as read once, and `cv` fetches it again. All are only hints and order
      nothing: to see another thread's writes, use a relaxed or acquire load. `addr` must be aligned to the whole
      access, and lie in global memory where there is an L2 qualifier.
    operands:
      value: out <width.reg>
      addr: const <space.kind> align <width.bytes>
      policy: b64 if <hint>
    effects: read
    variants:
      - space: global
        cop: [ca, cg, cs, lu, cv]
        hint: ""
        prefetch: ""
        width: [b8, b16, b32, b64, v2.b32, v4.b32, v8.b32, v2.b64, v4.b64]
      - {space: global, cop: [ca, cg, cs], hint: "", prefetch: "", width: [b128, v2.b8, v4.b8, v2.b16, v4.b16]}
      - {space: global, cop: [ca, cg, cs], hint: "", prefetch: [L2::128B, L2::256B], width: [b32, v2.b32, v4.b32, v2.b64]}
      - {space: global, cop: [ca, cg, cs], hint: L2::cache_hint, prefetch: "", width: v4.b32}
      - {space: "", cop: [ca, cg, cs, cv], hint: "", prefetch: "", width: [b8, b16, b32, b64, v2.b32, v4.b32, v2.b64]}
      - {space: "", cop: cg, hint: "", prefetch: "", width: v4.b16}
      - {space: local, cop: lu, hint: "", prefetch: "", width: b32}
    guarded:
      - {space: global, cop: [cg, lu], hint: "", prefetch: "", width: [b32, v2.b32, v4.b32]}

  - ptx: ld.global.<cop>.nc.<prefetch>.<width> $value, [$addr]
    isa: 9.7.10.9
    doc: >-
      Loads read-only global data with a legacy cache operator; prefer the L1 eviction priorities. `ca` caches at
      every level, `cg` in L2 alone, and `cs` marks the data as read once. Nothing may write the data while the kernel
      runs, and `addr` must be aligned to the whole access.
    operands:
      value: out <width.reg>
      addr: const global align <width.bytes>
    effects: read
    variants:
      - {cop: [ca, cg, cs], prefetch: "", width: [b8, b16, b32, b64, v2.b32, v4.b32, v2.b64]}
      - {cop: [ca, cg, cs], prefetch: [L2::128B, L2::256B], width: v4.b32}
