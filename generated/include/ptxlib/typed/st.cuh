// Written by `catalog gen` as include/ptxlib/typed/st.cuh. Do not edit.
// Every form and selector in ptxlib::typed whose name starts with the word `st`.
#include <ptxlib/typed/family/st_async.cuh>
#include <ptxlib/typed/family/st_bulk.cuh>
#include <ptxlib/typed/family/st_cache_op.cuh>
#include <ptxlib/typed/family/st_generic.cuh>
#include <ptxlib/typed/family/st_global.cuh>
#include <ptxlib/typed/family/st_global_ordered.cuh>
#include <ptxlib/typed/family/st_global_ordered_policy.cuh>
#include <ptxlib/typed/family/st_local.cuh>
#include <ptxlib/typed/family/st_shared.cuh>
#include <ptxlib/typed/family/st_volatile.cuh>
