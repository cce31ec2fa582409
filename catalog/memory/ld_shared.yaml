# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: ld_shared
doc: Loads from the shared memory of this block, or of another in its cluster.
isa: 9.7.10.8
omits: >-
  Ordered loads of shared memory at scopes beyond the cluster, which no other thread can reach, and at the rarer
  widths.
equivalents:
  {weak: "", shared::cta: shared, u8: b8, u16: b16, u32: b32, s32: b32, f32: b32, u64: b64, s64: b64, f64: b64}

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
    v2.b64: {reg: b64 x 2, bytes: 16}
  space:
    shared: {kind: shared}
    shared::cluster: {kind: cluster}

entries:
  - ptx: ld.shared.<width> $value, [$addr]
    doc: >-
      Loads from this block's shared memory, with no ordering. `addr` must be aligned to the whole access. `s8` and
      `s16` extend the sign to 32 bits.
    operands:
      value: out <width.reg>
      addr: const shared align <width.bytes>
    effects: read
    variants:
      - {width: [b8, b16, b32, b64, b128, s8, s16, v2.b8, v4.b8, v2.b16, v4.b16, v2.b32, v4.b32, v2.b64]}
    guarded:
      - {width: [b16, b32, b64, v2.b32, v4.b32]}

  - ptx: ld.shared::cluster.<width> $value, [$addr]
    doc: >-
      Loads from the shared memory of any block in the cluster, with no ordering. `addr`, usually from `mapa`, must be
      aligned to the whole access, and its block must have started and not yet exited.
    operands:
      value: out <width.reg>
      addr: const cluster align <width.bytes>
    effects: read
    variants:
      - {width: [b8, b16, b32, b64, b128, v2.b16, v4.b16, v2.b32, v4.b32, v2.b64]}
    guarded:
      - {width: [b32, v4.b32]}

  - ptx: ld.<order>.<scope>.<space>.<width> $value, [$addr]
    doc: >-
      Loads shared memory that other threads in the scope may be writing. `relaxed` orders nothing else; after an
      `acquire` that reads a released value, this thread sees what the writer did before its release. `addr` must be
      aligned to the whole access, and a vector is atomic only element by element. No clobber protects `__restrict__`
      data: a read through such a pointer after an acquire can become `ld.global.nc` and return stale data.
    operands:
      value: out <width.reg>
      addr: const <space.kind> align <width.bytes>
    effects: read
    variants:
      - {order: [relaxed, acquire], scope: cta, space: shared, width: [b8, b16, b32, b64, v2.b32, v4.b32, v2.b64]}
      - {order: [relaxed, acquire], scope: cluster, space: [shared, shared::cluster], width: [b32, b64]}
