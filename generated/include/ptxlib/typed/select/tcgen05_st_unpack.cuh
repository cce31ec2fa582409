// Written by `catalog gen` as include/ptxlib/typed/select/tcgen05_st_unpack.cuh. Do not edit.
// typed::tcgen05_st_unpack<shape, num, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// shape: _32x32b _16x64b _16x128b _16x256b
// num: 1 2 4 8 16 32 64 128
#ifndef PTXLIB_TYPED_SELECT_tcgen05_st_unpack_CUH
#define PTXLIB_TYPED_SELECT_tcgen05_st_unpack_CUH

#include <ptxlib/detail/cases/tcgen05_st_unpack.cuh>
#include <ptxlib/typed/family/tcgen05_st.cuh>

namespace ptxlib {

namespace tag {
struct _16x128b;
struct _16x256b;
struct _16x64b;
struct _32x32b;
}

namespace detail {

template <class shape, int num>
struct typed_select_tcgen05_st_unpack {
  static_assert(!same<typed_select_tcgen05_st_unpack, typed_select_tcgen05_st_unpack>,
                "ptxlib::typed::tcgen05_st_unpack has no form for this combination of <shape, num>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_tcgen05_st_unpack<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_tcgen05_st_unpack
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {

template <class shape, int num, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_st_unpack(Operands&&... operands)
    -> decltype(detail::typed_select_tcgen05_st_unpack<shape, num>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_tcgen05_st_unpack<shape, num>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
