# The C library, for FetchContent or add_subdirectory. It needs no Rust.
cmake_minimum_required(VERSION 3.14)
project(dusk_time LANGUAGES C)

set(DUSK_TIME_PLATFORM "" CACHE STRING "An entry such as sdl3; if empty, the compiler's macros choose")

# The header alone, for a program that defines DUSK_TIME_IMPLEMENTATION itself.
add_library(dusk_time_header INTERFACE)
add_library(dusk_time::header ALIAS dusk_time_header)
target_include_directories(dusk_time_header INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}/include")
if(DUSK_TIME_PLATFORM)
  string(TOUPPER "DUSK_PLATFORM_${DUSK_TIME_PLATFORM}" macro)
  # A misspelt macro would leave the choice to the compiler, without a word.
  file(STRINGS include/dusk_time.h found REGEX "^#if defined.${macro}.$")
  if(NOT found)
    message(FATAL_ERROR "dusk_time.h has no platform `${DUSK_TIME_PLATFORM}`; its first comments list them")
  endif()
  target_compile_definitions(dusk_time_header INTERFACE ${macro})
endif()

# The header with its implementation.
set(source "${CMAKE_CURRENT_BINARY_DIR}/dusk_time.c")
file(GENERATE OUTPUT "${source}" CONTENT "#define DUSK_TIME_IMPLEMENTATION\n#include \"dusk_time.h\"\n")
add_library(dusk_time STATIC EXCLUDE_FROM_ALL "${source}")
add_library(dusk_time::dusk_time ALIAS dusk_time)
target_link_libraries(dusk_time PUBLIC dusk_time_header)
target_compile_features(dusk_time PRIVATE c_std_99)
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
  # So that --gc-sections can drop what a program doesn't call.
  target_compile_options(dusk_time PRIVATE -ffunction-sections -fdata-sections)
endif()
# A game on Android and a libretro core are shared libraries. A console has none, and gets plain code.
get_property(has_shared_libraries GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(UNIX AND has_shared_libraries AND NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE)
  set_target_properties(dusk_time PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
