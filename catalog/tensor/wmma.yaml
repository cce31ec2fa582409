# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: wmma
isa: 9.7.16.4.5
effects: state
converges: warp
meanings: {r: at addr}
equivalents: {shared::cta: shared}
axes:
  matrix: [a, b]
  layout: [row, col]
  alayout: [row, col]
  blayout: [row, col]
  shape: [$k16, m16n16k8, m8n8k4, m8n8k32, m8n8k128]
  space: ["", global, shared, shared::cta]
  stride: ["", stride]
  ctype: [f16, f32, s32, f64]
  sat: ["", satfinite]
constraints:
  - only:
      - {atype: [bf16, s8, u8], shape: $k16}
      - {atype: tf32, shape: m16n16k8}
      - {atype: f64, shape: m8n8k4}
      - {atype: [s4, u4], shape: m8n8k32}
      - {atype: b1, shape: m8n8k128}
    because: K is 16 for f16, bf16, s8 and u8, 8 for tf32, 4 for f64, 32 for s4 and u4, and 128 for b1.
  - only:
      - {shape: $k16, ctype: [f16, f32, s32]}
      - {shape: m16n16k8, ctype: f32}
      - {shape: m8n8k4, ctype: f64}
      - {shape: [m8n8k32, m8n8k128], ctype: [s32, f32]}
    because: An accumulator is f64 where K is 4, f32 where it is 8, and else f32 or s32; it may be f16 where K is 16.
  - {only: {btype: <atype>}, because: A and B have the same type.}
lists:
  k16: [m16n16k16, m8n32k16, m32n8k16]
prose:
  opaque: Which elements a lane holds is unspecified, and differs between targets.
  memory: >-
    All 32 lanes take part, with the same <stride.operands>. <stride.doc> `addr` must be aligned to 16 bytes. Where `r`
    holds 32 bytes, the manual asks for every row or column to be aligned to 32. A generic address must point into
    global or shared memory. <prose.opaque>
  packed: Its rows, or with `col` its columns, follow each other without gaps.
  strided: >-
    Its rows, or with `col` its columns, start `stride` elements apart, which must be a multiple of 16 bytes and no less
    than their length.
  product: >-
    All 32 lanes take part. Each fragment must have been loaded or computed for this shape and type, and those of A and
    B for these layouts. <prose.opaque>
  thin: With fewer than 8 bits to an element, A is `.row` and B is `.col`.
tables:
  shape:
    m16n16k16: {m: 16, n: 16, k: 16}
    m8n32k16: {m: 8, n: 32, k: 16}
    m32n8k16: {m: 32, n: 8, k: 16}
    m16n16k8: {m: 16, n: 16, k: 8}
  matrix:
    a: {name: A, elements: <shape.m * shape.k>}
    b: {name: B, elements: <shape.k * shape.n>}
  stride:
    "": {operands: "`addr`", doc: <prose.packed>}
    stride: {operands: "`addr` and `stride`", doc: <prose.strided>}

