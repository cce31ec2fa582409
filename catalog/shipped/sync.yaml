# yaml-language-server: $schema=../../generated/shipped.schema.json
format: 1
ships:
  barrier:
    doc: Hardware barriers for a warp, a CTA and a cluster.
    forms:
      - bar{,rier}.{sync,red.popc.u32,red.{and,or}.pred} {,count}
      - bar{,rier}.arrive
      - bar.warp.sync
      - barrier.cluster.{arrive.{,relaxed},wait}.{,aligned}
  clusterlaunchcontrol:
    doc: Work stealing, in which a running cluster cancels one that has not started and does its work.
    forms:
      - clusterlaunchcontrol.try_cancel.async.{shared::cta,}.mbarrier::complete_tx::bytes.
        {,multicast::cluster::all}.b128
      - clusterlaunchcontrol.query_cancel.{is_canceled.pred,get_first_ctaid{.v4,::x,::y,::z}.b32}.b128
  fence:
    doc: Memory fences, between threads and between proxies.
    forms:
      - fence.{sc,acq_rel,acquire,release}.{cta,cluster,gpu,sys}
      - membar.{cta,gl,sys,proxy.alias}
      - fence.{,proxy.async::generic}.{acquire.sync_restrict::shared::cluster,release.sync_restrict::shared::cta}.
        cluster
      - fence.mbarrier_init.release.cluster
      - fence.proxy.{alias,async.{,global,shared::cta,shared::cluster}}
      - fence.proxy.tensormap::generic.{release,acquire}.{cta,cluster,gpu,sys}
  fence_ext:
    doc: One-way fences for aliased addresses and the fabric proxy, and fences that release reads alone.
    forms:
      - fence.proxy.{,generic::fabric,fabric::generic,fabric::fabric}.alias.{acquire,release}.sys
      - fence.alias.sync_restrict::read.release.sys
      - fence.proxy.async::generic.release.sync_restrict::shared::cluster::read.{cta,cluster}
  griddepcontrol:
    doc: Programmatic dependent launch, which lets a kernel start before the one ahead of it in the stream ends.
    forms:
      - griddepcontrol.{launch_dependents,wait}
  mbarrier:
    doc: Barriers in shared memory that count arrivals and bytes.
    forms:
      - mbarrier.init.shared::cta.b64 {,guarded}
      - mbarrier.{inval.shared::cta,pending_count}.b64
      - mbarrier.{expect_tx,complete_tx}.{,relaxed.cluster}.shared::{cta,cluster}.b64
      - mbarrier.arrive{,_drop}.{,release.cluster,relaxed.{cta,cluster}}.shared::cta.b64 {,count} {,sink}
      - mbarrier.arrive{,_drop}.{,release.cluster,relaxed.{cta,cluster}}.shared::cluster.b64 {,count}
      - mbarrier.arrive{,_drop}.expect_tx.{,release.cluster,relaxed.{cta,cluster}}.shared::cta.b64 {,sink}
      - mbarrier.arrive{,_drop}.expect_tx.{,release.cluster,relaxed.{cta,cluster}}.shared::cluster.b64
      - mbarrier.arrive.{,expect_tx}.shared::cta.b64 sink guarded
      - mbarrier.arrive.{,expect_tx,release.cluster}.shared::cluster.b64 guarded
      - mbarrier.arrive.noComplete.shared::cta.b64 {,sink}
      - mbarrier.arrive_drop.noComplete.shared::cta.b64
      - mbarrier.test_wait.{,parity}.{,acquire.cluster,relaxed.{cta,cluster}}.shared::cta.b64 {,loop}
      - mbarrier.try_wait.{,parity}.{,acquire.cluster,relaxed.{cta,cluster}}.shared::cta.b64 {,time_hint} {,loop}
  mbarrier_generic:
    doc: The `mbarrier` operations on a generic pointer, which must point into shared memory.
    forms:
      - mbarrier.{init,inval,arrive{,_drop}.noComplete}.b64
      - mbarrier.{expect_tx,complete_tx}.{,relaxed.cluster}.b64
      - mbarrier.arrive{,_drop}.{,release.cluster,relaxed.{cta,cluster}}.b64 {,count} {,sink}
      - mbarrier.arrive{,_drop}.expect_tx.{,release.cluster,relaxed.{cta,cluster}}.b64 {,sink}
      - mbarrier.test_wait.{,parity}.{,acquire.cluster,relaxed.{cta,cluster}}.b64
      - mbarrier.try_wait.{,parity}.{,acquire.cluster,relaxed.{cta,cluster}}.b64 {,time_hint}
      - mbarrier.{test_wait,try_wait}.{,parity}.{,acquire.cluster}.b64 loop
  mbarrier_multicast:
    doc: Signalling the mbarriers of several CTAs at once.
    forms:
      - mbarrier.{expect_tx,complete_tx}.{,relaxed.cluster}.shared::cluster.multicast::cluster::32b.b64
      - mbarrier.arrive{,_drop}.{,release.cluster,relaxed.{cta,cluster}}.
        shared::cluster.multicast::cluster::32b.b64 {,count}
      - mbarrier.arrive{,_drop}.expect_tx.{,release.cluster,relaxed.{cta,cluster}}.
        shared::cluster.multicast::cluster::32b.b64
  mbarrier_report:
    doc: Mbarriers of `layout::v1`, on which fabric operations and checked copies report trouble.
    forms:
      - mbarrier.{init,check_layout}.layout::{v0,v1}.shared::cta.b64
      - mbarrier.pending_count.layout::v0.b64
      - mbarrier.test_wait.{,parity}.phase_type::primary.{,acquire.cluster,relaxed.{cta,cluster}}.
        shared::cta.b64 {,reported,report}
      - mbarrier.try_wait.{,parity}.phase_type::primary.{,acquire.cluster,relaxed.{cta,cluster}}.
        shared::cta.b64 {,reported,report} {,time_hint}
      - mbarrier.test_wait.parity.phase_type::conditional.{,acquire.cluster,relaxed.{cta,cluster}}.shared::cta.b64
      - mbarrier.try_wait.parity.phase_type::conditional.{,acquire.cluster,relaxed.{cta,cluster}}.
        shared::cta.b64 {,time_hint}
