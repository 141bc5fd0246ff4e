file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(tilewave_widgets STATIC ${sources})
compile_by_folder(tilewave_widgets)
set_target_properties(tilewave_widgets PROPERTIES AUTOMOC ON)
# Nothing here is a hot loop, and higher levels double the time that the target takes to compile.
target_compile_options(tilewave_widgets PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)
target_link_libraries(tilewave_widgets PUBLIC tilewave_documents Qt6::OpenGL Qt6::Widgets Threads::Threads)
