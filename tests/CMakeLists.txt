find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(tilewave_test_support STATIC ${sources})
compile_by_folder(tilewave_test_support)
target_link_libraries(tilewave_test_support PUBLIC tilewave_widgets Qt6::Test)
target_compile_definitions(tilewave_test_support PRIVATE
    TILEWAVE_PROGRAM="$<TARGET_FILE:tilewave>"
    TILEWAVE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# core/solver_test.cpp becomes the program core_solver_test and the test core/solver.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(source IN LISTS tests)
    string(REGEX REPLACE "_test\\.cpp$" "" name ${source})
    string(REPLACE "/" "_" target ${name}_test)
    add_executable(${target} ${source})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE tilewave_test_support)
    # A test's own code is not worth the time that optimising it takes.
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    add_test(NAME ${name} COMMAND ${target})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
endforeach()

set_tests_properties(io/real_files PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP   : .*initTestCase")

foreach(ratio 1.25 1.5 2)
    add_test(NAME widgets/canvas@${ratio}x COMMAND widgets_canvas_test)
    set_tests_properties(widgets/canvas@${ratio}x PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=${ratio}")
endforeach()

file(GLOB sources CONFIGURE_DEPENDS benchmark/*.cpp)
add_executable(tilewave_benchmark ${sources})
compile_by_folder(tilewave_benchmark)
target_link_libraries(tilewave_benchmark PRIVATE tilewave_test_support)
add_custom_target(benchmark
    COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen $<TARGET_FILE:tilewave_benchmark>
    DEPENDS tilewave_benchmark USES_TERMINAL)
