# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: tcgen05_mma_ws
doc: >-
  Weight-stationary matrix products into tensor memory, for convolutions. Their allocation, fences and commit are in
  `tcgen05`.
isa: 9.7.18.10.10.3
omits: The zero-column mask together with a collector, which would double the forms.
equivalents: {collector::b0::discard: ""}

entries:
  - ptx: tcgen05.mma.ws.cta_group::1.kind::<kind>.<reuse_b> [$d], $a_desc, $b_desc, $idesc, $accumulate
    doc: >-
      Starts a weight-stationary D += A * B into tensor memory, with A in shared memory. `idesc` gives the shapes
      and types, and a false `accumulate` drops the old D. A `collector` qualifier keeps B in one of four buffers
      (`fill`) for later products (`use`, `lastuse`); its memory must stay unchanged meanwhile. One thread issues
      it, and learns of its end through `tcgen05.commit` and an mbarrier. Ordinary writes to its shared memory need
      `fence.proxy.async` first. A kernel must use one `cta_group` throughout.
    operands: {d: tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred}
    effects: read_write
    selector: tcgen05_mma_ws
    variants:
      - kind: [f16, tf32, f8f6f4, i8, ti16]
        reuse_b: &buffers
          ["", collector::b0::fill, collector::b0::use, collector::b0::lastuse,
           collector::b1::fill, collector::b1::use, collector::b1::lastuse, collector::b1::discard,
           collector::b2::fill, collector::b2::use, collector::b2::lastuse, collector::b2::discard,
           collector::b3::fill, collector::b3::use, collector::b3::lastuse, collector::b3::discard]

  - ptx: tcgen05.mma.ws.cta_group::1.kind::<kind>.<reuse_b> [$d], [$a], $b_desc, $idesc, $accumulate
    suffix: atmem
    doc: >-
      Starts a weight-stationary D += A * B into tensor memory, with A in tensor memory. `idesc` gives the shapes
      and types, and a false `accumulate` drops the old D. A `collector` qualifier keeps B in one of four buffers
      (`fill`) for later products (`use`, `lastuse`); its memory must stay unchanged meanwhile. One thread issues
      it, and learns of its end through `tcgen05.commit` and an mbarrier. Ordinary writes to its shared memory need
      `fence.proxy.async` first. A kernel must use one `cta_group` throughout.
    operands: {d: tmem, a: const tmem, b_desc: b64, idesc: b32, accumulate: pred}
    effects: read_write
    selector: tcgen05_mma_ws_atmem
    variants:
      - {kind: [f16, tf32, f8f6f4, i8, ti16], reuse_b: *buffers}

  - ptx: tcgen05.mma.ws.cta_group::1.kind::<kind> [$d], $a_desc, $b_desc, $idesc, $accumulate, $zero_mask_desc
    suffix: mask
    doc: >-
      Starts a weight-stationary D += A * B with A in shared memory, zeroing columns of B. `idesc` gives the shapes
      and types, and a false `accumulate` drops the old D. `zero_mask_desc` describes the columns that count as
      zeros. One thread issues it, and learns of its end through `tcgen05.commit` and an mbarrier. Ordinary writes
      to its shared memory need `fence.proxy.async` first. A kernel must use one `cta_group` throughout.
    operands: {d: tmem, a_desc: b64, b_desc: b64, idesc: b32, accumulate: pred, zero_mask_desc: b64}
    effects: read_write
    variants:
      - {kind: [f16, tf32, f8f6f4, i8, ti16]}

  - ptx: tcgen05.mma.ws.cta_group::1.kind::<kind> [$d], [$a], $b_desc, $idesc, $accumulate, $zero_mask_desc
    suffix: atmem_mask
    doc: >-
      Starts a weight-stationary D += A * B with A in tensor memory, zeroing columns of B. `idesc` gives the shapes
      and types, and a false `accumulate` drops the old D. `zero_mask_desc` describes the columns that count as
      zeros. One thread issues it, and learns of its end through `tcgen05.commit` and an mbarrier. Ordinary writes
      to its shared memory need `fence.proxy.async` first. A kernel must use one `cta_group` throughout.
    operands: {d: tmem, a: const tmem, b_desc: b64, idesc: b32, accumulate: pred, zero_mask_desc: b64}
    effects: read_write
    variants:
      - {kind: [f16, tf32, f8f6f4, i8, ti16]}
