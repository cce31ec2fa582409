# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: wgmma
converges: warpgroup
axes: {n: 8..256 step 8, sat: ["", satfinite], dtype: [f16, f32, s32], areg: ["", areg]}
meanings: {a_desc: descriptor wgmma_descriptor, b_desc: descriptor wgmma_descriptor}
constraints:
  - only: [{btype: <atype>}, {atype: $mma_fp8, btype: $mma_fp8}, {atype: [s8, u8], btype: [s8, u8]}]
    because: A and B have the same type, except that two 8-bit floats or two 8-bit integers may be mixed.
  - only: [{atype: $integral, dtype: s32}, {atype: {not: $integral}, dtype: f32}, {atype: [f16, $mma_fp8], dtype: f16}]
    because: Integers accumulate in s32 and floats in f32; only f16 and 8-bit floats may accumulate in f16.
  - when: {atype: $integral}
    only: {n: [8, 16, 24, 32..256 step 16]}
    because: Above 32, an integer product takes only multiples of 16 for N.
  - {when: {sat: satfinite}, only: {atype: [s8, u8]}, because: "`.satfinite` is for 8-bit integers."}
lists:
  inputs: [f16, bf16, tf32, $mma_fp8, s8, u8]
  integral: [s8, u8, b1]
prose:
  along_k: Matrices in shared memory are contiguous along K.
  negates: A scale of -1 negates its matrix.
  half: <prose.negates> A matrix in shared memory is contiguous along K unless its `trans` is 1.
  tf32: <prose.negates> <prose.along_k> The low 13 bits of each input are ignored.
  fp8: <prose.negates> <prose.along_k> Even in an f32 D, the sums may have less than single precision.
  int8: <prose.along_k> <prose.mma_wraps>
  pair: "`selector` picks the pair of lanes in each four that supplies it."
  two_of_four: A stores two of every four elements, and `metadata` says which; <prose.pair>
  one_of_two: A stores one of every two elements, and `metadata` says which; <prose.pair>
  every_lane: A stores two of every four elements, and `metadata` says which; every lane supplies it.
  protocol: >-
    The whole warpgroup calls it with the same <areg.descriptors>, after `wgmma.fence`; its warp w holds rows 16w to
    16w + 15. Leave <areg.busy> and the shared memory alone until `wgmma.commit_group` and `wgmma.wait_group`, then call
    `ptxlib::fence_registers` on `d`.
tables:
  areg:
    "": {place: both matrices in shared memory, descriptors: descriptors, busy: "`d`"}
    areg: {place: A in registers and B in shared memory, descriptors: descriptor, busy: "`d`, `a`"}
  popc: {"": {product: A * B}, and.popc: {product: popcount(A & B)}}
  # `signs` and `trans` say whether the type has those operands, and `selector` gives the values of that one.
  atype:
    f16: {signs: yes, trans: yes, doc: <prose.half>, selector: 0|1, metadata: wide, sparsity: <prose.two_of_four>}
    bf16: {signs: yes, trans: yes, doc: <prose.half>, selector: 0|1, metadata: wide, sparsity: <prose.two_of_four>}
    tf32: {signs: yes, trans: "", doc: <prose.tf32>, selector: 0|1, metadata: wide, sparsity: <prose.one_of_two>}
    e4m3: {signs: yes, trans: "", doc: <prose.fp8>, selector: 0, metadata: narrow, sparsity: <prose.every_lane>}
    e5m2: {signs: yes, trans: "", doc: <prose.fp8>, selector: 0, metadata: narrow, sparsity: <prose.every_lane>}
    s8: {signs: "", trans: "", doc: <prose.int8>, selector: 0, metadata: narrow, sparsity: <prose.every_lane>}
    u8: {signs: "", trans: "", doc: <prose.int8>, selector: 0, metadata: narrow, sparsity: <prose.every_lane>}
    b1: {signs: "", trans: "", doc: <prose.along_k>}

