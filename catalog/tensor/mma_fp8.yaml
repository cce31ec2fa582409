# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: mma_fp8
doc: Warp-wide matrix products of e4m3 and e5m2.
isa: 9.7.16.5.14

tables:
  shape:
    m16n8k16: {k: 16}
    m16n8k32: {k: 32}
  dtype:
    f16: {reg: f16x2, per_reg: 2}
    f32: {reg: f32, per_reg: 1}

entries:
  - ptx: mma.sync.aligned.<shape>.row.col.<dtype>.<atype>.<btype>.<dtype> $d, $a, $b, $c
    doc: >-
      Computes D = A * B + C on 8-bit floats across a warp. All 32 lanes take part, each with its fragment of every
      matrix. Lane l holds columns 2 * (l % 4) and the next of D, in rows l / 4 and l / 4 + 8.
    operands:
      d: out <dtype.reg> x <4 / dtype.per_reg>
      a: <atype>x4 x <shape.k / 8>
      b: <btype>x4 x <shape.k / 16>
      c: <dtype.reg> x <4 / dtype.per_reg>
    effects: state
    converges: warp
    selector: mma_sync_fp8
    variants:
      - {shape: [m16n8k16, m16n8k32], dtype: [f16, f32], atype: [e4m3, e5m2], btype: [e4m3, e5m2]}
