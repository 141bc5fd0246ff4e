#pragma once
#include <cstdio>
#include <cstdlib>
#define K(name, usual)                                                    \
    ([] {                                                                 \
        static const int v = getenv(name) ? atoi(getenv(name)) : (usual); \
        return v;                                                         \
    }())
