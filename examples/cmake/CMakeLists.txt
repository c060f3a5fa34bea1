# cmake -S . -B build && cmake --build build && build/game
#
# If dusk-time is not on the PATH, add -DDUSK_TIME=/path/to/dusk-time to the first command.
cmake_minimum_required(VERSION 3.18)
project(game C)

find_program(DUSK_TIME dusk-time REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(DUSK_PLATFORM desktop CACHE STRING "The entry to generate hooks for")

set(spec "${CMAKE_CURRENT_SOURCE_DIR}/platforms.toml")
set(out "${CMAKE_CURRENT_BINARY_DIR}/generated")
set(hooks "${out}/dusk${DUSK_PLATFORM}")
set(generated
  "${hooks}/time/time${DUSK_PLATFORM}.c" "${hooks}/time/time${DUSK_PLATFORM}.h"
  "${hooks}/time/timeplatform.h"
  "${out}/dusk/time/time.c" "${out}/dusk/time/time.h"
  "${out}/dusk/time/timeepoch.c" "${out}/dusk/time/timeepoch.h")

# Unchanged files keep their dates, so a stamp records that the generator has run.
add_custom_command(
  OUTPUT "${hooks}.stamp"
  BYPRODUCTS ${generated}
  COMMAND "${DUSK_TIME}" c ${DUSK_PLATFORM} --spec "${spec}" --out "${out}" --runtime
  COMMAND "${CMAKE_COMMAND}" -E touch "${hooks}.stamp"
  DEPENDS "${spec}" "${DUSK_TIME}"
  COMMENT "Generating the time system for ${DUSK_PLATFORM}"
  VERBATIM)
add_custom_target(time_sources DEPENDS "${hooks}.stamp")

add_executable(game main.c ${generated})
add_dependencies(game time_sources)
target_include_directories(game PRIVATE "${out}/dusk" "${hooks}")

target_compile_features(game PRIVATE c_std_99)
target_compile_definitions(game PRIVATE
  DUSK_TIME_DYNAMIC DUSK_TIME_STEP_NUMERATOR=1 DUSK_TIME_STEP_DENOMINATOR=60)
