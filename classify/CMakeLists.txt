file(GLOB learners CONFIGURE_DEPENDS learners/*.cpp)
sang_library(sang_classify
  SOURCES classifier.cpp metrics.cpp registry.cpp settings.cpp linear/label_block.cpp
          linear/linear_model.cpp ${learners}
  USES sang_data sang_neighbors fmt::fmt hwy::hwy)
