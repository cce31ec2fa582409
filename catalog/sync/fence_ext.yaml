# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: fence_ext
doc: One-way fences for aliased addresses and the fabric proxy, and fences that release reads alone.
isa: 9.7.15.4

entries:
  - ptx: fence.proxy.alias.<order>.sys
    doc: >-
      Releases or acquires accesses that reach the same memory through different virtual addresses. No clobber
      protects `__restrict__` data: such reads may move above an acquire or become `ld.global.nc`.
    effects: read_write
    variants:
      - {order: [acquire, release]}

  - ptx: fence.proxy.<proxies>.alias.<order>.sys
    doc: >-
      Orders accesses through the second proxy named before those through the first. The producer releases and the
      consumer acquires. No clobber protects `__restrict__` data: such reads may move above an acquire or become
      `ld.global.nc`.
    effects: read_write
    variants:
      - {proxies: [generic::fabric, fabric::generic, fabric::fabric], order: [acquire, release]}

  - ptx: fence.proxy.async::generic.release.sync_restrict::shared::cluster::read.<scope>
    doc: Releases ordinary reads of the cluster's shared memory, and no writes, to asynchronous operations.
    effects: read_write
    variants:
      - {scope: [cta, cluster]}

  - ptx: fence.alias.sync_restrict::read.release.sys
    doc: Releases this thread's earlier reads, and no writes, to accesses through other virtual addresses.
    effects: read_write
