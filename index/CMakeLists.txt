file(GLOB sources CONFIGURE_DEPENDS data/*.cpp)
sang_library(sang_data FOLDER data
  SOURCES ${sources}
  USES sang_ingest TBB::tbb)

sang_library(sang_neighbors FOLDER neighbors
  SOURCES neighbors/bound_kernels.cpp neighbors/cosine_bounds.cpp neighbors/neighbor_index.cpp
          neighbors/spread_query.cpp
  USES sang_data hwy::hwy)

sang_library(sang_store FOLDER store
  SOURCES store/catalog.cpp store/content.cpp store/environment.cpp store/journal.cpp store/store.cpp store/tables.cpp
  USES sang_ingest sang::rocksdb)
