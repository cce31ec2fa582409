# yaml-language-server: $schema=../../generated/shipped.schema.json
format: 1
ships:
  ld_generic:
    doc: Loads through a generic address, whose space is found at run time.
    forms:
      - ld.{b{8,16,32,64,128},s{8,16},v{2,4}.b{16,32,64},v8.b32}
      - ld.{b32,b64,v4.b32} guarded
      - ld.{L1::evict_{first,last},L2::cache_hint}.{,v4}.b32
      - ld.L1::no_allocate.{b{16,32,64},v{2,4}.b32,v2.b64}
      - ld.L2::{128,256}B.v4.b32
      - ld.{relaxed,acquire}.{cta,gpu,sys}.{b{8,16,32,64,128},v{2,4}.b32,v2.b64}
      - ld.{relaxed,acquire}.{gpu.v4.b16,cluster.b{32,64}}
  ld_global:
    doc: Weak loads from global memory, with L1 eviction priorities and L2 cache policies.
    forms:
      - ld.global.{,L1::{evict_first,evict_last,no_allocate}}.{,L2::cache_hint}.{b{8,16,32,64,128},v{2,4,8}.b32,v{2,4}.b64}
      - ld.global.L1::evict_{normal,unchanged}.{b{16,32,64},v{2,4}.b32,v2.b64}
      - ld.global.{,L1::{evict_first,evict_last,no_allocate}}.v{2,4}.b16
      - ld.global.{s{8,16},v{2,4}.b8}
      - ld.global.{b{8,16,32,64,128},v{2,4,8}.b32,v{2,4}.b64} guarded
      - ld.global.{L1::{evict_first,evict_last,no_allocate},L2::cache_hint}.{,v2,v4}.b32 guarded
  ld_global_l2:
    doc: Weak loads from global memory that ask L2 to fetch ahead, or set the data's priority there.
    forms:
      - ld.global.{,L1::no_allocate}.L2::{128,256}B.{b{8,16,32,64,128},v{2,4,8}.b32,v{2,4}.b64}
      - ld.global.{,L1::no_allocate}.L2::64B.{b{32,64},v{2,4}.b32}
      - ld.global.L1::evict_{first,last}.{L2::{128,256}B.{b{32,64},v{2,4}.b32,v2.b64},L2::256B.b{8,16,128}}
      - ld.global.{,L1::{evict_first,evict_last,no_allocate}}.L2::cache_hint.L2::256B.{b{8,16,32,64,128},v4.b32}
      - ld.global.{,L1::no_allocate}.L2::cache_hint.{L2::128B.{,v2,v4,v8}.b32,L2::256B.{v{2,8}.b32,v2.b64}}
      - ld.global.{,L1::no_allocate}.L2::evict_{normal,first,last}.{v8.b32,v4.b64}
      - ld.global.{L1::evict_first.L2::evict_first,L1::evict_last.L2::evict_last}.{v8.b32,v4.b64}
      - ld.global.L2::128B.{b16,{,v2,v4}.b32,v4.b64} guarded
  ld_global_nc:
    doc: Loads of read-only global data through the non-coherent cache.
    forms:
      - ld.global.nc.{,L1::{evict_first,evict_last,no_allocate}}.{,L2::cache_hint}.
        {b{8,16,32,64,128},v{2,4,8}.b32,v{2,4}.b64} {,invariant}
      - ld.global.nc.L1::evict_{normal,unchanged}.{,v4}.b32 {,invariant}
      - ld.global.nc.{s{8,16},v{2,4}.b{8,16},L1::no_allocate.v{2,4}.b16} {,invariant}
      - ld.global.nc.{b{8,16,32,64},v{2,4}.b32,v2.b64,L1::no_allocate.v4.b32} {,invariant} guarded
  ld_global_nc_l2:
    doc: Loads of read-only global data that ask L2 to fetch ahead, or set the data's priority there.
    forms:
      - ld.global.nc.{,L1::no_allocate}.L2::{128,256}B.{b{8,16,32,64,128},v{2,4,8}.b32,v{2,4}.b64}
      - ld.global.nc.{,L1::no_allocate}.L2::64B.{b{32,64},v{2,4}.b32}
      - ld.global.nc.L1::evict_{first,last}.{L2::{128,256}B.{b{32,64},v{2,4}.b32,v2.b64},L2::256B.b{8,16,128}}
      - ld.global.nc.{,L1::{evict_first,evict_last,no_allocate}}.L2::cache_hint.L2::256B.{b{8,16,32,64,128},v4.b32}
      - ld.global.nc.{,L1::no_allocate}.L2::cache_hint.{L2::128B.{,v2,v4,v8}.b32,L2::256B.{v{2,8}.b32,v2.b64}}
      - ld.global.nc.{,L1::no_allocate}.L2::evict_{normal,first,last}.{v8.b32,v4.b64}
      - ld.global.nc.{L1::evict_first.L2::evict_first,L1::evict_last.L2::evict_last}.{v8.b32,v4.b64}
      - ld.global.nc.L1::no_allocate.L2::evict_{normal,first,last}.L2::256B.{v8.b32,v4.b64}
      - ld.global.nc.L1::evict_normal.L2::evict_normal.L2::256B.{v8.b32,v4.b64}
      - ld.global.nc.{,L1::no_allocate}.L2::{128,256}B.{b{32,64},v{2,4}.b32} invariant
      - ld.global.nc.L2::128B.{,v2,v4}.b32 guarded
  ld_global_ordered:
    doc: Relaxed and acquire loads from global memory, for data that other threads write meanwhile.
    forms:
      - ld.{relaxed,acquire}.{cta,cluster,gpu,sys}.global.{,L1::{evict_first,evict_last,no_allocate}}.
        {b{8,16,32,64,128},v{2,4}.b32,v2.b64}
      - ld.{relaxed,acquire}.{gpu,sys}.global.{v8.b32,v4.b64,b32 guarded}
      - ld.relaxed.{cta,gpu,sys}.global.L1::no_allocate.{v8.b32,v4.b64}
  ld_global_ordered_policy:
    doc: Relaxed and acquire loads from global memory, with an L2 policy from `createpolicy`.
    forms:
      - ld.{relaxed,acquire}.{cta,cluster,gpu,sys}.global.{,L1::{evict_first,evict_last,no_allocate}}.L2::cache_hint.
        {b{8,16,32,64,128},v{2,4}.b32,v2.b64}
  ld_cache_op:
    doc: Weak loads with the legacy cache operators. New code should prefer the eviction priorities of `ld_global`.
    forms:
      - ld.global.{ca,cg,cs,lu,cv}.{b{8,16,32,64},v{2,4,8}.b32,v{2,4}.b64}
      - ld.global.{ca,cg,cs}.{b128,v{2,4}.b{8,16},L2::{128,256}B.{{,v2,v4}.b32,v2.b64},L2::cache_hint.v4.b32}
      - ld.global.{ca,cg,cs}.nc.{b{8,16,32,64},v{2,4}.b32,v2.b64,L2::{128,256}B.v4.b32}
      - ld.{ca,cg,cs,cv}.{b{8,16,32,64},v{2,4}.b32,v2.b64}
      - ld.{cg.v4.b16,local.lu.b32}
      - ld.global.{cg,lu}.{,v2,v4}.b32 guarded
  ld_volatile:
    doc: Loads that are never merged or dropped, for polling and for memory-mapped devices.
    forms:
      - ld.volatile.{,global,shared}.{b{8,16,32,64,128},v{2,4}.b32,v2.b64}
      - ld.volatile.{,global}.v{2,4}.b16
      - ld.volatile.global.{v8.b32,v4.b64,L2::{128,256}B.v4.b32}
      - ld.volatile.{shared::cluster.{b{32,64},v{2,4}.b32},local.b{32,64}}
      - ld.mmio.{{relaxed,acquire}.sys.global.b{8,16,32,64,128},relaxed.sys.b{32,64}}
  ld_shared:
    doc: Loads from the shared memory of this block, or of another in its cluster.
    forms:
      - ld.shared{,::cluster}.{b{8,16,32,64,128},v{2,4}.b{16,32},v2.b64}
      - ld.shared.{s{8,16},v{2,4}.b8}
      - ld.{relaxed,acquire}.cta.shared.{b{8,16,32,64},v{2,4}.b32,v2.b64}
      - ld.{relaxed,acquire}.cluster.shared{,::cluster}.b{32,64}
      - ld.{shared.{b{16,32,64},v{2,4}.b32},shared::cluster.{,v4}.b32} guarded
  ld_local:
    doc: Loads from a thread's local memory.
    forms: ["ld.local.{b{8,16,32,64,128},s{8,16},v{2,4}.b32,v2.b64}"]
  ld_const:
    doc: Loads from constant memory.
    forms: ["ld.const.{b{8,16,32,64,128},s{8,16},v{2,4}.b32,v2.b64}"]
  ld_param:
    doc: Loads from a kernel's parameters.
    forms: ["ld.param::entry.{b{8,16,32,64},v{2,4}.b32,v2.b64}"]
  ld_readonly:
    doc: Loads through the read-only proxy.
    forms: ["ld.proxy::readonly.{global,}.b{8,16,32,64}"]
  ldu:
    doc: Loads of read-only data that a whole warp takes from one address.
    forms: ["ldu.global.{b{8,16,32,64,128},v{2,4}.b32,v2.b64}", "ldu.{b32,b64,v4.b32}"]

  st_generic:
    doc: Stores through a generic address, whose space is found at run time.
    forms:
      - st.{b{8,16,32,64,128},v{2,4}.b{16,32,64},v8.b32}
      - st.{b32,b64,v4.b32} guarded
      - st.{L1::evict_{first,last},L2::cache_hint}.{,v4}.b32
      - st.L1::no_allocate.{b{16,32,64},v{2,4}.b32,v2.b64}
      - st.{relaxed,release}.{cta,gpu,sys}.{b{8,16,32,64,128},v{2,4}.b32,v2.b64}
      - st.{relaxed,release}.{gpu.v4.b16,cluster.b{32,64}}
  st_global:
    doc: Weak stores to global memory, with eviction priorities and L2 cache policies.
    forms:
      - st.global.{,L1::{evict_first,evict_last,no_allocate}}.{,L2::cache_hint}.{b{8,16,32,64,128},v{2,4,8}.b32,v{2,4}.b64}
      - st.global.L1::evict_{normal,unchanged}.{b{32,64},v{2,4}.b32}
      - st.global.{v{2,4}.b{8,16},L1::no_allocate.v{2,4}.b16}
      - st.global.{,L1::no_allocate}.L2::evict_{normal,first,last}.{v8.b32,v4.b64}
      - st.global.{b{8,16,32,64,128},v{2,4,8}.b32,v{2,4}.b64} guarded
      - st.global.{L1::{evict_first,no_allocate},L2::cache_hint}.{,v2,v4}.b32 guarded
  st_global_ordered:
    doc: Relaxed and release stores to global memory, for data that other threads read meanwhile.
    forms:
      - st.{relaxed,release}.{cta,cluster,gpu,sys}.global.{,L1::{evict_first,evict_last,no_allocate}}.
        {b{8,16,32,64,128},v{2,4}.b32,v2.b64}
      - st.{relaxed,release}.{gpu,sys}.global.{v8.b32,v4.b64,b32 guarded}
      - st.relaxed.{cta,gpu,sys}.global.L1::no_allocate.{v8.b32,v4.b64}
  st_global_ordered_policy:
    doc: Relaxed and release stores to global memory, with an L2 policy from `createpolicy`.
    forms:
      - st.{relaxed,release}.{cta,cluster,gpu,sys}.global.{,L1::{evict_first,evict_last,no_allocate}}.L2::cache_hint.
        {b{8,16,32,64,128},v{2,4}.b32,v2.b64}
  st_cache_op:
    doc: Weak stores with the legacy cache operators. New code should prefer the eviction priorities of `st_global`.
    forms:
      - st.{global,}.{wb,cg,cs,wt}.{b{8,16,32,64},v{2,4}.b32,v2.b64}
      - st.global.{wb,cg,cs,wt}.{v{2,4}.b16,v8.b32,v4.b64}
      - st.global.{cg,cs}.{b128,v{2,4}.b8,L2::cache_hint.v4.b32,{,v4}.b32 guarded}
      - st.cg.v4.b16
  st_volatile:
    doc: Stores that are never merged or dropped, for flags and for memory-mapped devices.
    forms:
      - st.volatile.{,global,shared}.{b{8,16,32,64,128},v{2,4}.b32,v2.b64}
      - st.volatile.{,global}.v{2,4}.b16
      - st.volatile.{global.{v8.b32,v4.b64},shared::cluster.{b{32,64},v{2,4}.b32},local.b{32,64}}
      - st.mmio.{{relaxed,release}.sys.global.b{8,16,32,64,128},relaxed.sys.b{32,64}}
  st_shared:
    doc: Stores to the shared memory of this block, or of another in its cluster.
    forms:
      - st.shared{,::cluster}.{b{8,16,32,64,128},v{2,4}.b{16,32},v2.b64}
      - st.shared.v{2,4}.b8
      - st.{relaxed,release}.cta.shared.{b{8,16,32,64},v{2,4}.b32,v2.b64}
      - st.{relaxed,release}.cluster.shared{,::cluster}.b{32,64}
      - st.{shared.{b{16,32,64},v{2,4}.b32},shared::cluster.{,v4}.b32} guarded
  st_local:
    doc: Stores to a thread's local memory.
    forms: ["st.local.{b{8,16,32,64,128},v{2,4}.b32,v2.b64}"]
  st_async:
    doc: Stores that the thread does not wait for, to a cluster's shared memory or to global memory.
    forms:
      - st.async.{shared::cluster,}.mbarrier::complete_tx::bytes.{b{32,64,128},v{2,4}.b32,v2.b64}
      - st.async.{release.{gpu,sys}.{global,},mmio.release.sys.global}.b{8,16,32,64}
  st_bulk:
    doc: Zeroes a range of shared memory with one instruction.
    forms: ["st.bulk.{shared::cta,}"]

  multimem_ld_reduce:
    doc: Loads that reduce the copies of a value on all the GPUs behind a multicast address.
    forms:
      - multimem.ld_reduce.{,{relaxed,acquire}.{cta,cluster,gpu,sys}}.global.
        {add.{u32,s32,u64},{min,max}.{u,s}{32,64},{and,or,xor}.b{32,64}}
      - multimem.ld_reduce.{,{relaxed,acquire}.sys}.global.add.{{,v2,v4}.f32,f64,{,acc::f32}.{,v2,v4}.{f16x2,bf16x2}}
      - multimem.ld_reduce.relaxed.gpu.global.add.{{,v2,v4}.f32,{,acc::f32}.v4.{f16x2,bf16x2}}
      - multimem.ld_reduce.{,relaxed.sys}.global.{min,max}.{,v2,v4}.{f16x2,bf16x2}
      - multimem.ld_reduce.acquire.sys.global.{min,max}.{f16x2,bf16x2}
      - multimem.ld_reduce.{,relaxed.sys}.global.{add.acc::f16.{,v2,v4},{add,min,max}.v4}.{e4m3x4,e5m2x4}
      - multimem.ld_reduce.relaxed.sys.global.{add,min,max}.{,v2}.{e4m3x4,e5m2x4}
      - multimem.ld_reduce.global.add.{{,acc::f32}.v{2,4,8}.{f16,bf16},acc::f16.v8.{e4m3,e5m2}{,x2}}
      - multimem.ld_reduce.{,relaxed.sys}.add.{v4.f32,{,acc::f32}.v4.{f16x2,bf16x2}}
  multimem_st:
    doc: Stores to every GPU behind a multicast address.
    forms:
      - multimem.st.{,{relaxed,release}.{cta,cluster,gpu,sys}}.global.b{32,64}
      - multimem.st.{,{relaxed,release}.sys}.global.{u32,s32,u64,f64,{,v2,v4}.{f32,f16x2,bf16x2}}
      - multimem.st.global.{s64,v{2,4,8}.{f16,bf16}}
      - multimem.st.{,relaxed.sys}.global.{,v2,v4}.{e4m3x4,e5m2x4}
      - multimem.st.{,relaxed.sys,relaxed.gpu.global}.v4.{f32,f16x2,bf16x2}
      - multimem.st.async.release.{gpu,sys}.global.b{8,16,32,64}
  multimem_red:
    doc: Atomic operations, with no result, on every GPU behind a multicast address.
    forms:
      - multimem.red.{,{relaxed,release}.{cta,cluster,gpu,sys}}.global.
        {add.{u32,s32,u64},{min,max}.{u,s}{32,64},{and,or,xor}.b{32,64}}
      - multimem.red.{,{relaxed,release}.sys}.global.add.{f64,{,v2,v4}.{f32,f16x2,bf16x2}}
      - multimem.red.{relaxed,release}.gpu.global.add.{,v4}.{f32,f16x2,bf16x2}
      - multimem.red.global.add.v{2,4,8}.{f16,bf16}
      - multimem.red.{,{relaxed,release}.{gpu,sys},async.release.{gpu,sys}.global}.add.{u32,s32,u64}

  prefetch:
    doc: Hints that bring a cache line or a tensor map closer before it is used.
    forms:
      - prefetch.{{global,local,}.{L1,L2},global.L2::evict_{last,normal},{global,}.L1::32B.valid_addr}
      - prefetch.{,const,param}.tensormap
      - prefetchu.L1
  applypriority:
    doc: Returns data in L2 to the normal eviction priority, once it need no longer stay.
    forms:
      - applypriority.{{global,},async.bulk.{global,}.bulk_group}.L2::evict_normal
      - applypriority.async.bulk.tensor.{1..5}d.global.bulk_group.L2::evict_normal
      - applypriority.async.bulk.tensor.2d.global.bulk_group.tile::gather4.L2::evict_normal
      - applypriority.async.bulk.tensor.{3..5}d.global.bulk_group.im2col{,::w,::w::128}.L2::evict_normal
  discard:
    doc: Drops dead data from L2, to save writing it back.
    forms: ["discard.{global,}.L2"]
  createpolicy:
    doc: Makes the `policy` operand of the instructions that take `L2::cache_hint`.
    forms:
      - createpolicy.fractional.L2::evict_{last,normal,first,unchanged}.{,L2::evict_{first,unchanged}}.b64 {,fraction}
      - createpolicy.range.{global,}.L2::evict_{last,normal,first,unchanged}.{,L2::evict_{first,unchanged}}.b64
      - createpolicy.cvt.L2.b64

  cvta:
    doc: Conversions between generic pointers and addresses within one space.
    forms: ["cvta.{to,}.{global,shared,shared::cluster,local,const,param}.u64"]
  isspacep:
    doc: Tests which space a generic pointer lies in.
    forms: ["isspacep.{global,shared,shared::cluster,local,const,param}"]
  mapa:
    doc: Finds the same place in the shared memory of another block of the cluster.
    forms: ["mapa.shared::cluster.{u32,u64}", mapa.u64]
  getctarank:
    doc: Finds the block of the cluster that owns a shared address.
    forms: ["getctarank.shared::cluster.{u32,u64}", getctarank.u64]
