# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: mma_f8f6f4
doc: Warp-wide matrix products of any two 8-, 6- or 4-bit float types.
isa: 9.7.16.5.14

tables:
  dtype:
    f16: {reg: f16x2, per_reg: 2}
    f32: {reg: f32, per_reg: 1}

entries:
  - ptx: mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.<dtype>.<atype>.<btype>.<dtype> $d, $a, $b, $c
    doc: >-
      Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp. Every input takes a byte: a 6-bit value in
      bits 0 to 5, a 4-bit value in bits 2 to 5. All 32 lanes take part, each with its fragment of every matrix.
      Lane l holds columns 2 * (l % 4) and the next of D, in rows l / 4 and l / 4 + 8.
    operands:
      d: out <dtype.reg> x <4 / dtype.per_reg>
      a: b32 x 4
      b: b32 x 2
      c: <dtype.reg> x <4 / dtype.per_reg>
    effects: state
    converges: warp
    selector: mma_sync_f8f6f4
    variants:
      - {dtype: [f16, f32], atype: [e4m3, e5m2, e3m2, e2m3, e2m1], btype: [e4m3, e5m2, e3m2, e2m3, e2m1]}
