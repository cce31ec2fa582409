// Written by `catalog gen` as include/ptxlib/typed/family/mbarrier_report.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/mbarrier_report.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_MBARRIER_REPORT_CUH
#define PTXLIB_TYPED_FAMILY_MBARRIER_REPORT_CUH

#include <ptxlib/mbarrier_report.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct count; struct parity; struct state; struct time_hint; }
using shape_b3a59a47 = shape<gives<>, at<operand::barrier, shared_space, true>, checked>;
using shape_f98774a1 = shape<gives<number<element::predicate, 1, 0>>, at<operand::barrier, shared_space, true>, reg<operand::state, false, element::bits, 8, 0>>;
using shape_2242a716 = shape<gives<number<element::predicate, 1, 0>>, at<operand::barrier, shared_space, true>, reg<operand::state, false, element::bits, 8, 0>, checked>;
using shape_e0630168 = shape<gives<number<element::predicate, 1, 0>, number<element::predicate, 1, 0>>, at<operand::barrier, shared_space, true>, reg<operand::state, false, element::bits, 8, 0>>;
using shape_f80ff2b3 = shape<gives<number<element::predicate, 1, 0>, number<element::predicate, 1, 0>>, at<operand::barrier, shared_space, true>, reg<operand::state, false, element::bits, 8, 0>, checked>;
using shape_2b4a21a6 = shape<gives<number<element::predicate, 1, 0>, number<element::predicate, 1, 0>, number<element::unsigned_integer, 1, 0>>, at<operand::barrier, shared_space, true>, reg<operand::state, false, element::bits, 8, 0>>;
using shape_8b91b417 = shape<gives<number<element::predicate, 1, 0>, number<element::predicate, 1, 0>, number<element::unsigned_integer, 1, 0>>, at<operand::barrier, shared_space, true>, reg<operand::state, false, element::bits, 8, 0>, checked>;
using shape_4838a350 = shape<gives<number<element::predicate, 1, 0>>, at<operand::barrier, shared_space, true>, checked>;
using shape_065aadad = shape<gives<number<element::predicate, 1, 0>>, at<operand::barrier, shared_space, true>, checked, checked>;
using shape_2783c6db = shape<gives<number<element::predicate, 1, 0>, number<element::predicate, 1, 0>>, at<operand::barrier, shared_space, true>, checked>;
using shape_7a8a11b8 = shape<gives<number<element::predicate, 1, 0>, number<element::predicate, 1, 0>>, at<operand::barrier, shared_space, true>, checked, checked>;
using shape_920dd162 = shape<gives<number<element::predicate, 1, 0>, number<element::predicate, 1, 0>, number<element::unsigned_integer, 1, 0>>, at<operand::barrier, shared_space, true>, checked>;
using shape_b86fe7b5 = shape<gives<number<element::predicate, 1, 0>, number<element::predicate, 1, 0>, number<element::unsigned_integer, 1, 0>>, at<operand::barrier, shared_space, true>, checked, checked>;
using shape_f2e82319 = shape<gives<number<element::unsigned_integer, 4, 0>>, reg<operand::state, false, element::bits, 8, 0>>;
using shape_aca4fd8a = shape<gives<number<element::predicate, 1, 0>>, at<operand::barrier, shared_space, false>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::count, 4> count) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, count); \
  }
PTXLIB_TYPED(mbarrier_init_layout_v0_shared_cta_b64, shape_b3a59a47)
PTXLIB_TYPED(mbarrier_init_layout_v1_shared_cta_b64, shape_b3a59a47)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1> FORM(T0 barrier, T1 state) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, state); \
  }
