// Written by `catalog gen` as include/ptxlib/typed/family/mbarrier.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/mbarrier.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_MBARRIER_CUH
#define PTXLIB_TYPED_FAMILY_MBARRIER_CUH

#include <ptxlib/mbarrier.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct bytes; struct count; struct guard; struct parity; struct state; struct time_hint; }
using shape_b3a59a47 = shape<gives<>, at<operand::barrier, shared_space, true>, checked>;
using shape_d85b8df0 = shape<gives<>, at<operand::barrier, shared_space, true>, checked, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_95368b42 = shape<gives<>, at<operand::barrier, shared_space, true>>;
using shape_8dd71ec5 = shape<gives<>, at<operand::barrier, cluster_space, true>, checked>;
using shape_28ba272f = shape<gives<number<element::unsigned_integer, 8, 0>>, at<operand::barrier, shared_space, true>>;
using shape_7c430448 = shape<gives<>, at<operand::barrier, shared_space, true>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_efcf0fa8 = shape<gives<number<element::unsigned_integer, 8, 0>>, at<operand::barrier, shared_space, true>, checked>;
using shape_3438e89d = shape<gives<>, at<operand::barrier, cluster_space, true>>;
using shape_fed2ac4b = shape<gives<>, at<operand::barrier, cluster_space, true>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_ce0cd374 = shape<gives<>, at<operand::barrier, cluster_space, true>, checked, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_f98774a1 = shape<gives<number<element::predicate, 1, 0>>, at<operand::barrier, shared_space, true>, reg<operand::state, false, element::bits, 8, 0>>;
using shape_2242a716 = shape<gives<number<element::predicate, 1, 0>>, at<operand::barrier, shared_space, true>, reg<operand::state, false, element::bits, 8, 0>, checked>;
using shape_4838a350 = shape<gives<number<element::predicate, 1, 0>>, at<operand::barrier, shared_space, true>, checked>;
using shape_065aadad = shape<gives<number<element::predicate, 1, 0>>, at<operand::barrier, shared_space, true>, checked, checked>;
using shape_62bd6dd1 = shape<gives<>, at<operand::barrier, shared_space, true>, reg<operand::state, false, element::bits, 8, 0>>;
using shape_a1959cbc = shape<gives<>, at<operand::barrier, shared_space, true>, reg<operand::state, false, element::bits, 8, 0>, checked>;
using shape_2d31f1d7 = shape<gives<>, at<operand::barrier, shared_space, true>, checked, checked>;
using shape_f2e82319 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::state, false, element::bits, 8, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::count, 4> count) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, count); \
  }
PTXLIB_TYPED(mbarrier_init_shared_cta_b64, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_arrive_shared_cta_b64_count_sink, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_arrive_release_cluster_shared_cta_b64_count_sink, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cta_shared_cta_b64_count_sink, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cluster_shared_cta_b64_count_sink, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_arrive_shared_cluster_b64_count, shape_8dd71ec5)
PTXLIB_TYPED(mbarrier_arrive_release_cluster_shared_cluster_b64_count, shape_8dd71ec5)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cta_shared_cluster_b64_count, shape_8dd71ec5)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cluster_shared_cluster_b64_count, shape_8dd71ec5)
PTXLIB_TYPED(mbarrier_arrive_noComplete_shared_cta_b64_sink, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_arrive_drop_shared_cta_b64_count_sink, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_arrive_drop_release_cluster_shared_cta_b64_count_sink, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cta_shared_cta_b64_count_sink, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64_count_sink, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_arrive_drop_shared_cluster_b64_count, shape_8dd71ec5)
PTXLIB_TYPED(mbarrier_arrive_drop_release_cluster_shared_cluster_b64_count, shape_8dd71ec5)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cta_shared_cluster_b64_count, shape_8dd71ec5)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cluster_shared_cluster_b64_count, shape_8dd71ec5)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2> \
  PTXLIB_FN void FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::count, 4> count, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, count, guard); \
  }
PTXLIB_TYPED(mbarrier_init_shared_cta_b64_guarded, shape_d85b8df0)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier); \
  }
