cmake_minimum_required(VERSION 3.25)
project(Tilewave VERSION 0.2.0 LANGUAGES CXX
    DESCRIPTION "Map editor built on Wave Function Collapse and autotiling")

option(TILEWAVE_EDITOR "Build the editor, which needs Qt, as well as the core" ${PROJECT_IS_TOP_LEVEL})
option(TILEWAVE_INSTALL "Have `cmake --install` install Tilewave" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
include(GNUInstallDirs)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # With fused multiply-add, compilers would round differently, and a seed would give other maps.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                        -ffp-contract=off)
endif()
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # libstdc++ 12 warns of its own stable_sort under clang.
    add_compile_options(-Wno-deprecated-declarations)
endif()

# Parsing headers is most of the cost of compiling and linting a file, so the sources of one
# folder are compiled as one unit. Names that are local to a file must be unique in its folder.
option(TILEWAVE_UNITY "Compile the sources of each folder as one unit" ON)
function(compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${TILEWAVE_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    endforeach()
endfunction()

find_package(Threads REQUIRED)
if(NOT TILEWAVE_EDITOR)
    find_package(fmt 9 QUIET)
    add_subdirectory(core)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui OpenGL Widgets)
find_package(fmt 9 REQUIRED)
find_package(tinyobjloader REQUIRED)
find_package(ZLIB REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)

# Each target links only the one before it, so a dependency that runs the wrong way fails to build.
add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
add_subdirectory(packaging)

option(BUILD_TESTING "Build the tests and the benchmark" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
