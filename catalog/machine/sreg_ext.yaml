# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: sreg_ext
doc: Special registers for a block's own slice of global memory, and for locality domains.

entries:
  - ptx: "%perctamemoryoffset"
    isa: "10.34"
    doc: The address of this block's own slice of global memory. The kernel must have `.minperctamemory`.
    body: mov.u64 $d, %perctamemoryoffset;
    operands: {d: out u64}
    effects: pure
    probe: {directives: .minperctamemory 1024}

  - ptx: "%perctamemorysize"
    isa: "10.35"
    doc: >-
      The size in bytes of each block's own slice of global memory. It is 0 if the driver provides none. The kernel
      must have `.minperctamemory`.
    body: mov.u32 $d, %perctamemorysize;
    operands: {d: out u32}
    effects: pure
    probe: {directives: .minperctamemory 1024}

  - ptx: "%locality_domain_id"
    doc: The locality domain of the multiprocessor that the thread is on.
    body: mov.u32 $d, %locality_domain_id;
    operands: {d: out u32}
    effects: state

  - ptx: "%locality_domain_supplemental_sm"
    doc: Whether this multiprocessor is one of its locality domain's supplemental ones.
    body: mov.u32 $d, %locality_domain_supplemental_sm;
    operands: {d: out u32}
    effects: state
