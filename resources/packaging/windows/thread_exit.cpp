// With MinGW's GCC 12, one key of a thread frees its thread_local variables and another runs their destructors, in the
// order that the keys were made. So the destructors' key is made first, before any such variable is used.
#include <cxxabi.h>

namespace {

[[gnu::constructor(101)]] void destroyBeforeFreeing() {
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}

} // namespace
