# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: tcgen05_cp
doc: Copies from shared memory to tensor memory, and shifts within it.

entries:
  - ptx: tcgen05.cp.cta_group::<ctas>.<shape>.<multicast>.<format> [$taddr], $src_desc
    isa: 9.7.18.9.2
    doc: >-
      Starts a copy of the shared-memory matrix `src_desc` to tensor memory. `warpx2` and `warpx4` repeat the data
      in the lanes of two or four warps, and `b8x16` gives each packed 6- or 4-bit value a byte. With
      `cta_group::2`, both CTAs of the pair copy their own. Ordinary writes to the source need `fence.proxy.async`
      first. One thread issues it, and learns of its end through `tcgen05.commit` and an mbarrier. A kernel must use
      one `cta_group` throughout.
    operands: {taddr: tmem, src_desc: b64}
    effects: read_write
    selector: tcgen05_cp
    variants:
      - ctas: [1, 2]
        shape: [128x256b, 4x256b, 128x128b]
        multicast: ""
        format: ["", b8x16.b6x16_p32, b8x16.b4x16_p64]
      - ctas: [1, 2]
        shape: 64x128b
        multicast: [warpx2::02_13, warpx2::01_23]
        format: ["", b8x16.b6x16_p32, b8x16.b4x16_p64]
      - {ctas: [1, 2], shape: 32x128b, multicast: warpx4, format: ["", b8x16.b6x16_p32, b8x16.b4x16_p64]}
    rejects:
      - where: {ctas: 1, shape: [64x128b, 32x128b], multicast: "", format: ""}
        because: These shapes exist only as multicasts.

  - ptx: tcgen05.shift.cta_group::<ctas>.down [$taddr]
    isa: 9.7.18.9.3
    doc: >-
      Starts moving the 32-byte rows of a matrix in tensor memory down by one. The lane of `taddr` must be a
      multiple of 32. With `cta_group::2`, it shifts in both CTAs of the pair. One thread issues it, and learns of
      its end through `tcgen05.commit` and an mbarrier. A kernel must use one `cta_group` throughout.
    operands: {taddr: tmem}
    effects: read_write
    variants:
      - {ctas: [1, 2]}
