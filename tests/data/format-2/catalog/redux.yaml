format: 1
instruction: redux
entries:
  - ptx: redux.sync.<op>.<type> $d, $a, $membermask
    doc: Reduces `a` over the lanes in `membermask`.
    operands: {d: out <type>, a: <type>, membermask: b32}
    meanings: {d: integer}
    effects: state
    converges: warp
    axes: {op: [add, xor], type: [u32, b32]}
    constraints:
      - {only: [{op: add, type: u32}, {op: xor, type: b32}], because: "Logic takes `.b32`, and a sum a number's type."}
search:
  intrinsics:
    __reduce_add_sync: redux.sync.add
