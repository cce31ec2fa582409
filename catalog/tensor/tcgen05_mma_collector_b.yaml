# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: tcgen05_mma_collector_b
doc: Matrix products into tensor memory that keep B in the tensor core from one to the next.
isa: 9.7.18.10.10.1
omits: >-
  To bound the number of forms, the B collector together with `ashift`, `scale_vec`, the lane mask or the scale of
  D; and with the A collector, except for kinds `f16` and `f8f6f4` with A in shared memory.
equivalents: {collector::a::discard: "", collector::b::discard: ""}

entries:
  - ptx: tcgen05.mma.cta_group::<ctas>.kind::<kind>.<reuse_a>.<reuse_b> [$d], $a_desc, $b_desc, $idesc, $accumulate
    doc: >-
      Starts D += A * B with A in shared memory, keeping or reusing B in the collector. `idesc` gives the shapes and
      types, and a false `accumulate` drops the old D. A `collector` qualifier keeps a matrix in the tensor core
      (`fill`) for later products (`use`, `lastuse`); its memory must stay unchanged meanwhile. One thread issues
      it, and learns of its end through `tcgen05.commit` and an mbarrier. Ordinary writes to its shared memory need
      `fence.proxy.async` first. A kernel must use one `cta_group` throughout.
    operands: {d: tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred}
    effects: read_write
    variants:
      - ctas: [1, 2]
        kind: [f16, tf32, f8f6f4, ti16]
        reuse_a: ""
        reuse_b: [collector::b::fill, collector::b::use, collector::b::lastuse]
      - ctas: [1, 2]
        kind: [f16, f8f6f4]
        reuse_a: [collector::a::fill, collector::a::use, collector::a::lastuse]
        reuse_b: [collector::b::fill, collector::b::use, collector::b::lastuse]

  - ptx: tcgen05.mma.cta_group::<ctas>.kind::<kind>.<reuse_b> [$d], [$a], $b_desc, $idesc, $accumulate
    suffix: atmem
    doc: >-
      Starts D += A * B with A in tensor memory, keeping or reusing B in the collector. `idesc` gives the shapes and
      types, and a false `accumulate` drops the old D. A `collector` qualifier keeps a matrix in the tensor core
      (`fill`) for later products (`use`, `lastuse`); its memory must stay unchanged meanwhile. One thread issues
      it, and learns of its end through `tcgen05.commit` and an mbarrier. Ordinary writes to its shared memory need
      `fence.proxy.async` first. A kernel must use one `cta_group` throughout.
    operands: {d: tmem, a: const tmem, b_desc: b64, idesc: b32, accumulate: pred}
    effects: read_write
    variants:
      - ctas: [1, 2]
        kind: [f16, tf32, f8f6f4, ti16]
        reuse_b: [collector::b::fill, collector::b::use, collector::b::lastuse]

  - ptx: >-
      tcgen05.mma.cta_group::<ctas>.kind::<kind>.block_scale.<block>.<reuse_b>
      [$d], $a_desc, $b_desc, $idesc, [$a_scales], [$b_scales], $accumulate
    doc: >-
      Starts D += A * B with block scales and A in shared memory, keeping or reusing B. `idesc` gives the shapes and
      types, and a false `accumulate` drops the old D. The scales lie in tensor memory, one for every 16 or 32
      elements along K. A `collector` qualifier keeps a matrix in the tensor core (`fill`) for later products
      (`use`, `lastuse`); its memory must stay unchanged meanwhile. One thread issues it, and learns of its end
      through `tcgen05.commit` and an mbarrier. Ordinary writes to its shared memory need `fence.proxy.async` first.
      A kernel must use one `cta_group` throughout.
    operands:
      d: tmem
      a_desc: b64
      b_desc: b64
      idesc: b32
      a_scales: const tmem
      b_scales: const tmem
      accumulate: pred
    effects: read_write
    variants:
      - ctas: [1, 2]
        kind: [mxf8f6f4, mxf4, mxf4nvf4]
        block: block32
        reuse_b: [collector::b::fill, collector::b::use, collector::b::lastuse]
      - ctas: [1, 2]
        kind: mxf4nvf4
        block: block16
        reuse_b: [collector::b::fill, collector::b::use, collector::b::lastuse]

  - ptx: >-
      tcgen05.mma.cta_group::<ctas>.kind::<kind>.block_scale.<block>.<reuse_b>
      [$d], [$a], $b_desc, $idesc, [$a_scales], [$b_scales], $accumulate
    suffix: atmem
    doc: >-
      Starts D += A * B with block scales and A in tensor memory, keeping or reusing B. `idesc` gives the shapes and
      types, and a false `accumulate` drops the old D. The scales lie in tensor memory, one for every 16 or 32
      elements along K. A `collector` qualifier keeps a matrix in the tensor core (`fill`) for later products
      (`use`, `lastuse`); its memory must stay unchanged meanwhile. One thread issues it, and learns of its end
      through `tcgen05.commit` and an mbarrier. Ordinary writes to its shared memory need `fence.proxy.async` first.
      A kernel must use one `cta_group` throughout.
    operands:
      d: tmem
      a: const tmem
      b_desc: b64
      idesc: b32
      a_scales: const tmem
      b_scales: const tmem
      accumulate: pred
    effects: read_write
    variants:
      - ctas: [1, 2]
        kind: [mxf8f6f4, mxf4, mxf4nvf4]
        block: block32
        reuse_b: [collector::b::fill, collector::b::use, collector::b::lastuse]
      - ctas: [1, 2]
        kind: mxf4nvf4
        block: block16
        reuse_b: [collector::b::fill, collector::b::use, collector::b::lastuse]
