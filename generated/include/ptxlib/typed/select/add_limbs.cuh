// Written by `catalog gen` as include/ptxlib/typed/select/add_limbs.cuh. Do not edit.
// typed::add_limbs<n, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// n: 2 3 4 5 6 7 8
// type: u32 u64
#ifndef PTXLIB_TYPED_SELECT_add_limbs_CUH
#define PTXLIB_TYPED_SELECT_add_limbs_CUH

#include <ptxlib/detail/cases/add_limbs.cuh>
#include <ptxlib/typed/family/limbs.cuh>

namespace ptxlib {

namespace tag {
using u32 = uint32_t;
using u64 = uint64_t;
}
using tag::u32;
using tag::u64;

namespace detail {

template <int n, class type>
struct typed_select_add_limbs {
  static_assert(!same<typed_select_add_limbs, typed_select_add_limbs>,
                "ptxlib::typed::add_limbs has no form for this combination of <n, type>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_add_limbs<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_add_limbs
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {
using ::ptxlib::tag::u32;
using ::ptxlib::tag::u64;

template <int n, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto add_limbs(Operands&&... operands)
    -> decltype(detail::typed_select_add_limbs<n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_add_limbs<n, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
