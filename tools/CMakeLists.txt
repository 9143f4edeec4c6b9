file(GLOB_RECURSE sources CONFIGURE_DEPENDS cli/*.cpp json/*.cpp web/*.cpp)
add_executable(sang ${sources})
set_target_properties(sang PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# Of the source tree, tools see only their own folder.
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/include")
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}/include/tools" SYMBOLIC)
target_include_directories(sang PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/include")
target_link_libraries(sang PRIVATE sang::sang sang_warnings CLI11::CLI11 fmt::fmt
                                   nlohmann_json::nlohmann_json simdjson::simdjson)
include(web/embed.cmake)
# It is run once, and is slow to optimise.
set_source_files_properties(cli/parser.cpp PROPERTIES COMPILE_OPTIONS -O1)

if(SANG_STATIC)
  # Relocating the libraries' tables would cost every command a millisecond or two.
  target_link_options(sang PRIVATE -no-pie -Wl,--gc-sections)
endif()

# Worth 4% to 6% of a command's time. The library leaves the choice of allocator to its program.
find_library(SANG_LIBRARY_mimalloc mimalloc)
if(SANG_LIBRARY_mimalloc AND NOT SANG_FUZZ AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_link_libraries(sang PRIVATE ${SANG_LIBRARY_mimalloc})
endif()

if(SANG_TESTS)
  add_subdirectory(benchmarks)
endif()
