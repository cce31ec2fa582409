// Written by `catalog gen` as include/ptxlib/typed/select/tcgen05_ld_pack.cuh. Do not edit.
// typed::tcgen05_ld_pack<shape, num, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// shape: _32x32b _16x64b _16x128b _16x256b
// num: 1 2 4 8 16 32 64 128
#ifndef PTXLIB_TYPED_SELECT_tcgen05_ld_pack_CUH
#define PTXLIB_TYPED_SELECT_tcgen05_ld_pack_CUH

#include <ptxlib/detail/cases/tcgen05_ld_pack.cuh>
#include <ptxlib/typed/family/tcgen05_ld.cuh>

namespace ptxlib {

namespace tag {
struct _16x128b;
struct _16x256b;
struct _16x64b;
struct _32x32b;
}

namespace detail {

template <class shape, int num>
struct typed_select_tcgen05_ld_pack {
  static_assert(!same<typed_select_tcgen05_ld_pack, typed_select_tcgen05_ld_pack>,
                "ptxlib::typed::tcgen05_ld_pack has no form for this combination of <shape, num>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_tcgen05_ld_pack<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_tcgen05_ld_pack
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {

template <class shape, int num, auto... Immediates, class... Operands>
PTXLIB_FN auto tcgen05_ld_pack(Operands&&... operands)
    -> decltype(detail::typed_select_tcgen05_ld_pack<shape, num>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_tcgen05_ld_pack<shape, num>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
