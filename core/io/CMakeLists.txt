# Readers, writers and tile art: Qt Core and Gui, with no need of a display.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(tilewave_io STATIC ${sources})
compile_by_folder(tilewave_io)
target_link_libraries(tilewave_io PUBLIC tilewave_core tilewave_resources Qt6::Core Qt6::Gui PRIVATE PNG::PNG ZLIB::ZLIB ${ZSTD_LIBRARY}
    tinyobjloader::tinyobjloader)
target_include_directories(tilewave_io PUBLIC ${PROJECT_SOURCE_DIR} PRIVATE ${ZSTD_INCLUDE_DIR})
