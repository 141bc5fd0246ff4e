# What the editor installs, and the .deb that `cpack` makes of it and the core.
install(TARGETS tilewave COMPONENT editor)
install(FILES ../README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tilewave COMPONENT editor)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tilewave COMPONENT editor)
if(NOT LINUX)
    return()
endif()

function(install_shared file place)
    cmake_path(GET place PARENT_PATH folder)
    cmake_path(GET place FILENAME name)
    install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder} RENAME ${name} COMPONENT editor)
endfunction()

install_shared(tilewave.desktop applications/tilewave.desktop)
install_shared(tilewave.mime.xml mime/packages/tilewave.xml)
install_shared(org.tilewave.Tilewave.metainfo.xml metainfo/org.tilewave.Tilewave.metainfo.xml)
install_shared(../resources/tilewave.png icons/hicolor/256x256/apps/tilewave.png)
install_shared(../resources/tilewave.svg icons/hicolor/scalable/apps/tilewave.svg)

# The program prints these, so they cannot fall behind its options.
add_custom_command(OUTPUT tilewave.1.gz tilewave.bash tilewave.zsh DEPENDS tilewave
    COMMAND tilewave manual > tilewave.1
    COMMAND gzip --best --no-name --force tilewave.1
    COMMAND tilewave completion bash > tilewave.bash
    COMMAND tilewave completion zsh > tilewave.zsh)
add_custom_target(printed ALL DEPENDS tilewave.1.gz)
install_shared(${CMAKE_CURRENT_BINARY_DIR}/tilewave.1.gz man/man1/tilewave.1.gz)
install_shared(${CMAKE_CURRENT_BINARY_DIR}/tilewave.bash bash-completion/completions/tilewave)
install_shared(${CMAKE_CURRENT_BINARY_DIR}/tilewave.zsh zsh/vendor-completions/_tilewave)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tilewave)
set(CPACK_PACKAGE_CONTACT "The Tilewave project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "It takes rules from tile sheets, example maps and kits of 3D modules, fills
Tiled maps, and steps through its solver for teaching. The CMake package
Tilewave lets a game make the same maps as it runs.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these as it runs, so the linker does not know of them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-image-formats-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, qt6-translations-l10n, fonts-nanum")
include(CPack)
