# yaml-language-server: $schema=../../generated/instruction.schema.json
format: 1
instruction: spin
effects: read_write
orders: true
meanings: {value: at addr, expected: at addr, desired: at addr}
axes: {scope: $scopes, space: ["", global, shared, shared::cta, shared::cluster]}
prose:
  progress: >-
    It never gives up, so the thread that it waits for must be running: in this block, or in one that is sure to be
    resident. `addr` must be aligned to the type. <prose.restrict>
entries:
  - ptx: atom.<order>.<scope>.<space>.cas.<type>
    suffix: loop
    isa: 9.7.15.5
    doc: Spins until it has swapped `expected` for `desired`, as in taking a lock or a signal. <prose.progress>
    body: |
      .reg .<type> old; .reg .pred done;
      retry:
      atom.<order>.<scope>.<space>.cas.<type> old, [$addr], $expected, $desired;
      setp.eq.<type> done, old, $expected;
      @!done bra retry;
    operands: {addr: <space.kind> align <type.bytes>, expected: <type>, desired: <type>}
    axes: {order: [relaxed, acquire, release, acq_rel], type: [b32, b64]}

  - ptx: ld.<order>.<scope>.<space>.<type>
    suffix: until_<cmp>
    isa: 9.7.10.8
    doc: >-
      Loads again and again until the value compares with `wanted` as the name says, and returns that value. `until_ge`
      waits for a counter to reach `wanted`. <prose.progress>
    body: |
      .reg .pred done;
      retry:
      ld.<order>.<scope>.<space>.<type> $value, [$addr];
      setp.<cmp>.<type> done, $value, $wanted;
      @!done bra retry;
    operands: {value: out <type>, addr: const <space.kind> align <type.bytes>, wanted: <type>}
    axes: {order: [acquire, relaxed], type: [u32, s32, u64, s64], cmp: [eq, ne, lt, le, gt, ge]}

search:
  words:
    atom.cas.loop: [spinlock, spin lock, lock, mutex, acquire lock]
    ld.until: [spin, spin wait, busy wait, poll, wait for flag, semaphore, grid sync, grid barrier]