PTXLIB_TYPED(mbarrier_test_wait_phase_type_primary_shared_cta_b64, shape_f98774a1)
PTXLIB_TYPED(mbarrier_test_wait_phase_type_primary_acquire_cluster_shared_cta_b64, shape_f98774a1)
PTXLIB_TYPED(mbarrier_test_wait_phase_type_primary_relaxed_cta_shared_cta_b64, shape_f98774a1)
PTXLIB_TYPED(mbarrier_test_wait_phase_type_primary_relaxed_cluster_shared_cta_b64, shape_f98774a1)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_shared_cta_b64, shape_f98774a1)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64, shape_f98774a1)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64, shape_f98774a1)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64, shape_f98774a1)
PTXLIB_TYPED(mbarrier_test_wait_phase_type_primary_shared_cta_b64_reported, shape_e0630168)
PTXLIB_TYPED(mbarrier_test_wait_phase_type_primary_acquire_cluster_shared_cta_b64_reported, shape_e0630168)
PTXLIB_TYPED(mbarrier_test_wait_phase_type_primary_relaxed_cta_shared_cta_b64_reported, shape_e0630168)
PTXLIB_TYPED(mbarrier_test_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_reported, shape_e0630168)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_shared_cta_b64_reported, shape_e0630168)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_reported, shape_e0630168)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_reported, shape_e0630168)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_reported, shape_e0630168)
PTXLIB_TYPED(mbarrier_test_wait_phase_type_primary_shared_cta_b64_report, shape_2b4a21a6)
PTXLIB_TYPED(mbarrier_test_wait_phase_type_primary_acquire_cluster_shared_cta_b64_report, shape_2b4a21a6)
PTXLIB_TYPED(mbarrier_test_wait_phase_type_primary_relaxed_cta_shared_cta_b64_report, shape_2b4a21a6)
PTXLIB_TYPED(mbarrier_test_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_report, shape_2b4a21a6)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_shared_cta_b64_report, shape_2b4a21a6)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_report, shape_2b4a21a6)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_report, shape_2b4a21a6)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_report, shape_2b4a21a6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, T1, Late> FORM(T0 barrier, T1 state, detail::integer<detail::form::FORM, detail::operand::time_hint, 4> time_hint) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, state, time_hint); \
  }
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_shared_cta_b64_time_hint, shape_2242a716)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_time_hint, shape_2242a716)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_time_hint, shape_2242a716)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_time_hint, shape_2242a716)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_shared_cta_b64_reported_time_hint, shape_f80ff2b3)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_reported_time_hint, shape_f80ff2b3)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_reported_time_hint, shape_f80ff2b3)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_reported_time_hint, shape_f80ff2b3)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_shared_cta_b64_report_time_hint, shape_8b91b417)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_acquire_cluster_shared_cta_b64_report_time_hint, shape_8b91b417)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_relaxed_cta_shared_cta_b64_report_time_hint, shape_8b91b417)
PTXLIB_TYPED(mbarrier_try_wait_phase_type_primary_relaxed_cluster_shared_cta_b64_report_time_hint, shape_8b91b417)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::parity, 4> parity) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, parity); \
  }
PTXLIB_TYPED(mbarrier_test_wait_parity_phase_type_primary_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_test_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_test_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_test_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_test_wait_parity_phase_type_primary_shared_cta_b64_reported, shape_2783c6db)
PTXLIB_TYPED(mbarrier_test_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_reported, shape_2783c6db)
PTXLIB_TYPED(mbarrier_test_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_reported, shape_2783c6db)
PTXLIB_TYPED(mbarrier_test_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_reported, shape_2783c6db)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_reported, shape_2783c6db)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_reported, shape_2783c6db)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_reported, shape_2783c6db)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_reported, shape_2783c6db)
PTXLIB_TYPED(mbarrier_test_wait_parity_phase_type_primary_shared_cta_b64_report, shape_920dd162)
PTXLIB_TYPED(mbarrier_test_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_report, shape_920dd162)
PTXLIB_TYPED(mbarrier_test_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_report, shape_920dd162)
PTXLIB_TYPED(mbarrier_test_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_report, shape_920dd162)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_report, shape_920dd162)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_report, shape_920dd162)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_report, shape_920dd162)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_report, shape_920dd162)
PTXLIB_TYPED(mbarrier_test_wait_parity_phase_type_conditional_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_test_wait_parity_phase_type_conditional_acquire_cluster_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_test_wait_parity_phase_type_conditional_relaxed_cta_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_test_wait_parity_phase_type_conditional_relaxed_cluster_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_conditional_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_conditional_acquire_cluster_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_conditional_relaxed_cta_shared_cta_b64, shape_4838a350)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_conditional_relaxed_cluster_shared_cta_b64, shape_4838a350)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late, Late> FORM(T0 barrier, detail::integer<detail::form::FORM, detail::operand::parity, 4> parity, detail::integer<detail::form::FORM, detail::operand::time_hint, 4> time_hint) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier, parity, time_hint); \
  }
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_time_hint, shape_065aadad)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_time_hint, shape_065aadad)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_time_hint, shape_065aadad)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_time_hint, shape_065aadad)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_reported_time_hint, shape_7a8a11b8)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_reported_time_hint, shape_7a8a11b8)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_reported_time_hint, shape_7a8a11b8)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_reported_time_hint, shape_7a8a11b8)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_shared_cta_b64_report_time_hint, shape_b86fe7b5)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_acquire_cluster_shared_cta_b64_report_time_hint, shape_b86fe7b5)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_relaxed_cta_shared_cta_b64_report_time_hint, shape_b86fe7b5)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_primary_relaxed_cluster_shared_cta_b64_report_time_hint, shape_b86fe7b5)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_conditional_shared_cta_b64_time_hint, shape_065aadad)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_conditional_acquire_cluster_shared_cta_b64_time_hint, shape_065aadad)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_conditional_relaxed_cta_shared_cta_b64_time_hint, shape_065aadad)
PTXLIB_TYPED(mbarrier_try_wait_parity_phase_type_conditional_relaxed_cluster_shared_cta_b64_time_hint, shape_065aadad)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 state) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), state); \
  }
PTXLIB_TYPED(mbarrier_pending_count_layout_v0_b64, shape_f2e82319)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0> FORM(T0 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier); \
  }
PTXLIB_TYPED(mbarrier_check_layout_layout_v0_shared_cta_b64, shape_aca4fd8a)
PTXLIB_TYPED(mbarrier_check_layout_layout_v1_shared_cta_b64, shape_aca4fd8a)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
