// Written by `catalog gen` as include/ptxlib/typed/family/mbarrier_generic.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/mbarrier_generic.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_MBARRIER_GENERIC_CUH
#define PTXLIB_TYPED_FAMILY_MBARRIER_GENERIC_CUH

#include <ptxlib/mbarrier_generic.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct bytes; struct count; struct parity; struct state; struct time_hint; }
using shape_e1a112d8 = shape<gives<>, at<operand::barrier, 0, true>, checked>;
using shape_07e89689 = shape<gives<>, at<operand::barrier, 0, true>>;
using shape_38930a16 = shape<gives<number<element::unsigned_integer, 8, 0>>, at<operand::barrier, 0, true>, checked>;
using shape_d53437b2 = shape<gives<number<element::unsigned_integer, 8, 0>>, at<operand::barrier, 0, true>>;
using shape_b567a112 = shape<gives<number<element::predicate, 1, 0>>, at<operand::barrier, 0, true>, reg<operand::state, false, element::bits, 8, 0>>;
using shape_a5dd9aae = shape<gives<number<element::predicate, 1, 0>>, at<operand::barrier, 0, true>, reg<operand::state, false, element::bits, 8, 0>, checked>;
using shape_0d2a68e6 = shape<gives<number<element::predicate, 1, 0>>, at<operand::barrier, 0, true>, checked>;
using shape_458088a6 = shape<gives<number<element::predicate, 1, 0>>, at<operand::barrier, 0, true>, checked, checked>;
using shape_4860e3f2 = shape<gives<>, at<operand::barrier, 0, true>, reg<operand::state, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::count, 4> count) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, count); \
  }
PTXLIB_TYPED(mbarrier_init_b64, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_arrive_b64_count_sink, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_arrive_release_cluster_b64_count_sink, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cta_b64_count_sink, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cluster_b64_count_sink, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_arrive_drop_b64_count_sink, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_arrive_drop_release_cluster_b64_count_sink, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cta_b64_count_sink, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cluster_b64_count_sink, shape_e1a112d8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier); \
  }
PTXLIB_TYPED(mbarrier_inval_b64, shape_07e89689)
PTXLIB_TYPED(mbarrier_arrive_b64_sink, shape_07e89689)
PTXLIB_TYPED(mbarrier_arrive_release_cluster_b64_sink, shape_07e89689)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cta_b64_sink, shape_07e89689)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cluster_b64_sink, shape_07e89689)
PTXLIB_TYPED(mbarrier_arrive_drop_b64_sink, shape_07e89689)
PTXLIB_TYPED(mbarrier_arrive_drop_release_cluster_b64_sink, shape_07e89689)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cta_b64_sink, shape_07e89689)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cluster_b64_sink, shape_07e89689)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::bytes, 4> bytes) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, bytes); \
  }
PTXLIB_TYPED(mbarrier_expect_tx_b64, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_expect_tx_relaxed_cluster_b64, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_complete_tx_b64, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_complete_tx_relaxed_cluster_b64, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_b64_sink, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_release_cluster_b64_sink, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_relaxed_cta_b64_sink, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_relaxed_cluster_b64_sink, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_b64_sink, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_release_cluster_b64_sink, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_relaxed_cta_b64_sink, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_relaxed_cluster_b64_sink, shape_e1a112d8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::count, 4> count) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, count); \
  }
PTXLIB_TYPED(mbarrier_arrive_noComplete_b64, shape_38930a16)
PTXLIB_TYPED(mbarrier_arrive_drop_noComplete_b64, shape_38930a16)
PTXLIB_TYPED(mbarrier_arrive_b64_count, shape_38930a16)
PTXLIB_TYPED(mbarrier_arrive_release_cluster_b64_count, shape_38930a16)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cta_b64_count, shape_38930a16)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cluster_b64_count, shape_38930a16)
PTXLIB_TYPED(mbarrier_arrive_drop_b64_count, shape_38930a16)
PTXLIB_TYPED(mbarrier_arrive_drop_release_cluster_b64_count, shape_38930a16)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cta_b64_count, shape_38930a16)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cluster_b64_count, shape_38930a16)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier); \
  }
PTXLIB_TYPED(mbarrier_arrive_b64, shape_d53437b2)
PTXLIB_TYPED(mbarrier_arrive_release_cluster_b64, shape_d53437b2)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cta_b64, shape_d53437b2)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cluster_b64, shape_d53437b2)
PTXLIB_TYPED(mbarrier_arrive_drop_b64, shape_d53437b2)
PTXLIB_TYPED(mbarrier_arrive_drop_release_cluster_b64, shape_d53437b2)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cta_b64, shape_d53437b2)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cluster_b64, shape_d53437b2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::bytes, 4> bytes) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, bytes); \
  }