PTXLIB_TYPED(mbarrier_inval_shared_cta_b64, shape_95368b42)
PTXLIB_TYPED(mbarrier_arrive_shared_cta_b64_sink, shape_95368b42)
PTXLIB_TYPED(mbarrier_arrive_release_cluster_shared_cta_b64_sink, shape_95368b42)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cta_shared_cta_b64_sink, shape_95368b42)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cluster_shared_cta_b64_sink, shape_95368b42)
PTXLIB_TYPED(mbarrier_arrive_shared_cluster_b64, shape_3438e89d)
PTXLIB_TYPED(mbarrier_arrive_release_cluster_shared_cluster_b64, shape_3438e89d)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cta_shared_cluster_b64, shape_3438e89d)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cluster_shared_cluster_b64, shape_3438e89d)
PTXLIB_TYPED(mbarrier_arrive_drop_shared_cta_b64_sink, shape_95368b42)
PTXLIB_TYPED(mbarrier_arrive_drop_release_cluster_shared_cta_b64_sink, shape_95368b42)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cta_shared_cta_b64_sink, shape_95368b42)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64_sink, shape_95368b42)
PTXLIB_TYPED(mbarrier_arrive_drop_shared_cluster_b64, shape_3438e89d)
PTXLIB_TYPED(mbarrier_arrive_drop_release_cluster_shared_cluster_b64, shape_3438e89d)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cta_shared_cluster_b64, shape_3438e89d)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cluster_shared_cluster_b64, shape_3438e89d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::bytes, 4> bytes) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, bytes); \
  }
PTXLIB_TYPED(mbarrier_expect_tx_shared_cta_b64, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_expect_tx_shared_cluster_b64, shape_8dd71ec5)
PTXLIB_TYPED(mbarrier_expect_tx_relaxed_cluster_shared_cta_b64, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_expect_tx_relaxed_cluster_shared_cluster_b64, shape_8dd71ec5)
PTXLIB_TYPED(mbarrier_complete_tx_shared_cta_b64, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_complete_tx_shared_cluster_b64, shape_8dd71ec5)
PTXLIB_TYPED(mbarrier_complete_tx_relaxed_cluster_shared_cta_b64, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_complete_tx_relaxed_cluster_shared_cluster_b64, shape_8dd71ec5)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_shared_cta_b64_sink, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_release_cluster_shared_cta_b64_sink, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_relaxed_cta_shared_cta_b64_sink, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_relaxed_cluster_shared_cta_b64_sink, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_shared_cluster_b64, shape_8dd71ec5)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_release_cluster_shared_cluster_b64, shape_8dd71ec5)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_relaxed_cta_shared_cluster_b64, shape_8dd71ec5)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_relaxed_cluster_shared_cluster_b64, shape_8dd71ec5)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_shared_cta_b64_sink, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_release_cluster_shared_cta_b64_sink, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cta_b64_sink, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cta_b64_sink, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_shared_cluster_b64, shape_8dd71ec5)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_release_cluster_shared_cluster_b64, shape_8dd71ec5)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cluster_b64, shape_8dd71ec5)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cluster_b64, shape_8dd71ec5)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier); \
  }
PTXLIB_TYPED(mbarrier_arrive_shared_cta_b64, shape_28ba272f)
PTXLIB_TYPED(mbarrier_arrive_release_cluster_shared_cta_b64, shape_28ba272f)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cta_shared_cta_b64, shape_28ba272f)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cluster_shared_cta_b64, shape_28ba272f)
PTXLIB_TYPED(mbarrier_arrive_drop_shared_cta_b64, shape_28ba272f)
PTXLIB_TYPED(mbarrier_arrive_drop_release_cluster_shared_cta_b64, shape_28ba272f)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cta_shared_cta_b64, shape_28ba272f)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64, shape_28ba272f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 barrier, T1 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, guard); \
  }
PTXLIB_TYPED(mbarrier_arrive_shared_cta_b64_sink_guarded, shape_7c430448)
PTXLIB_TYPED(mbarrier_arrive_shared_cluster_b64_guarded, shape_fed2ac4b)
PTXLIB_TYPED(mbarrier_arrive_release_cluster_shared_cluster_b64_guarded, shape_fed2ac4b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::count, 4> count) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, count); \
  }
