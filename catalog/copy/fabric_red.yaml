# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: fabric_red
doc: Reductions of shared memory into another GPU's memory. The rules of `fabric` hold.
isa: 9.7.11.5.3
omits: Cache hints on anything but plain sums.
equivalents: {shared: shared::cta}

entries:
  - ptx: >-
      fabric.try_red.async.<multimem>.shared::cta.mbarrier::complete_tx::16B.mbarrier::report::fabric.<counted>.<hint>.relaxed.sys.<op>.<type>
      [$endpoint, $offset, $counter], [$src], $size, [$barrier], $policy
    doc: >-
      Starts combining `size` bytes of shared memory into a fabric endpoint. `size` and `offset` are multiples of
      16. After `fabric.submit`, it counts `size / 16` on `barrier`, which has `layout::v1` and reports failure.
      `counter` is the offset, a multiple of 256, of the receiver's 64-bit count of bytes.
    operands:
      endpoint: u32
      offset: u64
      counter: u64 if <counted>
      src: const shared align 16
      size: u32
      barrier: shared align 8
      policy: b64 if <hint>
    effects: read_write
    variants:
      - {op: [and, or, xor], type: [b32, b64], multimem: &casts ["", multimem], counted: &counts ["", counted::bytes], hint: ""}
      - {op: [min, max], type: [u32, s32, u64, s64, f16, bf16], multimem: *casts, counted: *counts, hint: ""}
      - {op: add, type: &sums [u32, u64, f16, bf16, f32, f64], multimem: *casts, counted: *counts, hint: ""}
      - {op: add, type: *sums, multimem: *casts, counted: "", hint: L2::cache_hint}
