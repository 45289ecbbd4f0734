// Calling C: errors, results and the ownership of handles.

#ifndef MIDSTEP_HANDLE_HPP
#define MIDSTEP_HANDLE_HPP

#include <cstdio>
#include <cstdlib>
#include <memory>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "base.h"

namespace midstep {

class Error : public std::runtime_error {
public:
    Error(midstep_status status, const char *message) : runtime_error(message), status_(status) {}
    midstep_status status() const noexcept { return status_; }

private:
    midstep_status status_;
};

namespace detail {

// With exceptions turned off there is no way to report an error but to end the program.
[[noreturn]] inline void refuse(midstep_status status, const char *message) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw Error(status, message);
#else
    std::fprintf(stderr, "midstep: error %d: %s\n", static_cast<int>(status), message);
    std::abort();
#endif
}

inline bool ok(midstep_status status) {
    if (status < 0) refuse(status, midstep_error_message());
    return status == MIDSTEP_OK;
}

// Calls a function whose last argument is its result, which is a T or the floats of one.
template <class T, class Function, class... Arguments>
T ask(Function function, Arguments... arguments) {
    T result{};
    if constexpr (std::is_invocable_v<Function, Arguments..., T *>) {
        ok(function(arguments..., &result));
    } else {
        ok(function(arguments..., reinterpret_cast<float *>(&result)));
    }
    return result;
}

template <bool First, class A, class B> constexpr auto pick(A a, B b) {
    if constexpr (First) return (void)b, a;
    else return (void)a, b;
}

// Owns a handle, and can be moved.
template <class C, auto Destroy> class Handle {
public:
    C *get() noexcept { return handle_.get(); }
    const C *get() const noexcept { return handle_.get(); }

protected:
    explicit Handle(C *handle) noexcept : handle_(handle) {}
    template <class Create, class... Arguments>
    Handle(std::in_place_t, Create create, Arguments... arguments)
        : handle_(ask<C *>(create, arguments...)) {}

private:
    struct Deleter {
        void operator()(C *handle) const noexcept { Destroy(handle); }
    };
    std::unique_ptr<C, Deleter> handle_;
};

// Owns a handle, and can be copied too. A copy shares nothing with the original.
template <class C, auto Destroy, auto Clone> class Copyable : public Handle<C, Destroy> {
public:
    Copyable(const Copyable &other)
        : Handle<C, Destroy>(other.get() ? ask<C *>(Clone, other.get()) : nullptr) {}
    Copyable(Copyable &&) noexcept = default;
    Copyable &operator=(const Copyable &other) { return *this = Copyable(other); }
    Copyable &operator=(Copyable &&) noexcept = default;

protected:
    template <class Create, class... Arguments>
    Copyable(std::in_place_t, Create create, Arguments... arguments)
        : Handle<C, Destroy>(std::in_place, create, arguments...) {}
};

} // namespace detail

// Throws if the status of a C call is an error, and says whether it is MIDSTEP_OK. The brackets
// keep the name from an engine's macro.
inline bool(check)(midstep_status status) { return detail::ok(status); }

} // namespace midstep

#endif // MIDSTEP_HANDLE_HPP