PTXLIB_TYPED(mbarrier_arrive_shared_cta_b64_count, shape_efcf0fa8)
PTXLIB_TYPED(mbarrier_arrive_release_cluster_shared_cta_b64_count, shape_efcf0fa8)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cta_shared_cta_b64_count, shape_efcf0fa8)
PTXLIB_TYPED(mbarrier_arrive_relaxed_cluster_shared_cta_b64_count, shape_efcf0fa8)
PTXLIB_TYPED(mbarrier_arrive_noComplete_shared_cta_b64, shape_efcf0fa8)
PTXLIB_TYPED(mbarrier_arrive_drop_shared_cta_b64_count, shape_efcf0fa8)
PTXLIB_TYPED(mbarrier_arrive_drop_release_cluster_shared_cta_b64_count, shape_efcf0fa8)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cta_shared_cta_b64_count, shape_efcf0fa8)
PTXLIB_TYPED(mbarrier_arrive_drop_relaxed_cluster_shared_cta_b64_count, shape_efcf0fa8)
PTXLIB_TYPED(mbarrier_arrive_drop_noComplete_shared_cta_b64, shape_efcf0fa8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::bytes, 4> bytes) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, bytes); \
  }
PTXLIB_TYPED(mbarrier_arrive_expect_tx_shared_cta_b64, shape_efcf0fa8)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_release_cluster_shared_cta_b64, shape_efcf0fa8)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_relaxed_cta_shared_cta_b64, shape_efcf0fa8)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_relaxed_cluster_shared_cta_b64, shape_efcf0fa8)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_shared_cta_b64, shape_efcf0fa8)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_release_cluster_shared_cta_b64, shape_efcf0fa8)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_relaxed_cta_shared_cta_b64, shape_efcf0fa8)
PTXLIB_TYPED(mbarrier_arrive_drop_expect_tx_relaxed_cluster_shared_cta_b64, shape_efcf0fa8)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T2> \
  PTXLIB_FN void FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::bytes, 4> bytes, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, bytes, guard); \
  }
PTXLIB_TYPED(mbarrier_arrive_expect_tx_shared_cta_b64_sink_guarded, shape_d85b8df0)
PTXLIB_TYPED(mbarrier_arrive_expect_tx_shared_cluster_b64_guarded, shape_ce0cd374)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 barrier, T1 state) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, state); \
  }
PTXLIB_TYPED(mbarrier_test_wait_shared_cta_b64, shape_f98774a1)
PTXLIB_TYPED(mbarrier_test_wait_acquire_cluster_shared_cta_b64, shape_f98774a1)
PTXLIB_TYPED(mbarrier_test_wait_relaxed_cta_shared_cta_b64, shape_f98774a1)
PTXLIB_TYPED(mbarrier_test_wait_relaxed_cluster_shared_cta_b64, shape_f98774a1)
PTXLIB_TYPED(mbarrier_try_wait_shared_cta_b64, shape_f98774a1)
PTXLIB_TYPED(mbarrier_try_wait_acquire_cluster_shared_cta_b64, shape_f98774a1)
PTXLIB_TYPED(mbarrier_try_wait_relaxed_cta_shared_cta_b64, shape_f98774a1)
PTXLIB_TYPED(mbarrier_try_wait_relaxed_cluster_shared_cta_b64, shape_f98774a1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, Late> FORM(T0 barrier, T1 state, detail::integer<detail::form::FORM, detail::operand::time_hint, 4> time_hint) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, state, time_hint); \
  }
PTXLIB_TYPED(mbarrier_try_wait_shared_cta_b64_time_hint, shape_2242a716)
PTXLIB_TYPED(mbarrier_try_wait_acquire_cluster_shared_cta_b64_time_hint, shape_2242a716)
PTXLIB_TYPED(mbarrier_try_wait_relaxed_cta_shared_cta_b64_time_hint, shape_2242a716)
PTXLIB_TYPED(mbarrier_try_wait_relaxed_cluster_shared_cta_b64_time_hint, shape_2242a716)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::parity, 4> parity) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, parity); \
  }
