# The engine and the run-time interface, with no Qt. It is installed as the CMake package
# Tilewave, whose public headers are in runtime/include.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS engine/*.cpp runtime/*.cpp)
list(FILTER sources EXCLUDE REGEX "/runtime/c/")
add_library(tilewave_core STATIC ${sources})
add_library(Tilewave::core ALIAS tilewave_core)
set_target_properties(tilewave_core PROPERTIES EXPORT_NAME core)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # Position-independent code otherwise keeps the solver's functions from being inlined.
    target_compile_options(tilewave_core PRIVATE -fno-semantic-interposition)
else()
    # Not under g++, which inlines less in larger units: the solver would be a third slower.
    compile_by_folder(tilewave_core)
endif()
# Under the sanitizers, only the engine runs for long enough to be worth optimising.
target_compile_options(tilewave_core PRIVATE $<$<CONFIG:Quick>:-O1>)
target_compile_features(tilewave_core PUBLIC cxx_std_20)
target_include_directories(tilewave_core PRIVATE ${PROJECT_SOURCE_DIR})
target_sources(tilewave_core PUBLIC FILE_SET HEADERS BASE_DIRS runtime/include
    FILES runtime/include/tilewave/runtime.h)
target_link_libraries(tilewave_core PRIVATE Threads::Threads)
if(TARGET fmt::fmt-header-only)
    # fmt is compiled in, so the installed package does not need it. See runtime/fail.h.
    target_link_libraries(tilewave_core PRIVATE $<BUILD_INTERFACE:fmt::fmt-header-only>)
    target_compile_definitions(tilewave_core PRIVATE TILEWAVE_HAS_FMT)
endif()

# The same behind a C interface, for any engine. Emscripten has no shared libraries.
if(EMSCRIPTEN)
    add_library(tilewave_c STATIC runtime/c/c_interface.cpp)
else()
    add_library(tilewave_c SHARED runtime/c/c_interface.cpp)
endif()
add_library(Tilewave::c ALIAS tilewave_c)
set_target_properties(tilewave_c PROPERTIES EXPORT_NAME c OUTPUT_NAME tilewave SOVERSION 0
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_compile_definitions(tilewave_c PRIVATE TILEWAVE_BUILDS_C)
target_sources(tilewave_c PUBLIC FILE_SET HEADERS BASE_DIRS runtime/include
    FILES runtime/include/tilewave/tilewave.h)
target_link_libraries(tilewave_c PRIVATE tilewave_core)
target_link_options(tilewave_c PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

if(TILEWAVE_INSTALL)
    include(CMakePackageConfigHelpers)
    set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Tilewave)
    write_basic_package_version_file(TilewaveConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
    install(TARGETS tilewave_core tilewave_c EXPORT TilewaveTargets
        ARCHIVE COMPONENT core LIBRARY COMPONENT core RUNTIME COMPONENT core FILE_SET HEADERS COMPONENT core)
    install(EXPORT TilewaveTargets NAMESPACE Tilewave:: DESTINATION ${package} COMPONENT core)
    install(FILES ${PROJECT_SOURCE_DIR}/packaging/TilewaveConfig.cmake
        ${CMAKE_CURRENT_BINARY_DIR}/TilewaveConfigVersion.cmake DESTINATION ${package} COMPONENT core)
endif()

if(NOT TILEWAVE_EDITOR)
    return()
endif()

# The rest of core/: files, art, sources and the document. It uses Qt Core and Gui, but no display.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/core/(engine|runtime)/")
add_library(tilewave_documents STATIC ${sources})
compile_by_folder(tilewave_documents)
target_link_libraries(tilewave_documents PUBLIC tilewave_core tilewave_resources Qt6::Core Qt6::Gui
    PRIVATE fmt::fmt-header-only GIF::GIF ZLIB::ZLIB ${ZSTD_LIBRARY} tinyobjloader::tinyobjloader)
target_include_directories(tilewave_documents PUBLIC ${PROJECT_SOURCE_DIR} PRIVATE ${ZSTD_INCLUDE_DIR})
