# cmake -S . -B build -DDUSK_TIME_URL=... && cmake --build build && build/game
cmake_minimum_required(VERSION 3.14)
project(game C)

set(DUSK_TIME_URL "${CMAKE_CURRENT_SOURCE_DIR}/../.." CACHE STRING "The address of the repository")
set(DUSK_TIME_TAG main CACHE STRING "The tag or commit to use")

include(FetchContent)
FetchContent_Declare(dusk_time GIT_REPOSITORY "${DUSK_TIME_URL}" GIT_TAG "${DUSK_TIME_TAG}")
FetchContent_MakeAvailable(dusk_time)

add_executable(game main.c)
target_link_libraries(game PRIVATE dusk_time::dusk_time)
