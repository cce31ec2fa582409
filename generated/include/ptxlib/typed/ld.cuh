// Written by `catalog gen` as include/ptxlib/typed/ld.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `ld`.
#include <ptxlib/typed/family/ld_cache_op.cuh>
#include <ptxlib/typed/family/ld_const.cuh>
#include <ptxlib/typed/family/ld_generic.cuh>
#include <ptxlib/typed/family/ld_global.cuh>
#include <ptxlib/typed/family/ld_global_l2.cuh>
#include <ptxlib/typed/family/ld_global_nc.cuh>
#include <ptxlib/typed/family/ld_global_nc_l2.cuh>
#include <ptxlib/typed/family/ld_global_ordered.cuh>
#include <ptxlib/typed/family/ld_global_ordered_policy.cuh>
#include <ptxlib/typed/family/ld_local.cuh>
#include <ptxlib/typed/family/ld_param.cuh>
#include <ptxlib/typed/family/ld_readonly.cuh>
#include <ptxlib/typed/family/ld_shared.cuh>
#include <ptxlib/typed/family/ld_volatile.cuh>
#include <ptxlib/typed/family/spin.cuh>
