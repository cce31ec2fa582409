# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cvta
doc: Conversions between generic pointers and addresses within one space. The stubs' address types do this unasked.
isa: 9.7.10.23
omits: The `u32` forms, which ptxas refuses with 64-bit addressing, and those that name a PTX variable.
equivalents: {shared::cta: shared, param::entry: param}

entries:
  - ptx: cvta.to.<space>.u64 $addr, $pointer
    doc: >-
      Turns a generic pointer into an address within one space. `pointer` must lie in that space, which `isspacep` can
      tell. A shared address fits in the low 32 bits.
    operands: {addr: out u64, pointer: const generic}
    effects: pure
    variants: &spaces
      - {space: [global, shared, shared::cluster, local, const, param]}

  - ptx: cvta.<space>.u64 $pointer, $addr
    doc: Turns an address within one space into a generic pointer. `addr` must belong to that space.
    operands: {pointer: out generic, addr: u64}
    effects: pure
    variants: *spaces
