// Written by `catalog gen` as include/ptxlib/typed/family/barrier.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/barrier.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_BARRIER_CUH
#define PTXLIB_TYPED_FAMILY_BARRIER_CUH

#include <ptxlib/barrier.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct id; struct membermask; struct threads; struct vote; }
using shape_58392772 = shape<gives<>, checked>;
using shape_b688f3ae = shape<gives<>, checked, checked>;
using shape_ec01293f = shape<gives<number<element::unsigned_integer, 4, 0>>, checked, reg<operand::vote, false, element::predicate, 1, 0>>;
using shape_52cff257 = shape<gives<number<element::unsigned_integer, 4, 0>>, checked, checked, reg<operand::vote, false, element::predicate, 1, 0>>;
using shape_b28c8c0f = shape<gives<number<element::predicate, 1, 0>>, checked, reg<operand::vote, false, element::predicate, 1, 0>>;
using shape_46bca08e = shape<gives<number<element::predicate, 1, 0>>, checked, checked, reg<operand::vote, false, element::predicate, 1, 0>>;
using shape_a8651d54 = shape<gives<>, reg<operand::membermask, false, element::bits, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN void FORM(detail::integer<detail::form::FORM, detail::operand::id, 4> id) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), id); \
  }
PTXLIB_TYPED(bar_sync, shape_58392772)
PTXLIB_TYPED(barrier_sync, shape_58392772)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void> \
  PTXLIB_FN void FORM(detail::integer<detail::form::FORM, detail::operand::id, 4> id, detail::integer<detail::form::FORM, detail::operand::threads, 4> threads) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), id, threads); \
  }
PTXLIB_TYPED(bar_sync_count, shape_b688f3ae)
PTXLIB_TYPED(barrier_sync_count, shape_b688f3ae)
PTXLIB_TYPED(bar_arrive, shape_b688f3ae)
PTXLIB_TYPED(barrier_arrive, shape_b688f3ae)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, T1> FORM(detail::integer<detail::form::FORM, detail::operand::id, 4> id, T1 vote) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), id, vote); \
  }
PTXLIB_TYPED(bar_red_popc_u32, shape_ec01293f)
PTXLIB_TYPED(barrier_red_popc_u32, shape_ec01293f)
PTXLIB_TYPED(bar_red_and_pred, shape_b28c8c0f)
PTXLIB_TYPED(bar_red_or_pred, shape_b28c8c0f)
PTXLIB_TYPED(barrier_red_and_pred, shape_b28c8c0f)
PTXLIB_TYPED(barrier_red_or_pred, shape_b28c8c0f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T2> \
  PTXLIB_FN detail::result<detail::SHAPE, Late, Late, T2> FORM(detail::integer<detail::form::FORM, detail::operand::id, 4> id, detail::integer<detail::form::FORM, detail::operand::threads, 4> threads, T2 vote) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), id, threads, vote); \
  }
PTXLIB_TYPED(bar_red_popc_u32_count, shape_52cff257)
PTXLIB_TYPED(barrier_red_popc_u32_count, shape_52cff257)
PTXLIB_TYPED(bar_red_and_pred_count, shape_46bca08e)
PTXLIB_TYPED(bar_red_or_pred_count, shape_46bca08e)
PTXLIB_TYPED(barrier_red_and_pred_count, shape_46bca08e)
PTXLIB_TYPED(barrier_red_or_pred_count, shape_46bca08e)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 membermask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), membermask); \
  }
PTXLIB_TYPED(bar_warp_sync, shape_a8651d54)
#undef PTXLIB_TYPED

using ::ptxlib::barrier_cluster_arrive;
using ::ptxlib::barrier_cluster_arrive_aligned;
using ::ptxlib::barrier_cluster_arrive_relaxed;
using ::ptxlib::barrier_cluster_arrive_relaxed_aligned;
using ::ptxlib::barrier_cluster_wait;
using ::ptxlib::barrier_cluster_wait_aligned;

}  // namespace typed
}  // namespace ptxlib

#endif
