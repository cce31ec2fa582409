# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: st_cache_op
doc: >-
  Weak stores with the legacy cache operators `wb`, `cg`, `cs` and `wt`. New code should prefer the eviction
  priorities of `st_global`, which also combine with relaxed and release.
isa: 9.7.10.11
omits: Most combinations of a cache operator with a cache policy, and cache operators in shared and local memory.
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
  space:
    "": {kind: generic}
    global: {kind: global}

entries:
  - ptx: st.<space>.<cop>.<hint>.<width> [$addr], $value, $policy
    doc: >-
      Stores with a legacy cache operator; prefer the L1 eviction priorities. `wb` writes back, `cg` caches in L2
      alone, `cs` marks the data as streaming, and `wt` writes through L2 to system memory. All are only hints and
      order nothing: to signal another thread, use a relaxed or release store. `addr` must be aligned to the whole
      access.
    operands:
      addr: <space.kind> align <width.bytes>
      value: <width.reg>
      policy: b64 if <hint>
    effects: write
    variants:
      - {space: [global, ""], cop: [wb, cg, cs, wt], hint: "", width: [b8, b16, b32, b64, v2.b32, v4.b32, v2.b64]}
      - {space: global, cop: [wb, cg, cs, wt], hint: "", width: [v2.b16, v4.b16, v8.b32, v4.b64]}
      - {space: global, cop: [cg, cs], hint: "", width: [b128, v2.b8, v4.b8]}
      - {space: global, cop: [cg, cs], hint: L2::cache_hint, width: v4.b32}
      - {space: "", cop: cg, hint: "", width: v4.b16}
    guarded:
      - {space: global, cop: [cg, cs], hint: "", width: [b32, v4.b32]}
