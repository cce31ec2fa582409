// Written by `catalog gen` as include/ptxlib/typed/family/cp_async.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/cp_async.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_CP_ASYNC_CUH
#define PTXLIB_TYPED_FAMILY_CP_ASYNC_CUH

#include <ptxlib/cp_async.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct barrier; struct dst; struct guard; struct ignore_src; struct policy; struct src; struct src_size; }
using shape_3a8ac54f = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::src, 0, false>>;
using shape_a94e42ff = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::src, 0, false>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_303179df = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::src, 0, false>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_752aa23d = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::src, 0, false>, reg<operand::policy, false, element::bits, 8, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_72d121a6 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::src, 0, false>, checked>;
using shape_3c9d038f = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::src, 0, false>, checked, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_32e2ce54 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::src, 0, false>, checked, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_ae2e08e7 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::src, 0, false>, reg<operand::ignore_src, false, element::predicate, 1, 0>>;
using shape_0580aa00 = shape<gives<>, at<operand::dst, shared_space, true>, at<operand::src, 0, false>, reg<operand::ignore_src, false, element::predicate, 1, 0>, reg<operand::policy, false, element::bits, 8, 0>>;
using shape_95368b42 = shape<gives<>, at<operand::barrier, shared_space, true>>;
using shape_07e89689 = shape<gives<>, at<operand::barrier, 0, true>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int size, class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 dst, T1 src) { \
    return detail::call<::ptxlib::FORM<size, Late>>(detail::SHAPE(), dst, src); \
  }
PTXLIB_TYPED(cp_async_ca_shared_global, shape_3a8ac54f)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_64B, shape_3a8ac54f)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_128B, shape_3a8ac54f)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_256B, shape_3a8ac54f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int size, class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0 dst, T1 src, T2 guard) { \
    return detail::call<::ptxlib::FORM<size, Late>>(detail::SHAPE(), dst, src, guard); \
  }
PTXLIB_TYPED(cp_async_ca_shared_global_guarded, shape_a94e42ff)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_64B_guarded, shape_a94e42ff)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_128B_guarded, shape_a94e42ff)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_256B_guarded, shape_a94e42ff)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int size, class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0 dst, T1 src, T2 policy) { \
    return detail::call<::ptxlib::FORM<size, Late>>(detail::SHAPE(), dst, src, policy); \
  }
PTXLIB_TYPED(cp_async_ca_shared_global_L2_cache_hint, shape_303179df)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_cache_hint_L2_64B, shape_303179df)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_cache_hint_L2_128B, shape_303179df)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_cache_hint_L2_256B, shape_303179df)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int size, class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 src, T2 policy, T3 guard) { \
    return detail::call<::ptxlib::FORM<size, Late>>(detail::SHAPE(), dst, src, policy, guard); \
  }
PTXLIB_TYPED(cp_async_ca_shared_global_L2_cache_hint_guarded, shape_752aa23d)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_cache_hint_L2_64B_guarded, shape_752aa23d)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_cache_hint_L2_128B_guarded, shape_752aa23d)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_cache_hint_L2_256B_guarded, shape_752aa23d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int size, class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::src_size, 4> src_size) { \
    return detail::call<::ptxlib::FORM<size, Late>>(detail::SHAPE(), dst, src, src_size); \
  }
PTXLIB_TYPED(cp_async_ca_shared_global_src_size, shape_72d121a6)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_64B_src_size, shape_72d121a6)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_128B_src_size, shape_72d121a6)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_256B_src_size, shape_72d121a6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int size, class Late = void, class T0, class T1, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::src_size, 4> src_size, T3 guard) { \
    return detail::call<::ptxlib::FORM<size, Late>>(detail::SHAPE(), dst, src, src_size, guard); \
  }
PTXLIB_TYPED(cp_async_ca_shared_global_src_size_guarded, shape_3c9d038f)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_64B_src_size_guarded, shape_3c9d038f)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_128B_src_size_guarded, shape_3c9d038f)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_256B_src_size_guarded, shape_3c9d038f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <int size, class Late = void, class T0, class T1, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::src_size, 4> src_size, T3 policy) { \
    return detail::call<::ptxlib::FORM<size, Late>>(detail::SHAPE(), dst, src, src_size, policy); \
  }
PTXLIB_TYPED(cp_async_ca_shared_global_L2_cache_hint_src_size, shape_32e2ce54)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_cache_hint_L2_64B_src_size, shape_32e2ce54)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_cache_hint_L2_128B_src_size, shape_32e2ce54)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_cache_hint_L2_256B_src_size, shape_32e2ce54)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int size, class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0 dst, T1 src, T2 ignore_src) { \
    return detail::call<::ptxlib::FORM<size, Late>>(detail::SHAPE(), dst, src, ignore_src); \
  }
