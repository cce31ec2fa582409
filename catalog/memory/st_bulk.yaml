# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: st_bulk
doc: Zeroes a range of shared memory with one instruction.
isa: 9.7.10.14
equivalents: {weak: "", shared: shared::cta}

tables:
  space:
    "": {kind: generic}
    shared::cta: {kind: shared}

entries:
  - ptx: st.bulk.<space> [$addr], $size, 0
    doc: >-
      Zeroes `size` bytes of this block's shared memory, as a weak store. `addr` must be aligned to 8 bytes, and
      `size` must be a multiple of 8 and at most 16 MiB.
    operands: {addr: <space.kind> align 8, size: u64}
    effects: write
    variants:
      - {space: [shared::cta, ""]}
