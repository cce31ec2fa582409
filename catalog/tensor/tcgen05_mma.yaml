# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: tcgen05_mma
effects: read_write
meanings:
  a_desc: descriptor tcgen05_shared_descriptor
  b_desc: descriptor tcgen05_shared_descriptor
  zero_mask_desc: descriptor tcgen05_zero_mask_descriptor
lists:
  plain: [f16, tf32, f8f6f4, i8, ti16]
  mx: [mxf8f6f4, mxf4, mxf4nvf4]
axes:
  ctas: [1, 2]
  kind: [$plain, $mx]
  scaled: ["", block_scale]
  lut: ["", decompress::lut::b]
  block: ["", "scale_vec::{1,2,4}X", block16, block32]
  ashift: ["", ashift]
  reuse_a: ["", "collector::a::{fill,use,lastuse,discard}"]
  reuse_b: ["", "collector::b::{fill,use,lastuse,discard}"]
  buffer: ["", "collector::b{0..3}::{fill,use,lastuse,discard}"]
  atmem: ["", atmem]
  mask: ["", mask]
  scale: ["", scale]
constraints:
  - only: [{kind: $mx, scaled: block_scale}, {kind: $plain, scaled: "", block: ""}]
    because: The `mx` kinds need `.block_scale`, and the others take neither it nor a block size.
  - when: {kind: mxf8f6f4}
    only: {block: ["", block32, scale_vec::1X]}
    because: The block size of `.kind::mxf8f6f4` is `.block32` or `.scale_vec::1X`.
  - when: {kind: mxf4}
    only: {block: ["", block32, scale_vec::2X]}
    because: The block size of `.kind::mxf4` is `.block32` or `.scale_vec::2X`.
  - when: {kind: mxf4nvf4}
    only: {block: [block16, block32, scale_vec::2X, scale_vec::4X]}
    because: "`.kind::mxf4nvf4` needs one of `.block16`, `.block32`, `.scale_vec::2X` and `.scale_vec::4X`."
  - {never: {scaled: block_scale, mask: mask}, because: A product with block scales takes no lane mask.}
  - {never: {scale: scale, kind: [f8f6f4, ti16, $mx]}, because: Only the kinds `f16` and `tf32` can scale the old D.}
  - when: {ashift: ashift}
    only: {atmem: atmem, scaled: ""}
    because: "`.ashift` needs A in tensor memory, and no block scales."
  - never: {ashift: ashift, reuse_a: "collector::a::{fill,use}"}
    because: A matrix that has been shifted cannot stay in the collector.
  - {when: {kind: i8}, only: {reuse_b: ""}, because: "`.kind::i8` has a collector for B only with `.ws`."}
  - when: {lut: decompress::lut::b}
    only: {kind: [f8f6f4, mxf8f6f4], ashift: ""}
    because: Only the kinds `f8f6f4` and `mxf8f6f4` can look B up in a table, and not with `.ashift`.
faults:
  - {where: {scale: scale, kind: i8}, what: "`.kind::i8` cannot scale the old D: ptxas takes `d_shift`, and drops it.",
     affects: {cuda: [13.5]}}
prose:
  idesc: "`idesc` gives the shapes and types, and a false `accumulate` drops the old D."
  sparse: A stores half of its elements, and `metadata` says which.
  later: (`fill`) for later products (`use`, `lastuse`); its memory must stay unchanged meanwhile.
  duties: >-
    <prose.tcgen05_issue> Its inputs must not change until then. Products keep their order only with the same D, shape
    and kind. Ordinary writes to its shared memory need `fence.proxy.async` first. <prose.tcgen05_group>
  options: <mask.doc> <scale.doc> <ashift.doc> A `collector` qualifier keeps a matrix in the tensor core <prose.later>
  ws_options: <mask.ws_doc> A `collector` qualifier keeps B in one of four buffers <prose.later>
tables:
  atmem: {"": {memory: shared memory}, atmem: {memory: tensor memory}}
  scaled:
    "": {summary: "", doc: "", sparse: ""}
    block_scale:
      summary: with block scales
      doc: >-
        The scales lie in tensor memory: one for every 16 or 32 elements that a row of A stores with `block16` or
        `block32` (the default), or 1, 2 or 4 along all of K with `scale_vec`. Repeat them in all four groups of 32
        lanes; only sm_107 can do without that, for A.
      sparse: As A is sparse, `block16` spans 32 elements of K, and `block32` 64.
  lut:
    "": {summary: "", doc: ""}
    decompress::lut::b:
      summary: " and B looked up in a table"
      doc: >-
        B holds 3-bit indices and cannot be transposed. `table`, at an even column, gives eight e4m3 values for every
        eight columns of B. M must be 128 for each CTA.
  ashift:
    "": {a: const tmem, doc: ""}
    ashift: {a: tmem, doc: "`ashift` overwrites A, moving its rows down by one. M must be 128 or 256."}
  mask:
    "": {doc: "", ws_doc: ""}
    mask:
      doc: A set bit in `disabled_lanes` leaves that lane of D as it was.
      ws_doc: "`zero_mask_desc` describes the columns of B that count as zeros."
  scale: {"": {doc: ""}, scale: {doc: The old D is first divided by 2 to the power `d_shift`.}}
