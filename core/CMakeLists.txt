# The solver and the rule compilers: the standard library only.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/core/io/")
add_library(tilewave_core STATIC ${sources})
if(NOT MSVC)
    # Position-independent code otherwise keeps the solver's functions from being inlined.
    target_compile_options(tilewave_core PRIVATE -fno-semantic-interposition)
endif()
target_include_directories(tilewave_core PUBLIC ${PROJECT_SOURCE_DIR})
