# The catalog format, on the instructions that strain it most.
# Real families take one file each; these share one so that they can be read together.
format: 1
family: hard_cases
doc: One entry for each thing that the format must be able to say.

tables:
  width:
    b8: {reg: b8, bytes: 1}
    b16: {reg: b16, bytes: 2}
    b32: {reg: b32, bytes: 4}
    b64: {reg: b64, bytes: 8}
    b128: {reg: b128, bytes: 16}
    v2.b32: {reg: b32 x 2, bytes: 8}
    v4.b32: {reg: b32 x 4, bytes: 16}
    v2.b64: {reg: b64 x 2, bytes: 16}
  type:
    b32: {most: 4294967295}
    b64: {most: 18446744073709551615}
  shape:
    16x64b: {regs: 1}
    16x128b: {regs: 2}

entries:
  # No variants: the smallest entry there is.
  - ptx: tanh.approx.f32 $d, $a
    doc: Hyperbolic tangent from the special function unit.
    operands: {d: out f32, a: f32}
    effects: pure

  # Lists in a row multiply, and rows add up.
  - ptx: redux.sync.<op>.<type> $d, $a, $membermask
    doc: Reduces `a` over the lanes in `membermask`, which all receive the result.
    operands: {d: out <type>, a: <type>, membermask: b32}
    effects: state
    converges: warp
    variants:
      - {op: [add, min, max], type: [u32, s32]}
      - {op: [and, or, xor], type: b32}

  # A pointer, optional qualifiers, an optional operand, a table, and a combination that must stay illegal.
  - ptx: ld.<order>.global.<evict>.<hint>.<width> $d, [$a], $policy
    doc: Loads from global memory. The eviction priority is a hint and orders nothing.
    operands:
      d: out <width.reg>
      a: const global align <width.bytes>
      policy: b64 if <hint>
    effects: read
    variants:
      - order: ["", relaxed.gpu, acquire.gpu]
        evict: ["", L1::evict_first, L1::evict_last, L1::no_allocate]
        hint: ["", L2::cache_hint]
        width: [b8, b16, b32, b64, b128, v2.b32, v4.b32, v2.b64]
    rejects:
      - where: {order: [relaxed.gpu, acquire.gpu], evict: [cs, cg], hint: "", width: b32}
        because: The legacy cache operators do not combine with the memory model.

  # An immediate with a range.
  - ptx: lop3.b32 $d, $a, $b, $c, $lut
    doc: Any bitwise function of three inputs, given by its truth table `lut`.
    operands: {d: out b32, a: b32, b: b32, c: b32, lut: imm 0..255}
    effects: pure

  # Two results, one of them a predicate.
  - ptx: elect.sync $lane|$elected, $membermask
    doc: Elects one lane of `membermask`.
    operands: {lane: out u32, elected: out pred, membermask: b32}
    effects: state
    converges: warp

  # An 8-bit register, which inline asm has no constraint for.
  - ptx: cvt.rn.satfinite.e2m1x2.f32 $d, $a, $b
    doc: Packs two floats as FP4, with `a` in the upper four bits.
    operands: {d: out b8, a: f32, b: f32}
    effects: pure

  # A special register.
  - ptx: "%tid.<dim>"
    doc: The thread's index within its block.
    body: mov.u32 $d, %tid.<dim>;
    operands: {d: out u32}
    effects: pure
    variants:
      - {dim: [x, y, z]}

  # Several instructions under one name.
  - ptx: mbarrier.try_wait.parity.shared::cta.b64
    suffix: loop
    doc: Blocks until the phase with this parity has completed.
    body: |
      .reg .pred done;
      retry:
      mbarrier.try_wait.parity.shared::cta.b64 done, [$barrier], $parity;
      @!done bra retry;
    operands: {barrier: shared align 8, parity: u32}
    effects: read_write

  # Register counts from arithmetic, a read-write operand, a predicate input, a set of immediates.
  - ptx: >-
      wgmma.mma_async.sync.aligned.m64n<n>k16.f32.<type>.<type>
      $d, $a_desc, $b_desc, $scale_d, $scale_a, $scale_b, $trans_a, $trans_b
    doc: Starts D += A * B with both matrices in shared memory.
    operands:
      d: inout f32 x <n / 2>
      a_desc: b64
      b_desc: b64
      scale_d: pred
      scale_a: imm 1|-1
      scale_b: imm 1|-1
      trans_a: imm 0|1
      trans_b: imm 0|1
    effects: read
    converges: warpgroup
    variants:
      - {n: 8..256 step 8, type: [f16, bf16]}

  # A register count from a table and an axis together, and tensor memory.
  - ptx: tcgen05.ld.sync.aligned.<shape>.x<num>.b32 $r, [$taddr]
    doc: Starts a load from tensor memory; `tcgen05.wait::ld` completes it.
    operands: {r: out b32 x <shape.regs * num>, taddr: const tmem}
    effects: read
    converges: warp
    variants:
      - {shape: [16x64b, 16x128b], num: [1, 2, 4, 8, 16, 32, 64]}

  - ptx: add.cc.u32
    suffix: words<n>
    doc: Elements of lists, and a line that is repeated for some of them, or for none.
    body: |
      add.cc.u32 $d[0], $a[0], $b[0];
      addc.cc.u32 $d[1..<n - 2>], $a[1..<n - 2>], $b[1..<n - 2>];
      addc.u32 $d[<n - 1>], $a[<n - 1>], $b[<n - 1>];
    operands: {d: out u32 x <n>, a: u32 x <n>, b: u32 x <n>}
    effects: pure
    variants: [{n: [2, 4]}]

  - ptx: mul.f32 $d, $a, $factor
    suffix: constant
    doc: A float immediate.
    operands: {d: out f32, a: f32, factor: imm f32}
    effects: pure

  - ptx: and.<type> $d, $a, $mask
    suffix: constant
    doc: Immediates that an `int` can't hold.
    operands: {d: out <type>, a: <type>, mask: imm 0..<type.most>}
    effects: pure
    variants: [{type: [b32, b64]}]

  - ptx: cvta.to.global.u64 $d, $a
    doc: A global address as a result.
    operands: {d: out global, a: generic}
    effects: pure