entries:
  - ptx: >-
      tcgen05.mma.cta_group::<ctas>.kind::<kind>.<scaled>.<lut>.<block>.<ashift>.<reuse_a>.<reuse_b>
      [$d], $a_desc, [$a], $b_desc, [$table], $idesc, $disabled_lanes, [$a_scales], [$b_scales], $accumulate, $d_shift
    isa: 9.7.18.10.10.1
    suffix: <atmem>_<mask>_<scale>
    doc: >-
      Starts D += A * B <scaled.summary> into tensor memory, with A in <atmem.memory><lut.summary>. <prose.idesc>
      <lut.doc> <scaled.doc> <prose.options> <prose.duties>
    operands:
      {d: tmem, a_desc: b64 if not <atmem>, a: <ashift.a> if <atmem>, b_desc: b64, table: const tmem if <lut>,
       idesc: b32, disabled_lanes: b32 x <4 * ctas> if <mask>, a_scales: const tmem if <scaled>,
       b_scales: const tmem if <scaled>, accumulate: pred, d_shift: imm 0..15 if <scale>}
    meanings: {idesc: descriptor tcgen05_mma_<kind>_descriptor cta_group=<ctas>}
    equivalents: {collector::a::discard: "", collector::b::discard: ""}

  - ptx: >-
      tcgen05.mma.sp.cta_group::<ctas>.kind::<kind>.<scaled>.<block>.<ashift>.<reuse_a>.<reuse_b> [$d], $a_desc, [$a],
      $b_desc, [$metadata], $idesc, $disabled_lanes, [$a_scales], [$b_scales], $accumulate, $d_shift
    isa: 9.7.18.10.10.2
    suffix: <atmem>_<mask>_<scale>
    doc: >-
      Starts D += A * B <scaled.summary> into tensor memory, with a sparse A in <atmem.memory>. <prose.idesc>
      <prose.sparse> <scaled.doc> <scaled.sparse> <prose.options> <prose.duties>
    operands:
      {d: tmem, a_desc: b64 if not <atmem>, a: <ashift.a> if <atmem>, b_desc: b64, metadata: const tmem, idesc: b32,
       disabled_lanes: b32 x <4 * ctas> if <mask>, a_scales: const tmem if <scaled>, b_scales: const tmem if <scaled>,
       accumulate: pred, d_shift: imm 0..15 if <scale>}
    meanings: {idesc: descriptor tcgen05_mma_<kind>_descriptor cta_group=<ctas> sparse=1}
    equivalents: {collector::a::discard: "", collector::b::discard: ""}
    constraints: [{never: {kind: i8, mask: mask, scale: scale}, because: "`.kind::i8` cannot scale the old D."}]

  - ptx: >-
      tcgen05.mma.ws.cta_group::1.kind::<kind>.<buffer>
      [$d], $a_desc, [$a], $b_desc, $idesc, $accumulate, $zero_mask_desc
    isa: 9.7.18.10.10.3
    suffix: <atmem>_<mask>
    doc: >-
      Starts a weight-stationary D += A * B into tensor memory, with A in <atmem.memory>. <prose.idesc>
      <prose.ws_options> <prose.duties>
    operands:
      {d: tmem, a_desc: b64 if not <atmem>, a: const tmem if <atmem>, b_desc: b64, idesc: b32, accumulate: pred,
       zero_mask_desc: b64 if <mask>}
    axes: {kind: $plain}
    meanings: {idesc: descriptor tcgen05_mma_<kind>_descriptor cta_group=1 ws=1}
    equivalents: {collector::b0::discard: ""}

  - ptx: >-
      tcgen05.mma.ws.sp.cta_group::1.kind::<kind>.<buffer>
      [$d], $a_desc, [$a], $b_desc, [$metadata], $idesc, $accumulate, $zero_mask_desc
    isa: 9.7.18.10.10.4
    suffix: <atmem>_<mask>
    doc: >-
      Starts a weight-stationary D += A * B into tensor memory, with a sparse A in <atmem.memory>. <prose.idesc>
      <prose.sparse> <prose.ws_options> <prose.duties>
    operands:
      {d: tmem, a_desc: b64 if not <atmem>, a: const tmem if <atmem>, b_desc: b64, metadata: const tmem, idesc: b32,
       accumulate: pred, zero_mask_desc: b64 if <mask>}
    axes: {kind: $plain}
    meanings: {idesc: descriptor tcgen05_mma_<kind>_descriptor cta_group=1 sparse=1 ws=1}
    equivalents: {collector::b0::discard: ""}

search:
  words:
    tcgen05.mma: [matrix multiply, matrix multiplication, matmul, gemm, tensor core, umma, blackwell, blackwell mma,
      fifth generation, into tensor memory, into tmem, multiply matrices, b200, sm100]
    tcgen05.mma.ws: [weight stationary]
    .mma.kind::f16: [.bf16]
    .mma.kind::{f8f6f4,mxf8f6f4}: [fp8, fp6, fp4 without scales, e4m3, e5m2, e2m3, e3m2]
    .mma.kind::{mxf4,mxf4nvf4}: [fp4, e2m1, mxfp4]
    .mma.kind::mxf4nvf4: [nvfp4]
    .mma.kind::mxf8f6f4: [mxfp8, mxfp6]
  usual: [tcgen05.mma.cta_group::1.kind::f16]
