add_library(sang_warnings INTERFACE)
target_compile_options(sang_warnings INTERFACE -Wall -Wextra -Wno-missing-field-initializers)

# What every part of the library is compiled with. No product and sum are fused, so that results
# are the same to the bit on every processor.
add_library(sang_base INTERFACE)
target_include_directories(sang_base INTERFACE "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}")
target_compile_options(sang_base INTERFACE -ffp-contract=off -fno-math-errno)
# One build of each layer serves programs and shared libraries, and costs the programs nothing.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
target_compile_options(sang_base INTERFACE -fno-semantic-interposition -fvisibility-inlines-hidden)
target_link_libraries(sang_base INTERFACE sang_warnings)

# Compiles each folder of the target as one unit, as most of a file's time goes on the standard headers.
# Highway includes a kernel's file again for each instruction set, so those stay apart.
function(sang_compile_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SANG_UNITY} UNITY_BUILD_MODE GROUP)
  # GCC takes a source that the unit includes for a header.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    file(STRINGS "${source}" is_kernel REGEX "foreach_target" LIMIT_COUNT 1)
    if(NOT is_kernel)
      cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE file)
      cmake_path(GET file PARENT_PATH folder)
      string(MAKE_C_IDENTIFIER "${folder}" group)
      set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

# Defines one layer of the library. Its sources may include the headers of its own folder and of
# the layers that it USES, and configuring fails if one includes any other.
function(sang_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER" "SOURCES;USES")
  add_library(${name} STATIC ${arg_SOURCES})
  target_link_libraries(${name} PUBLIC sang_base ${arg_USES})
  sang_compile_by_folder(${name})

  cmake_path(APPEND CMAKE_CURRENT_SOURCE_DIR ${arg_FOLDER} OUTPUT_VARIABLE folder)
  cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE allowed)
  foreach(used ${arg_USES})
    get_property(folders GLOBAL PROPERTY SANG_FOLDERS_${used})
    list(APPEND allowed ${folders})
  endforeach()
  set_property(GLOBAL PROPERTY SANG_FOLDERS_${name} ${allowed})

  list(JOIN allowed "|" allowed)
  file(GLOB_RECURSE files "${folder}/*.h" "${folder}/*.cpp")
  foreach(file ${files})
    file(STRINGS "${file}" includes REGEX "^#include \"")
    list(FILTER includes EXCLUDE REGEX "\"(sang|stopwords|${allowed})/")
    if(includes)
      message(FATAL_ERROR "${file} reaches outside the layers that ${name} uses: ${includes}")
    endif()
  endforeach()
endfunction()
