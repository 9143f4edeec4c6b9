add_library(sang_html STATIC
  block_writer.cpp
  declared_charset.cpp
  kernels.cpp
  looks_like_html.cpp
  metadata.cpp
  open_elements.cpp
  outline.cpp
  page.cpp
  references.cpp
  skip.cpp
  tags.cpp
  tokenizer.cpp)
target_link_libraries(sang_html PUBLIC sang_base hwy::hwy)
