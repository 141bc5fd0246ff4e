find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(fuzz)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(tilewave_test_support STATIC ${sources})
compile_by_folder(tilewave_test_support)
target_link_libraries(tilewave_test_support PUBLIC tilewave_use_file Qt6::Test)
set(TILEWAVE_TESTED_PROGRAM "$<TARGET_FILE:tilewave>" CACHE STRING "The program that tests run")
target_compile_definitions(tilewave_test_support PRIVATE
    TILEWAVE_PROGRAM="${TILEWAVE_TESTED_PROGRAM}"
    TILEWAVE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_library(tilewave_editor_support STATIC editor_support/editor.cpp)
target_link_libraries(tilewave_editor_support PUBLIC tilewave_test_support tilewave_widgets)

# The tests of a folder link only what they test.
set(engine_libraries tilewave_core Qt6::Test)
set(core_libraries tilewave_test_support tilewave_c)
set(cli_libraries tilewave_test_support)
set(widgets_libraries tilewave_editor_support)

# engine/solver_test.cpp is the test engine/solver, which runs as `engine_tests solver`.
foreach(folder engine core cli widgets)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources} ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    target_include_directories(${folder}_tests PRIVATE ${PROJECT_SOURCE_DIR})
    set_target_properties(${folder}_tests PROPERTIES AUTOMOC ON)
    compile_by_folder(${folder}_tests)
    target_link_libraries(${folder}_tests PRIVATE ${${folder}_libraries})
    # A test's own code is not worth the time that optimising it takes.
    target_compile_options(${folder}_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    foreach(source IN LISTS sources)
        string(REGEX REPLACE "^.*/(.*)_test\\.cpp$" "\\1" name ${source})
        if(name STREQUAL view_3d AND LINUX)
            add_test(NAME ${folder}/${name} COMMAND xvfb-run -a -s "-screen 0 1400x900x24" $<TARGET_FILE:${folder}_tests> ${name})
            # Mesa and D-Bus leak at exit, and the driver is unloaded before a suppression can name it.
            set(platform "QT_QPA_PLATFORM=xcb;ASAN_OPTIONS=detect_leaks=0")
        else()
            # With no display, there is no OpenGL either.
            add_test(NAME ${folder}/${name} COMMAND ${folder}_tests ${name})
            set(platform "QT_QPA_PLATFORM=offscreen;DISPLAY=")
        endif()
        set_tests_properties(${folder}/${name} PROPERTIES ENVIRONMENT "${platform};LC_ALL=C.UTF-8;LANGUAGE=")
    endforeach()
endforeach()

set_tests_properties(core/real_files PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP   : .*initTestCase")

# The longest test starts first, so that no core waits for it at the end.
set_tests_properties(widgets/monkey PROPERTIES COST 100)

foreach(ratio 1.25 1.5 2)
    add_test(NAME widgets/canvas@${ratio}x COMMAND widgets_tests canvas)
    set_tests_properties(widgets/canvas@${ratio}x PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=${ratio}")
endforeach()

add_executable(tilewave_screenshots screenshots/screenshots.cpp)
target_link_libraries(tilewave_screenshots PRIVATE tilewave_editor_support)

# Built here too, so that it is linted.
add_executable(game consumer/game.cpp)
target_link_libraries(game PRIVATE Tilewave::core)

file(GLOB sources CONFIGURE_DEPENDS benchmark/*.cpp)
add_executable(tilewave_benchmark ${sources})
compile_by_folder(tilewave_benchmark)
target_link_libraries(tilewave_benchmark PRIVATE tilewave_editor_support ZLIB::ZLIB)
add_custom_target(benchmark
    COMMAND ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=offscreen $<TARGET_FILE:tilewave_benchmark>
    DEPENDS tilewave_benchmark USES_TERMINAL)
