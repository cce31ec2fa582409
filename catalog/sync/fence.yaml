# yaml-language-server: $schema=../../generated/family.schema.json
format: 1
family: fence
doc: >-
  Memory fences, between threads and between proxies. A proxy is a path to memory: ordinary accesses take the
  generic one; bulk copies and tensor cores the async one; tensor maps their own.
isa: 9.7.15.4

entries:
  - ptx: fence.<order>.<scope>
    doc: >-
      Orders this thread's memory accesses as seen within the scope. `acq_rel` is enough to pass data behind a flag;
      `sc` also puts all such fences in one order, and is slower. No clobber protects `__restrict__` data: such
      reads may move above the fence or become `ld.global.nc`.
    effects: read_write
    equivalents: {acq_rel: "", membar: fence.sc, gl: gpu}
    variants:
      - {order: [sc, acq_rel, acquire, release], scope: [cta, cluster, gpu, sys]}

  - ptx: membar.<level>
    doc: >-
      The older name of `fence.sc`, with `gl` for `gpu`. No clobber protects `__restrict__` data: such reads may
      move above the fence or become `ld.global.nc`.
    effects: read_write
    equivalents: {membar: fence.sc, gl: gpu}
    variants:
      - {level: [cta, gl, sys]}

  - ptx: fence.acquire.sync_restrict::shared::cluster.cluster
    doc: >-
      A cheap acquire that covers only the cluster's shared memory. Use it after a relaxed wait. No clobber protects
      `__restrict__` data: such reads may move above the fence.
    effects: read_write

  - ptx: fence.release.sync_restrict::shared::cta.cluster
    doc: A cheap release to the cluster that covers only this CTA's shared memory. Use it before a relaxed arrival.
    effects: read_write

  - ptx: fence.mbarrier_init.release.cluster
    doc: Releases this thread's `mbarrier.init`s, and nothing else, to the cluster. A cluster barrier must follow.
    effects: read_write

  - ptx: fence.proxy.async.<space>
    doc: >-
      Orders ordinary accesses against asynchronous ones, in one space or in all. A thread that wrote what a bulk
      copy or `wgmma` will read runs this, then synchronizes with the thread that starts it.
    effects: read_write
    variants:
      - {space: ["", global, shared::cta, shared::cluster]}

  - ptx: fence.proxy.alias
    doc: Orders accesses that reach the same memory through different virtual addresses, such as multimem ones.
    effects: read_write

  - ptx: membar.proxy.alias
    doc: The older name of `fence.proxy.alias`, which orders accesses to one place through different virtual addresses.
    effects: read_write
    omits: "`membar.proxy.async`, which ptxas 13.0 refuses. `fence.proxy.async` means the same."

  - ptx: fence.proxy.async::generic.release.sync_restrict::shared::cta.cluster
    doc: Releases ordinary accesses to this CTA's shared memory to the cluster's asynchronous operations.
    effects: read_write

  - ptx: fence.proxy.async::generic.acquire.sync_restrict::shared::cluster.cluster
    doc: >-
      Makes later asynchronous operations follow released accesses to the cluster's shared memory. No clobber
      protects `__restrict__` data: such reads may move across the fence.
    effects: read_write

  - ptx: fence.proxy.tensormap::generic.release.<scope>
    doc: Releases this thread's edits of tensor maps. Each user of such a map then runs the acquiring fence on it.
    effects: read_write
    variants: &scopes
      - {scope: [cta, cluster, gpu, sys]}

  - ptx: fence.proxy.tensormap::generic.acquire.<scope> [$tensor_map], 128
    doc: >-
      Makes later tensor copies see the released edits of a tensor map. The map must be in global memory.
      No clobber protects `__restrict__` data: such reads may move above the fence or become `ld.global.nc`.
    operands: {tensor_map: const generic align 64}
    effects: read_write
    variants: *scopes
