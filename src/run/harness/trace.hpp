// Goes into a copy of a student's program, and prints which stack or disk a call is given.

#include <cstdint>
#include <cstdio>
#include <type_traits>

// A number or a pointer stands for itself, and an object is known by its address.
template <class T> std::uintptr_t grade_identity(const T &value, std::true_type) {
    return (std::uintptr_t)value;
}

template <class T> std::uintptr_t grade_identity(const T &value, std::false_type) {
    return (std::uintptr_t)&value;
}

template <class T> T &&grade_trace(const char *role, T &&value) {
    std::is_scalar<typename std::decay<T>::type> is_scalar;
    std::printf("\n@grade %s %llu\n", role, (unsigned long long)grade_identity(value, is_scalar));
    std::fflush(stdout);
    return static_cast<T &&>(value);
}
