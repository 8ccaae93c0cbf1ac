# C++17, for pioche.hpp. A target is not asked for it if its directory has no C++ compiler, since CMake would fail; nor
# if it sets its own CXX_STANDARD, since it may be older code that uses only pioche.h.
set(PIOCHE_COMPILE_FEATURES
    "$<$<AND:$<BOOL:$<CXX_COMPILER_ID>>,$<NOT:$<BOOL:$<TARGET_PROPERTY:CXX_STANDARD>>>>:cxx_std_17>")
