# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: mma_sp_fp8
doc: Sparse warp-wide matrix products of e4m3 and e5m2.
isa: 9.7.16.6.3

tables:
  dtype:
    f16: {reg: f16x2, per_reg: 2}
    f32: {reg: f32, per_reg: 1}

entries:
  - ptx: mma.<sp>.sync.aligned.m16n8k64.row.col.<dtype>.<atype>.<btype>.<dtype> $d, $a, $b, $c, $metadata, $selector
    doc: >-
      Computes D = A * B + C on 8-bit floats across a warp, where half of A is zeros. A stores two of every four
      elements, and the `metadata` of every lane says which. With `ordered_metadata`, which is faster on some
      targets, the indices of each group must ascend from the low bits. All 32 lanes take part, each with its
      fragment of every matrix.
    operands:
      d: out <dtype.reg> x <4 / dtype.per_reg>
      a: <atype>x4 x 4
      b: <btype>x4 x 4
      c: <dtype.reg> x <4 / dtype.per_reg>
      metadata: b32
      selector: imm 0
    effects: state
    converges: warp
    selector: mma_sp_sync_fp8
    variants:
      - {sp: [sp, sp::ordered_metadata], dtype: f32, atype: [e4m3, e5m2], btype: [e4m3, e5m2]}
      - {sp: sp::ordered_metadata, dtype: f16, atype: [e4m3, e5m2], btype: [e4m3, e5m2]}
