// Written by `catalog gen` as include/ptxlib/typed/family/st_global_ordered.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/st_global_ordered.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_ST_GLOBAL_ORDERED_CUH
#define PTXLIB_TYPED_FAMILY_ST_GLOBAL_ORDERED_CUH

#include <ptxlib/st_global_ordered.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/lists.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct guard; struct value; }
using shape_42da7a75 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 1, 0, 0>>;
using shape_8e0ca27c = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 2, 0, 0>>;
using shape_7e3a15e1 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 0, 0>>;
using shape_d224e909 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 0, 0>>;
using shape_1ece7409 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 16, 0, 0>>;
using shape_71df621b = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 2, 0>>;
using shape_05ff7ca7 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 4, 0>>;
using shape_ddc1ee12 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 2, 0>>;
using shape_93d01c62 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 0, 0>, reg<operand::guard, false, element::predicate, 1, 0>>;
using shape_9239e8e3 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 4, 8, 0>>;
using shape_c70e0942 = shape<gives<>, at<operand::addr, 0, true>, reg<operand::value, false, element::bits, 8, 4, 0>>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1> \
  PTXLIB_FN void FORM(T0 addr, T1 value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_relaxed_cta_global_b8, shape_42da7a75)
PTXLIB_TYPED(st_relaxed_cta_global_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_relaxed_cta_global_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_relaxed_cta_global_b64, shape_d224e909)
PTXLIB_TYPED(st_relaxed_cta_global_b128, shape_1ece7409)
PTXLIB_TYPED(st_relaxed_cluster_global_b8, shape_42da7a75)
PTXLIB_TYPED(st_relaxed_cluster_global_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_relaxed_cluster_global_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_relaxed_cluster_global_b64, shape_d224e909)
PTXLIB_TYPED(st_relaxed_cluster_global_b128, shape_1ece7409)
PTXLIB_TYPED(st_relaxed_gpu_global_b8, shape_42da7a75)
PTXLIB_TYPED(st_relaxed_gpu_global_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_relaxed_gpu_global_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_relaxed_gpu_global_b64, shape_d224e909)
PTXLIB_TYPED(st_relaxed_gpu_global_b128, shape_1ece7409)
PTXLIB_TYPED(st_relaxed_sys_global_b8, shape_42da7a75)
PTXLIB_TYPED(st_relaxed_sys_global_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_relaxed_sys_global_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_relaxed_sys_global_b64, shape_d224e909)
PTXLIB_TYPED(st_relaxed_sys_global_b128, shape_1ece7409)
PTXLIB_TYPED(st_release_cta_global_b8, shape_42da7a75)
PTXLIB_TYPED(st_release_cta_global_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_release_cta_global_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_release_cta_global_b64, shape_d224e909)
PTXLIB_TYPED(st_release_cta_global_b128, shape_1ece7409)
PTXLIB_TYPED(st_release_cluster_global_b8, shape_42da7a75)
PTXLIB_TYPED(st_release_cluster_global_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_release_cluster_global_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_release_cluster_global_b64, shape_d224e909)
PTXLIB_TYPED(st_release_cluster_global_b128, shape_1ece7409)
PTXLIB_TYPED(st_release_gpu_global_b8, shape_42da7a75)
PTXLIB_TYPED(st_release_gpu_global_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_release_gpu_global_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_release_gpu_global_b64, shape_d224e909)
PTXLIB_TYPED(st_release_gpu_global_b128, shape_1ece7409)
PTXLIB_TYPED(st_release_sys_global_b8, shape_42da7a75)
PTXLIB_TYPED(st_release_sys_global_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_release_sys_global_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_release_sys_global_b64, shape_d224e909)
PTXLIB_TYPED(st_release_sys_global_b128, shape_1ece7409)
PTXLIB_TYPED(st_relaxed_cta_global_L1_evict_first_b8, shape_42da7a75)
PTXLIB_TYPED(st_relaxed_cta_global_L1_evict_first_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_relaxed_cta_global_L1_evict_first_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_relaxed_cta_global_L1_evict_first_b64, shape_d224e909)
PTXLIB_TYPED(st_relaxed_cta_global_L1_evict_first_b128, shape_1ece7409)
PTXLIB_TYPED(st_relaxed_cta_global_L1_evict_last_b8, shape_42da7a75)
PTXLIB_TYPED(st_relaxed_cta_global_L1_evict_last_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_relaxed_cta_global_L1_evict_last_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_relaxed_cta_global_L1_evict_last_b64, shape_d224e909)
PTXLIB_TYPED(st_relaxed_cta_global_L1_evict_last_b128, shape_1ece7409)
PTXLIB_TYPED(st_relaxed_cta_global_L1_no_allocate_b8, shape_42da7a75)
PTXLIB_TYPED(st_relaxed_cta_global_L1_no_allocate_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_relaxed_cta_global_L1_no_allocate_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_relaxed_cta_global_L1_no_allocate_b64, shape_d224e909)
PTXLIB_TYPED(st_relaxed_cta_global_L1_no_allocate_b128, shape_1ece7409)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_evict_first_b8, shape_42da7a75)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_evict_first_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_evict_first_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_evict_first_b64, shape_d224e909)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_evict_first_b128, shape_1ece7409)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_evict_last_b8, shape_42da7a75)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_evict_last_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_evict_last_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_evict_last_b64, shape_d224e909)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_evict_last_b128, shape_1ece7409)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_no_allocate_b8, shape_42da7a75)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_no_allocate_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_no_allocate_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_no_allocate_b64, shape_d224e909)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_no_allocate_b128, shape_1ece7409)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_evict_first_b8, shape_42da7a75)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_evict_first_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_evict_first_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_evict_first_b64, shape_d224e909)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_evict_first_b128, shape_1ece7409)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_evict_last_b8, shape_42da7a75)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_evict_last_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_evict_last_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_evict_last_b64, shape_d224e909)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_evict_last_b128, shape_1ece7409)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_no_allocate_b8, shape_42da7a75)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_no_allocate_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_no_allocate_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_no_allocate_b64, shape_d224e909)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_no_allocate_b128, shape_1ece7409)
PTXLIB_TYPED(st_relaxed_sys_global_L1_evict_first_b8, shape_42da7a75)
PTXLIB_TYPED(st_relaxed_sys_global_L1_evict_first_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_relaxed_sys_global_L1_evict_first_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_relaxed_sys_global_L1_evict_first_b64, shape_d224e909)
PTXLIB_TYPED(st_relaxed_sys_global_L1_evict_first_b128, shape_1ece7409)
PTXLIB_TYPED(st_relaxed_sys_global_L1_evict_last_b8, shape_42da7a75)
PTXLIB_TYPED(st_relaxed_sys_global_L1_evict_last_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_relaxed_sys_global_L1_evict_last_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_relaxed_sys_global_L1_evict_last_b64, shape_d224e909)
PTXLIB_TYPED(st_relaxed_sys_global_L1_evict_last_b128, shape_1ece7409)
PTXLIB_TYPED(st_relaxed_sys_global_L1_no_allocate_b8, shape_42da7a75)
PTXLIB_TYPED(st_relaxed_sys_global_L1_no_allocate_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_relaxed_sys_global_L1_no_allocate_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_relaxed_sys_global_L1_no_allocate_b64, shape_d224e909)
PTXLIB_TYPED(st_relaxed_sys_global_L1_no_allocate_b128, shape_1ece7409)
PTXLIB_TYPED(st_release_cta_global_L1_evict_first_b8, shape_42da7a75)
PTXLIB_TYPED(st_release_cta_global_L1_evict_first_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_release_cta_global_L1_evict_first_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_release_cta_global_L1_evict_first_b64, shape_d224e909)
PTXLIB_TYPED(st_release_cta_global_L1_evict_first_b128, shape_1ece7409)
PTXLIB_TYPED(st_release_cta_global_L1_evict_last_b8, shape_42da7a75)
PTXLIB_TYPED(st_release_cta_global_L1_evict_last_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_release_cta_global_L1_evict_last_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_release_cta_global_L1_evict_last_b64, shape_d224e909)
PTXLIB_TYPED(st_release_cta_global_L1_evict_last_b128, shape_1ece7409)
PTXLIB_TYPED(st_release_cta_global_L1_no_allocate_b8, shape_42da7a75)
PTXLIB_TYPED(st_release_cta_global_L1_no_allocate_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_release_cta_global_L1_no_allocate_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_release_cta_global_L1_no_allocate_b64, shape_d224e909)
PTXLIB_TYPED(st_release_cta_global_L1_no_allocate_b128, shape_1ece7409)
PTXLIB_TYPED(st_release_cluster_global_L1_evict_first_b8, shape_42da7a75)
PTXLIB_TYPED(st_release_cluster_global_L1_evict_first_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_release_cluster_global_L1_evict_first_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_release_cluster_global_L1_evict_first_b64, shape_d224e909)
PTXLIB_TYPED(st_release_cluster_global_L1_evict_first_b128, shape_1ece7409)
PTXLIB_TYPED(st_release_cluster_global_L1_evict_last_b8, shape_42da7a75)
PTXLIB_TYPED(st_release_cluster_global_L1_evict_last_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_release_cluster_global_L1_evict_last_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_release_cluster_global_L1_evict_last_b64, shape_d224e909)
PTXLIB_TYPED(st_release_cluster_global_L1_evict_last_b128, shape_1ece7409)
PTXLIB_TYPED(st_release_cluster_global_L1_no_allocate_b8, shape_42da7a75)
PTXLIB_TYPED(st_release_cluster_global_L1_no_allocate_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_release_cluster_global_L1_no_allocate_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_release_cluster_global_L1_no_allocate_b64, shape_d224e909)
PTXLIB_TYPED(st_release_cluster_global_L1_no_allocate_b128, shape_1ece7409)
PTXLIB_TYPED(st_release_gpu_global_L1_evict_first_b8, shape_42da7a75)
PTXLIB_TYPED(st_release_gpu_global_L1_evict_first_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_release_gpu_global_L1_evict_first_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_release_gpu_global_L1_evict_first_b64, shape_d224e909)
PTXLIB_TYPED(st_release_gpu_global_L1_evict_first_b128, shape_1ece7409)
PTXLIB_TYPED(st_release_gpu_global_L1_evict_last_b8, shape_42da7a75)
PTXLIB_TYPED(st_release_gpu_global_L1_evict_last_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_release_gpu_global_L1_evict_last_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_release_gpu_global_L1_evict_last_b64, shape_d224e909)
PTXLIB_TYPED(st_release_gpu_global_L1_evict_last_b128, shape_1ece7409)
PTXLIB_TYPED(st_release_gpu_global_L1_no_allocate_b8, shape_42da7a75)
PTXLIB_TYPED(st_release_gpu_global_L1_no_allocate_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_release_gpu_global_L1_no_allocate_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_release_gpu_global_L1_no_allocate_b64, shape_d224e909)
PTXLIB_TYPED(st_release_gpu_global_L1_no_allocate_b128, shape_1ece7409)
PTXLIB_TYPED(st_release_sys_global_L1_evict_first_b8, shape_42da7a75)
PTXLIB_TYPED(st_release_sys_global_L1_evict_first_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_release_sys_global_L1_evict_first_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_release_sys_global_L1_evict_first_b64, shape_d224e909)
PTXLIB_TYPED(st_release_sys_global_L1_evict_first_b128, shape_1ece7409)
PTXLIB_TYPED(st_release_sys_global_L1_evict_last_b8, shape_42da7a75)
PTXLIB_TYPED(st_release_sys_global_L1_evict_last_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_release_sys_global_L1_evict_last_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_release_sys_global_L1_evict_last_b64, shape_d224e909)
PTXLIB_TYPED(st_release_sys_global_L1_evict_last_b128, shape_1ece7409)
PTXLIB_TYPED(st_release_sys_global_L1_no_allocate_b8, shape_42da7a75)
PTXLIB_TYPED(st_release_sys_global_L1_no_allocate_b16, shape_8e0ca27c)
PTXLIB_TYPED(st_release_sys_global_L1_no_allocate_b32, shape_7e3a15e1)
PTXLIB_TYPED(st_release_sys_global_L1_no_allocate_b64, shape_d224e909)
PTXLIB_TYPED(st_release_sys_global_L1_no_allocate_b128, shape_1ece7409)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_relaxed_cta_global_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_relaxed_cluster_global_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_relaxed_gpu_global_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_relaxed_sys_global_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_release_cta_global_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_release_cluster_global_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_release_gpu_global_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_release_sys_global_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_relaxed_cta_global_L1_evict_first_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_relaxed_cta_global_L1_evict_last_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_relaxed_cta_global_L1_no_allocate_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_evict_first_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_evict_last_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_no_allocate_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_evict_first_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_evict_last_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_no_allocate_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_relaxed_sys_global_L1_evict_first_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_relaxed_sys_global_L1_evict_last_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_relaxed_sys_global_L1_no_allocate_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_release_cta_global_L1_evict_first_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_release_cta_global_L1_evict_last_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_release_cta_global_L1_no_allocate_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_release_cluster_global_L1_evict_first_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_release_cluster_global_L1_evict_last_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_release_cluster_global_L1_no_allocate_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_release_gpu_global_L1_evict_first_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_release_gpu_global_L1_evict_last_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_release_gpu_global_L1_no_allocate_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_release_sys_global_L1_evict_first_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_release_sys_global_L1_evict_last_v2_b32, shape_71df621b)
PTXLIB_TYPED(st_release_sys_global_L1_no_allocate_v2_b32, shape_71df621b)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_relaxed_cta_global_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_relaxed_cluster_global_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_relaxed_gpu_global_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_relaxed_sys_global_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_release_cta_global_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_release_cluster_global_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_release_gpu_global_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_release_sys_global_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_relaxed_cta_global_L1_evict_first_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_relaxed_cta_global_L1_evict_last_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_relaxed_cta_global_L1_no_allocate_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_evict_first_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_evict_last_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_no_allocate_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_evict_first_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_evict_last_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_no_allocate_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_relaxed_sys_global_L1_evict_first_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_relaxed_sys_global_L1_evict_last_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_relaxed_sys_global_L1_no_allocate_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_release_cta_global_L1_evict_first_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_release_cta_global_L1_evict_last_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_release_cta_global_L1_no_allocate_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_release_cluster_global_L1_evict_first_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_release_cluster_global_L1_evict_last_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_release_cluster_global_L1_no_allocate_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_release_gpu_global_L1_evict_first_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_release_gpu_global_L1_evict_last_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_release_gpu_global_L1_no_allocate_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_release_sys_global_L1_evict_first_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_release_sys_global_L1_evict_last_v4_b32, shape_05ff7ca7)
PTXLIB_TYPED(st_release_sys_global_L1_no_allocate_v4_b32, shape_05ff7ca7)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 8, 2, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_relaxed_cta_global_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_relaxed_cluster_global_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_relaxed_gpu_global_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_relaxed_sys_global_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_release_cta_global_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_release_cluster_global_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_release_gpu_global_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_release_sys_global_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_relaxed_cta_global_L1_evict_first_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_relaxed_cta_global_L1_evict_last_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_relaxed_cta_global_L1_no_allocate_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_evict_first_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_evict_last_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_relaxed_cluster_global_L1_no_allocate_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_evict_first_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_evict_last_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_no_allocate_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_relaxed_sys_global_L1_evict_first_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_relaxed_sys_global_L1_evict_last_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_relaxed_sys_global_L1_no_allocate_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_release_cta_global_L1_evict_first_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_release_cta_global_L1_evict_last_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_release_cta_global_L1_no_allocate_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_release_cluster_global_L1_evict_first_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_release_cluster_global_L1_evict_last_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_release_cluster_global_L1_no_allocate_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_release_gpu_global_L1_evict_first_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_release_gpu_global_L1_evict_last_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_release_gpu_global_L1_no_allocate_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_release_sys_global_L1_evict_first_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_release_sys_global_L1_evict_last_v2_b64, shape_ddc1ee12)
PTXLIB_TYPED(st_release_sys_global_L1_no_allocate_v2_b64, shape_ddc1ee12)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  template <class Late = void, class T0, class T1, class T2> \
  PTXLIB_FN void FORM(T0 addr, T1 value, T2 guard) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value, guard); \
  }
