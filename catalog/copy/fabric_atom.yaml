# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: fabric_atom
doc: >-
  Atomic operations on one element of another GPU's memory. Operands and results pass through 16-byte blocks of
  shared memory, at the place that the element has in its own 16 bytes. The rules of `fabric` hold.
isa: 9.7.11.5.10
equivalents: {shared: shared::cta}

entries:
  - ptx: >-
      fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.<hint>.relaxed.sys.<op>.<type>
      [$endpoint, $offset], [$old], [$src], [$barrier], $policy
    doc: >-
      Starts an atomic update of the aligned element at `offset` in a fabric endpoint. Its operand is at
      `src + offset % 16`, and its old value goes to the same place in `old`, whose other bytes are spoiled. After
      `fabric.submit`, it counts 1 on `barrier`, which has `layout::v1` and reports failure.
    operands:
      endpoint: u32
      offset: u64
      old: shared align 16
      src: const shared align 16
      barrier: shared align 8
      policy: b64 if <hint>
    effects: read_write
    variants:
      - {op: [and, or, xor], type: [b32, b64], hint: &hints ["", L2::cache_hint]}
      - {op: exch, type: [b32, b64, b128], hint: *hints}
      - {op: [min, max], type: [u32, u64, f16x2, bf16x2], hint: *hints}
      - {op: add, type: [u32, u64, f16x2, bf16x2, f32, f64], hint: *hints}

  - ptx: >-
      fabric.try_atom.async.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.<hint>.relaxed.sys.cas.<type>
      [$endpoint, $offset], [$old], [$src], [$barrier], $policy
    doc: >-
      Starts a compare-and-swap of the aligned element at `offset` in a fabric endpoint. The expected value is at
      `src + offset % 16` and the new one 16 bytes later; `old` receives a block laid out alike. After
      `fabric.submit`, wait on `barrier`, which has `layout::v1` and reports failure.
    operands:
      endpoint: u32
      offset: u64
      old: shared align 16
      src: const shared align 32
      barrier: shared align 8
      policy: b64 if <hint>
    effects: read_write
    variants:
      - {type: [b32, b64, b128], hint: *hints}
