# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: tcgen05_mma_sp
doc: Sparse matrix products into tensor memory. Their allocation, fences and commit are in `tcgen05`.
isa: 9.7.18.10.10.2
omits: >-
  The lane mask and the scale of D together with `ashift` or a collector, since every pairing would multiply the
  forms.
equivalents: {collector::a::discard: "", collector::b::discard: ""}

entries:
  - ptx: >-
      tcgen05.mma.sp.cta_group::<ctas>.kind::<kind>.<reuse_a>
      [$d], $a_desc, $b_desc, [$metadata], $idesc, $accumulate
    doc: >-
      Starts D += A * B into tensor memory, with a sparse A in shared memory. `idesc` gives the shapes and types,
      and a false `accumulate` drops the old D. A stores half of its elements, and `metadata` says which. A
      `collector` qualifier keeps a matrix in the tensor core (`fill`) for later products (`use`, `lastuse`); its
      memory must stay unchanged meanwhile. One thread issues it, and learns of its end through `tcgen05.commit` and
      an mbarrier. Ordinary writes to its shared memory need `fence.proxy.async` first. A kernel must use one
      `cta_group` throughout.
    operands: {d: tmem, a_desc: b64, b_desc: b64, metadata: const tmem, idesc: b32, accumulate: pred}
    effects: read_write
    selector: tcgen05_mma_sp
    variants:
      - ctas: [1, 2]
        kind: [f16, tf32, f8f6f4, i8, ti16]
        reuse_a: ["", collector::a::fill, collector::a::use, collector::a::lastuse]

  - ptx: >-
      tcgen05.mma.sp.cta_group::<ctas>.kind::<kind>.<ashift>.<reuse_a>
      [$d], [$a], $b_desc, [$metadata], $idesc, $accumulate
    suffix: atmem
    doc: >-
      Starts D += A * B into tensor memory, with a sparse A in tensor memory. `idesc` gives the shapes and types,
      and a false `accumulate` drops the old D. A stores half of its elements, and `metadata` says which. A
      `collector` qualifier keeps a matrix in the tensor core (`fill`) for later products (`use`, `lastuse`); its
      memory must stay unchanged meanwhile. `ashift` also moves the rows of A down by one, and needs an M of 128 or
      256. One thread issues it, and learns of its end through `tcgen05.commit` and an mbarrier. Ordinary writes to
      its shared memory need `fence.proxy.async` first. A kernel must use one `cta_group` throughout.
    operands: {d: tmem, a: const tmem, b_desc: b64, metadata: const tmem, idesc: b32, accumulate: pred}
    effects: read_write
    selector: tcgen05_mma_sp_atmem
    variants:
      - ctas: [1, 2]
        kind: [f16, tf32, f8f6f4, i8, ti16]
        reuse_a: ["", collector::a::fill, collector::a::use, collector::a::lastuse]
        ashift: ""
      - {ctas: [1, 2], kind: [f16, tf32, f8f6f4, i8, ti16], reuse_a: ["", collector::a::lastuse], ashift: ashift}
    rejects:
      - where: {ctas: 1, kind: f16, reuse_a: [collector::a::fill, collector::a::use], ashift: ashift}
        because: A matrix that has been shifted cannot stay in the collector.

  - ptx: >-
      tcgen05.mma.sp.cta_group::<ctas>.kind::<kind>
      [$d], $a_desc, $b_desc, [$metadata], $idesc, $disabled_lanes, $accumulate, $d_shift
    suffix: <mask>_<scale>
    doc: >-
      Starts D += A * B with a sparse A in shared memory, masking lanes of D or scaling the old D. `idesc` gives the
      shapes and types, and a false `accumulate` drops the old D. A stores half of its elements, and `metadata` says
      which. With `mask`, a set bit in `disabled_lanes` leaves that lane of D as it was. With `scale`, the old D is
      first divided by 2 to the power `d_shift`. One thread issues it, and learns of its end through
      `tcgen05.commit` and an mbarrier. Ordinary writes to its shared memory need `fence.proxy.async` first. A
      kernel must use one `cta_group` throughout.
    operands:
      d: tmem
      a_desc: b64
      b_desc: b64
      metadata: const tmem
      idesc: b32
      disabled_lanes: b32 x <4 * ctas> if <mask>
      accumulate: pred
      d_shift: imm 0..15 if <scale>
    effects: read_write
    variants:
      - {ctas: [1, 2], kind: [f16, tf32, f8f6f4, i8, ti16], mask: mask, scale: ""}
      - {ctas: [1, 2], kind: [f16, tf32], mask: ["", mask], scale: scale}

  - ptx: >-
      tcgen05.mma.sp.cta_group::<ctas>.kind::<kind>
      [$d], [$a], $b_desc, [$metadata], $idesc, $disabled_lanes, $accumulate, $d_shift
    suffix: atmem_<mask>_<scale>
    doc: >-
      Starts D += A * B with a sparse A in tensor memory, masking lanes of D or scaling the old D. `idesc` gives the
      shapes and types, and a false `accumulate` drops the old D. A stores half of its elements, and `metadata` says
      which. With `mask`, a set bit in `disabled_lanes` leaves that lane of D as it was. With `scale`, the old D is
      first divided by 2 to the power `d_shift`. One thread issues it, and learns of its end through
      `tcgen05.commit` and an mbarrier. Ordinary writes to its shared memory need `fence.proxy.async` first. A
      kernel must use one `cta_group` throughout.
    operands:
      d: tmem
      a: const tmem
      b_desc: b64
      metadata: const tmem
      idesc: b32
      disabled_lanes: b32 x <4 * ctas> if <mask>
      accumulate: pred
      d_shift: imm 0..15 if <scale>
    effects: read_write
    variants:
      - {ctas: [1, 2], kind: [f16, tf32, f8f6f4, i8, ti16], mask: mask, scale: ""}
      - {ctas: [1, 2], kind: [f16, tf32], mask: ["", mask], scale: scale}
