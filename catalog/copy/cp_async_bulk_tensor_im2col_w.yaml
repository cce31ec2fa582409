# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: cp_async_bulk_tensor_im2col_w
doc: >-
  Tensor copies that unroll an image along W alone, through a wide im2col map. The rules of `cp_async_bulk_tensor`
  hold.
isa: 9.7.10.28.5.3
equivalents: {shared: shared::cta, cta_group::1: "", multicast::cluster::16b: multicast::cluster}

tables:
  space:
    shared::cta: {kind: shared}
    shared::cluster: {kind: cluster}

entries:
  - ptx: >-
      cp.async.bulk.tensor.<dim>d.<space>.global.<mode>.mbarrier::complete_tx::bytes.<multicast>.<group>.<hint>
      [$dst], [$tensor_map, $coords], [$barrier], $halo_and_offset, $cta_mask, $policy
    doc: >-
      Starts loading pixels along W, with their halo, into shared memory. The halo is below 512, or 32 for `w::128`,
      and the offset below 32. It counts its bytes on `barrier`, in the CTA of `dst` or, for `cta_group::2`, its
      peer. A multicast writes to each CTA of `cta_mask`.
    operands:
      dst: <space.kind> align 128
      tensor_map: const generic align 64
      coords: s32 x <dim>
      barrier: <space.kind> align 8
      halo_and_offset: u16 x 2
      cta_mask: b16 if <multicast>
      policy: b64 if <hint>
    effects: read_write
    variants:
      - dim: 3..5
        space: shared::cta
        mode: &modes [im2col::w, im2col::w::128]
        multicast: ""
        group: ""
        hint: &hints ["", L2::cache_hint]
      - dim: 3..5
        space: shared::cluster
        mode: *modes
        multicast: ["", multicast::cluster]
        group: ["", cta_group::2]
        hint: *hints

  - ptx: >-
      cp.async.bulk.tensor.<dim>d.global.shared::cta.im2col_no_offs::w.bulk_group.<hint>
      [$tensor_map, $coords], [$src], $policy
    doc: >-
      Starts storing pixels along W, with no halo. Put `fence.proxy.async` after the writes to `src`.
      `cp.async.bulk.commit_group` and `wait_group` complete it.
    operands: {tensor_map: const generic align 64, coords: s32 x <dim>, src: const shared align 128, policy: b64 if <hint>}
    effects: read_write
    variants:
      - {dim: 3..5, hint: *hints}

  - ptx: cp.reduce.async.bulk.tensor.<dim>d.global.shared::cta.<op>.im2col_no_offs::w.bulk_group [$tensor_map, $coords], [$src]
    isa: 9.7.10.28.5.4
    doc: >-
      Starts combining pixels along W into a tensor, with no halo. Put `fence.proxy.async` after the writes to
      `src`. `cp.async.bulk.commit_group` and `wait_group` complete it.
    operands: {tensor_map: const generic align 64, coords: s32 x <dim>, src: const shared align 128}
    effects: read_write
    omits: Cache hints with `im2col_no_offs::w`.
    variants:
      - {dim: 3..5, op: [add, min, max, inc, dec, and, or, xor]}

  - ptx: cp.async.bulk.prefetch.tensor.<dim>d.L2.global.<mode>.<hint> [$tensor_map, $coords], $halo_and_offset, $policy
    isa: 9.7.10.28.5.5
    doc: >-
      Asks for pixels along W, with their halo, to be brought into L2. The halo is below 512, or 32 for `w::128`,
      and the offset below 32.
    operands: {tensor_map: const generic align 64, coords: s32 x <dim>, halo_and_offset: u16 x 2, policy: b64 if <hint>}
    effects: read
    variants:
      - {dim: 3..5, mode: *modes, hint: *hints}
