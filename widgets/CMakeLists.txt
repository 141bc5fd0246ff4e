file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(tilewave_widgets STATIC ${sources})
set_target_properties(tilewave_widgets PROPERTIES AUTOMOC ON)
target_link_libraries(tilewave_widgets PUBLIC tilewave_io Qt6::Widgets Threads::Threads)
