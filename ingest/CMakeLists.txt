add_subdirectory(html)

foreach(language en vi)
  set(list "${PROJECT_SOURCE_DIR}/stopwords/${language}.txt")
  file(READ "${list}" STOPWORDS_${language})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${list}")
endforeach()
configure_file("${PROJECT_SOURCE_DIR}/stopwords/lists.h.in" generated/stopwords/lists.h @ONLY)

sang_library(sang_ingest
  SOURCES charset.cpp checksum.cpp hash.cpp http_headers.cpp plain_text.cpp read.cpp unicode.cpp vietnamese.cpp
          terms/analyzer.cpp terms/lexicon.cpp terms/runs.cpp terms/stoplist.cpp terms/words.cpp
  USES sang_html hwy::hwy sang::absl sang::icu sang::xxhash simdjson::simdjson)
target_include_directories(sang_ingest PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
