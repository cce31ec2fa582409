format: 1
instruction: movmatrix
entries:
  - ptx: movmatrix.sync.aligned.m8n8.trans.b16 $d, $a
    doc: Transposes a matrix. <prose.lanes>
    operands: {d: out b32, a: b32}
    meanings: {d: integer}
    layouts: {a: tile}
    effects: state
    converges: warp
