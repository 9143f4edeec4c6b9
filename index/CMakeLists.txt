file(GLOB sources CONFIGURE_DEPENDS data/*.cpp)
sang_library(sang_data FOLDER data
  SOURCES ${sources}
  USES sang_ingest TBB::tbb)

sang_library(sang_neighbors FOLDER neighbors
  SOURCES neighbors/bound_kernels.cpp neighbors/cosine_bounds.cpp neighbors/neighbor_index.cpp
          neighbors/spread_query.cpp
  USES sang_data hwy::hwy)

file(GLOB sources CONFIGURE_DEPENDS store/*.cpp)
sang_library(sang_store FOLDER store
  SOURCES ${sources}
  USES sang_ingest sang::rocksdb)

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
  set_source_files_properties(data/parallel.cpp PROPERTIES COMPILE_OPTIONS
                              "-fno-sanitize=thread;-DSANG_THREAD_SANITIZER")
endif()
