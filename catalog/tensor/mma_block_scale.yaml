# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: mma_block_scale
doc: Warp-wide matrix products with a scale for each block of inputs, as in the MX and NVFP4 formats.
isa: 9.7.16.5.14

entries:
  - ptx: >-
      mma.sync.aligned.m16n8k32.row.col.kind::mxf8f6f4.block_scale.<scale_vec>.f32.<atype>.<btype>.f32.ue8m0
      $d, $a, $b, $c, $a_scales, {$a_byte, $a_thread}, $b_scales, {$b_byte, $b_thread}
    doc: >-
      Computes D = A * B + C on 8-, 6- or 4-bit floats with block scales. Each row of A and column of B has one
      scale. Every input takes a byte: a 6-bit value in bits 0 to 5, a 4-bit value in bits 2 to 5. In each four
      lanes, pair `a_thread` (0 or 1) supplies the scales of A and lane `b_thread` (0 to 3) those of B. `a_byte` and
      `b_byte` (0 to 3) pick the byte that holds the scale. All 32 lanes take part, each with its fragment of every
      matrix.
    operands:
      d: out f32 x 4
      a: b32 x 4
      b: b32 x 2
      c: f32 x 4
      a_scales: b32
      a_byte: u16
      a_thread: u16
      b_scales: b32
      b_byte: u16
      b_thread: u16
    effects: state
    converges: warp
    selector: mma_sync_mxf8f6f4
    variants:
      - atype: [e4m3, e5m2, e3m2, e2m3, e2m1]
        btype: [e4m3, e5m2, e3m2, e2m3, e2m1]
        scale_vec: ["", scale_vec::1X]

  - ptx: >-
      mma.sync.aligned.m16n8k64.row.col.kind::<kind>.block_scale.<scale_vec>.f32.e2m1.e2m1.f32.<stype>
      $d, $a, $b, $c, $a_scales, {$a_byte, $a_thread}, $b_scales, {$b_byte, $b_thread}
    doc: >-
      Computes D = A * B + C on 4-bit floats with block scales. Inputs are packed eight to a register. In each four
      lanes, pair `a_thread` (0 or 1) supplies the scales of A and lane `b_thread` (0 to 3) those of B. With `2X`,
      the default, a row of A or column of B has two scales, from byte `a_byte` or `b_byte` (0 or 2) on; with `4X`
      it has four, and both must be 0. All 32 lanes take part, each with its fragment of every matrix.
    operands:
      d: out f32 x 4
      a: b32 x 4
      b: b32 x 2
      c: f32 x 4
      a_scales: b32
      a_byte: u16
      a_thread: u16
      b_scales: b32
      b_byte: u16
      b_thread: u16
    effects: state
    converges: warp
    selector: mma_sync_fp4
    variants:
      - {kind: mxf4, scale_vec: ["", scale_vec::2X], stype: ue8m0}
      - {kind: mxf4nvf4, scale_vec: [scale_vec::2X, scale_vec::4X], stype: ue8m0}
      - {kind: mxf4nvf4, scale_vec: scale_vec::4X, stype: ue4m3}
    rejects:
      - where: {kind: mxf4nvf4, scale_vec: scale_vec::2X, stype: ue4m3}
        because: Scales of type ue4m3 come only four to a row.
