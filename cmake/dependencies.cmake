# An active conda environment would otherwise lend its own builds of some of these.
# Its programs' folder on the PATH is enough for that.
string(REPLACE ":" ";" folders "$ENV{PATH}")
foreach(folder ${folders} "$ENV{CONDA_PREFIX}/bin")
  if(EXISTS "${folder}/../conda-meta")
    cmake_path(GET folder PARENT_PATH prefix)
    list(APPEND CMAKE_IGNORE_PREFIX_PATH "${prefix}")
  endif()
endforeach()

find_package(Threads REQUIRED)
foreach(package CLI11 Eigen3 fmt hwy nlohmann_json simdjson TBB)
  find_package(${package} CONFIG REQUIRED)
endforeach()

# Defines `target` for the libraries named, in link order. Debian's archives cannot go into a shared
# library, so only programs get them.
function(sang_import target)
  add_library(${target} INTERFACE IMPORTED)
  set(is_static "$<AND:$<BOOL:${SANG_STATIC}>,$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>>")
  foreach(name ${ARGN})
    find_library(SANG_LIBRARY_${name} NAMES lib${name}.a ${name} REQUIRED)
    find_library(SANG_SHARED_${name} NAMES ${name} REQUIRED)
    target_link_libraries(${target} INTERFACE "$<IF:${is_static},${SANG_LIBRARY_${name}},${SANG_SHARED_${name}}>")
  endforeach()
  target_link_libraries(${target} INTERFACE Threads::Threads ${CMAKE_DL_LIBS})
endfunction()

sang_import(sang::absl absl_raw_hash_set absl_hash absl_city absl_low_level_hash
            absl_strings absl_strings_internal absl_raw_logging_internal absl_throw_delegate absl_int128)
# Its headers include <ciso646>, which the standard library warns of.
target_compile_options(sang::absl INTERFACE -Wno-cpp)
sang_import(sang::csv csv)
sang_import(sang::archive archive lzma zstd bz2 z)
# libarchive's zip reader refers to Nettle, which is under the LGPL and so stays a shared library.
target_link_libraries(sang::archive INTERFACE nettle)
sang_import(sang::formats md4c mimetic pugixml)
sang_import(sang::icu icui18n icuuc icudata)
sang_import(sang::locale boost_locale icui18n icuuc icudata)
sang_import(sang::rocksdb rocksdb gflags snappy lz4 zstd bz2 z)
sang_import(sang::stemmer stemmer)
add_library(sang::xxhash INTERFACE IMPORTED)
target_link_libraries(sang::xxhash INTERFACE xxhash)
