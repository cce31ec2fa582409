// Written by `catalog gen` as include/ptxlib/typed/family/mapa.cuh. Do not edit.
// The typed functions over the stubs of <ptxlib/mapa.cuh>, which documents them.
#ifndef PTXLIB_TYPED_FAMILY_MAPA_CUH
#define PTXLIB_TYPED_FAMILY_MAPA_CUH

#include <ptxlib/mapa.cuh>
#include <ptxlib/detail/typed/call.cuh>
#include <ptxlib/detail/typed/integer.cuh>

namespace ptxlib {

namespace detail {
namespace operand { struct addr; struct pointer; struct rank; }
using shape_c690be77 = shape<gives<plain<cluster_addr>>, at<operand::addr, cluster_space, false>, checked>;
using shape_4475dc1d = shape<gives<number<element::unsigned_integer, 8, 0>>, reg<operand::addr, false, element::unsigned_integer, 8, 0>, checked>;
using shape_c1663796 = shape<gives<like<plain<void*>, 0>>, at<operand::pointer, 0, false>, checked>;
}

namespace typed {

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 addr, detail::integer<detail::form::FORM, detail::operand::rank, 4> rank) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), addr, rank); \
  }
PTXLIB_TYPED(mapa_shared_cluster_u32, shape_c690be77)
PTXLIB_TYPED(mapa_shared_cluster_u64, shape_4475dc1d)
#undef PTXLIB_TYPED

#define PTXLIB_TYPED(FORM, SHAPE) \
  } namespace detail::form { struct FORM; } namespace typed { \
  template <class Late = void, class T0> \
  PTXLIB_FN detail::result<detail::SHAPE, T0, Late> FORM(T0 pointer, detail::integer<detail::form::FORM, detail::operand::rank, 4> rank) { \
    return detail::call<::ptxlib::FORM<Late>>(detail::SHAPE(), pointer, rank); \
  }
PTXLIB_TYPED(mapa_u64, shape_c1663796)
#undef PTXLIB_TYPED

}  // namespace typed
}  // namespace ptxlib

#endif
