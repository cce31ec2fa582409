# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: mapa
doc: Finds the same place in the shared memory of another block of the cluster.
isa: 9.7.10.26
omits: "`mapa.u32`, since a generic address has 64 bits, and the forms that name a PTX variable."

entries:
  - ptx: mapa.shared::cluster.u32 $mapped, $addr, $rank
    doc: Maps a shared address to the same place in the block with this `rank`. The cluster must have that block.
    operands: {mapped: out cluster, addr: const cluster, rank: u32}
    effects: pure

  - ptx: mapa.shared::cluster.u64 $mapped, $addr, $rank
    doc: >-
      Maps a shared address, held in 64 bits, to the same place in the block with this `rank`. The cluster must have
      that block. Neither address is a generic pointer.
    operands: {mapped: out u64, addr: u64, rank: u32}
    effects: pure

  - ptx: mapa.u64 $mapped, $pointer, $rank
    doc: >-
      Maps a pointer into shared memory to the same place in the block with this `rank`. The cluster must have that
      block.
    operands: {mapped: out generic, pointer: const generic, rank: u32}
    effects: pure
