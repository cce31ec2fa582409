// Written by `catalog gen` as include/ptxlib/typed/family/sreg.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/sreg.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_SREG_CUH
#define PTXLIB_TYPED_FAMILY_SREG_CUH

#include <ptxlib/sreg.cuh>
#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {

namespace detail {
}

namespace typed {

using ::ptxlib::sreg_tid_x;
using ::ptxlib::sreg_tid_y;
using ::ptxlib::sreg_tid_z;
using ::ptxlib::sreg_ntid_x;
using ::ptxlib::sreg_ntid_y;
using ::ptxlib::sreg_ntid_z;
using ::ptxlib::sreg_laneid;
using ::ptxlib::sreg_warpid;
using ::ptxlib::sreg_nwarpid;
using ::ptxlib::sreg_ctaid_x;
using ::ptxlib::sreg_ctaid_y;
using ::ptxlib::sreg_ctaid_z;
using ::ptxlib::sreg_nctaid_x;
using ::ptxlib::sreg_nctaid_y;
using ::ptxlib::sreg_nctaid_z;
using ::ptxlib::sreg_smid;
using ::ptxlib::sreg_nsmid;
using ::ptxlib::sreg_gridid;
using ::ptxlib::sreg_is_explicit_cluster;
using ::ptxlib::sreg_clusterid_x;
using ::ptxlib::sreg_clusterid_y;
using ::ptxlib::sreg_clusterid_z;
using ::ptxlib::sreg_nclusterid_x;
using ::ptxlib::sreg_nclusterid_y;
using ::ptxlib::sreg_nclusterid_z;
using ::ptxlib::sreg_cluster_ctaid_x;
using ::ptxlib::sreg_cluster_ctaid_y;
using ::ptxlib::sreg_cluster_ctaid_z;
using ::ptxlib::sreg_cluster_nctaid_x;
using ::ptxlib::sreg_cluster_nctaid_y;
using ::ptxlib::sreg_cluster_nctaid_z;
using ::ptxlib::sreg_cluster_ctarank;
using ::ptxlib::sreg_cluster_nctarank;
using ::ptxlib::sreg_lanemask_eq;
using ::ptxlib::sreg_lanemask_le;
using ::ptxlib::sreg_lanemask_lt;
using ::ptxlib::sreg_lanemask_ge;
using ::ptxlib::sreg_lanemask_gt;
using ::ptxlib::sreg_clock;
using ::ptxlib::sreg_clock_hi;
using ::ptxlib::sreg_clock64;
using ::ptxlib::sreg_pm0;
using ::ptxlib::sreg_pm1;
using ::ptxlib::sreg_pm2;
using ::ptxlib::sreg_pm3;
using ::ptxlib::sreg_pm4;
using ::ptxlib::sreg_pm5;
using ::ptxlib::sreg_pm6;
using ::ptxlib::sreg_pm7;
using ::ptxlib::sreg_pm0_64;
using ::ptxlib::sreg_pm1_64;
using ::ptxlib::sreg_pm2_64;
using ::ptxlib::sreg_pm3_64;
using ::ptxlib::sreg_pm4_64;
using ::ptxlib::sreg_pm5_64;
using ::ptxlib::sreg_pm6_64;
using ::ptxlib::sreg_pm7_64;
using ::ptxlib::sreg_envreg0;
using ::ptxlib::sreg_envreg1;
using ::ptxlib::sreg_envreg2;
using ::ptxlib::sreg_envreg3;
using ::ptxlib::sreg_envreg4;
using ::ptxlib::sreg_envreg5;
using ::ptxlib::sreg_envreg6;
using ::ptxlib::sreg_envreg7;
using ::ptxlib::sreg_envreg8;
using ::ptxlib::sreg_envreg9;
using ::ptxlib::sreg_envreg10;
using ::ptxlib::sreg_envreg11;
using ::ptxlib::sreg_envreg12;
using ::ptxlib::sreg_envreg13;
using ::ptxlib::sreg_envreg14;
using ::ptxlib::sreg_envreg15;
using ::ptxlib::sreg_envreg16;
using ::ptxlib::sreg_envreg17;
using ::ptxlib::sreg_envreg18;
using ::ptxlib::sreg_envreg19;
using ::ptxlib::sreg_envreg20;
using ::ptxlib::sreg_envreg21;
using ::ptxlib::sreg_envreg22;
using ::ptxlib::sreg_envreg23;
using ::ptxlib::sreg_envreg24;
using ::ptxlib::sreg_envreg25;
using ::ptxlib::sreg_envreg26;
using ::ptxlib::sreg_envreg27;
using ::ptxlib::sreg_envreg28;
using ::ptxlib::sreg_envreg29;
using ::ptxlib::sreg_envreg30;
using ::ptxlib::sreg_envreg31;
using ::ptxlib::sreg_globaltimer;
using ::ptxlib::sreg_globaltimer_lo;
using ::ptxlib::sreg_globaltimer_hi;
using ::ptxlib::sreg_reserved_smem_offset_begin;
using ::ptxlib::sreg_reserved_smem_offset_end;
using ::ptxlib::sreg_reserved_smem_offset_cap;
using ::ptxlib::sreg_reserved_smem_offset_0;
using ::ptxlib::sreg_reserved_smem_offset_1;
using ::ptxlib::sreg_total_smem_size;
using ::ptxlib::sreg_aggr_smem_size;
using ::ptxlib::sreg_dynamic_smem_size;
using ::ptxlib::sreg_current_graph_exec;

}  // namespace typed
}  // namespace ptxlib

#endif
