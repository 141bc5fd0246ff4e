# A game that makes its maps as it runs. packaging/check-install builds it, in both of these ways.
cmake_minimum_required(VERSION 3.25)
project(Game LANGUAGES C CXX)

if(TILEWAVE_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(Tilewave GIT_REPOSITORY ${TILEWAVE_GIT_URL} GIT_TAG ${TILEWAVE_GIT_TAG})
    FetchContent_MakeAvailable(Tilewave)
else()
    find_package(Tilewave 0.1 REQUIRED)
endif()

add_executable(game game.cpp)
target_link_libraries(game PRIVATE Tilewave::core)

add_executable(chunk chunk.c)
target_link_libraries(chunk PRIVATE Tilewave::c)
