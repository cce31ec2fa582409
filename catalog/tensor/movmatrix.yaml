# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: movmatrix
isa: 9.7.16.5.17
meanings: {d: like a}

entries:
  - ptx: movmatrix.sync.aligned.m8n8.trans.b16 $d, $a
    doc: >-
      Transposes an 8x8 matrix of 16-bit elements across a warp. Lane l gives elements 2 * (l % 4) and the next of
      row l / 4, and receives those of column l / 4. All 32 lanes take part.
    operands: {d: out b32, a: b32}
    layouts: {d: matrix_m8n8_trans 1, a: matrix_m8n8 1}
    effects: state
    converges: warp

search:
  words:
    movmatrix: [transpose, transpose matrix, matrix transpose, transpose fragment, transpose tile,
      transpose in registers, transpose in warp]
