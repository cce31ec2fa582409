# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: getctarank
doc: Finds the block of the cluster that owns a shared address.
isa: 9.7.10.27
omits: "`getctarank.u32`, since a generic address has 64 bits, and the forms that name a PTX variable."

entries:
  - ptx: getctarank.shared::cluster.u32 $rank, $addr
    doc: The rank in the cluster of the block whose shared memory holds `addr`.
    operands: {rank: out u32, addr: const cluster}
    effects: pure

  - ptx: getctarank.shared::cluster.u64 $rank, $addr
    doc: The rank of the block whose shared memory holds `addr`, a shared address held in 64 bits.
    operands: {rank: out u32, addr: u64}
    effects: pure

  - ptx: getctarank.u64 $rank, $pointer
    doc: The rank of the block that `pointer` points into. It must lie in the cluster's shared memory.
    operands: {rank: out u32, pointer: const generic}
    effects: pure
