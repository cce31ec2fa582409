# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: mma_int
doc: Warp-wide matrix products of 8-bit, 4-bit and single-bit integers.
isa: 9.7.16.5.14

tables:
  shape:
    m8n8k16: {m: 8, k: 16}
    m8n8k32: {m: 8, k: 32}
    m8n8k128: {m: 8, k: 128}
    m16n8k16: {m: 16, k: 16}
    m16n8k32: {m: 16, k: 32}
    m16n8k64: {m: 16, k: 64}
    m16n8k128: {m: 16, k: 128}
    m16n8k256: {m: 16, k: 256}
  atype, btype:
    s8: {reg: s8x4, per_reg: 4}
    u8: {reg: u8x4, per_reg: 4}
    s4: {reg: b32, per_reg: 8}
    u4: {reg: b32, per_reg: 8}

entries:
  - ptx: mma.sync.aligned.<shape>.row.col.<sat>.s32.<atype>.<btype>.s32 $d, $a, $b, $c
    doc: >-
      Computes D = A * B + C on integers across a warp. Sums wrap, or clamp with `satfinite`. All 32 lanes take
      part, each with its fragment of every matrix. Lane l holds columns 2 * (l % 4) and the next of D, in row l / 4
      and, with 16 rows, in row l / 4 + 8.
    operands:
      d: out s32 x <shape.m / 4>
      a: <atype.reg> x <shape.m * shape.k / 32 / atype.per_reg>
      b: <btype.reg> x <shape.k / 4 / btype.per_reg>
      c: s32 x <shape.m / 4>
    effects: state
    converges: warp
    selector: mma_sync_int
    variants:
      - {shape: [m8n8k16, m16n8k16, m16n8k32], atype: [s8, u8], btype: [s8, u8], sat: ["", satfinite]}
      - {shape: [m8n8k32, m16n8k32, m16n8k64], atype: [s4, u4], btype: [s4, u4], sat: ["", satfinite]}

  - ptx: mma.sync.aligned.<shape>.row.col.s32.b1.b1.s32.<op>.popc $d, $a, $b, $c
    doc: >-
      Adds to C the number of bits set in the AND or XOR of each row of A and column of B. All 32 lanes take part,
      each with its fragment of every matrix. Lane l holds columns 2 * (l % 4) and the next of D, in row l / 4 and,
      with 16 rows, in row l / 4 + 8.
    operands:
      d: out s32 x <shape.m / 4>
      a: b32 x <shape.m * shape.k / 1024>
      b: b32 x <shape.k / 128>
      c: s32 x <shape.m / 4>
    effects: state
    converges: warp
    selector: mma_sync_b1
    variants:
      - {shape: [m8n8k128, m16n8k128, m16n8k256], op: [and, xor]}
