# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: setmaxnreg
doc: Moves registers between the warpgroups of a CTA.
isa: 9.7.21.5

entries:
  - ptx: setmaxnreg.dec.sync.aligned.u32 $registers
    doc: >-
      Lowers each thread's register count to `registers`, and gives the rest to the CTA's pool. The whole warpgroup
      runs it, and synchronizes before the next one. It is ignored unless the kernel's register count is fixed, as
      by `__launch_bounds__(threads, blocks)`; `registers` must not exceed the current count.
    operands: {registers: imm 24..256 step 8}
    effects: state
    converges: warpgroup
    probe: {directives: .maxntid 128 .minnctapersm 1}

  - ptx: setmaxnreg.inc.sync.aligned.u32 $registers
    doc: >-
      Raises each thread's register count to `registers`, waiting until the CTA's pool has enough. The whole
      warpgroup runs it, and synchronizes before the next one. It is ignored unless the kernel's register count is
      fixed, as by `__launch_bounds__(threads, blocks)`; `registers` must not be below the current count.
    operands: {registers: imm 24..256 step 8}
    effects: state
    converges: warpgroup
    probe: {directives: .maxntid 128 .minnctapersm 1}
