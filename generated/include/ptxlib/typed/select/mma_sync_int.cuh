// Written by `catalog gen` as include/ptxlib/typed/select/mma_sync_int.cuh. Do not edit.
// typed::mma_sync_int<shape, atype, btype, sat, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// shape: m8n8k16 m16n8k16 m16n8k32 m8n8k32 m16n8k64
// atype: s8 u8 s4 u4
// btype: s8 u8 s4 u4
// sat: none satfinite
#ifndef PTXLIB_TYPED_SELECT_mma_sync_int_CUH
#define PTXLIB_TYPED_SELECT_mma_sync_int_CUH

#include <ptxlib/detail/cases/mma_sync_int.cuh>
#include <ptxlib/typed/family/mma_int.cuh>

namespace ptxlib {

namespace tag {
struct m16n8k16;
struct m16n8k32;
struct m16n8k64;
struct m8n8k16;
struct m8n8k32;
struct none;
struct s4;
using s8 = int8_t;
struct satfinite;
struct u4;
using u8 = uint8_t;
}
using tag::s8;
using tag::u8;

namespace detail {

template <class shape, class atype, class btype, class sat>
struct typed_select_mma_sync_int {
  static_assert(!same<typed_select_mma_sync_int, typed_select_mma_sync_int>,
                "ptxlib::typed::mma_sync_int has no form for this combination of <shape, atype, btype, sat>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_mma_sync_int<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_mma_sync_int
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {
using ::ptxlib::tag::s8;
using ::ptxlib::tag::u8;

template <class shape, class atype, class btype, class sat, auto... Immediates, class... Operands>
PTXLIB_FN auto mma_sync_int(Operands&&... operands)
    -> decltype(detail::typed_select_mma_sync_int<shape, atype, btype, sat>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_mma_sync_int<shape, atype, btype, sat>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
