# The lessons, the art of the built-in projects, the manual and the translations, compiled in.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB lessons CONFIGURE_DEPENDS lessons/*.lesson)
set(korean ${CMAKE_CURRENT_SOURCE_DIR}/translations/tilewave_ko.ts)
set(compiled ${CMAKE_CURRENT_BINARY_DIR}/tilewave_ko.qm)
add_custom_command(OUTPUT ${compiled} DEPENDS ${korean}
    COMMAND Qt6::lrelease -silent ${korean} -qm ${compiled})


add_library(tilewave_resources STATIC ${lessons})
target_link_libraries(tilewave_resources PRIVATE Qt6::Core)
set_target_properties(tilewave_resources PROPERTIES LINKER_LANGUAGE CXX)
qt_add_resources(tilewave_resources lessons PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${lessons})
file(GLOB art CONFIGURE_DEPENDS projects/*)
qt_add_resources(tilewave_resources projects PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${art})
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(tilewave_resources manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})
qt_add_resources(tilewave_resources translations PREFIX /translations
    BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# lupdate reads no JSON, so the lessons' words are listed for it as C++.
set(words "")
function(list_words json)
    string(JSON text ERROR_VARIABLE missing GET "${json}" ${ARGN})
    if(NOT missing)
        set(words "${words}QT_TRANSLATE_NOOP(\"lessons\", R\"lesson(${text})lesson\");\n" PARENT_SCOPE)
    endif()
endfunction()
foreach(lesson IN LISTS lessons)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lesson})
    file(READ ${lesson} json)
    list_words("${json}" title)
    string(JSON paragraphs LENGTH "${json}" text)
    foreach(paragraph RANGE ${paragraphs})
        list_words("${json}" text ${paragraph})
    endforeach()
    string(JSON questions LENGTH "${json}" questions)
    foreach(question RANGE ${questions})
        list_words("${json}" questions ${question} text)
        list_words("${json}" questions ${question} answer)
    endforeach()
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/lesson_words.cpp "${words}")

add_custom_target(translations
    COMMAND Qt6::lupdate -silent -no-obsolete -locations none -I ${PROJECT_SOURCE_DIR}
        -tr-function-alias QT_TRANSLATE_NOOP+=translatable
        ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/widgets
        ${CMAKE_CURRENT_BINARY_DIR}/lesson_words.cpp -ts ${korean})
