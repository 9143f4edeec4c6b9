cmake_minimum_required(VERSION 4.4)
project(sang VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Sorts documents by topic, and finds similar ones")

option(SANG_TESTS "Build the tests and the benchmark's programs" OFF)
option(SANG_PYTHON "Build the Python module, for the Python that Python_EXECUTABLE names" OFF)
option(SANG_FUZZ "Build the fuzzers, with Clang and its sanitizers" OFF)
option(SANG_STATIC "Link RocksDB and ICU statically where possible, which starts faster" ON)
option(SANG_UNITY "Compile each folder as one unit, which builds faster" ON)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
elseif(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O3 -DNDEBUG)  # A project that has not chosen should still get it fast.
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "sang needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}. "
                      "Name a newer one in CXX, delete ${CMAKE_BINARY_DIR}, and try again.")
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)  # There are none, and looking preprocesses each file twice.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(SANG_FUZZ)
  add_compile_options(-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined
                      -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/dependencies.cmake)
include(cmake/layers.cmake)

add_subdirectory(ingest)
add_subdirectory(index)
add_subdirectory(classify)
add_subdirectory(engine)
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

add_subdirectory(tools)
if(NOT SKBUILD AND NOT SANG_FUZZ)
  include(cmake/install.cmake)
endif()
if(SANG_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SANG_TESTS OR SANG_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
