# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: carry
doc: >-
  Additions, subtractions and multiply-adds that chain into arithmetic on many words.
  The carry flag does not outlive an asm statement, so each form takes and returns the carry or borrow as an operand.
  ptxas can fold a chain of additions back onto the flag. A chain of subtractions costs about three more instructions a word.

# A borrow is set and read by subtractions alone, and a carry by additions alone: the hardware may keep
# a borrow inverted, so a body that mixed the two would depend on it.
entries:
  - ptx: add.cc.<type>
    isa: 9.7.2.1
    doc: Adds `a` and `b`, and returns the carry as 0 or 1. The carry is that of the unsigned sum, whatever the type.
    body: |
      add.cc.<type> $d, $a, $b;
      addc.u32 $carry, 0, 0;
    operands: {d: out <type>, carry: out u32, a: <type>, b: <type>}
    effects: pure
    variants: &words
      - {type: [u32, s32, u64, s64]}

  - ptx: addc.cc.<type>
    isa: 9.7.2.2
    doc: Adds `a`, `b` and a carry, and returns the next carry as 0 or 1. Any `carry_in` but 0 counts as 1.
    body: |
      .reg .u32 unused;
      add.cc.u32 unused, $carry_in, 0xffffffff;
      addc.cc.<type> $d, $a, $b;
      addc.u32 $carry, 0, 0;
    operands: {d: out <type>, carry: out u32, a: <type>, b: <type>, carry_in: u32}
    effects: pure
    variants: *words

  - ptx: addc.<type>
    isa: 9.7.2.2
    doc: Adds `a`, `b` and a carry, to end a chain. Any `carry_in` but 0 counts as 1.
    body: |
      .reg .u32 unused;
      add.cc.u32 unused, $carry_in, 0xffffffff;
      addc.<type> $d, $a, $b;
    operands: {d: out <type>, a: <type>, b: <type>, carry_in: u32}
    effects: pure
    variants: *words

  - ptx: sub.cc.<type>
    isa: 9.7.2.3
    doc: Subtracts `b` from `a`, and returns the borrow as 0 or 1. It is 1 where `a` is below `b` as unsigned numbers.
    body: |
      .reg .u32 mask;
      sub.cc.<type> $d, $a, $b;
      subc.u32 mask, 0, 0;
      and.b32 $borrow, mask, 1;
    operands: {d: out <type>, borrow: out u32, a: <type>, b: <type>}
    effects: pure
    variants: *words

  - ptx: subc.cc.<type>
    isa: 9.7.2.4
    doc: Subtracts `b` and a borrow from `a`, and returns the next borrow as 0 or 1. Any `borrow_in` but 0 counts as 1.
    body: |
      .reg .u32 unused, mask;
      sub.cc.u32 unused, 0, $borrow_in;
      subc.cc.<type> $d, $a, $b;
      subc.u32 mask, 0, 0;
      and.b32 $borrow, mask, 1;
    operands: {d: out <type>, borrow: out u32, a: <type>, b: <type>, borrow_in: u32}
    effects: pure
    variants: *words

  - ptx: subc.<type>
    isa: 9.7.2.4
    doc: Subtracts `b` and a borrow from `a`, to end a chain. Any `borrow_in` but 0 counts as 1.
    body: |
      .reg .u32 unused;
      sub.cc.u32 unused, 0, $borrow_in;
      subc.<type> $d, $a, $b;
    operands: {d: out <type>, a: <type>, b: <type>, borrow_in: u32}
    effects: pure
    variants: *words

  - ptx: mad.<half>.cc.<type>
    isa: 9.7.2.5
    doc: Adds `c` to the upper (`.hi`) or lower (`.lo`) half of `a * b`, and returns the carry as 0 or 1.
    body: |
      mad.<half>.cc.<type> $d, $a, $b, $c;
      addc.u32 $carry, 0, 0;
    operands: {d: out <type>, carry: out u32, a: <type>, b: <type>, c: <type>}
    effects: pure
    variants: &products
      - {half: [hi, lo], type: [u32, s32, u64, s64]}

  - ptx: madc.<half>.cc.<type>
    isa: 9.7.2.6
    doc: >-
      Adds `c` and a carry to one half of `a * b`, and returns the next carry as 0 or 1.
      `.hi` takes the upper half and `.lo` the lower. Any `carry_in` but 0 counts as 1.
    body: |
      .reg .u32 unused;
      add.cc.u32 unused, $carry_in, 0xffffffff;
      madc.<half>.cc.<type> $d, $a, $b, $c;
      addc.u32 $carry, 0, 0;
    operands: {d: out <type>, carry: out u32, a: <type>, b: <type>, c: <type>, carry_in: u32}
    effects: pure
    variants: *products

  - ptx: madc.<half>.<type>
    isa: 9.7.2.6
    doc: >-
      Adds `c` and a carry to one half of `a * b`, to end a chain.
      `.hi` takes the upper half and `.lo` the lower. Any `carry_in` but 0 counts as 1.
    body: |
      .reg .u32 unused;
      add.cc.u32 unused, $carry_in, 0xffffffff;
      madc.<half>.<type> $d, $a, $b, $c;
    operands: {d: out <type>, a: <type>, b: <type>, c: <type>, carry_in: u32}
    effects: pure
    variants: *products
