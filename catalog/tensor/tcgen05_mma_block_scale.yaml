# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: tcgen05_mma_block_scale
doc: >-
  Matrix products into tensor memory with a scale for each block of inputs, as in the MX and NVFP4 formats. Their
  allocation, fences and commit are in `tcgen05`.
isa: 9.7.18.10.10.1
equivalents: {collector::a::discard: "", collector::b::discard: ""}

entries:
  - ptx: >-
      tcgen05.mma.cta_group::<ctas>.kind::<kind>.block_scale.<block>.<reuse_a>
      [$d], $a_desc, $b_desc, $idesc, [$a_scales], [$b_scales], $accumulate
    doc: >-
      Starts D += A * B with block scales into tensor memory, with A in shared memory. `idesc` gives the shapes and
      types, and a false `accumulate` drops the old D. The scales lie in tensor memory: one for every 16 or 32
      elements along K with `block16` or `block32`, or 1, 2 or 4 along all of K with `scale_vec`. A `collector`
      qualifier keeps a matrix in the tensor core (`fill`) for later products (`use`, `lastuse`); its memory must
      stay unchanged meanwhile. One thread issues it, and learns of its end through `tcgen05.commit` and an
      mbarrier. Ordinary writes to its shared memory need `fence.proxy.async` first. A kernel must use one
      `cta_group` throughout.
    operands:
      d: tmem
      a_desc: b64
      b_desc: b64
      idesc: b32
      a_scales: const tmem
      b_scales: const tmem
      accumulate: pred
    effects: read_write
    selector: tcgen05_mma_block_scale
    variants:
      - ctas: [1, 2]
        kind: mxf8f6f4
        block: ["", block32, scale_vec::1X]
        reuse_a: ["", collector::a::fill, collector::a::use, collector::a::lastuse]
      - ctas: [1, 2]
        kind: mxf4
        block: ["", block32, scale_vec::2X]
        reuse_a: ["", collector::a::fill, collector::a::use, collector::a::lastuse]
      - ctas: [1, 2]
        kind: mxf4nvf4
        block: [block16, block32, scale_vec::2X, scale_vec::4X]
        reuse_a: ["", collector::a::fill, collector::a::use, collector::a::lastuse]
    rejects:
      - where: {ctas: 1, kind: mxf4nvf4, block: "", reuse_a: ""}
        because: This kind has no default block size.

  - ptx: >-
      tcgen05.mma.cta_group::<ctas>.kind::<kind>.block_scale.<block>.<reuse_a>
      [$d], [$a], $b_desc, $idesc, [$a_scales], [$b_scales], $accumulate
    suffix: atmem
    doc: >-
      Starts D += A * B with block scales into tensor memory, with A in tensor memory. `idesc` gives the shapes and
      types, and a false `accumulate` drops the old D. The scales lie in tensor memory: one for every 16 or 32
      elements along K with `block16` or `block32`, or 1, 2 or 4 along all of K with `scale_vec`. A `collector`
      qualifier keeps a matrix in the tensor core (`fill`) for later products (`use`, `lastuse`); its memory must
      stay unchanged meanwhile. One thread issues it, and learns of its end through `tcgen05.commit` and an
      mbarrier. Ordinary writes to its shared memory need `fence.proxy.async` first. A kernel must use one
      `cta_group` throughout.
    operands:
      d: tmem
      a: const tmem
      b_desc: b64
      idesc: b32
      a_scales: const tmem
      b_scales: const tmem
      accumulate: pred
    effects: read_write
    selector: tcgen05_mma_block_scale_atmem
    variants:
      - ctas: [1, 2]
        kind: mxf8f6f4
        block: ["", block32, scale_vec::1X]
        reuse_a: ["", collector::a::fill, collector::a::use, collector::a::lastuse]
      - ctas: [1, 2]
        kind: mxf4
        block: ["", block32, scale_vec::2X]
        reuse_a: ["", collector::a::fill, collector::a::use, collector::a::lastuse]
      - ctas: [1, 2]
        kind: mxf4nvf4
        block: [block16, block32, scale_vec::2X, scale_vec::4X]
        reuse_a: ["", collector::a::fill, collector::a::use, collector::a::lastuse]
