// Written by `catalog gen` as include/ptxlib/typed/family/fabric.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/fabric.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_FABRIC_CUH
#define PTXLIB_TYPED_FAMILY_FABRIC_CUH

#include <ptxlib/fabric.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct byte_mask; struct counter; struct dst; struct endpoint; struct offset; struct policy; struct size; struct src; }
using shape_cea33e45 = shape<gives<>, at<operand::dst, shared_space, true>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, checked, at<operand::barrier, shared_space, true>>;
using shape_1807700d = shape<gives<>, at<operand::dst, shared_space, true>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_c45813a9 = shape<gives<>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_c42d4267 = shape<gives<>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_01da7079 = shape<gives<>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>>;
using shape_9ddff689 = shape<gives<>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, reg<operand::counter, false, element::unsigned_integer, 8, 0>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_058a3268 = shape<gives<>, checked, reg<operand::offset, false, element::unsigned_integer, 8, 0>, at<operand::src, shared_space, false>, checked, at<operand::barrier, shared_space, true>, checked>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T4> \
  PTXLIB_FN void FORM(T0 dst, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T4 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, endpoint, offset, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_get_async_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_relaxed_sys_b128, shape_cea33e45)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2, class T4, class T5> \
  PTXLIB_FN void FORM(T0 dst, detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T2 offset, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T4 barrier, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, endpoint, offset, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_get_async_shared_cta_mbarrier_complete_tx_bytes_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_b128, shape_1807700d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T1, class T2, class T4> \
  PTXLIB_FN void FORM(detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T1 offset, T2 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T4 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), endpoint, offset, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_b128, shape_c45813a9)
PTXLIB_TYPED(fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_relaxed_sys_b128, shape_c45813a9)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T1, class T2, class T4, class T5> \
  PTXLIB_FN void FORM(detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T1 offset, T2 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T4 barrier, T5 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), endpoint, offset, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_b128, shape_c42d4267)
PTXLIB_TYPED(fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_L2_cache_hint_relaxed_sys_b128, shape_c42d4267)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T1, class T2, class T3, class T5> \
  PTXLIB_FN void FORM(detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T1 offset, T2 counter, T3 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T5 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), endpoint, offset, counter, src, size, barrier); \
  }
PTXLIB_TYPED(fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_b128, shape_01da7079)
PTXLIB_TYPED(fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_relaxed_sys_b128, shape_01da7079)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T1, class T2, class T3, class T5, class T6> \
  PTXLIB_FN void FORM(detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T1 offset, T2 counter, T3 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T5 barrier, T6 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), endpoint, offset, counter, src, size, barrier, policy); \
  }
PTXLIB_TYPED(fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_relaxed_sys_b128, shape_9ddff689)
PTXLIB_TYPED(fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_counted_bytes_L2_cache_hint_relaxed_sys_b128, shape_9ddff689)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T1, class T2, class T4> \
  PTXLIB_FN void FORM(detail::integer<detail::form::FORM, detail::operand::endpoint, 4> endpoint, T1 offset, T2 src, detail::integer<detail::form::FORM, detail::operand::size, 4> size, T4 barrier, detail::integer<detail::form::FORM, detail::operand::byte_mask, 2, detail::element::bits> byte_mask) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), endpoint, offset, src, size, barrier, byte_mask); \
  }
PTXLIB_TYPED(fabric_try_put_async_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_cp_mask_relaxed_sys_b128, shape_058a3268)
PTXLIB_TYPED(fabric_try_put_async_multimem_shared_cta_mbarrier_complete_tx_16B_mbarrier_report_fabric_cp_mask_relaxed_sys_b128, shape_058a3268)
#undef PTXLIB_TYPED

using ::ptxlib::fabric_submit;
using ::ptxlib::fabric_submit_op_restrict_fetching;
using ::ptxlib::fabric_submit_commit_group;
using ::ptxlib::fabric_wait_sync_restrict_read;
using ::ptxlib::fabric_wait_sync_restrict_reads;

}  // namespace typed
}  // namespace ptxlib

#endif