entries:
  - ptx: >-
      wgmma.mma_async.sync.aligned.m64n<n>k<k>.<sat>.<dtype>.<atype>.<btype>.<popc>
      $d, $a_desc, $a, $b_desc, $scale_d, $scale_a, $scale_b, $trans_a, $trans_b
    suffix: <areg>
    isa: 9.7.17.5.2
    doc: >-
      Starts D += <popc.product> with <areg.place>. A false `scale_d` drops the old D. <atype.doc> <prose.protocol>
    operands: {d: inout <dtype.frag> x <n / 2 / dtype.per_frag>,
               a_desc: b64 if not <areg>, a: <atype.frag> x 4 if <areg>, b_desc: b64, scale_d: pred,
               scale_a: imm 1|-1 if <atype.signs>, scale_b: imm 1|-1 if <atype.signs>,
               trans_a: imm 0|1 if <atype.trans> and not <areg>, trans_b: imm 0|1 if <atype.trans>}
    effects: read
    probe: &in_a_group
      before: wgmma.fence.sync.aligned;
      after: wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;
    layouts: {d: wgmma_d <n>, a: wgmma_a <32 / atype.per_frag>}
    axes: {k: [8, 16, 32, 256], atype: [$inputs, b1], btype: [$inputs, b1], popc: ["", and.popc]}
    constraints:
      - only: {k: <8 * atype.per_frag>}
        because: K is 8 for tf32, 16 for f16 and bf16, 32 for 8-bit types and 256 for b1.
      - only: [{atype: b1, popc: and.popc}, {atype: {not: b1}, popc: ""}]
        because: "`.b1` needs `.and.popc`, which no other type takes."

  - ptx: >-
      wgmma.mma_async.sp.sync.aligned.m64n<n>k<k>.<sat>.<dtype>.<atype>.<btype>
      $d, $a_desc, $a, $b_desc, $metadata, $selector, $scale_d, $scale_a, $scale_b, $trans_a, $trans_b
    suffix: <areg>
    isa: 9.7.17.6.3
    doc: >-
      Starts D += A * B on a sparse A and a dense B, with <areg.place>. A false `scale_d` drops the old D. <atype.doc>
      <atype.sparsity> <prose.protocol>
    operands: {d: inout <dtype.frag> x <n / 2 / dtype.per_frag>,
               a_desc: b64 if not <areg>, a: <atype.frag> x 4 if <areg>, b_desc: b64,
               metadata: b32, selector: imm <atype.selector>, scale_d: pred,
               scale_a: imm 1|-1 if <atype.signs>, scale_b: imm 1|-1 if <atype.signs>,
               trans_a: imm 0|1 if <atype.trans> and not <areg>, trans_b: imm 0|1 if <atype.trans>}
    effects: read
    probe: *in_a_group
    layouts: {d: wgmma_d <n>, a: wgmma_a <32 / atype.per_frag>, metadata: wgmma_metadata_<atype.metadata>}
    axes: {k: [16, 32, 64], atype: $inputs, btype: $inputs}
    constraints:
      - only: {k: <16 * atype.per_frag>}
        because: The K of a sparse product is 16 for tf32, 32 for f16 and bf16, and 64 for 8-bit types.

  - ptx: wgmma.fence.sync.aligned
    isa: 9.7.17.7.1
    doc: >-
      Orders earlier accesses to registers before the `wgmma.mma_async` that next uses them. The whole warpgroup
      needs it before its first product, and again whenever other code has touched an accumulator or a fragment of
      A. Call `ptxlib::fence_registers` on those registers first, so that the compiler keeps their writes above it.
      Writes to shared memory need `fence.proxy.async` instead.
    effects: read_write
    orders: true

  - ptx: wgmma.commit_group.sync.aligned
    isa: 9.7.17.7.2
    doc: >-
      Closes a group of the `wgmma.mma_async` products started since the last commit. The group may be empty, and
      `wgmma.wait_group` waits for it. The whole warpgroup takes part.
    effects: read_write

  - ptx: wgmma.wait_group.sync.aligned $pending
    isa: 9.7.17.7.3
    doc: >-
      Waits until at most the newest `pending` groups of `wgmma.mma_async` are unfinished. The whole warpgroup takes
      part. Follow it with `ptxlib::fence_registers` on the accumulators, or the compiler may read them too early.
      No clobber protects `__restrict__` data, so the compiler may still move accesses to it across this call.
    operands: {pending: imm 0..7}
    effects: read_write
    orders: true

search:
  words:
    wgmma: [warpgroup, warp group, hopper, gmma, h100, h200, sm90]
    wgmma.mma_async: [matrix multiply, matrix multiplication, matmul, gemm, tensor core, warpgroup mma, hopper mma,
      multiply matrices, async mma]
    wgmma.mma_async.areg: [from registers, rs]
    wgmma.fence: [warpgroup arrive]
  usual:
    - wgmma.mma_async.sync.aligned.m64n128k{16.f32.f16.f16,16.f32.bf16.bf16,32.f32.e4m3.e4m3,8.f32.tf32.tf32}
    - wgmma.mma_async.sp.sync.aligned.m64n128k32.f32.f16.f16
