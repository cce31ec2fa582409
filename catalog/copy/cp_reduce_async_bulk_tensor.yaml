# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cp_reduce_async_bulk_tensor
doc: >-
  Tensor memory accelerator (TMA) reductions of shared memory into a box of a global tensor, each started by one
  thread. The tensor map gives the element type, which must suit the operation. Each element is updated atomically.
isa: 9.7.10.28.5.4
equivalents: {shared: shared::cta, tile: ""}

entries:
  - ptx: >-
      cp.reduce.async.bulk.tensor.<dim>d.global.shared::cta.<op>.bulk_group.<hint>
      [$tensor_map, $coords], [$src], $policy
    doc: >-
      Starts combining shared memory into the box at `coords`, innermost first. No coordinate may be negative. Put
      `fence.proxy.async` after the writes to `src`. `cp.async.bulk.commit_group` and `wait_group` complete it.
    operands: &operands
      tensor_map: const generic align 64
      coords: s32 x <dim>
      src: const shared align 128
      policy: b64 if <hint>
    effects: read_write
    selector: cp_async_bulk_tensor_reduce
    variants:
      - {dim: 1..5, op: &ops [add, min, max, inc, dec, and, or, xor], hint: ["", L2::cache_hint]}

  - ptx: >-
      cp.reduce.async.bulk.tensor.<dim>d.global.shared::cta.<op>.im2col_no_offs.bulk_group.<hint>
      [$tensor_map, $coords], [$src], $policy
    doc: >-
      Starts combining a column of pixels into a tensor through an im2col map. No coordinate may be negative. Put
      `fence.proxy.async` after the writes to `src`. `cp.async.bulk.commit_group` and `wait_group` complete it.
    operands: *operands
    effects: read_write
    selector: cp_async_bulk_tensor_reduce_im2col
    variants:
      - {dim: 3..5, op: *ops, hint: ["", L2::cache_hint]}