entries:
  # A fragment of f16 inputs has eight registers in every shape, and so repeats elements.
  - ptx: wmma.load.<matrix>.sync.aligned.<layout>.<shape>.<space>.f16 $r, [$addr], $stride
    suffix: <stride>
    isa: 9.7.16.4.3
    doc: Loads the matrix <matrix.name> of a `wmma.mma` into fragments across a warp. <prose.memory>
    operands: {r: out f16x2 x 8, addr: const <space.kind> align 16, stride: u32 if <stride>}
    effects: read
    constraints:
      - {only: {shape: $k16}, because: K is 16 for f16.}

  - ptx: wmma.load.<matrix>.sync.aligned.<layout>.<shape>.<space>.<atype> $r, [$addr], $stride
    suffix: <stride>
    isa: 9.7.16.4.3
    doc: Loads the matrix <matrix.name> of a `wmma.mma` into fragments across a warp. <prose.memory>
    operands: {r: out <atype.frag> x <matrix.elements / 32 / atype.per_frag>,
               addr: const <space.kind> align 16, stride: u32 if <stride>}
    effects: read
    axes: {atype: [s8, u8, bf16, tf32, f64, s4, u4, b1]}
    constraints:
      - {when: {atype: [s4, u4, b1]}, only: [{matrix: a, layout: row}, {matrix: b, layout: col}], because: <prose.thin>}

  - ptx: wmma.load.c.sync.aligned.<layout>.<shape>.<space>.<ctype> $r, [$addr], $stride
    suffix: <stride>
    isa: 9.7.16.4.3
    doc: Loads the accumulator C of a `wmma.mma` into fragments across a warp. <prose.memory>
    operands: {r: out <ctype.frag> x <shape.m * shape.n / 32 / ctype.per_frag>,
               addr: const <space.kind> align 16, stride: u32 if <stride>}
    effects: read

  - ptx: wmma.store.d.sync.aligned.<layout>.<shape>.<space>.<ctype> [$addr], $r, $stride
    suffix: <stride>
    isa: 9.7.16.4.4
    doc: Stores the result D of a `wmma.mma` of this shape from its fragments across a warp. <prose.memory>
    operands: {addr: <space.kind> align 16, r: <ctype.frag> x <shape.m * shape.n / 32 / ctype.per_frag>,
               stride: u32 if <stride>}
    effects: write

  - ptx: wmma.mma.sync.aligned.<alayout>.<blayout>.<shape>.<dtype>.<ctype> $d, $a, $b, $c
    doc: >-
      Computes D = A * B + C on f16 inputs across a warp. <prose.product> An f16 accumulator can't be made an f32 one,
      or back, by converting its elements.
    operands: {d: out <dtype.frag> x <8 / dtype.per_frag>, a: f16x2 x 8,
               b: f16x2 x 8, c: <ctype.frag> x <8 / ctype.per_frag>}
    axes: {shape: $k16, dtype: [f16, f32], ctype: [f16, f32]}

  - ptx: wmma.mma.sync.aligned.<alayout>.<blayout>.<shape>.f32.<atype>.<btype>.f32 $d, $a, $b, $c
    doc: Computes D = A * B + C on <atype> inputs across a warp. <prose.product>
    operands: {d: out f32 x 8, a: <atype.frag> x <shape.m * shape.k / 32 / atype.per_frag>,
               b: <btype.frag> x <shape.k * shape.n / 32 / btype.per_frag>, c: f32 x 8}
    axes: {shape: [$k16, m16n16k8], atype: [bf16, tf32], btype: [bf16, tf32]}

  - ptx: wmma.mma.sync.aligned.<alayout>.<blayout>.m8n8k4.<rnd>.f64.f64.f64.f64 $d, $a, $b, $c
    doc: Computes D = A * B + C in double precision across a warp. It rounds to nearest even by default. <prose.product>
    operands: {d: out f64 x 2, a: f64 x 1, b: f64 x 1, c: f64 x 2}
    axes: {rnd: ["", $roundings]}

  - ptx: wmma.mma.sync.aligned.<alayout>.<blayout>.<shape>.s32.<atype>.<btype>.s32.<sat> $d, $a, $b, $c
    doc: Computes D = A * B + C on integers across a warp. <prose.mma_wraps> <prose.product>
    operands: {d: out s32 x <shape.m * shape.n / 32>, a: <atype.frag> x <shape.m * shape.k / 32 / atype.per_frag>,
               b: <btype.frag> x <shape.k * shape.n / 32 / btype.per_frag>, c: s32 x <shape.m * shape.n / 32>}
    axes: {shape: [$k16, m8n8k32], atype: [s8, u8, s4, u4], btype: [s8, u8, s4, u4]}
    constraints:
      - {when: {atype: [s4, u4]}, only: {alayout: row, blayout: col}, because: <prose.thin>}

  - ptx: wmma.mma.<op>.popc.sync.aligned.row.col.m8n8k128.s32.b1.b1.s32 $d, $a, $b, $c
    doc: Adds to C the number of bits set in the AND or XOR of each row of A and column of B. <prose.product>
    operands: {d: out s32 x 2, a: b32 x 1, b: b32 x 1, c: s32 x 2}
    axes: {op: [xor, and]}

search:
  words:
    wmma.mma: [matrix multiply, matrix multiplication, matmul, gemm, tensor core, multiply matrices, volta]
    wmma.load: [load fragment, load matrix]
    wmma.store: [store fragment, store matrix]
  intrinsics:
    wmma::{load_matrix_sync,store_matrix_sync,mma_sync}: wmma.{load,store,mma}
    wmma::bmma_sync: wmma.mma.popc
  usual:
    - wmma.mma.sync.aligned.row.col.m16n16k16.f32.f32
    - wmma.load.a.sync.aligned.row.m16n16k16.f16.stride
    - wmma.store.d.sync.aligned.row.m16n16k16.f32.stride
