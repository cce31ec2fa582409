# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: mma
doc: >-
  Warp-wide matrix products of f16, bf16, tf32 and f64. Other types are in `mma_int`, `mma_fp8`, `mma_f8f6f4` and
  `mma_block_scale`, and sparse products in `mma_sp` and its like.
isa: 9.7.16.5.14

tables:
  shape:
    m8n8k4: {m: 8, k: 4}
    m16n8k4: {m: 16, k: 4}
    m16n8k8: {m: 16, k: 8}
    m16n8k16: {m: 16, k: 16}
  type, ctype, dtype:
    f16: {reg: f16x2, per_reg: 2}
    bf16: {reg: bf16x2, per_reg: 2}
    tf32: {reg: tf32, per_reg: 1}
    f32: {reg: f32, per_reg: 1}

entries:
  - ptx: mma.sync.aligned.<shape>.row.col.<dtype>.<type>.<type>.<dtype> $d, $a, $b, $c
    doc: >-
      Computes D = A * B + C across a warp. All 32 lanes take part, each with its fragment of every matrix. Lane l
      holds columns 2 * (l % 4) and the next of D, in rows l / 4 and l / 4 + 8.
    operands:
      d: out <dtype.reg> x <4 / dtype.per_reg>
      a: <type.reg> x <shape.k / 2 / type.per_reg>
      b: <type.reg> x <shape.k / 4 / type.per_reg>
      c: <dtype.reg> x <4 / dtype.per_reg>
    effects: state
    converges: warp
    selector: mma_sync
    variants:
      - {shape: [m16n8k8, m16n8k16], dtype: [f16, f32], type: f16}
      - {shape: [m16n8k8, m16n8k16], dtype: f32, type: bf16}
      - {shape: [m16n8k4, m16n8k8], dtype: f32, type: tf32}
    rejects:
      - where: {shape: m16n8k16, dtype: f16, type: bf16}
        because: Products of bf16 accumulate only in f32.

  - ptx: mma.sync.aligned.m8n8k4.<alayout>.<blayout>.<dtype>.f16.f16.<ctype> $d, $a, $b, $c
    doc: >-
      Computes four separate 8x8x4 products D = A * B + C in one warp. Product i belongs to lanes 4i to 4i + 3 and
      the four lanes 16 above them. All 32 lanes take part. The shape was made for sm_70, and may be much slower
      elsewhere.
    operands:
      d: out <dtype.reg> x <8 / dtype.per_reg>
      a: f16x2 x 2
      b: f16x2 x 2
      c: <ctype.reg> x <8 / ctype.per_reg>
    effects: state
    converges: warp
    variants:
      - {alayout: [row, col], blayout: [row, col], dtype: [f16, f32], ctype: f16}
      - {alayout: [row, col], blayout: [row, col], dtype: f32, ctype: f32}
    rejects:
      - where: {alayout: row, blayout: col, dtype: f16, ctype: f32}
        because: D may not be narrower than C.

  - ptx: mma.sync.aligned.<shape>.row.col.f64.f64.f64.f64.<rnd> $d, $a, $b, $c
    doc: >-
      Computes D = A * B + C in double precision across a warp. It rounds as `fma` does, to nearest even by default.
      All 32 lanes take part, each with its fragment of every matrix. Lane l holds columns 2 * (l % 4) and the next
      of D, in row l / 4 and, with 16 rows, in row l / 4 + 8.
    operands:
      d: out f64 x <shape.m / 4>
      a: f64 x <shape.m * shape.k / 32>
      b: f64 x <shape.k / 4>
      c: f64 x <shape.m / 4>
    effects: state
    converges: warp
    selector: mma_sync_f64
    variants:
      - {shape: [m8n8k4, m16n8k4, m16n8k8, m16n8k16], rnd: ["", rn, rz, rm, rp]}
