# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: tcgen05_mma_lut
doc: Matrix products into tensor memory whose B is compressed to indices into a table.
isa: 9.7.18.10.10.1
omits: >-
  The lane mask, both collectors at once, and a collector with the block size left unsaid, to bound the number of
  forms.
equivalents: {collector::a::discard: "", collector::b::discard: ""}

entries:
  - ptx: >-
      tcgen05.mma.cta_group::<ctas>.kind::f8f6f4.decompress::lut::b.<reuse_a>.<reuse_b>
      [$d], $a_desc, $b_desc, [$table], $idesc, $accumulate
    doc: >-
      Starts D += A * B with A in shared memory and B looked up in a table. `idesc` gives the shapes and types, and
      a false `accumulate` drops the old D. B holds 3-bit indices and cannot be transposed. `table`, at an even
      column, gives eight e4m3 values for every eight columns of B. A `collector` qualifier keeps a matrix in the
      tensor core (`fill`) for later products (`use`, `lastuse`); its memory must stay unchanged meanwhile. One
      thread issues it, and learns of its end through `tcgen05.commit` and an mbarrier. Ordinary writes to its
      shared memory need `fence.proxy.async` first. A kernel must use one `cta_group` throughout.
    operands: {d: tmem, a_desc: b64, b_desc: b64, table: const tmem, idesc: b32, accumulate: pred}
    effects: read_write
    variants:
      - {ctas: [1, 2], reuse_a: ["", collector::a::fill, collector::a::use, collector::a::lastuse], reuse_b: ""}
      - {ctas: [1, 2], reuse_a: "", reuse_b: [collector::b::fill, collector::b::use, collector::b::lastuse]}

  - ptx: >-
      tcgen05.mma.cta_group::<ctas>.kind::f8f6f4.decompress::lut::b.<reuse_a>.<reuse_b>
      [$d], [$a], $b_desc, [$table], $idesc, $accumulate
    suffix: atmem
    doc: >-
      Starts D += A * B with A in tensor memory and B looked up in a table. `idesc` gives the shapes and types, and
      a false `accumulate` drops the old D. B holds 3-bit indices and cannot be transposed. `table`, at an even
      column, gives eight e4m3 values for every eight columns of B. A `collector` qualifier keeps a matrix in the
      tensor core (`fill`) for later products (`use`, `lastuse`); its memory must stay unchanged meanwhile. One
      thread issues it, and learns of its end through `tcgen05.commit` and an mbarrier. Ordinary writes to its
      shared memory need `fence.proxy.async` first. A kernel must use one `cta_group` throughout.
    operands: {d: tmem, a: const tmem, b_desc: b64, table: const tmem, idesc: b32, accumulate: pred}
    effects: read_write
    variants:
      - {ctas: [1, 2], reuse_a: ["", collector::a::fill, collector::a::use, collector::a::lastuse], reuse_b: ""}
      - {ctas: [1, 2], reuse_a: "", reuse_b: [collector::b::fill, collector::b::use, collector::b::lastuse]}

  - ptx: >-
      tcgen05.mma.cta_group::<ctas>.kind::mxf8f6f4.block_scale.decompress::lut::b.<block>.<reuse_a>.<reuse_b>
      [$d], $a_desc, $b_desc, [$table], $idesc, [$a_scales], [$b_scales], $accumulate
    doc: >-
      Starts D += A * B with block scales, A in shared memory and B looked up in a table. `idesc` gives the shapes
      and types, and a false `accumulate` drops the old D. B holds 3-bit indices and cannot be transposed. `table`,
      at an even column, gives eight e4m3 values for every eight columns of B. The scales lie in tensor memory, one
      for every 32 elements along K. A `collector` qualifier keeps a matrix in the tensor core (`fill`) for later
      products (`use`, `lastuse`); its memory must stay unchanged meanwhile. One thread issues it, and learns of its
      end through `tcgen05.commit` and an mbarrier. Ordinary writes to its shared memory need `fence.proxy.async`
      first. A kernel must use one `cta_group` throughout.
    operands:
      d: tmem
      a_desc: b64
      b_desc: b64
      table: const tmem
      idesc: b32
      a_scales: const tmem
      b_scales: const tmem
      accumulate: pred
    effects: read_write
    variants:
      - {ctas: [1, 2], block: "", reuse_a: "", reuse_b: ""}
      - ctas: [1, 2]
        block: block32
        reuse_a: ["", collector::a::fill, collector::a::use, collector::a::lastuse]
        reuse_b: ""
      - ctas: [1, 2]
        block: block32
        reuse_a: ""
        reuse_b: [collector::b::fill, collector::b::use, collector::b::lastuse]

  - ptx: >-
      tcgen05.mma.cta_group::<ctas>.kind::mxf8f6f4.block_scale.decompress::lut::b.<block>.<reuse_a>.<reuse_b>
      [$d], [$a], $b_desc, [$table], $idesc, [$a_scales], [$b_scales], $accumulate
    suffix: atmem
    doc: >-
      Starts D += A * B with block scales, A in tensor memory and B looked up in a table. `idesc` gives the shapes
      and types, and a false `accumulate` drops the old D. B holds 3-bit indices and cannot be transposed. `table`,
      at an even column, gives eight e4m3 values for every eight columns of B. The scales lie in tensor memory, one
      for every 32 elements along K. A `collector` qualifier keeps a matrix in the tensor core (`fill`) for later
      products (`use`, `lastuse`); its memory must stay unchanged meanwhile. One thread issues it, and learns of its
      end through `tcgen05.commit` and an mbarrier. Ordinary writes to its shared memory need `fence.proxy.async`
      first. A kernel must use one `cta_group` throughout.
    operands:
      d: tmem
      a: const tmem
      b_desc: b64
      table: const tmem
      idesc: b32
      a_scales: const tmem
      b_scales: const tmem
      accumulate: pred
    effects: read_write
    variants:
      - {ctas: [1, 2], block: "", reuse_a: "", reuse_b: ""}
      - ctas: [1, 2]
        block: block32
        reuse_a: ["", collector::a::fill, collector::a::use, collector::a::lastuse]
        reuse_b: ""
      - ctas: [1, 2]
        block: block32
        reuse_a: ""
        reuse_b: [collector::b::fill, collector::b::use, collector::b::lastuse]
