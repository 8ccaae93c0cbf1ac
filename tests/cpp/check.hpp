// The whole test framework: it has to work without exceptions.
#pragma once

#include <cstdio>
#include <cstdlib>

#define CHECK(...) \
    ((__VA_ARGS__) \
            ? void() \
            : (std::fprintf(stderr, "%s:%d: in %s: %s\n", __FILE__, __LINE__, __func__, #__VA_ARGS__), std::exit(1)))
