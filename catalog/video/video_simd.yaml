# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: video_simd
effects: pure
axes: {vop: [vadd, vsub, vavrg, vabsdiff, vmin, vmax], dtype: &word [u32, s32], atype: *word, btype: *word,
  cmp: $plain_comparisons, add: ["", add], hmask: ["", h0, h1, h10], ahalves: &halves ["", "h{0..3}{0..3}"],
  bhalves: *halves, mask: ["", "b{,3}{,2}{,1}0", "b{,3}{,2}1", "b{,3}2", b3],
  asel: &bytes "b{0..7}{0..7}{0..7}{0..7}", bsel: *bytes}
constraints:
  - {never: {sat: sat, add: add}, because: Lanes that `.add` sums can't be clamped by `.sat`.}
  - {never: {asel: b1024}, because: &type ptxas reads the selector `.b1024` as a type.}
  - {never: {bsel: b1024}, because: *type}
prose:
  exact: The types say whether the lanes of the result, `a` and `b` are signed. `.sat` clamps each lane to its range.
  then: With `.add`, it returns `c` plus the sum of the lanes, and otherwise `c` only fills the lanes that are left out.
  two: <prose.then> The suffix `d_h0` keeps only lane 0. A suffix such as `a_h21` picks that operand's lanes, the upper
    first, from the halves of `a` (0 and 1) and `b` (2 and 3).
  four: <prose.then> The suffix `d_b20` keeps only lanes 2 and 0. A suffix such as `a_b4321` picks that operand's lanes,
    the highest first, from the bytes of `a` (0 to 3) and `b` (4 to 7).
tables:
  add:
    "": {halves: <dtype.half_lanes>, bytes: <dtype.byte_lanes>, half_flags: u16x2, byte_flags: u8x4}
    add: {halves: <dtype>, bytes: <dtype>, half_flags: u32, byte_flags: u32}
  hmask, ahalves, bhalves: {"": {d: "", a: "", b: ""}, h0: &h {d: d_<hmask>, a: a_<ahalves>, b: b_<bhalves>}, h1: *h,
    h00: *h, h01: *h, h02: *h, h03: *h, h10: *h, h11: *h, h12: *h, h13: *h,
    h20: *h, h21: *h, h22: *h, h23: *h, h30: *h, h31: *h, h32: *h, h33: *h}
  mask: {"": {d: ""}, b0: &b {d: d_<mask>}, b1: *b, b10: *b, b2: *b, b20: *b, b21: *b, b210: *b,
    b3: *b, b30: *b, b31: *b, b310: *b, b32: *b, b320: *b, b321: *b, b3210: *b}
entries:
  - ptx: <vop>2.<dtype>.<atype>.<btype>.<sat>.<add> $d.<hmask>, $a.<ahalves>, $b.<bhalves>, $c
    suffix: <hmask.d>_<ahalves.a>_<bhalves.b>
    isa: 9.7.20.2.1
    doc: <vop.doc>, in two 16-bit lanes. <prose.exact> <prose.two>
    operands: {d: out <add.halves>, a: <atype.half_lanes>, b: <btype.half_lanes>, c: <add.halves>}
  - ptx: vset2.<atype>.<btype>.<cmp>.<add> $d.<hmask>, $a.<ahalves>, $b.<bhalves>, $c
    suffix: <hmask.d>_<ahalves.a>_<bhalves.b>
    isa: 9.7.20.2.2
    doc: Compares `a` and `b` in two 16-bit lanes, each giving 1 for true and 0 for false. <prose.two>
    operands: {d: out <add.half_flags>, a: <atype.half_lanes>, b: <btype.half_lanes>, c: <add.half_flags>}
  # A suffix names the operand of each selector. Those of bytes are too many for a table, so each choice is an entry.
  - ptx: <vop>4.<dtype>.<atype>.<btype>.<sat>.<add> $d.<mask>, $a, $b, $c
    suffix: <mask.d>
    isa: 9.7.20.2.3
    doc: &vop4 <vop.doc>, in four 8-bit lanes. <prose.exact> <prose.four>
    operands: &lanes {d: out <add.bytes>, a: <atype.byte_lanes>, b: <btype.byte_lanes>, c: <add.bytes>}
  - {ptx: "<vop>4.<dtype>.<atype>.<btype>.<sat>.<add> $d.<mask>, $a.<asel>, $b, $c",
     suffix: <mask.d>_a_<asel>, isa: 9.7.20.2.3, doc: *vop4, operands: *lanes}
  - {ptx: "<vop>4.<dtype>.<atype>.<btype>.<sat>.<add> $d.<mask>, $a, $b.<bsel>, $c",
     suffix: <mask.d>_b_<bsel>, isa: 9.7.20.2.3, doc: *vop4, operands: *lanes}
  - {ptx: "<vop>4.<dtype>.<atype>.<btype>.<sat>.<add> $d.<mask>, $a.<asel>, $b.<bsel>, $c",
     suffix: <mask.d>_a_<asel>_b_<bsel>, isa: 9.7.20.2.3, doc: *vop4, operands: *lanes}
  - ptx: vset4.<atype>.<btype>.<cmp>.<add> $d.<mask>, $a, $b, $c
    suffix: <mask.d>
    isa: 9.7.20.2.4
    doc: &vset4 Compares `a` and `b` in four 8-bit lanes, each giving 1 for true and 0 for false. <prose.four>
    operands: &flags {d: out <add.byte_flags>, a: <atype.byte_lanes>, b: <btype.byte_lanes>, c: <add.byte_flags>}
  - {ptx: "vset4.<atype>.<btype>.<cmp>.<add> $d.<mask>, $a.<asel>, $b, $c",
     suffix: <mask.d>_a_<asel>, isa: 9.7.20.2.4, doc: *vset4, operands: *flags}
  - {ptx: "vset4.<atype>.<btype>.<cmp>.<add> $d.<mask>, $a, $b.<bsel>, $c",
     suffix: <mask.d>_b_<bsel>, isa: 9.7.20.2.4, doc: *vset4, operands: *flags}
  - {ptx: "vset4.<atype>.<btype>.<cmp>.<add> $d.<mask>, $a.<asel>, $b.<bsel>, $c",
     suffix: <mask.d>_a_<asel>_b_<bsel>, isa: 9.7.20.2.4, doc: *vset4, operands: *flags}

search:
  words:
    v{add,sub,avrg,absdiff,min,max,set}2: [video, simd, per halfword, two 16 bit lanes]
    v{add,sub,avrg,absdiff,min,max,set}4: [video, simd, per byte, bytewise, four 8 bit lanes, four bytes]
    vadd{2,4}: [simd add]
    vsub{2,4}: [simd subtract]
    vavrg{2,4}: [average, mean]
    vabsdiff{2,4}: [absolute difference]
    vmin{2,4}: [simd min, simd minimum]
    vmax{2,4}: [simd max, simd maximum]
    vset{2,4}: [simd compare]
    vmin2.u32.u32.u32: [vminu2]
    vmin2.s32.s32.s32: [vmins2]
    vmin4.u32.u32.u32: [vminu4]
    vmin4.s32.s32.s32: [vmins4]
    vmax2.u32.u32.u32: [vmaxu2]
    vmax2.s32.s32.s32: [vmaxs2]
    vmax4.u32.u32.u32: [vmaxu4]
    vmax4.s32.s32.s32: [vmaxs4]
    vavrg2.u32.u32.u32: [vavgu2]
    vavrg2.s32.s32.s32: [vavgs2]
    vavrg4.u32.u32.u32: [vavgu4]
    vavrg4.s32.s32.s32: [vavgs4]
    vset2.eq: [vseteq2]
    vset2.ne: [vsetne2]
    vset4.eq: [vseteq4]
    vset4.ne: [vsetne4]
  intrinsics:
    __vabsdiffu4: vabsdiff4.u32.u32.u32
    __vsadu4: vabsdiff4.u32.u32.u32.add