PTXLIB_TYPED(cp_async_ca_shared_global_ignore_src, shape_ae2e08e7)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_64B_ignore_src, shape_ae2e08e7)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_128B_ignore_src, shape_ae2e08e7)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_256B_ignore_src, shape_ae2e08e7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <int size, class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 src, T2 ignore_src, T3 policy) { \
    return detail::call<::ptxlib::FORM<size, Late>>(detail::SHAPE(), dst, src, ignore_src, policy); \
  }
PTXLIB_TYPED(cp_async_ca_shared_global_L2_cache_hint_ignore_src, shape_0580aa00)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_cache_hint_L2_64B_ignore_src, shape_0580aa00)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_cache_hint_L2_128B_ignore_src, shape_0580aa00)
PTXLIB_TYPED(cp_async_ca_shared_global_L2_cache_hint_L2_256B_ignore_src, shape_0580aa00)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 dst, T1 src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src); \
  }
PTXLIB_TYPED(cp_async_cg_shared_global, shape_3a8ac54f)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_64B, shape_3a8ac54f)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_128B, shape_3a8ac54f)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_256B, shape_3a8ac54f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0 dst, T1 src, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, guard); \
  }
PTXLIB_TYPED(cp_async_cg_shared_global_guarded, shape_a94e42ff)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_64B_guarded, shape_a94e42ff)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_128B_guarded, shape_a94e42ff)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_256B_guarded, shape_a94e42ff)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0 dst, T1 src, T2 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, policy); \
  }
PTXLIB_TYPED(cp_async_cg_shared_global_L2_cache_hint, shape_303179df)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_cache_hint_L2_64B, shape_303179df)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_cache_hint_L2_128B, shape_303179df)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_cache_hint_L2_256B, shape_303179df)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 src, T2 policy, T3 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, policy, guard); \
  }
PTXLIB_TYPED(cp_async_cg_shared_global_L2_cache_hint_guarded, shape_752aa23d)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_cache_hint_L2_64B_guarded, shape_752aa23d)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_cache_hint_L2_128B_guarded, shape_752aa23d)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_cache_hint_L2_256B_guarded, shape_752aa23d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::src_size, 4> src_size) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, src_size); \
  }
PTXLIB_TYPED(cp_async_cg_shared_global_src_size, shape_72d121a6)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_64B_src_size, shape_72d121a6)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_128B_src_size, shape_72d121a6)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_256B_src_size, shape_72d121a6)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::src_size, 4> src_size, T3 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, src_size, guard); \
  }
PTXLIB_TYPED(cp_async_cg_shared_global_src_size_guarded, shape_3c9d038f)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_64B_src_size_guarded, shape_3c9d038f)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_128B_src_size_guarded, shape_3c9d038f)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_256B_src_size_guarded, shape_3c9d038f)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 src, detail::integer<detail::form::FORM, detail::operand::src_size, 4> src_size, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, src_size, policy); \
  }
PTXLIB_TYPED(cp_async_cg_shared_global_L2_cache_hint_src_size, shape_32e2ce54)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_cache_hint_L2_64B_src_size, shape_32e2ce54)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_cache_hint_L2_128B_src_size, shape_32e2ce54)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_cache_hint_L2_256B_src_size, shape_32e2ce54)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0 dst, T1 src, T2 ignore_src) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, ignore_src); \
  }
PTXLIB_TYPED(cp_async_cg_shared_global_ignore_src, shape_ae2e08e7)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_64B_ignore_src, shape_ae2e08e7)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_128B_ignore_src, shape_ae2e08e7)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_256B_ignore_src, shape_ae2e08e7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2, class T3> \
  PTXLIB_FN void FORM(T0 dst, T1 src, T2 ignore_src, T3 policy) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), dst, src, ignore_src, policy); \
  }
PTXLIB_TYPED(cp_async_cg_shared_global_L2_cache_hint_ignore_src, shape_0580aa00)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_cache_hint_L2_64B_ignore_src, shape_0580aa00)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_cache_hint_L2_128B_ignore_src, shape_0580aa00)
PTXLIB_TYPED(cp_async_cg_shared_global_L2_cache_hint_L2_256B_ignore_src, shape_0580aa00)
#undef PTXLIB_TYPED

using ::ptxlib::cp_async_commit_group;
using ::ptxlib::cp_async_wait_group;
using ::ptxlib::cp_async_wait_all;

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0> \
  PTXLIB_FN void FORM(T0 barrier) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), barrier); \
  }
PTXLIB_TYPED(cp_async_mbarrier_arrive_shared_cta_b64, shape_95368b42)
PTXLIB_TYPED(cp_async_mbarrier_arrive_b64, shape_07e89689)
PTXLIB_TYPED(cp_async_mbarrier_arrive_noinc_shared_cta_b64, shape_95368b42)
PTXLIB_TYPED(cp_async_mbarrier_arrive_noinc_b64, shape_07e89689)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
