file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(tilewave ${sources})
compile_by_folder(tilewave)
set_target_properties(tilewave PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(tilewave PRIVATE TILEWAVE_VERSION="${PROJECT_VERSION}")
target_link_libraries(tilewave PRIVATE tilewave_widgets)

# tilewave.png is tilewave.svg at 256 pixels; Qt reads SVG only through an optional plugin.
qt_add_resources(tilewave icons PREFIX / BASE ../resources FILES ../resources/tilewave.png)
