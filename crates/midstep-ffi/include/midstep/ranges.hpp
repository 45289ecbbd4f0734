// Containers as arguments, each with the field of its items that is meant.

#ifndef MIDSTEP_RANGES_HPP
#define MIDSTEP_RANGES_HPP

#include <algorithm>
#include <functional>
#include <iterator>
#include <vector>

#include "convert.hpp"

namespace midstep {
namespace detail {

// A field is a member pointer, or a function of an item. These two stand in where none is named.
struct Itself {
    template <class T> T &&operator()(T &&item) const { return std::forward<T>(item); }
};
struct NoField {};

template <class Range> using Item = decltype(*std::begin(std::declval<Range &>()));
template <class Range> using Data = decltype(std::data(std::declval<Range &>()));
template <class Range> using Size = decltype(std::size(std::declval<Range &>()));
template <class Range, class Field>
using FieldOf = std::remove_cv_t<std::remove_reference_t<std::invoke_result_t<Field &, Item<Range>>>>;
template <class T> using SameLayout = typename Convert<T>::SameLayout;

template <class Range> size_t count_of(Range &range) {
    if constexpr (has<Size, Range>) {
        return static_cast<size_t>(std::size(range));
    } else {
        size_t count = 0;
        for (auto item = std::begin(range); item != std::end(range); ++item) count++;
        return count;
    }
}

template <class Range> using Subscript = decltype(std::begin(std::declval<Range &>())[0]);

// Calls run(index, item) for each index. They are sorted first if the range can only be walked.
template <class Range, class Run> void for_each_at(Range &range, std::vector<size_t> &indices, Run run) {
    auto item = std::begin(range);
    if constexpr (has<Subscript, Range>) {
        for (size_t index : indices) run(index, item[static_cast<std::ptrdiff_t>(index)]);
    } else {
        std::sort(indices.begin(), indices.end());
        size_t at = 0;
        for (size_t index : indices) {
            for (; at < index; at++) ++item;
            run(index, *item);
        }
    }
}

template <class Field, class Object> constexpr bool lies_in = std::is_same_v<Field, Itself>;
template <class Member, class Owner, class Object>
constexpr bool lies_in<Member Owner::*, Object> =
    !std::is_function_v<Member> && std::is_base_of_v<Owner, Object>;

// Whether C can use the fields as an array of N where they lie, with no copy.
template <class N, class Range, class Field> constexpr bool is_in_place() {
    using Object = std::remove_reference_t<Item<Range>>;
    if constexpr (std::is_same_v<Field, NoField>) {
        return true;
    } else if constexpr (gives<Object *, Data, Range>() && lies_in<Field, Object>) {
        using T = FieldOf<Range, Field>;
        return std::is_same_v<T, N> || gives<N, SameLayout, T>();
    } else {
        return false;
    }
}

// An array as C takes it.
template <class N> struct Strided {
    N *first = nullptr;
    size_t stride = 0;
};

template <class N, class Range, class Field>
Strided<N> in_place([[maybe_unused]] Range &range, [[maybe_unused]] Field field) {
    if constexpr (std::is_same_v<Field, NoField>) {
        return {};
    } else {
        if (count_of(range) == 0) return {};
        auto &first = *std::data(range);
        return {reinterpret_cast<N *>(std::addressof(std::invoke(field, first))), sizeof first};
    }
}

// The fields in place, or else copied into `room`.
template <class N, class Range, class Field>
Strided<const N> gather(Range &range, Field field, [[maybe_unused]] std::vector<N> &room) {
    if constexpr (is_in_place<N, Range, Field>()) {
        return in_place<const N>(range, field);
    } else {
        room.clear();
        for (auto &&item : range) {
            if constexpr (std::is_integral_v<N>) room.push_back(std::invoke(field, item));
            else room.push_back(read<N>(std::invoke(field, item)));
        }
        return {room.data(), 0};
    }
}

} // namespace detail

} // namespace midstep

#endif // MIDSTEP_RANGES_HPP
