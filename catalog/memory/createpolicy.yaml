# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: createpolicy
doc: Makes the `policy` operand of the instructions that take `L2::cache_hint`.
isa: 9.7.10.21

tables:
  space:
    "": {kind: generic}
    global: {kind: global}

entries:
  - ptx: createpolicy.fractional.<primary>.<secondary>.b64 $policy
    doc: >-
      Makes an L2 cache policy that gives every access the first eviction priority. Pass the result, which is opaque,
      to instructions with `L2::cache_hint`.
    operands: {policy: out b64}
    effects: pure
    variants: &priorities
      - primary: &primary [L2::evict_last, L2::evict_normal, L2::evict_first, L2::evict_unchanged]
        secondary: &secondary ["", L2::evict_first, L2::evict_unchanged]

  - ptx: createpolicy.fractional.<primary>.<secondary>.b64 $policy, $fraction
    suffix: fraction
    doc: >-
      Makes an L2 cache policy that gives a `fraction` of accesses the first eviction priority. The others get the
      second, or keep the one they have. `fraction` must be above 0 and at most 1.
    operands: {policy: out b64, fraction: f32}
    effects: pure
    variants: *priorities

  - ptx: createpolicy.range.<space>.<primary>.<secondary>.b64 $policy, [$addr], $primary_size, $total_size
    doc: >-
      Makes an L2 cache policy that gives the first eviction priority to a range of addresses. The range is the
      `primary_size` bytes from `addr`, in global memory. The `total_size - primary_size` bytes on either side of it
      get the second priority, or keep the one they have; beyond them nothing is promised. `primary_size` must not
      exceed `total_size`.
    operands: {policy: out b64, addr: const <space.kind>, primary_size: u32, total_size: u32}
    effects: state
    variants:
      - {space: [global, ""], primary: *primary, secondary: *secondary}

  - ptx: createpolicy.cvt.L2.b64 $policy, $property
    doc: Turns an access property from the CUDA APIs into an L2 cache policy.
    operands: {policy: out b64, property: b64}
    effects: pure
