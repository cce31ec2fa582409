# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: mma_sp_f8f6f4
doc: Sparse warp-wide matrix products of any two 8-, 6- or 4-bit float types.
isa: 9.7.16.6.3

tables:
  dtype:
    f16: {reg: f16x2, per_reg: 2}
    f32: {reg: f32, per_reg: 1}

entries:
  - ptx: >-
      mma.sp::ordered_metadata.sync.aligned.m16n8k64.row.col.kind::f8f6f4.<dtype>.<atype>.<btype>.<dtype>
      $d, $a, $b, $c, $metadata, $selector
    doc: >-
      Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp, where half of A is zeros. Every input takes a
      byte: a 6-bit value in bits 0 to 5, a 4-bit value in bits 2 to 5. A stores two of every four elements, and the
      `metadata` of every lane says which. The indices of each group must ascend from the low bits. All 32 lanes
      take part, each with its fragment of every matrix.
    operands:
      d: out <dtype.reg> x <4 / dtype.per_reg>
      a: b32 x 4
      b: b32 x 4
      c: <dtype.reg> x <4 / dtype.per_reg>
      metadata: b32
      selector: imm 0
    effects: state
    converges: warp
    selector: mma_sp_sync_f8f6f4
    variants:
      - {dtype: [f16, f32], atype: [e4m3, e5m2, e3m2, e2m3, e2m1], btype: [e4m3, e5m2, e3m2, e2m3, e2m1]}