PTXLIB_TYPED(st_relaxed_gpu_global_b32_guarded, shape_93d01c62)
PTXLIB_TYPED(st_relaxed_sys_global_b32_guarded, shape_93d01c62)
PTXLIB_TYPED(st_release_gpu_global_b32_guarded, shape_93d01c62)
PTXLIB_TYPED(st_release_sys_global_b32_guarded, shape_93d01c62)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 4, 8, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_relaxed_gpu_global_v8_b32, shape_9239e8e3)
PTXLIB_TYPED(st_relaxed_sys_global_v8_b32, shape_9239e8e3)
PTXLIB_TYPED(st_release_gpu_global_v8_b32, shape_9239e8e3)
PTXLIB_TYPED(st_release_sys_global_v8_b32, shape_9239e8e3)
PTXLIB_TYPED(st_relaxed_cta_global_L1_no_allocate_v8_b32, shape_9239e8e3)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_no_allocate_v8_b32, shape_9239e8e3)
PTXLIB_TYPED(st_relaxed_sys_global_L1_no_allocate_v8_b32, shape_9239e8e3)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0, class T1 = detail::braces<detail::form::FORM, detail::operand::value, detail::element::bits, 8, 4, T0>> \
  PTXLIB_FN void FORM(T0 addr, const T1& value) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, value); \
  }
PTXLIB_TYPED(st_relaxed_gpu_global_v4_b64, shape_c70e0942)
PTXLIB_TYPED(st_relaxed_sys_global_v4_b64, shape_c70e0942)
PTXLIB_TYPED(st_release_gpu_global_v4_b64, shape_c70e0942)
PTXLIB_TYPED(st_release_sys_global_v4_b64, shape_c70e0942)
PTXLIB_TYPED(st_relaxed_cta_global_L1_no_allocate_v4_b64, shape_c70e0942)
PTXLIB_TYPED(st_relaxed_gpu_global_L1_no_allocate_v4_b64, shape_c70e0942)
PTXLIB_TYPED(st_relaxed_sys_global_L1_no_allocate_v4_b64, shape_c70e0942)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
