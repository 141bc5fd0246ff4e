add_library(tilewave_use_file STATIC use_file.cpp)
target_link_libraries(tilewave_use_file PUBLIC tilewave_documents)

function(describe_fuzzer target suffix)
    target_link_libraries(${target} PRIVATE tilewave_use_file)
    target_compile_definitions(${target} PRIVATE TILEWAVE_SUFFIX="${suffix}"
        TILEWAVE_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
endfunction()

# Only the fuzz preset can link a target. Other builds compile one, so that it is linted.
if(NOT CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    add_library(fuzz_target OBJECT fuzz_target.cpp)
    describe_fuzzer(fuzz_target xml)
    return()
endif()

add_custom_target(fuzzers)
foreach(suffix xml wfc tmx tmj tscn tres ldtk tilewave lesson json twrules vox glb obj)
    add_executable(fuzz_${suffix} fuzz_target.cpp)
    describe_fuzzer(fuzz_${suffix} ${suffix})
    target_link_options(fuzz_${suffix} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz_${suffix})
endforeach()
