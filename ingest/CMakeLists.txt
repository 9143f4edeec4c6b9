foreach(language en vi)
  set(list "${PROJECT_SOURCE_DIR}/stopwords/${language}.txt")
  file(READ "${list}" STOPWORDS_${language})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${list}")
endforeach()
configure_file("${PROJECT_SOURCE_DIR}/stopwords/lists.h.in" generated/stopwords/lists.h @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
sang_library(sang_ingest
  SOURCES ${sources}
  USES hwy::hwy sang::absl sang::csv sang::icu sang::locale sang::stemmer sang::xxhash simdjson::simdjson)
target_link_libraries(sang_ingest PUBLIC sang::archive sang::formats)
target_include_directories(sang_ingest PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")
