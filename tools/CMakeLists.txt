# The commands, for every interface. Of the source tree, tools see only their own folder.
include(web/embed.cmake)
file(GLOB sources CONFIGURE_DEPENDS commands/*.cpp json/*.cpp options/*.cpp output/*.cpp web/*.cpp)
add_library(sang_commands STATIC ${sources})
sang_compile_by_folder(sang_commands)
target_sources(sang_commands PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/assets.cpp")
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/include")
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}/include/tools" SYMBOLIC)
target_include_directories(sang_commands PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/include")
target_link_libraries(sang_commands PUBLIC sang::sang sang_warnings fmt::fmt
                                           nlohmann_json::nlohmann_json simdjson::simdjson)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp server/*.cpp)
add_executable(sang ${sources})
sang_compile_by_folder(sang)
set_target_properties(sang PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(sang PRIVATE sang_commands CLI11::CLI11 sang::absl nettle)
# They are run once, and are slow to optimise.
set_source_files_properties(cli/parser.cpp server/openapi.cpp PROPERTIES COMPILE_OPTIONS -O1)

if(SANG_STATIC)
  # Relocating the libraries' tables would cost every command a millisecond or two.
  target_link_options(sang PRIVATE -no-pie -Wl,--gc-sections)
endif()

# Worth 4% to 6% of a command's time. The library leaves the choice of allocator to its program.
find_library(SANG_LIBRARY_mimalloc mimalloc)
if(SANG_LIBRARY_mimalloc AND NOT SANG_FUZZ AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_link_libraries(sang PRIVATE ${SANG_LIBRARY_mimalloc})
endif()

if(SANG_PYTHON)
  add_subdirectory(python)
endif()
if(SANG_TESTS)
  add_subdirectory(benchmarks)
endif()