PTXLIB_TYPED(mbarrier_arrive_expect_tx_b64, shape_38930a16)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_release_cluster_b64, shape_38930a16)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_relaxed_cta_b64, shape_38930a16)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_relaxed_cluster_b64, shape_38930a16)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_b64, shape_38930a16)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_release_cluster_b64, shape_38930a16)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_relaxed_cta_b64, shape_38930a16)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_relaxed_cluster_b64, shape_38930a16)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 barrier, T1 state) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, state); \
  }
PTXLIB_TYPED(mbarrier_test_wait_b64, shape_b567a112)
PTXLIB_TYPED(mbarrier_test_wait_acquire_cluster_b64, shape_b567a112)
PTXLIB_TYPED(mbarrier_test_wait_relaxed_cta_b64, shape_b567a112)
PTXLIB_TYPED(mbarrier_test_wait_relaxed_cluster_b64, shape_b567a112)
PTXLIB_TYPED(mbarrier_try_wait_b64, shape_b567a112)
PTXLIB_TYPED(mbarrier_try_wait_acquire_cluster_b64, shape_b567a112)
PTXLIB_TYPED(mbarrier_try_wait_relaxed_cta_b64, shape_b567a112)
PTXLIB_TYPED(mbarrier_try_wait_relaxed_cluster_b64, shape_b567a112)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, Late> FORM(T0 barrier, T1 state, detail::integer<detail::form::FORM, detail::operand::time_hint, 4> time_hint) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, state, time_hint); \
  }
PTXLIB_TYPED(mbarrier_try_wait_b64_time_hint, shape_a5dd9aae)
PTXLIB_TYPED(mbarrier_try_wait_acquire_cluster_b64_time_hint, shape_a5dd9aae)
PTXLIB_TYPED(mbarrier_try_wait_relaxed_cta_b64_time_hint, shape_a5dd9aae)
PTXLIB_TYPED(mbarrier_try_wait_relaxed_cluster_b64_time_hint, shape_a5dd9aae)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::parity, 4> parity) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, parity); \
  }
PTXLIB_TYPED(mbarrier_test_wait_parity_b64, shape_0d2a68e6)
PTXLIB_TYPED(mbarrier_test_wait_parity_acquire_cluster_b64, shape_0d2a68e6)
PTXLIB_TYPED(mbarrier_test_wait_parity_relaxed_cta_b64, shape_0d2a68e6)
PTXLIB_TYPED(mbarrier_test_wait_parity_relaxed_cluster_b64, shape_0d2a68e6)
PTXLIB_TYPED(mbarrier_try_wait_parity_b64, shape_0d2a68e6)
PTXLIB_TYPED(mbarrier_try_wait_parity_acquire_cluster_b64, shape_0d2a68e6)
PTXLIB_TYPED(mbarrier_try_wait_parity_relaxed_cta_b64, shape_0d2a68e6)
PTXLIB_TYPED(mbarrier_try_wait_parity_relaxed_cluster_b64, shape_0d2a68e6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, Late> FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::parity, 4> parity, detail::integer<detail::form::FORM, detail::operand::time_hint, 4> time_hint) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, parity, time_hint); \
  }
PTXLIB_TYPED(mbarrier_try_wait_parity_b64_time_hint, shape_458088a6)
PTXLIB_TYPED(mbarrier_try_wait_parity_acquire_cluster_b64_time_hint, shape_458088a6)
PTXLIB_TYPED(mbarrier_try_wait_parity_relaxed_cta_b64_time_hint, shape_458088a6)
PTXLIB_TYPED(mbarrier_try_wait_parity_relaxed_cluster_b64_time_hint, shape_458088a6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 barrier, T1 state) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, state); \
  }
PTXLIB_TYPED(mbarrier_test_wait_b64_loop, shape_4860e3f2)
PTXLIB_TYPED(mbarrier_test_wait_acquire_cluster_b64_loop, shape_4860e3f2)
PTXLIB_TYPED(mbarrier_try_wait_b64_loop, shape_4860e3f2)
PTXLIB_TYPED(mbarrier_try_wait_acquire_cluster_b64_loop, shape_4860e3f2)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::parity, 4> parity) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, parity); \
  }
PTXLIB_TYPED(mbarrier_test_wait_parity_b64_loop, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_test_wait_parity_acquire_cluster_b64_loop, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_try_wait_parity_b64_loop, shape_e1a112d8)
PTXLIB_TYPED(mbarrier_try_wait_parity_acquire_cluster_b64_loop, shape_e1a112d8)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