PTXLIB_TYPED(mbarrier_test_wait_parity_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_test_wait_parity_acquire_cluster_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_test_wait_parity_relaxed_cta_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_test_wait_parity_relaxed_cluster_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_try_wait_parity_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64, shape_4838a350)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, Late> FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::parity, 4> parity, detail::integer<detail::form::FORM, detail::operand::time_hint, 4> time_hint) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, parity, time_hint); \
  }
PTXLIB_TYPED(mbarrier_try_wait_parity_shared_cta_b64_time_hint, shape_065aadad)
PTXLIB_TYPED(mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64_time_hint, shape_065aadad)
PTXLIB_TYPED(mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64_time_hint, shape_065aadad)
PTXLIB_TYPED(mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64_time_hint, shape_065aadad)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 barrier, T1 state) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, state); \
  }
PTXLIB_TYPED(mbarrier_test_wait_shared_cta_b64_loop, shape_62bd6dd1)
PTXLIB_TYPED(mbarrier_test_wait_acquire_cluster_shared_cta_b64_loop, shape_62bd6dd1)
PTXLIB_TYPED(mbarrier_test_wait_relaxed_cta_shared_cta_b64_loop, shape_62bd6dd1)
PTXLIB_TYPED(mbarrier_test_wait_relaxed_cluster_shared_cta_b64_loop, shape_62bd6dd1)
PTXLIB_TYPED(mbarrier_try_wait_shared_cta_b64_loop, shape_62bd6dd1)
PTXLIB_TYPED(mbarrier_try_wait_acquire_cluster_shared_cta_b64_loop, shape_62bd6dd1)
PTXLIB_TYPED(mbarrier_try_wait_relaxed_cta_shared_cta_b64_loop, shape_62bd6dd1)
PTXLIB_TYPED(mbarrier_try_wait_relaxed_cluster_shared_cta_b64_loop, shape_62bd6dd1)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 barrier, T1 state, detail::integer<detail::form::FORM, detail::operand::time_hint, 4> time_hint) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, state, time_hint); \
  }
PTXLIB_TYPED(mbarrier_try_wait_shared_cta_b64_time_hint_loop, shape_a1959cbc)
PTXLIB_TYPED(mbarrier_try_wait_acquire_cluster_shared_cta_b64_time_hint_loop, shape_a1959cbc)
PTXLIB_TYPED(mbarrier_try_wait_relaxed_cta_shared_cta_b64_time_hint_loop, shape_a1959cbc)
PTXLIB_TYPED(mbarrier_try_wait_relaxed_cluster_shared_cta_b64_time_hint_loop, shape_a1959cbc)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::parity, 4> parity) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, parity); \
  }
PTXLIB_TYPED(mbarrier_test_wait_parity_shared_cta_b64_loop, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_test_wait_parity_acquire_cluster_shared_cta_b64_loop, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_test_wait_parity_relaxed_cta_shared_cta_b64_loop, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_test_wait_parity_relaxed_cluster_shared_cta_b64_loop, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_try_wait_parity_shared_cta_b64_loop, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64_loop, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64_loop, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64_loop, shape_b3a59a47)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::parity, 4> parity, detail::integer<detail::form::FORM, detail::operand::time_hint, 4> time_hint) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, parity, time_hint); \
  }
PTXLIB_TYPED(mbarrier_try_wait_parity_shared_cta_b64_time_hint_loop, shape_2d31f1d7)
PTXLIB_TYPED(mbarrier_try_wait_parity_acquire_cluster_shared_cta_b64_time_hint_loop, shape_2d31f1d7)
PTXLIB_TYPED(mbarrier_try_wait_parity_relaxed_cta_shared_cta_b64_time_hint_loop, shape_2d31f1d7)
PTXLIB_TYPED(mbarrier_try_wait_parity_relaxed_cluster_shared_cta_b64_time_hint_loop, shape_2d31f1d7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 state) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), state); \
  }
PTXLIB_TYPED(mbarrier_pending_count_b64, shape_f2e82319)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
