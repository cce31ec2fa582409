// Written by `catalog gen` as include/ptxlib/typed/select/atom_shared_cas.cuh. Do not edit.
// typed::atom_shared_cas<order, scope, type, immediates...>(operands...) calls the form that its parameters name.
// Those that are not numbers are types in ptxlib::tag.
// order: none relaxed acquire release acq_rel
// scope: none cta
// type: b16 b32 b64 b128
#ifndef PTXLIB_TYPED_SELECT_atom_shared_cas_CUH
#define PTXLIB_TYPED_SELECT_atom_shared_cas_CUH

#include <ptxlib/detail/cases/atom_shared_cas.cuh>
#include <ptxlib/typed/family/atom_shared.cuh>

namespace ptxlib {

namespace tag {
struct acq_rel;
struct acquire;
struct b128;
struct b16;
struct b32;
struct b64;
struct cta;
struct none;
struct relaxed;
struct release;
}
using tag::b16;
using tag::b32;
using tag::b64;

namespace detail {

template <class order, class scope, class type>
struct typed_select_atom_shared_cas {
  static_assert(!same<typed_select_atom_shared_cas, typed_select_atom_shared_cas>,
                "ptxlib::typed::atom_shared_cas has no form for this combination of <order, scope, type>");
};

#define PTXLIB_CASE(form, ...) template <> struct typed_select_atom_shared_cas<__VA_ARGS__> { PTXLIB_SELECTS(typed::form) };
PTXLIB_CASES_atom_shared_cas
#undef PTXLIB_CASE

}  // namespace detail

namespace typed {
using ::ptxlib::tag::b16;
using ::ptxlib::tag::b32;
using ::ptxlib::tag::b64;

template <class order, class scope, class type, auto... Immediates, class... Operands>
PTXLIB_FN auto atom_shared_cas(Operands&&... operands)
    -> decltype(detail::typed_select_atom_shared_cas<order, scope, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...)) {
  return detail::typed_select_atom_shared_cas<order, scope, type>::template call<Immediates...>(static_cast<Operands&&>(operands)...);
}

}  // namespace typed
}  // namespace ptxlib

#endif
