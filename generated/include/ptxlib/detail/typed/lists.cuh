// Written by `catalog gen` as include/ptxlib/detail/typed/lists.cuh. Do not edit.
// Register lists: arrays, float4, cutlass::Array, slices of CuTe tensors, structs, and values in braces.
#ifndef PTXLIB_DETAIL_TYPED_LISTS_CUH
#define PTXLIB_DETAIL_TYPED_LISTS_CUH

#include <ptxlib/detail/typed/call.cuh>

namespace ptxlib {
namespace detail {

// Whether a T is read an element at a time. Otherwise its own bytes are the registers.
template <class T>
PTXLIB_CONSTEXPR bool by_index() {
  if constexpr (list_of<T>::size == 0) return false;
  else if constexpr (valid<value_type, T>) return same<bare<typename list_of<T>::element>, bare<value_type<T>>>;
  else return true;
}

// How a T is cut up: into `count` items.
template <class T, bool = by_index<T>()>
struct cut {
  using type = T;
  enum : int { count = stated_length<T> ? 0 : 1 };
};
template <class T>
struct cut<T, true> {
  using type = item<typename list_of<T>::element>;
  enum : int { count = list_of<T>::size * (sizeof(typename list_of<T>::element) / sizeof(type)) };
};

template <class T>
PTXLIB_FN decltype(auto) item_at(T& list, int i) {
  using Item = either<is_const<T>, const typename cut<bare<T>>::type, typename cut<bare<T>>::type>;
  if constexpr (!by_index<bare<T>>()) return (list);
  else if constexpr (int(cut<bare<T>>::count) == int(list_of<T>::size)) return list[i];
  else return (reinterpret_cast<Item*>(&list[0])[i]);
}

template <class T, class Name, bool Updated, element Element, int Bytes, int Count, int At, int Beside>
PTXLIB_FN auto check_registers(is<T>, reg<Name, Updated, Element, Bytes, Count, At, Beside>*) {
  using Item = typename cut<T>::type;
  constexpr int bytes = cut<T>::count * sizeof(Item), all = Count * Bytes;
  constexpr bool whole = Element == element::unsigned_integer || Element == element::signed_integer;
  // In a list even a signed integer holds bits, as those of an int4 do.
  constexpr element given = element_of<T>() == element::signed_integer ? element::unsigned_integer : element_of<T>();
  if constexpr (is_pointer<T> && all != sizeof(T)) {
    return finding<problem::wrong_length, Name, Element, T, Count, 0>();
  } else if constexpr (is_pointer<T> || !stands_for(given, Element)) {
    return finding<problem::wrong_element, Name, Element, T>();
  } else if constexpr (whole && is_integer<Item> && sizeof(Item) != Bytes) {
    return finding<problem::wrong_size, Name, Element, T>();
  } else if constexpr (bytes == all) {
    return no_finding();
  } else {
    // Lengths are counted in the caller's own elements, where those are known.
    constexpr int unit = by_index<T>() && all % sizeof(Item) == 0 ? sizeof(Item) : bytes % Bytes == 0 ? Bytes : 1;
    return finding<problem::wrong_length, Name, Element, T, all / unit, bytes / unit>();
  }
}

// An item is loaded as its own type, and so at its own alignment.
template <class Item>
PTXLIB_FN Item copied(Item item) { return item; }

template <class Piece, class Item, class T, int... I>
PTXLIB_FN vec<Piece, sizeof...(I)> read_items(T& list, indices<I...>) {
  return {{retyped(is<Piece>(), detail::copied<Item>(detail::item_at(list, I)))...}};
}

template <class Item, class T, class Pieces, int... I>
PTXLIB_FN void write_items(T& list, const Pieces& pieces, indices<I...>) {
  const char in_order[] = {(void(detail::item_at(list, I) = retyped(is<Item>(), pieces[I])), char())...};
  static_cast<void>(in_order);
}

template <class Name, bool Updated, element Element, int Bytes, int Count, int At, int Beside, class T>
PTXLIB_FN auto gathered(reg<Name, Updated, Element, Bytes, Count, At, Beside>*, T& list) {
  using Item = typename cut<bare<T>>::type;
  using Lane = lane<Element, Bytes>;
  using Piece = either<sizeof(Item) == sizeof(Lane), Lane, vec<either<(sizeof(Item) > Bytes), Lane, word<sizeof(Item)>>,
                                                               (sizeof(Item) > Bytes ? sizeof(Item) / Bytes : 1)>>;
  using Each = typename count_to<cut<bare<T>>::count>::type;
  return retyped(is<vec<Lane, Count>>(), detail::read_items<Piece, Item>(list, Each()));
}

template <class Home, class Lane, int Count>
PTXLIB_FN void put_back(is<Home>, Home& home, vec<Lane, Count> registers) {
  using Item = typename cut<bare<Home>>::type;
  using Piece = either<sizeof(Item) == sizeof(Lane), Lane, vec<uint8_t, sizeof(Item)>>;
  const auto pieces = retyped(is<vec<Piece, cut<bare<Home>>::count>>(), registers);
  detail::write_items<Item>(home, pieces, typename count_to<cut<bare<Home>>::count>::type());
}

// The type of a parameter that is given `{a, b}`: a value for each register. They go to where a Pointer points.
template <class Form, class Name, element Element, int Bytes, int Count, class Pointer = void*>
struct braces {
  enum { holds = int(Element) };
  using Lane = lane<Element, Bytes>;
  vec<Lane, Count> registers;

  template <class... A>
  PTXLIB_FN braces(A... values) {
    constexpr bool packed = Element >= element::f16 && !one_of<Lane, float, double>;
    constexpr problem length = sizeof...(A) == Count ? problem::none : problem::wrong_length;
    using Finding = first_finding<
        finding<length, Name, Element, void, Count, sizeof...(A)>,
        finding<register_problem<either<packed && same<A, int>, unsigned, A>, Element, Bytes>(), Name, Element, A>...,
        memory_finding<A, Pointer, Name, element::bits, Bytes, Count>...>;
    if constexpr (Finding::fine) registers = {{converted(values)...}};
    else Finding::report();
  }
  braces(const braces&) = delete;

  PTXLIB_FN const Lane& operator[](int i) const { return registers[i]; }

 private:
  template <class A>
  static PTXLIB_FN Lane converted(A value) {
    if constexpr (sizeof(A) == sizeof(Lane)) return retyped(is<Lane>(), value);
    else return static_cast<Lane>(value);
  }
};

}  // namespace detail
}  // namespace ptxlib

#endif
