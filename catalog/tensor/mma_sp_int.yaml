# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: mma_sp_int
doc: Sparse warp-wide matrix products of 8-bit and 4-bit integers.
isa: 9.7.16.6.3

tables:
  shape:
    m16n8k32: {k: 32}
    m16n8k64: {k: 64}
    m16n8k128: {k: 128}
  atype, btype:
    s8: {reg: s8x4, per_reg: 4}
    u8: {reg: u8x4, per_reg: 4}
    s4: {reg: b32, per_reg: 8}
    u4: {reg: b32, per_reg: 8}

entries:
  - ptx: mma.<sp>.sync.aligned.<shape>.row.col.<sat>.s32.<atype>.<btype>.s32 $d, $a, $b, $c, $metadata, $selector
    doc: >-
      Computes D = A * B + C on integers across a warp, where half of A is zeros. Sums wrap, or clamp with
      `satfinite`. A stores two of every four bytes, and `metadata` says which. In the smaller shape of a type,
      `selector` picks the pair of lanes in each four that supplies it; in the larger, every lane does. With
      `ordered_metadata`, which is faster on some targets, the indices of each group must ascend from the low bits.
      All 32 lanes take part, each with its fragment of every matrix.
    operands:
      d: out s32 x 4
      a: <atype.reg> x <shape.k / 4 / atype.per_reg>
      b: <btype.reg> x <shape.k / 4 / btype.per_reg>
      c: s32 x 4
      metadata: b32
      selector: imm 0..<16 * atype.per_reg / shape.k - 1>
    effects: state
    converges: warp
    selector: mma_sp_sync_int
    variants:
      - sp: [sp, sp::ordered_metadata]
        shape: [m16n8k32, m16n8k64]
        atype: [s8, u8]
        btype: [s8, u8]
        sat: ["", satfinite]
      - sp: [sp, sp::ordered_metadata]
        shape: [m16n8k64, m16n8k128]
        atype: [s4, u4]
        btype: [s4, u4]
        sat: ["", satfinite]
