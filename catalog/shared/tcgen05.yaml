# yaml-language-server: $schema=../../generated/shared.schema.json
format: 1
prose:
  tcgen05_group: A kernel must use one `cta_group` throughout; with 2, the peer CTA must be running.
  tcgen05_issue: One thread of the CTA or pair issues it, and awaits it with `tcgen05.commit` and an mbarrier.
  tcgen05_lanes: The whole warp passes one `taddr`, and warp w of a warpgroup reaches only lanes 32w to 32w + 31.
  tcgen05_after: After a barrier wait, even for this thread's own product, it needs `tcgen05.fence::after_thread_sync`.
  tcgen05_halves: The second half of the warp works at `taddr` plus `half_offset` columns.
lists:
  tcgen05_registers:
    - never: [{shape: 16x128b, num: 128}, {shape: 16x256b, num: [64, 128]}]
      because: One instruction moves at most 128 registers.
tables:
  # Of `tcgen05.ld` and `tcgen05.st`: a thread's registers for each repeat, and whether the warp works in two halves.
  shape:
    16x64b: {tmem_regs: 1, halves: ""}
    16x128b: {tmem_regs: 2, halves: ""}
    16x256b: {tmem_regs: 4, halves: ""}
    32x32b: {tmem_regs: 1, halves: ""}
    16x32bx2: {tmem_regs: 1, halves: <prose.tcgen05_halves>}
