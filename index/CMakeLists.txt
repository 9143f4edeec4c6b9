file(GLOB sources CONFIGURE_DEPENDS data/*.cpp)
sang_library(sang_data FOLDER data
  SOURCES ${sources}
  USES sang_ingest TBB::tbb)

file(GLOB sources CONFIGURE_DEPENDS neighbors/*.cpp)
sang_library(sang_neighbors FOLDER neighbors
  SOURCES ${sources}
  USES sang_data hwy::hwy)

file(GLOB sources CONFIGURE_DEPENDS store/*.cpp)
sang_library(sang_store FOLDER store
  SOURCES ${sources}
  USES sang_ingest sang::rocksdb)

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
  set_source_files_properties(data/parallel.cpp PROPERTIES COMPILE_OPTIONS
                              "-fno-sanitize=thread;-DSANG_THREAD_SANITIZER")
endif()
