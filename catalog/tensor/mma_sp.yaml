# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: mma_sp
doc: Sparse warp-wide matrix products of f16, bf16 and tf32.
isa: 9.7.16.6.3

tables:
  shape:
    m16n8k8: {k: 8}
    m16n8k16: {k: 16}
    m16n8k32: {k: 32}
  type, dtype:
    f16: {reg: f16x2, per_reg: 2}
    bf16: {reg: bf16x2, per_reg: 2}
    tf32: {reg: tf32, per_reg: 1}
    f32: {reg: f32, per_reg: 1}

entries:
  - ptx: mma.<sp>.sync.aligned.<shape>.row.col.<dtype>.<type>.<type>.<dtype> $d, $a, $b, $c, $metadata, $selector
    doc: >-
      Computes D = A * B + C across a warp, where half of A is zeros. A stores two of every four elements (one of
      two for tf32), and `metadata` says which. `selector` picks who in each four lanes supplies it: one lane in the
      smaller shape of a type, a pair in the larger. With `ordered_metadata`, which is faster on some targets, the
      indices of each group must ascend from the low bits. All 32 lanes take part, each with its fragment of every
      matrix.
    operands:
      d: out <dtype.reg> x <4 / dtype.per_reg>
      a: <type.reg> x <shape.k / 4 / type.per_reg>
      b: <type.reg> x <shape.k / 4 / type.per_reg>
      c: <dtype.reg> x <4 / dtype.per_reg>
      metadata: b32
      selector: imm 0..<32 * type.per_reg / shape.k - 1>
    effects: state
    converges: warp
    selector: mma_sp_sync
    variants:
      - {sp: [sp, sp::ordered_metadata], shape: [m16n8k16, m16n8k32], dtype: [f16, f32], type: f16}
      - {sp: [sp, sp::ordered_metadata], shape: [m16n8k16, m16n8k32], dtype: f32, type: bf16}
      - {sp: [sp, sp::ordered_metadata], shape: [m16n8k8, m16n8k16], dtype: f32, type: tf32}
