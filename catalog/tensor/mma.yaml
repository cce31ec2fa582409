# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: mma
isa: 9.7.16.5.14
effects: state
converges: warp
axes: {dtype: [f16, f32], ctype: [f16, f32], sat: ["", satfinite]}
prose:
  result: >-
    <prose.mma_lanes> Lane l holds columns 2 * (l % 4) and the next of D, in row l / 4 and, with 16 rows, in row
    l / 4 + 8.
  same: C and D have the same type, except in the shape `.m8n8k4`.

entries:
  - ptx: mma.sync.aligned.<shape>.row.col.<dtype>.<atype>.<btype>.<ctype> $d, $a, $b, $c
    doc: Computes D = A * B + C on floats across a warp. <prose.result>
    operands: {d: out <dtype.frag> x <4 / dtype.per_frag>, a: <atype.frag> x <shape.k / 2 / atype.per_frag>,
               b: <btype.frag> x <shape.k / 4 / btype.per_frag>, c: <ctype.frag> x <4 / ctype.per_frag>}
    layouts: &by_type {d: mma_d <shape.m>, a: mma_a <shape.m> <shape.k> <32 / atype.per_frag>,
                       b: mma_b <shape.k> <32 / btype.per_frag>, c: mma_d <shape.m>}
    axes: {shape: "m16n8k{4,8,16,32}", atype: [f16, bf16, tf32, $mma_fp8], btype: [f16, bf16, tf32, $mma_fp8]}
    constraints:
      - $mma_float_rules
      - {only: {ctype: <dtype>}, because: <prose.same>}
      - only: {shape.k / atype.per_frag: [4, 8]}
        because: With 16 rows, K is 4 or 8 for tf32, 8 or 16 for f16 and bf16, and 16 or 32 for 8-bit floats.

  - ptx: mma.sync.aligned.m8n8k4.<alayout>.<blayout>.<dtype>.f16.f16.<ctype> $d, $a, $b, $c
    doc: >-
      Computes four separate 8x8x4 products D = A * B + C in one warp. Product i belongs to lanes 4i to 4i + 3 and
      the four lanes 16 above them. All 32 lanes take part. The shape was made for sm_70, and may be much slower
      elsewhere.
    operands: {d: out <dtype.frag> x <8 / dtype.per_frag>, a: f16x2 x 2,
               b: f16x2 x 2, c: <ctype.frag> x <8 / ctype.per_frag>}
    layouts: {d: mma_m8n8k4_d_<dtype>, a: mma_m8n8k4_a_<alayout>, b: mma_m8n8k4_b_<blayout>, c: mma_m8n8k4_d_<ctype>}
    axes: {alayout: [row, col], blayout: [row, col]}
    constraints:
      - {never: {dtype: f16, ctype: f32}, because: D may not be narrower than C.}

  - ptx: mma.sync.aligned.<shape>.row.col.kind::f8f6f4.<dtype>.<atype>.<btype>.<ctype> $d, $a, $b, $c
    doc: Computes D = A * B + C on 8-, 6- or 4-bit floats across a warp. <prose.mma_bytes> <prose.result>
    operands: {d: out <dtype.frag> x <4 / dtype.per_frag>, a: b32 x <shape.k / 8>,
               b: b32 x <shape.k / 16>, c: <ctype.frag> x <4 / ctype.per_frag>}
    layouts: {d: mma_d 16, a: mma_a 16 <shape.k> 8, b: mma_b <shape.k> 8, c: mma_d 16}
    axes: {shape: [m16n8k16, m16n8k32], atype: $mma_small_floats, btype: $mma_small_floats}
    constraints:
      - {only: {ctype: <dtype>}, because: <prose.same>}
      - {when: {shape: m16n8k16}, only: {atype: $mma_fp8, btype: $mma_fp8}, because: 6- and 4-bit floats need K = 32.}

  - ptx: >-
      mma.sync.aligned.<shape>.row.col.kind::<kind>.block_scale.<scale_vec>.f32.<atype>.<btype>.f32.<stype>
      $d, $a, $b, $c, $a_scales, {$a_byte, $a_thread}, $b_scales, {$b_byte, $b_thread}
    doc: Computes D = A * B + C on <kind.mma_inputs> with block scales. <kind.mma_scales> <prose.mma_lanes>
    operands: {d: out f32 x 4, a: b32 x 4, b: b32 x 2, c: f32 x 4,
               a_scales: b32, a_byte: u16, a_thread: u16, b_scales: b32, b_byte: u16, b_thread: u16}
    layouts: {d: mma_d 16, a: mma_a 16 <shape.k> <256 / shape.k>, b: mma_b <shape.k> <256 / shape.k>, c: mma_d 16,
              a_scales: mma_a_scales <scale_vec.mma_scales>, b_scales: mma_b_scales <scale_vec.mma_scales>}
    axes: {shape: [m16n8k32, m16n8k64], kind: [mxf8f6f4, mxf4, mxf4nvf4], scale_vec: ["", "scale_vec::{1,2,4}X"],
           atype: $mma_small_floats, btype: $mma_small_floats, stype: [ue8m0, ue4m3]}
    constraints:
      - $mma_scale_rules
      - {only: {shape.k: <kind.mma_k>}, because: "K is 32 for `mxf8f6f4`, and 64 for the `mxf4` kinds."}

  - ptx: mma.sync.aligned.<shape>.row.col.f64.f64.f64.f64.<rnd> $d, $a, $b, $c
    doc: >-
      Computes D = A * B + C in double precision across a warp. It rounds as `fma` does, to nearest even by default.
      <prose.result>
    operands: {d: out f64 x <shape.m / 4>, a: f64 x <shape.m * shape.k / 32>,
               b: f64 x <shape.k / 4>, c: f64 x <shape.m / 4>}
    layouts: {d: mma_d <shape.m>, a: mma_a <shape.m> <shape.k> 64, b: mma_b <shape.k> 64, c: mma_d <shape.m>}
    axes: {shape: [m8n8k4, "m16n8k{4,8,16}"], rnd: ["", $roundings]}

  - ptx: mma.sync.aligned.<shape>.row.col.<sat>.s32.<atype>.<btype>.s32 $d, $a, $b, $c
    doc: Computes D = A * B + C on integers across a warp. <prose.mma_wraps> <prose.result>
    operands: {d: out s32 x <shape.m / 4>, a: <atype.frag> x <shape.m * shape.k / 32 / atype.per_frag>,
               b: <btype.frag> x <shape.k / 4 / btype.per_frag>, c: s32 x <shape.m / 4>}
    layouts: *by_type
    axes: {shape: ["m8n8k{16,32}", "m16n8k{16,32,64}"], atype: [u8, s8, u4, s4], btype: [u8, s8, u4, s4]}
    constraints:
      - {only: {btype.per_frag: <atype.per_frag>}, because: The integers of A and B have the same width.}
      - only: [{shape.k / atype.per_frag: 4}, {shape.m: 16, shape.k / atype.per_frag: 8}]
        because: K is 16 for 8-bit integers and 32 for 4-bit ones, or twice that with 16 rows.

  - ptx: mma.sync.aligned.<shape>.row.col.s32.b1.b1.s32.<op>.popc $d, $a, $b, $c
    doc: Adds to C the number of bits set in the AND or XOR of each row of A and column of B. <prose.result>
    operands: {d: out s32 x <shape.m / 4>, a: b32 x <shape.m * shape.k / 1024>,
               b: b32 x <shape.k / 128>, c: s32 x <shape.m / 4>}
    layouts: {d: mma_d <shape.m>, a: mma_a <shape.m> <shape.k> 1, b: mma_b <shape.k> 1, c: mma_d <shape.m>}
    axes: {shape: [m8n8k128, m16n8k128, m16n8k256], op: [xor, and]}

search:
  words:
    mma: [matrix multiply, matrix multiplication, matrix multiply accumulate, matmul, gemm, tensor core, warp mma,
      multiply matrices, ampere, a100]
    mma.b1: [binary, 1 bit]
    mma.kind::mxf8f6f4: [mxfp8, mxfp6]
    mma.kind::mxf4nvf4.ue4m3: [nvfp4]
    mma.kind::mxf4: [mxfp4]
  usual:
    - mma.sync.aligned.m16n8k16.row.col.f32.{f16.f16,bf16.bf16}.f32
    - mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32
    - mma.sync.aligned.m16n8k32.row.col.{f32.e4m3.e4m3.f32,s32.s8.s8.s32}
    - mma.sync.aligned.m16n8k64.row.col.kind::mxf4.block_scale.f32.e2m1.e2m1.f32.ue8m0
